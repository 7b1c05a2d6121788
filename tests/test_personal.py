"""The personal list."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from conftest import DATA

from dilmar import InputError, Lexicon
from dilmar.lexicon import read_personal
from dilmar.lexicon.personal import PersonalRow, change_personal
from dilmar.support import personal_file
from pipeline import build_lexicon


def test_an_added_word_plays_at_once_in_every_command(dilmar):
    assert dilmar("lexicon", "add", "Қалама,", "сал", "бала").stdout.splitlines() == [
        "қалама: added to your personal list, though it is an inflected form of “қала”.",
        "сал: added to your personal list, though it is a verb.",
        "бала: it plays already.",
    ]
    assert dilmar("lexicon", "check", "сал", "--json").json[0]["pos"] == ["noun", "verb"]
    dilmar("validate", "e2=а қалама", "--start", "қалам")
    assert dilmar("moves", "--start", "қалам", "--json").json[0]["word"] == "қалама"
    assert "қалама" in dilmar("lexicon", "export").stdout.split()
    assert dilmar("lexicon", "search", "сал", "--json").json[0]["personal"]
    assert "қалама" in dilmar("play", "--start", "қалам", "--second", "--bot", "greedy", stdin="").stdout
    assert dilmar("lexicon", "personal", "--json").json["added"] == ["қалама", "сал"]


def test_a_removed_word_stops_playing_and_old_games_still_replay(dilmar):
    dilmar("play", "--start", "қалам", "--save", "old.dilmar", stdin="d2=б балақ\n")
    dilmar("lexicon", "remove", "балақ", "ғалам")
    assert "your personal list removes it" in dilmar("lexicon", "check", "балақ", status=1).stdout
    dilmar("simulate", "greedy", "random", "--games", 402, "--workers", 2, "--out", "run")
    games = Path("run/games.dilmar").read_text("utf-8")
    assert "балақ" not in games
    assert "ғалам" not in games
    dilmar("replay", "old.dilmar", "run")


def test_add_and_remove_undo_each_other(dilmar, lexicon):
    dilmar("lexicon", "add", "сал")
    dilmar("lexicon", "remove", "сал", "бала")
    assert dilmar("lexicon", "add", "бала").stdout == "бала: it plays again.\n"
    assert read_personal(personal_file()) == []
    assert dilmar("lexicon", "stats", "--json").json["fingerprint"] == lexicon.fingerprint


def test_labels_are_kept_until_changed_and_a_bot_avoids_a_vulgar_word(dilmar):
    dilmar("lexicon", "add", "қалама", "--pos", "сын есім", "--vulgar")
    [entry] = dilmar("lexicon", "add", "қалама", "--tier", "rare", "--json").json
    assert (entry["pos"], entry["tier"], entry["vulgar"], entry["changed"]) == (["adjective"], "rare", True, True)
    assert "қалама" not in dilmar("play", "--start", "қалам", "--second", "--bot", "greedy", stdin="").stdout


def test_it_survives_a_rebuild_and_stays_out_of_the_file(dilmar, lexicon):
    dilmar("lexicon", "add", "сайт")
    dilmar("lexicon", "build", DATA / "words.csv", "--out", "new.sqlite")
    assert "сайт" not in Lexicon("new.sqlite")
    dilmar("lexicon", "check", "сайт", "сайт", words=Lexicon("new.sqlite"))
    assert dilmar("lexicon", "check", "сайттар", "--json", status=1).json[0]["base"] == "сайт"


def test_the_fingerprint_is_that_of_a_build_with_the_same_words(dilmar, lexicon):
    dilmar("lexicon", "add", "сайт", "сал")
    dilmar("lexicon", "remove", "бала")
    mine = Lexicon(lexicon.path, personal=personal_file())
    report = build_lexicon(DATA / "words.csv", "same.sqlite", corrections=personal_file())
    personal_file().unlink()
    assert pickle.loads(pickle.dumps(mine)).fingerprint == mine.fingerprint == report.fingerprint


@pytest.mark.parametrize("arguments", [["сайт", "ата-ана"], ["site"], ["а"], ["сайт", "--pos", "verb"], []])
def test_what_can_never_play_changes_nothing(dilmar, arguments):
    dilmar("lexicon", "add", *arguments, status=2)
    assert not personal_file().exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_list_that_a_spreadsheet_saved_keeps_its_words_and_notes(dilmar, write, encoding):
    write(
        personal_file(),
        "# My words;;\r\nactive;Word;pos;why\r\nTRUE;Сайт;Noun;Mine\r\n;;\r\n0;бала;\r\n".encode(encoding),
    )
    dilmar("lexicon", "add", "блог")
    assert [row._replace(place=None) for row in read_personal(personal_file())] == [
        PersonalRow("сайт", "noun", note="Mine"),
        PersonalRow("бала", active=False),
        PersonalRow("блог", "noun"),
    ]
    assert "# My words" in personal_file().read_text("utf-8")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("# format: dilmar-words 3\nсайт", "line 1: A newer Dilmar"),
        ("сайт\nблог\tverb", "line 2: “verb” cannot stand in the column pos"),
        ("ата-ана", "line 1: “ата-ана” does not play"),
    ],
)
def test_a_list_that_is_not_understood_is_named_and_left_alone(dilmar, write, content, cause):
    write(personal_file(), content)
    with pytest.raises(InputError, match=cause):
        read_personal(personal_file())
    assert "personal.tsv" in dilmar("lexicon", "add", "ана", status=2).stderr
    assert personal_file().read_text("utf-8") == content


def test_changes_at_the_same_time_lose_no_word():
    words = ["а" * length for length in range(2, 10)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda word: change_personal(personal_file(), lambda _: {word: PersonalRow(word)}), words))
    assert sorted(choice.word for choice in read_personal(personal_file())) == words
