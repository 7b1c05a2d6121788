"""The keeper's week: scanning a text, patching the personal list, and checking words."""

from pathlib import Path

import pytest
from conftest import DATA

from dilmar import Lexicon
from dilmar.lexicon import read_personal
from dilmar.support import personal_file
from pipeline import build_lexicon


def test_scan_sets_names_apart_and_gives_examples(dilmar, write, bundled):
    text = "Вайбшы келді. Бұған Күлпәшев келісті, Күлпәшевке рақмет.\nКүлпәшев Астанадан жазылған ыңғырт алды."
    shown = dilmar("lexicon", "scan", write("news.txt", text), "--json", words=bundled).json
    assert [(word["word"], word["likely_name"]) for word in shown["unknown"]] == [
        ("вайбшы", False),
        ("ыңғырт", False),
        ("күлпәшев", True),
    ]
    [name] = shown["names"]
    assert (name["count"], name["forms"], name["example"]) == (
        3,
        ["күлпәшевке"],
        "Бұған Күлпәшев келісті, Күлпәшевке рақмет.",
    )


def test_a_marked_scan_adds_only_its_marked_rows_and_is_taken_back(dilmar, write):
    dilmar("lexicon", "add", "блог")
    before = personal_file().read_bytes()
    dilmar("lexicon", "scan", write("news.txt", "бұл сайт және Ержан чат жазды"), "--out", "scan.csv")
    write("scan.csv", Path("scan.csv").read_text("utf-8").replace("сайт,,", "сайт,сын есім,rare"))
    assert dilmar("lexicon", "add", "--file", "scan.csv", "--dry-run").stdout == "сайт: added to your personal list.\n"
    assert personal_file().read_bytes() == before
    assert "dilmar lexicon undo" in dilmar("lexicon", "add", "--file", "scan.csv", "--note", "жаңалықтан").stderr
    assert [row[:6] for row in read_personal(personal_file())[1:]] == [
        ("сайт", "adjective", True, "rare", None, "жаңалықтан")
    ]
    assert f"[rare, personal list, “жаңалықтан”, {personal_file()}:5]" in dilmar("lexicon", "check", "сайт").stdout
    assert dilmar("lexicon", "undo").stdout == "сайт: it no longer plays.\n"
    assert personal_file().read_bytes() == before


def test_another_players_list_is_a_patch(dilmar):
    dilmar("lexicon", "add", "сайт", "--doubtful", "--gloss-en", "=site")
    dilmar("lexicon", "remove", "бала", "--note", "too easy")
    sent = personal_file().rename("sent.tsv")
    dilmar("lexicon", "add", "--file", sent)
    assert personal_file().read_bytes() == sent.read_bytes()


@pytest.mark.parametrize("row", ["сайт,nuon,", "сайт,noun,often"])
def test_a_patch_with_a_wrong_cell_changes_nothing(dilmar, write, row):
    assert (
        "line 3"
        in dilmar("lexicon", "add", "--file", write("p.csv", f"word,pos,tier\nблог,noun,\n{row}"), status=2).stderr
    )
    assert not personal_file().exists()


def test_a_word_that_a_correction_removes_is_refused_as_removed(dilmar, write):
    build_lexicon(DATA / "words.csv", "own.sqlite", corrections=write("fixes.csv", "word,active\nқалақ,0"))
    shown = dilmar("lexicon", "check", "қалақ", words=Lexicon("own.sqlite"), status=1).stdout
    assert shown == "қалақ: does not play: a correction removes it from the lexicon. [fixes.csv:2]\n"


def test_a_personal_list_may_have_a_title_and_a_note_of_two_lines(dilmar, write):
    write(personal_file(), 'Менің сөздерім;;\nword;pos;note\nсайт;noun;"one\r\ntwo"\nчат;noun;')
    dilmar("lexicon", "add", "блог")
    assert [(row.word, row.note) for row in read_personal(personal_file())] == [
        ("сайт", "one two"),
        ("чат", ""),
        ("блог", ""),
    ]
    assert "# Менің сөздерім" in personal_file().read_text("utf-8")


def test_a_review_is_saved_at_once_goes_on_and_credits_the_reviewer(dilmar):
    review = ("lexicon", "review", "--out", "checked.csv", "--by")
    right, no_word, doubtful, rare, glossed, *rest = [e["word"] for e in dilmar(*review, "", "--json").json["next"]]
    dilmar(*review, "Дана, ұстаз", stdin="1\n4\n8\n2\n")
    shown = dilmar(*review, "Ержан", "--top", 3, stdin="3\n5\n3\n6\n\nmeaning\n\n1\n").stdout
    assert (f"{doubtful.upper()}  (1/3)" in shown, "Words checked in checked.csv: 5." in shown) == (True, True)
    build_lexicon(DATA / "words.csv", "own.sqlite", corrections="checked.csv")
    dilmar("lexicon", "add", "--file", "checked.csv")
    for lexicon in (Lexicon("own.sqlite"), Lexicon(DATA / "format-1/lexicon.sqlite", personal=personal_file())):
        entries = lexicon.lookup_all([right, no_word, doubtful, rare, glossed, rest[0]])
        assert [entry.checked_by for entry in entries] == ["Дана, ұстаз"] * 2 + ["Ержан"] * 3 + [None]
        assert [entries[0].playable, entries[1].playable, entries[2].doubtful] == [True, False, True]
        assert (entries[3].tier, entries[4].gloss_en) == ("rare", "meaning")
    stats = dilmar("lexicon", "stats", "--json").json
    assert (stats["checked"], 0 < stats["checked_moves"] < 1) == (4, True)
    assert "checked by Ержан" in dilmar("lexicon", "check", rare).stdout


def test_a_review_needs_a_name_and_a_table_of_its_own(dilmar, write):
    assert "--by" in dilmar("lexicon", "review", status=2).stderr
    assert (
        "left as it is"
        in dilmar("lexicon", "review", "--by", "А", "--out", write("a.csv", "word,pos"), status=2).stderr
    )


def test_the_bundled_words_claim_no_persons_check(bundled):
    assert [entry.word for entry in bundled.entries() if entry.checked_by] == []


def test_a_patch_says_what_it_changes_and_credits_its_gloss(dilmar, write, bundled):
    write("home/personal.tsv", "word\tpos\tactive\nқой\tverb\tno\n")
    patch = write("review.tsv", "word\tactive\tgloss_en\tchecked_by\nбала\t1\tkid\tАйгүл\n")
    assert "(gloss_en, checked_by)" in dilmar("lexicon", "add", "--file", patch, words=bundled).stdout
    child, sheep, form = dilmar("lexicon", "check", "бала", "қой", "балаларға", "--json", words=bundled, status=1).json
    assert (child["gloss_by"], sheep["playable"], form["other_base"]) == ("Айгүл + model", False, None)
