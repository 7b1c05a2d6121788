"""validate, moves, replay and lexicon, as scripts see them."""

import gzip
from pathlib import Path

import pytest

from dilmar import Lexicon

LOG = "start: қалам\nfirst: Айгүл\nsecond: Ерлан\n1. b2=б бала\n2. d4=қ қалақ\n3. pass\n4. e4=а балама\n"
BALA = {"cell": "b2", "letter": "б", "word": "бала", "path": ["b2", "b3", "c3", "d3"], "points": 4}


def test_validate_a_legal_move(dilmar):
    assert dilmar("validate", "b2=б бала", "--start", "қалам", "--json").json == {"legal": True, **BALA}
    assert dilmar("validate", "b2=б", "бала", "--start", "қалам").stdout == "Legal: b2=б бала b2-b3-c3-d3 +4\n"
    assert dilmar("validate", "пас", "--start", "қалам", "--json").json["word"] is None


def test_validate_an_illegal_move_gives_one_code_in_every_language(dilmar):
    answers = [
        dilmar("validate", "сал", "--start", "қалам", "--json", status=1, lang=lang).json for lang in ("kk", "ru")
    ]
    assert [answer.pop("message") for answer in answers] == [
        "«сал» қабылданбайды: бұл — етістік.",
        "Слово «сал» не принимается: это глагол.",
    ]
    assert (
        answers
        == [{"legal": False, "code": "word_not_playable", "reason": "verb", "base": None, "suggestions": []}] * 2
    )
    assert dilmar("validate", "бала", "--start", "қалам", "--json", status=1).json["options"][0] == BALA


@pytest.mark.parametrize(
    "position",
    [
        ["--log", "games.dilmar", "--game", 2, "--ply", 1],
        ["--log", "-"],
        ["--board", "...../.б.../қалам/...../.....", "--used", "бала, тарс"],
    ],
)
def test_three_ways_to_name_a_position(dilmar, write, position):
    write("games.dilmar", "start: ғалам\n" + LOG)
    expected = dilmar("moves", "--start", "қалам", "--after", "b2=б бала", "--json").json
    assert dilmar("moves", *position, "--json", stdin="start: қалам\nb2=б бала").json == expected
    assert expected[0]["word"] == "балама"
    assert not {"бала", "қалам"} & {move["word"] for move in expected}


@pytest.mark.parametrize(
    ("position", "code"),
    [
        ([], "usage"),
        (["--start", "қалам", "--log", "game.dilmar"], "usage"),
        (["--start", "қалам", "--ply", 0], "usage"),
        (["--start", "бала"], "bad_start"),
        (["--start", "қалам", "--after", "b1=б бала"], "cell_not_adjacent"),
        (["--log", "missing.dilmar"], "unreadable"),
        (["--log", "game.dilmar", "--game", 2], "no_such_game"),
        (["--log", "game.dilmar", "--ply", 6], "no_such_move"),
        (["--log", "game.dilmar"], "word_used"),
        (["--board", "қалам"], "bad_board"),
    ],
)
def test_a_bad_position_is_status_2(dilmar, write, position, code):
    write("game.dilmar", LOG + "бала")
    result = dilmar("validate", "pass", *position, "--json", status=2)
    assert result.json["error"]["code"] == code
    assert result.json["error"]["message"] in result.stderr


def test_moves_top(dilmar):
    assert dilmar("moves", "--start", "қалам", "--top", 2).stdout == (
        "d2=б балақ d2-d3-c3-b3-a3 5\nd4=б балақ d4-d3-c3-b3-a3 5\n"
    )


def test_replay(dilmar, write):
    write("game.dilmar", LOG + "pass\n" * 6)
    result = dilmar("replay", "game.dilmar", "--json").json
    [game] = result["games"]
    assert (game["start"], game["players"], game["moves"][0]) == ("қалам", ["Айгүл", "Ерлан"], BALA)
    assert (game["scores"], game["end"], game["result"], result["errors"]) == ([4, 11], "passes", "second", [])
    shown = dilmar("replay", "game.dilmar").stdout
    for part in ("3. Айгүл: pass", "  4  ·  ·  ·  Қ [А]", "Айгүл 4 : 11 Ерлан", "Winner: Ерлан."):
        assert part in shown


def test_replay_reads_on_after_errors(dilmar, write):
    write("logs/a.dilmar", "start: қалам\nb2=б бала 4\nb4=д дала 5\n" + LOG)
    result = dilmar("replay", "logs", "--json", status=1).json
    assert [len(game["moves"]) for game in result["games"]] == [1, 4]
    [error] = result["errors"]
    assert (Path(error["file"]), error["line"], error["code"]) == (Path("logs/a.dilmar"), 3, "wrong_points")
    result = dilmar("replay", "missing", "logs", "-", "--json", stdin=LOG, status=2).json
    assert (len(result["games"]), [error["code"] for error in result["errors"]]) == (3, ["unreadable", "wrong_points"])


