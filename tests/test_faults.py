"""Kills, full disks, closed folders, races and limits, on real processes."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import DATA, stored_games, wait_until

from dilmar import Lexicon, read_log
from dilmar.support import write_text

resource = pytest.importorskip("resource", reason="needs POSIX limits")

QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def limited(command, limit, size, **how):
    """Runs a command under a limit. It must end without a traceback."""
    run = subprocess.run(
        command,
        capture_output=True,
        encoding="utf-8",
        check=False,
        preexec_fn=lambda: resource.setrlimit(limit, (size, size)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1", "OPENBLAS_NUM_THREADS": "1"},
        **how,
    )
    assert "Traceback" not in run.stderr
    return run


def test_a_killed_build_leaves_a_whole_lexicon(dilmar, write):
    dilmar("lexicon", "build", DATA / "words.csv", "--out", "words.sqlite")
    write("new.csv", "бала,noun")
    # The build stops for good when its draft is half written, so the kill cannot come too late.
    stall = "import pipeline.stages.store as s, time; s.graph_parts = lambda *_: print(flush=True) or time.sleep(600)"
    arguments = ["-c", f"{stall}; from dilmar_cli.__main__ import main; main()", "lexicon", "build", "new.csv"]
    with subprocess.Popen([sys.executable, *arguments, "--out", "words.sqlite"], stdout=subprocess.PIPE) as build:
        assert build.stdout.readline() == b"\n"
        build.kill()
    assert build.returncode == -signal.SIGKILL
    assert len(list(Path().glob(".words.sqlite.*"))) == 1
    assert len(Lexicon("words.sqlite")) == 22
    dilmar("lexicon", "build", "new.csv", "--out", "words.sqlite")
    assert list(Lexicon("words.sqlite")) == ["бала"]


@pytest.mark.parametrize("confirmed", [1, 4, 9])
def test_a_killed_game_keeps_every_move_that_it_showed(command, bundled, confirmed):
    arguments = [*command, "play", "--bot", "hard", "--seed", "1", "--save", "game.dilmar"]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        game.stdin.write(b"pass\n" * 10)
        game.stdin.flush()
        assert any(line.startswith(f"{confirmed}. ".encode()) for line in game.stdout)
        game.kill()
    assert len(next(read_log("game.dilmar")).replay(bundled).moves) >= confirmed


def test_a_killed_match_keeps_every_stored_game_and_ends_with_the_same_files(command, dilmar, bundled):
    match = ["simulate", "medium", "random", "--games", "1200", "--workers", "2", "--out"]
    for least in (0, 100, 400):
        with subprocess.Popen([*command, *match, "parts"], **QUIET) as run:
            wait_until(lambda least=least: Path("parts/match.sqlite").exists() and stored_games("parts") >= least)
            run.kill()
        assert run.returncode == -signal.SIGKILL
        assert least <= stored_games("parts") < 1200
    for out in ("parts", "whole"):
        dilmar(*match, out, words=bundled)
    for name in ("games.dilmar", "results.csv"):
        assert Path("parts", name).read_bytes() == Path("whole", name).read_bytes()


def test_with_no_room_on_the_disk_nothing_is_lost(command, dilmar, bundled):
    def cramped(size, *arguments, **how):
        return limited([*command, *map(str, arguments)], resource.RLIMIT_FSIZE, size, **how)

    build = ("lexicon", "build", DATA / "words.csv", "--out", "words.sqlite")
    dilmar(*build)
    assert "Cannot write" in cramped(8192, *build).stderr
    assert len(Lexicon("words.sqlite")) == 22
    played = cramped(0, "play", "--start", "қалам", input="b2=б бала\n")
    assert "1. b2=б бала b2-b3-c3-d3 4" in played.stdout
    match = ("simulate", "greedy", "random", "--games", 2000, "--workers", 1, "--out", "run")
    assert "Cannot write" in cramped(1_000_000, *match).stderr
    assert "already in the folder" in dilmar(*match, words=bundled).stderr
    assert list(Path().rglob("*.tmp")) == []


def test_two_first_runs_at_once(tmp_path):
    """As in an installed copy, the clone's own built lexicon is out of their sight."""
    code = "import pipeline.bundled; pipeline.bundled.CHECKOUT = None"
    first_run = [sys.executable, "-c", f"{code}; from dilmar_cli.__main__ import main; main()", "--version"]
    runs = [subprocess.Popen(first_run, stdout=subprocess.PIPE, stderr=subprocess.PIPE) for _ in range(2)]
    (one, notice), (other, _) = (run.communicate() for run in runs)
    assert [run.returncode for run in runs] == [0, 0]
    assert b"Building" in notice
    [built] = (tmp_path / "home/cache").iterdir()
    assert one == other
    assert Lexicon(built).fingerprint.encode() in one


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on address space")
@pytest.mark.parametrize(
    ("arguments", "content", "cause"),
    [
        (["replay", "/dev/zero"], "", "not a text file"),
        (["replay", "input"], ("а", 30_000_000), "65536 characters"),
        (["replay", "input"], ("pass\n", 5_000_000), "2000 lines"),
        (["lexicon", "build", "input"], ("ат,noun\n", 3_000_100), "3000000 rows"),
        (["simulate", "greedy", "random", "--games", "10000001"], "", "10000000 games"),
        (["simulate", *["random"] * 101], "", "100 bots"),
    ],
)
def test_a_limit_refuses_within_a_cap_on_memory(command, write, arguments, content, cause):
    write("input", content and content[0] * content[1])
    run = limited([*command, *arguments], resource.RLIMIT_AS, 700 << 20)
    assert (run.returncode, cause in run.stderr) == (2, True), run.stderr


def test_the_draft_of_a_killed_process_is_cleared_once_it_is_old(write):
    old, fresh = (write(f".game[1].dilmar.{mark * 8}.tmp", "half") for mark in "0f")
    os.utime(old, (0, 0))
    write_text(Path("game[1].dilmar"), "whole")
    assert (old.exists(), fresh.exists()) == (False, True)


def test_workers_can_be_stopped_in_the_middle_of_an_answer():
    code = """
from dilmar.support import in_order
for _ in range(4):
    answers = in_order(bytes, [1_000_000] * 1000, 2)
    [next(answers) for _ in range(20)]
    answers.close()
"""
    subprocess.run([sys.executable, "-c", code], check=True, timeout=60)
