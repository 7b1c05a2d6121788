"""The program as a real process: terminals, pipes, signals and what it imports."""

import os
import re
import select
import shutil
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import pytest
from conftest import spoil

from dilmar import read_log

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal or POSIX signals")


class Terminal:
    def __init__(self, command):
        self.screen, line = os.openpty()
        environment = {**os.environ, "TERM": "xterm", "COLUMNS": "80", "LINES": "24", "LC_ALL": "C.UTF-8"}
        self.process = subprocess.Popen(command, stdin=line, stdout=line, stderr=line, env=environment)
        os.close(line)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.screen)

    def read_until(self, pattern):
        shown = b""
        while not re.search(pattern.encode(), shown):
            assert select.select([self.screen], [], [], 30)[0], shown.decode(errors="replace")[-500:]
            shown += os.read(self.screen, 65536)
        return shown.decode(errors="replace")

    def type(self, line):
        os.write(self.screen, line.encode() + b"\r")


@posix_only
def test_a_game_typed_in_cyrillic_alone_survives_a_kill_and_replays(command, bundled, tmp_path):
    def play(terminal, turns):
        for _ in range(turns):
            shown = terminal.read_until("Your move: |Analyse the game")
            if "Analyse the game" in shown:
                return shown
            [save] = tmp_path.glob("home/saves/*.dilmar")
            moves = next(read_log(save)).replay(bundled).legal_moves()
            terminal.type(moves[0].word if moves else "пас")
            if moves and sum(move.word == moves[0].word for move in moves) > 1:
                terminal.read_until(r"Which one\? ")
                terminal.type("а")
        return terminal.read_until("Your move: ")

    with Terminal([*command, "play", "--plain", "--seed", "1"]) as terminal:
        assert "\x1b[33m" in play(terminal, 3)
    with Terminal([*command, "play", "--plain"]) as terminal:
        terminal.read_until(r"\(yes/no\) ")
        terminal.type("иә")
        last_screen = play(terminal, 30)
        terminal.type("иә")
        assert "accuracy" in terminal.read_until("Play again")
        terminal.type("жоқ")
        terminal.read_until("dilmar replay")
        assert terminal.process.wait(60) == 0
    [save] = tmp_path.glob("home/saves/*.dilmar")
    game = next(read_log(save)).replay(bundled)
    assert game.end == "board_full"
    assert "You {} : {} Dilmar bot".format(*game.scores) in last_screen


@posix_only
def test_ctrl_c_is_status_130(command):
    with Terminal([*command, "simulate", "greedy", "random", "--games", "5000000", "--workers", "2"]) as terminal:
        terminal.read_until("/5000000")
        terminal.process.send_signal(signal.SIGINT)
        shown = ""
        with suppress(OSError):
            while part := os.read(terminal.screen, 4096):
                shown += part.decode()
        assert terminal.process.wait(60) == 130
        assert "Traceback" not in shown


@posix_only
def test_a_closed_pipe_is_quiet(command):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*command, "lexicon", "export"], stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")


@pytest.mark.parametrize("environment", [{"LC_ALL": "C"}, {"PYTHONIOENCODING": "cp1251"}])
def test_input_and_output_are_utf8_whatever_the_locale(command, environment):
    arguments = [*command, "play", "--start", "қалам"]
    shown = subprocess.check_output(arguments, input="b2=ғ ғалам\n".encode(), env=os.environ | environment)
    assert "1. You: b2=ғ ғалам" in shown.decode()


@pytest.mark.parametrize(
    "arguments",
    [["play"], ["validate", "pass", "--start", "қалам"], ["moves", "--start", "қалам"], ["replay", "game.dilmar"]],
)
def test_quick_commands_do_not_import_pandas(command, write, arguments):
    write("game.dilmar", "start: қалам")
    environment = {**os.environ, "PYTHONPROFILEIMPORTTIME": "1"}
    imports = subprocess.run([*command, *arguments], input=b"", capture_output=True, env=environment, check=True).stderr
    assert b"sqlite3" in imports
    assert b"pandas" not in imports


@posix_only
def test_ctrl_c_stops_a_search(command):
    with Terminal([*command, "solve", "--start", "қалам", "--exact"]) as terminal:
        terminal.read_until("Ctrl-C stops it")
        time.sleep(0.5)  # Let it get into the compiled code.
        terminal.process.send_signal(signal.SIGINT)
        assert terminal.process.wait(60) == 130


