"""Damaged stores, failing streams, and the ways of Windows."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest
from conftest import DATA, spoil

from dilmar import InputError, Lexicon, start_game, write_log
from dilmar.lexicon.file import read_only_uri
from dilmar_cli.main import expands_patterns
from pipeline import bundled as bundling
from pipeline import open_lexicon

needs_dev_full = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


@pytest.fixture
def small_bundle(monkeypatch):
    monkeypatch.setattr(bundling, "BUNDLED", DATA / "words.csv")
    monkeypatch.setattr(bundling, "CHECKOUT", None)
    monkeypatch.setattr("pipeline.build.bundled_stamp", lambda _: bundling.bundled_stamp())


@pytest.mark.usefixtures("small_bundle")
@pytest.mark.parametrize("table", ["words", "glosses", "refused", "graph"])
def test_a_damaged_cache_is_built_again_whenever_that_shows(table):
    spoil(open_lexicon().path, table)
    lexicon = open_lexicon()
    assert (lexicon.lookup("бала").tier, lexicon.lookup("сал").reason) == ("common", "verb")
    assert start_game(lexicon, "greedy", second=True, start="қалам").reply()


def test_a_damaged_lexicon_of_ones_own_says_how_to_build_it(lexicon):
    spoil(Path(shutil.copy(lexicon.path, "own.sqlite")), "refused")
    with pytest.raises(InputError, match=r"damaged.*dilmar lexicon build SOURCE --out own\.sqlite"):
        Lexicon("own.sqlite").lookup("сал")


@pytest.mark.usefixtures("small_bundle")
def test_a_game_outlives_its_cache():
    session = start_game(open_lexicon(), "medium", start="қалам")
    shutil.rmtree("home")
    session.play("b2=б бала")
    assert session.game.lexicon.lookup(session.reply().word).playable


@pytest.mark.parametrize(
    "headers", [{"note": "а" * 70_000}, {f"n{n}": n for n in range(2000)}, {"Бастапқы  сөз": "ғалам"}]
)
def test_a_log_that_could_not_be_read_is_not_written(game, headers):
    with pytest.raises(InputError):
        write_log("game.dilmar", game, headers)
    assert not Path("game.dilmar").exists()


@pytest.mark.parametrize(
    "remarks", ["# а\n" * 1995, "note: " + "а" * 40_000 + "\nnote: " + "ә" * 40_000 + "\n"], ids=["lines", "line"]
)
def test_a_readable_log_is_not_rewritten_into_an_unreadable_one(dilmar, write, remarks):
    log = write("long.dilmar", "start: қалам\n" + remarks)
    assert "b2=б бала" in dilmar("play", "--resume", log, stdin="b2=б бала\n").stdout.partition("Copy its log")[2]
    dilmar("replay", log)


@pytest.mark.parametrize(
    "statement",
    [
        *(
            f"UPDATE games SET {value}"
            for value in (
                "result = 'x'",
                "first = 'x'",
                "moves = 'x'",
                "start = 5",
                "words = x'ff'",
                "first_seconds = 'x'",
            )
        ),
        "UPDATE games SET words = CAST(x'ff' AS TEXT)",
        "DELETE FROM games WHERE game = 1",
        "DROP TABLE settings",
        "ALTER TABLE games DROP COLUMN cause",
    ],
)
def test_a_damaged_match_is_called_damaged(dilmar, statement):
    match = ("simulate", "greedy", "random", "--games", 2, "--out", "run", "--json")
    dilmar(*match)
    with closing(sqlite3.connect("run/match.sqlite")) as store, store:
        store.execute(statement)
    assert dilmar(*match, status=2).json["error"]["code"] == "damaged_match"


@needs_dev_full
@pytest.mark.parametrize(
    "arguments", [["--help"], ["lexicon", "--help"], ["--version"], ["lexicon", "export", "--json"]]
)
def test_a_full_disk_is_an_error(command, arguments):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*command, *arguments], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "Cannot write it: the disk is full.\n")


def test_a_short_write_is_an_error(command):
    import resource

    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    with Path("cut.json").open("w") as out:
        environment = {**os.environ, "PYTHONUNBUFFERED": "1", "PYTHONDONTWRITEBYTECODE": "1"}
        done = subprocess.run([*command, "lexicon", "export", "--json"], stdout=out, env=environment, preexec_fn=limit)
    assert done.returncode == 2


@pytest.mark.parametrize(
    "arguments", [["play"], ["replay", "-"], ["puzzle", "--daily"], ["bot", "easy"], ["lexicon", "check", "-"]]
)
def test_a_closed_standard_input_is_an_empty_one(command, arguments):
    done = subprocess.run([*command, *arguments], capture_output=True, text=True, preexec_fn=lambda: os.close(0))
    assert "Traceback" not in done.stderr


def test_ctrl_c_during_start_up(write):
    write("click.py", "raise KeyboardInterrupt")
    done = subprocess.run([sys.executable, "-m", "dilmar_cli", "--version"], capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


def test_windows_shares_and_patterns():
    assert read_only_uri(PureWindowsPath(r"\\school\7 Б\w.sqlite")).startswith("file:////school/7%20%D0%91/w.sqlite?")
    assert read_only_uri(PureWindowsPath(r"C:\w.sqlite")).startswith("file:///C:/w.sqlite?")
    assert not expands_patterns(["--lang", "kk", "lexicon", "search", "*"])
    assert expands_patterns(["replay", "*.dilmar"])
