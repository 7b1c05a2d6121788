"""Matches on a real Dask scheduler and workers, all on loopback."""

import json
import os
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from conftest import stored_games, wait_until

pytest.importorskip("distributed")
pytestmark = pytest.mark.skipif(os.name != "posix", reason="kills a worker by a signal")

BOT = """
import time
from helper import PAUSE

class Bot:
    def choose(self, game, rng):
        time.sleep(PAUSE)
        return rng.choice(game.legal_moves() or [None])
"""


@pytest.fixture
def cluster(tmp_path):
    """A scheduler's address, and its two workers and itself, which run in a folder of their own."""
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    with ExitStack() as stack:

        def start(*arguments):
            command = [sys.executable, "-m", "dask", *arguments, "--host", "127.0.0.1", "--no-dashboard"]
            command += ["--dashboard-address", "127.0.0.1:0", "--scheduler-file", "scheduler.json"]
            log = stack.enter_context((elsewhere / "log").open("a"))
            environment = {**os.environ, "DILMAR_HOME": str(elsewhere), "TMPDIR": str(elsewhere)}
            process = stack.enter_context(subprocess.Popen(command, cwd=elsewhere, stderr=log, env=environment))
            stack.callback(process.kill)
            return process

        scheduler = start("scheduler", "--port", "0")
        workers = [start("worker", "--no-nanny", "--nthreads", str(threads)) for threads in (1, 2)]
        wait_until(lambda: (elsewhere / "log").read_text().count("Registered to") == 2)
        yield json.loads((elsewhere / "scheduler.json").read_text())["address"], [*workers, scheduler]


def test_a_cluster_gives_the_same_files_though_a_worker_is_killed(cluster, command, dilmar, bundled, write, tmp_path):
    address, workers = cluster
    write("bots/mine.py", BOT)
    write("bots/helper.py", "PAUSE = 0.004")
    dilmar("lexicon", "remove", "қала", "ата", words=bundled)
    match = ["simulate", "bots/mine.py:Bot", "greedy", "--games", "120", "--seed", "3", "--out"]
    with subprocess.Popen([*command, *match, "far", "--scheduler", address], stderr=subprocess.PIPE, text=True) as run:
        wait_until(lambda: stored_games("far") >= 10 or run.poll() is not None)
        workers[1].send_signal(signal.SIGKILL)
        warnings = run.communicate(timeout=300)[1]
    assert run.returncode == 0, warnings
    assert "A worker was lost" in warnings
    dilmar(*match, "near", words=bundled)
    for name in ("games.dilmar", "results.csv"):
        assert Path("far", name).read_bytes() == Path("near", name).read_bytes()
    # The dead worker could not clear its copy of the lexicon away, but the other does.
    wait_until(lambda: len(list(tmp_path.glob("elsewhere/dilmar-*"))) <= 1)


def test_a_lost_scheduler_is_one_line_and_loses_no_game(cluster, command):
    address, processes = cluster
    match = [*command, "simulate", "easy", "easy", "--games", "100000", "--out", "run", "--scheduler", address]
    with subprocess.Popen(match, stderr=subprocess.PIPE, text=True) as run:
        wait_until(lambda: stored_games("run") or run.poll() is not None)
        processes[-1].kill()
        warnings = run.communicate(timeout=300)[1]
    assert (run.returncode, "Traceback" in warnings) == (2, False), warnings
    assert warnings.endswith(f"The connection to the scheduler at {address} was lost.\n")
    assert len(Path("run/results.csv").read_text("utf-8").splitlines()) == stored_games("run") + 1


def test_a_wrong_address_is_named(dilmar):
    refusal = dilmar("simulate", "greedy", "random", "--scheduler", "nonsense://127.0.0.1:1", status=2).stderr
    assert "The cluster at nonsense://127.0.0.1:1 failed" in refusal
