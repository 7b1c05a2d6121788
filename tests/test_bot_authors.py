"""Bots as programs, and what becomes of a bot's processes."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from conftest import ROOT, wait_until

from dilmar import Game, InputError, read_games
from dilmar.matches.cluster import check_versions

BOTS = """
import os, subprocess, sys, time
from pathlib import Path

class Tidy:
    def choose(self, game, rng):
        Path(f"opened-{os.getpid()}").touch()
        return next(iter(game.legal_moves(1)), None)

    def close(self):
        Path(f"closed-{os.getpid()}").touch()

class Parent(Tidy):
    def choose(self, game, rng):
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(90)"])
        Path(f"child-{child.pid}").touch()

class Stuck(Parent):
    def choose(self, game, rng):
        super().choose(game, rng)
        Path(f"child-{os.getpid()}").touch()
        sum(range(4 * 10**9))

class Waiting(Tidy):
    def choose(self, game, rng):
        Path("asked").touch()
        while not Path("go").exists():
            time.sleep(0.01)

class Broken:
    def choose(self, game, rng):
        return self.deeper()

    def deeper(self):
        raise KeyError("boom")

class Wordy:
    def choose(self, game, rng):
        return "а" * 70000
"""


@pytest.fixture(autouse=True)
def bots(write, own_folder):
    write("bots.py", BOTS)


def program(write, body):
    write("program.py", f"import json, sys\nfor line in sys.stdin:\n    asked = json.loads(line)\n    {body}\n")
    return "cmd:" + shlex.join([sys.executable, "-u", "program.py"])


def pids(kind):
    return {int(path.name.partition("-")[2]) for path in Path().glob(f"{kind}-*")}


def is_running(pid):
    return subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True).stdout.strip()[:1] not in (
        b"",
        b"Z",
    )


def test_a_program_gets_the_position_and_answers_with_a_move(dilmar, write):
    bot = program(write, 'open("asked", "a").write(line); print((asked["moves"] or ["pass"])[0])')
    shown = dilmar(
        "simulate",
        "greedy",
        f"менікі={bot}",
        "--games",
        2,
        "--workers",
        1,
        "--starts",
        write("s.txt", "қалам"),
        "--json",
    ).json
    assert [(bot["name"], bot["forfeits"]) for bot in shown["bots"]] == [("greedy", 0), ("менікі", 0)]
    asked = json.loads(Path("asked").read_text("utf-8").splitlines()[0])
    assert list(asked) == ["board", "used", "scores", "passes", "seed", "moves"]
    assert (asked["used"][0], asked["scores"], asked["moves"][0].count(" ")) == ("қалам", [0, 5], 2)


@pytest.mark.parametrize(
    ("body", "cause"), [("print('ойбай')", "it played"), ("exit()", "process ended"), ("pass", "no answer")]
)
def test_a_program_forfeits(dilmar, write, body, cause):
    shown = dilmar("simulate", program(write, body), "greedy", "--games", 2, "--workers", 1, "--move-time", 1)
    assert shown.stderr.count(cause) == 2
    assert "cannot be loaded" in dilmar("simulate", "cmd:./absent", "greedy", status=2).stderr


def test_a_strangers_log_runs_no_program(dilmar, write):
    log = write("sent.dilmar", "start: қалам\nbot: cmd:touch ran\nhuman: second")
    dilmar("play", "--resume", log, status=2)
    assert not Path("ran").exists()


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_the_example_plays_our_own_bot_over_the_protocol(dilmar, command, bundled):
    names = [
        "cmd:" + shlex.join(["node", str(ROOT / "examples/longest.js")]),
        "cmd:" + shlex.join([*command, "bot", "easy"]),
    ]
    shown = dilmar("simulate", *names, "--games", 2, "--workers", 1, "--json", words=bundled).json
    assert [(bot["wins"], bot["forfeits"]) for bot in shown["bots"]] == [(2, 0), (0, 0)]


def test_the_bot_command(dilmar):
    request = {"board": "...../.б.../қалам/...../.....", "used": ["бала"]}
    leading = {**request, "scores": [4, 0], "passes": 5}
    lines = dilmar("bot", "hard", stdin=f"{json.dumps(request)}\n\n{json.dumps(leading)}\n").stdout.splitlines()
    assert (lines[0].split()[1], lines[1]) == ("балама", "pass")
    for wrong in ("[]", "{", json.dumps({**request, "used": [1]}), json.dumps({**request, "scores": 1})):
        assert "line 1" in dilmar("bot", "easy", stdin=wrong, status=2).stderr


@pytest.mark.parametrize("workers", [1, 2])
def test_a_plug_in_is_closed_and_its_children_end_with_the_match(command, workers):
    subprocess.run(
        [*command, "simulate", "bots.py:Tidy", "bots.py:Parent", "--games", "4", "--workers", str(workers)],
        capture_output=True,
        check=True,
        timeout=80,
    )
    assert pids("opened") and pids("opened") <= pids("closed")  # noqa: PT018
    assert [pid for pid in pids("child") if is_running(pid)] == []


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_a_stuck_bot_ends_when_its_match_is_stopped(command, how):
    match = subprocess.Popen(
        [*command, "simulate", "bots.py:Stuck", "greedy", "--workers", "2", "--move-time", "80"],
        start_new_session=True,
        stderr=subprocess.DEVNULL,
    )
    wait_until(lambda: len(pids("child")) == 4)
    os.killpg(match.pid, how)
    match.wait()
    if how == signal.SIGKILL:
        wait_until(lambda: not any(map(is_running, pids("child"))))
    assert [pid for pid in pids("child") if is_running(pid)] == []


def test_time_spent_suspended_is_not_the_bots(command):
    arguments = ["simulate", "bots.py:Waiting", "greedy", "--games", "1", "--move-time", "2", "--json"]
    match = subprocess.Popen([*command, *arguments], stdout=subprocess.PIPE)
    wait_until(Path("asked").exists)
    match.send_signal(signal.SIGSTOP)
    time.sleep(3)
    match.send_signal(signal.SIGCONT)
    time.sleep(0.2)
    Path("go").touch()
    assert json.loads(match.communicate()[0])["bots"][0]["forfeits"] == 0


def test_a_forfeit_keeps_its_traceback_and_a_log_that_reads(dilmar):
    dilmar("simulate", "bots.py:Broken", "bots.py:Wordy", "--games", 2, "--workers", 1, "--out", "run")
    assert "return self.deeper()" in Path("run/forfeits/game-1.txt").read_text("utf-8")
    assert dilmar("replay", "run", "--json").json["count"] == 2


def test_solve_asks_a_plug_in_in_this_process(dilmar, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    assert dilmar("solve", "--start", "қалам", "--bot", "bots.py:Tidy").stdout.startswith("d2=б балақ")
    assert pids("opened") == pids("closed") == {os.getpid()}
    with pytest.raises(KeyError, match="boom"):
        dilmar("solve", "--start", "қалам", "--bot", "bots.py:Broken")


def test_games_start_from_saved_positions(dilmar, write, lexicon):
    log = write("p.dilmar", "start: қалам\nb4=д дала\n\nstart: ғалам\nb2=б бала\n" + "pass\n" * 6)
    assert (
        "left out: 1" in dilmar("simulate", "greedy", "random", "--positions", log, "--games", 2, "--out", "a").stderr
    )
    assert {str(saved.game.moves[0]) for saved in read_games("a/games.dilmar", lexicon)} == {"b4=д дала b4-b3-c3-d3"}
    dilmar("simulate", "greedy", "random", "--positions", log, "--ply", 1, "--games", 4, "--out", "b")
    assert [saved.game.played_words[1] for saved in read_games("b/games.dilmar", lexicon)] == ["дала"] * 2 + [
        "бала"
    ] * 2
    assert "positions" in dilmar("simulate", "greedy", "random", "--games", 4, "--out", "a", status=2).stderr


def test_a_match_is_not_extended_by_other_bots(dilmar, monkeypatch):
    match = ("simulate", "easy", "greedy", "--out", "run", "--games")
    dilmar(*match, 2)
    monkeypatch.setattr("dilmar.matches.match.BOTS_VERSION", 99)
    dilmar(*match, 2)
    assert "bots_version" in dilmar(*match, 4, status=2).stderr


def test_the_longest_moves_and_the_key_of_a_position(bundled):
    game, other = Game(bundled, "қалам"), Game(bundled, "қалам")
    moves, key = game.legal_moves(), game.key
    assert (game.legal_moves(3), game.legal_moves(0)) == (moves[:3], [])
    for move in moves[::7]:
        game.play(move)
        assert game.legal_moves() == Game.from_board(bundled, str(game), game.played_words).legal_moves()
        assert game.key != key
        game.undo()
    assert (game.legal_moves(), game.key) == (moves, key)
    for one, order in ((game, 1), (other, -1)):
        for move in ("b2=б бала", "b4=д дала")[::order]:
            one.play(move)
    assert len({game.key, other.key}) == 1


def test_a_string_of_used_words_is_one_word(lexicon):
    board = "...../.б.../қалам/...../....."
    assert Game.from_board(lexicon, board, used="бала").played_words == ("қалам", "бала")
    with pytest.raises(InputError, match="not one word"):
        Game.from_board(lexicon, board, used="бала, дала")


def test_a_mismatch_of_versions_is_named():
    def machine(python, dask):
        return {"packages": {"python": python, "dask": dask, "distributed": dask}}

    versions = {"client": machine("3.11.7", "2026.1.1"), "scheduler": machine("3.11.2", "2026.1.1"), "workers": {}}
    check_versions(versions)
    with pytest.raises(InputError, match=r"tcp://w has dask 2025\.1\.0, but this machine has 2026\.1\.1"):
        check_versions({**versions, "workers": {"tcp://w": machine("3.11.7", "2025.1.0")}})
