import json
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import click
import httpx
import pytest
from click.testing import CliRunner
from hypothesis import settings

from dilmar import Game, Lexicon
from dilmar_cli.main import cli
from pipeline import build_lexicon, open_lexicon
from pipeline.stages import label

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=200)
settings.load_profile("seeded")

ROOT = Path(__file__).parents[1]
DATA = ROOT / "tests" / "data"


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Each test runs in an empty folder, with its own home and no settings of the user's."""
    for name in list(os.environ):
        if name.startswith(("DILMAR_", "LC_", "LANG", "NO_COLOR")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("DILMAR_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def lexicon(tmp_path_factory):
    """A few words, which the tests can reason about."""
    path = tmp_path_factory.mktemp("small") / "lexicon.sqlite"
    build_lexicon(DATA / "words.csv", path)
    return Lexicon(path)


@pytest.fixture(scope="session")
def bundled(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DILMAR_HOME", str(tmp_path_factory.mktemp("home")))
        return open_lexicon()


@pytest.fixture
def game(lexicon):
    return Game(lexicon, "қалам")


@pytest.fixture
def dilmar(lexicon):
    """Runs the command on the small lexicon, in English, and checks its exit status."""

    def run(*arguments, stdin=None, status=0, words=lexicon, lang="en"):
        options = ["--lexicon", str(words.path), *(["--lang", lang] if lang else [])]
        result = CliRunner().invoke(cli, [*options, *map(str, arguments)], input=stdin, catch_exceptions=False)
        assert result.exit_code == status, result.output
        if "--json" in arguments:
            result.json = json.loads(result.stdout)
        return result

    return run


@pytest.fixture
def write():
    def write_file(name, content):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_file


@pytest.fixture
def build(write, monkeypatch):
    """Builds a lexicon from the content of one table. Returns the report and the lexicon."""
    # A plain list borrows its labels from the small table, which is far quicker to read than the bundled ones.
    monkeypatch.setattr(label, "BUNDLED", DATA / "words.csv")

    def build_from(content, **options):
        report = build_lexicon(write("table.csv", content), "built.sqlite", **options)
        assert report.read == report.playable + sum(report.dropped.values())
        return report, Lexicon("built.sqlite")

    return build_from


@pytest.fixture
def command(bundled):
    return [sys.executable, "-m", "dilmar_cli", "--lexicon", str(bundled.path), "--lang", "en"]


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if chromium is None:
        pytest.skip("needs Chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser
        browser.close()


class Server:
    """`dilmar serve` on loopback, and a client of it."""

    def __init__(self, command):
        self.command, self.port = command, 0

    def start(self):
        serve = [*self.command, "serve", "--port", str(self.port), "--dir", "class"]
        self.process = subprocess.Popen(serve, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.url = self.process.stdout.readline().split()[-1]
        self.port = int(self.url.rpartition(":")[2])

    def kill(self):
        self.process.kill()
        assert "Traceback" not in self.process.communicate()[1]

    def ask(self, path, body=None, seat=None, status=200, **how):
        headers = {**({"Authorization": f"Bearer {seat}"} if seat else {}), **how.pop("headers", {})}
        with httpx.Client(trust_env=False, verify=False, timeout=60) as client:
            answer = client.request(
                "GET" if body is None else "POST", self.url + path, json=body, headers=headers, **how
            )
        assert answer.status_code == status, answer.text
        return answer.json() if "json" in answer.headers["content-type"] else answer.text

    def new_game(self, **settings):
        """Its path and its seat."""
        seated = self.ask("/api/games", {"start": "қалам", **settings})
        return f"/api/games/{seated['id']}", seated["seat"]


@pytest.fixture
def server(command):
    served = Server(command)
    served.start()
    yield served
    served.kill()


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def spoil(path, table):
    with closing(sqlite3.connect(path)) as database:
        [(page, size)] = database.execute(
            "SELECT rootpage, (SELECT * FROM pragma_page_size) FROM sqlite_master WHERE name = ?", (table,)
        )
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def stored_games(folder):
    with suppress(sqlite3.Error), closing(sqlite3.connect(f"file:{folder}/match.sqlite?mode=ro", uri=True)) as store:
        return store.execute("SELECT count(*) FROM games").fetchone()[0]
    return 0


def all_commands(command=cli, names=()):
    """Each command, with the words that call it."""
    yield names, command
    for name in command.list_commands(None) if isinstance(command, click.Group) else ():
        yield from all_commands(command.get_command(None, name), (*names, name))