@posix_only
def test_a_whole_game_on_the_full_screen_with_a_ctrl_c_in_the_middle(command, bundled, tmp_path):
    def saved():
        [save] = tmp_path.glob("home/saves/*.dilmar")
        return next(read_log(save)).replay(bundled)

    def play(terminal, until):
        while not (game := saved()).end and len(game.moves) < until:
            terminal.type(game.legal_moves()[0].word)
            terminal.read_until(f"{len(game.moves) + 2}\\. Dilmar bot")

    with Terminal([*command, "play", "--seed", "1", "--bot", "greedy"]) as terminal:
        terminal.read_until("Type a word")
        play(terminal, 6)
        os.write(terminal.screen, b"\x03")
        terminal.read_until("Saved. To go on")
        assert terminal.process.wait(60) == 130
    with Terminal([*command, "play", "--resume"]) as terminal:
        terminal.read_until("Type a word")
        play(terminal, 18)
        terminal.type(saved().legal_moves()[0].word)
        terminal.read_until("Play again")
    assert saved().end == "board_full"


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("an", "plain,analyze"), ("simulate easy ma", "plain,master"), ("replay la", "plain,last"), ("replay ", "file,")],
)
def test_shell_completion(command, dilmar, typed, offered):
    assert "_DILMAR_COMPLETE" in dilmar("--completion", "fish").stdout
    words = {"COMP_WORDS": f"dilmar {typed}", "COMP_CWORD": str(typed.count(" ") + 1)}
    environment = os.environ | words | {"_DILMAR_COMPLETE": "bash_complete"}
    assert subprocess.check_output(command[:3], env=environment, text=True).strip() == offered


def test_the_version_names_the_finder_and_the_lexicon(dilmar, lexicon):
    assert re.fullmatch(
        rf"dilmar [\d.]+, \w+ move finder.*\nLexicon {lexicon.fingerprint}, .* 22\n", dilmar("--version").stdout
    )


@posix_only
def test_a_lexicon_that_is_damaged_during_a_game_is_a_message(command, lexicon):
    path = shutil.copy(lexicon.path, "words.sqlite")
    spoil(Path(path), "refused")
    with Terminal([*command, "--lexicon", path, "play", "--start", "қалам", "--bot", "human"]) as terminal:
        terminal.read_until("Type a word")
        terminal.type("сал")
        assert "Traceback" not in terminal.read_until("The lexicon is damaged")
        assert terminal.process.wait(60) == 2


def is_marked(label):
    """A pattern for a line of a list that has the mark, and is in reverse."""
    return rf"\x1b\[(?:\d+;)*7(?:;\d+)*m›(?:\x1b\[[\d;]*m| )+{label}"


@posix_only
@pytest.mark.parametrize("no_colour", ["", "1"])
def test_the_terminal_is_sent_which_line_is_selected(command, monkeypatch, write, no_colour):
    if no_colour:
        monkeypatch.setenv("NO_COLOR", no_colour)
    with Terminal([*command, "play"]) as terminal:
        terminal.read_until("Type a word")
        for keys, label in (("\x1b", "Back to the game"), ("\x1b[B", "Hint"), ("\x1b[B", "Undo")):
            os.write(terminal.screen, keys.encode())
            terminal.read_until(is_marked(label))
    with Terminal([*command, "replay", write("game.dilmar", "start: қалам\nb2=б бала"), "--step"]) as terminal:
        terminal.read_until(is_marked("Start word"))
        os.write(terminal.screen, b"\x1b[B")
        terminal.read_until(is_marked("1. бала"))


@posix_only
def test_ctrl_c_on_a_cyrillic_layout(command):
    with Terminal([*command, "play"]) as terminal:
        terminal.read_until("Type a word")
        os.write(terminal.screen, b"\x1b[1089;5u")
        terminal.read_until("\x1b\\[\\?1049l")
        assert terminal.process.wait(60) == 130


@posix_only
def test_the_clock_runs_while_line_mode_waits(command):
    with Terminal([*command, "play", "--plain", "--bot", "human", "--clock", "1"]) as terminal:
        terminal.read_until("Time ran out for First player")