def test_replay_notes_a_word_of_another_lexicon(dilmar):
    assert (
        "“сал” does not play today" in dilmar("replay", "-", stdin="start: қалам\nlexicon: 3f9a1c0e\nb2=с сал").stderr
    )


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_text_from_a_log_cannot_drive_the_terminal(dilmar, flags):
    log = "start: қалам\nfirst: \x1b]0;a\x07\x9b2J{first}\npass\n\x1b[31m\n"
    shown = dilmar("replay", "-", *flags, stdin=log, status=1).output
    assert "2J{first}" in shown
    assert not set(shown) & set("\x1b\x07\x9b")


def test_lexicon_check(dilmar):
    entries = dilmar("lexicon", "check", "Қала", "сал", "лала", "ата-ана", "а", "--json", status=1).json
    assert [(entry["word"], entry["playable"], entry["pos"], entry["reason"]) for entry in entries] == [
        ("қала", True, ["noun", "verb"], None),
        ("сал", False, ["verb"], "verb"),
        ("лала", False, [], "unknown"),
        ("ата-ана", False, [], "bad_characters"),
        ("а", False, [], "length"),
    ]
    shown = dilmar("lexicon", "check", "--file", "-", stdin="\ufeffбала,\r\n\r\nёлка\r\n").stdout
    assert [line.partition(" [")[0] for line in shown.splitlines()] == ["бала: plays (noun)", "елка: plays (noun)"]
    assert "no words" in dilmar("lexicon", "check", "--file", "-", stdin="", status=2).stderr


def test_lexicon_export(dilmar):
    words = dilmar("lexicon", "export").stdout.splitlines()
    assert words[:10] == ["ақ", "ала", "алма", "алты", "ара", "ат", "ата", "ау", "әлі", "бала"]
    assert dilmar("lexicon", "export", "--json").json == words


def test_lexicon_build_defaults_to_the_folders_here(dilmar, write):
    write("lexicon_raw/words.csv", "word,pos\nбала,noun\nбару,verb\nата,zat")
    result = dilmar("lexicon", "build", "--json")
    assert (result.json["read"], result.json["playable"]) == (3, 1)
    assert result.json["dropped"] == {"verb": 1, "unlabelled": 1}
    assert "lexicon_raw/words.csv, line 4: Unknown part of speech: “zat” (rows: 1)" in result.stderr
    assert list(Lexicon("lexicon_build/lexicon.sqlite")) == ["бала"]


def test_lexicon_build_reports_why_nothing_plays(dilmar):
    result = dilmar("lexicon", "build", "-", "--json", stdin="зызызы", status=2)
    assert (result.json["dropped"], result.json["error"]["code"]) == ({"unlabelled": 1}, "no_playable_words")
    assert "--assume-pos" in result.stderr


def test_a_global_option_after_the_command(dilmar):
    assert "Put --lang before" in dilmar("lexicon", "check", "бала", "--lang", "kk", status=2).stderr


def test_replay_shows_one_position_or_only_the_errors(dilmar, write):
    write("two.dilmar", "start: қалам\nb2=б бала\nb4=д дала\nstart: ғалам\nb2=б бала\nb4=б бала\n")
    shown = dilmar("replay", "two.dilmar", "--game", 1, "--ply", 1).stdout
    assert "After move 1 of 2." in shown
    assert "дала" not in shown
    assert dilmar("replay", "two.dilmar", "--check", status=1).stdout == (
        "two.dilmar, line 6: Move 2: “бала” was already played on move 1.\nGames: 2. Errors: 1.\n"
    )
    checked = dilmar("replay", "two.dilmar", "--check", "--json", status=1).json
    assert (checked["games"], checked["count"], len(checked["errors"])) == ([], 2, 1)
    assert "needs a terminal" in dilmar("replay", "two.dilmar", "--step", status=2).stderr


def test_a_folder_says_what_it_leaves_out(dilmar, write):
    for name in ("a.dilmar", "B.DILMAR", "c.dilmar.txt", "d.txt", "older/e.dilmar"):
        write(f"5 «Ә» сынып/{name}", "start: қалам\nАйгүл: бала\n")
    shown = dilmar("replay", "5 «Ә» сынып")
    assert "Games: 4." in shown.stdout
    assert "unless you name them: older" in shown.stderr


@pytest.mark.parametrize(
    ("command", "content", "named"),
    [
        (["replay"], "word,pos\nбала,noun\n", "not look like a game log"),
        (["analyze"], "%PDF-1.7 start: қалам", "PDF"),
        (["lexicon", "build"], gzip.compress("бала".encode(), mtime=0), "gzip"),
        (["lexicon", "build"], "start: қалам\nбала\n", "a game log"),
        (["simulate", "easy", "easy", "--starts"], b"\x89PNG\r\n\x1a\n", "picture"),
    ],
)
def test_the_wrong_kind_of_file_is_named(dilmar, write, command, content, named):
    assert named in dilmar(*command, write("file", content), status=2).stderr
