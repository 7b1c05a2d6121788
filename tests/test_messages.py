"""The catalogues, and the choice among them."""

import ast
import re
import shutil
import string
import subprocess
import sys
from pathlib import Path

import click
import polib
import pytest
from conftest import ROOT, all_commands

from dilmar.support import Plural
from dilmar_cli.locale import LANGUAGES
from dilmar_cli.locale.languages import Catalogue

CATALOGUES = sorted((ROOT / "dilmar_cli/locale").glob("*.po"))
KAZAKH = ROOT / "dilmar_cli/locale/kk.po"


def fields(template):
    return {name for _, name, _, _ in string.Formatter().parse(template) if name}


def calls(*names):
    """Each message in the code: its templates, and the names of its values."""
    for package in ("dilmar", "pipeline", "dilmar_cli"):
        for path in (ROOT / package).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names:
                    yield [template.value for template in node.args], {keyword.arg for keyword in node.keywords}


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
def test_a_catalogue_has_every_message_with_its_fields_and_no_other(path):
    catalogue = polib.pofile(str(path))
    entries = {entry.msgid: entry for entry in catalogue.translated_entries()}
    assert {templates[0] for templates, _ in calls("Text", "Plural")} == entries.keys() == {e.msgid for e in catalogue}
    forms = int(re.search(r"nplurals=(\d)", catalogue.metadata["Plural-Forms"])[1])
    for templates, values in calls("Text", "Plural"):
        entry = entries[templates[0]]
        versions = list(entry.msgstr_plural.values()) or [entry.msgstr]
        assert len(versions) == (forms if len(templates) > 1 else 1), templates
        for version in (*templates, *versions):
            assert fields(version) == values, version


def test_what_is_not_translated_has_no_words():
    for [template], values in calls("Joined"):
        assert fields(template) == values
        assert not re.search(r"\w", re.sub(r"{\w+}|dilmar", "", template)), template


@pytest.mark.parametrize(
    ("code", "count", "shown"),
    [("en", 1, "1 point "), ("en", 2, "2 points"), ("ru", 21, "21 очко"), ("ru", 3, "3 очка"), ("ru", 11, "11 очков")],
)
def test_plurals(code, count, shown):
    singular = "You have {count} point and your opponent {other}. Find the only winning move."
    assert shown in Plural(singular, singular.replace("point", "points"), count=count, other=0).render(LANGUAGES[code])


@pytest.mark.parametrize("code", ["kk", "ru"])
def test_all_the_help_is_translated(dilmar, code):
    for names, command in all_commands():
        shown = " ".join(dilmar(*names, "--help", lang=code).stdout.split())
        english = [command.help, *(option.help for option in command.params if isinstance(option, click.Option))]
        assert [text for text in (*english, "Usage", "Options", "default:", "Show this") if text in shown] == []


def test_help_follows_the_language_wherever_it_is_named(dilmar, monkeypatch):
    assert "Usage" in dilmar("play", "--help", lang=None).stdout
    assert "Пәрмендер" in dilmar("--help", "--lang", "kk", lang=None).stdout
    monkeypatch.setenv("DILMAR_LANG", "ru")
    assert "Команды" in dilmar("--help", lang=None).stdout


def test_a_damaged_or_unwritable_cache_of_messages_does_no_harm(write):
    def game_over():
        return Catalogue(KAZAKH).gettext("The game is over.")

    assert game_over() == "Ойын аяқталды."
    [cached] = Path("home/cache/messages").iterdir()
    for damaged in (b"", cached.read_bytes()[:3000]):
        write(cached, damaged)
        assert game_over() == "Ойын аяқталды."
    shutil.rmtree("home")
    write("home", "a file in the way")
    assert game_over() == "Ойын аяқталды."


def test_a_new_language_is_one_file(lexicon, write):
    shutil.copytree(ROOT / "dilmar_cli", "dilmar_cli")
    german = polib.POFile()
    german.metadata["Content-Type"] = "text/plain; charset=utf-8"
    for english, text in {"English": "Deutsch", "Played": "Gespielt", "/hint": "/tipp"}.items():
        german.append(polib.POEntry(msgid=english, msgstr=text))
    german.save("dilmar_cli/locale/de.po")

    def run(*arguments, **how):
        command = [sys.executable, "-m", "dilmar_cli", "--lexicon", lexicon.path, "--lang", "de", *arguments]
        return subprocess.check_output(command, encoding="utf-8", **how)

    assert "Hint: a word of" in run("play", "--start", "қалам", input="/tipp\nb2=б бала\n")
    assert "Gespielt" in run("analyze", "last", "--html", page := write("page.html", ""))
    for part in ('<html lang="de">', ">Deutsch</button>", '<span lang="de">Gespielt</span>', "html[lang=de] span"):
        assert part in page.read_text("utf-8")


@pytest.mark.parametrize(
    ("environment", "in_play", "elsewhere"),
    [
        ({}, "Сіз 0 : 0 Ділмар бот", "plays"),
        ({"LANG": "de_DE.UTF-8"}, "Сіз", "plays"),
        ({"LANG": "ru_KZ.UTF-8"}, "Вы 0", "принимается"),
        ({"LANG": "ru_KZ", "LC_ALL": "en_GB"}, "You 0", "plays"),
        ({"LANG": "en_US", "DILMAR_LANG": "kk"}, "Сіз", "жарамды"),
    ],
)
def test_the_choice_of_language(dilmar, monkeypatch, environment, in_play, elsewhere):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert in_play in dilmar("play", lang=None).stdout
    assert elsewhere in dilmar("lexicon", "check", "бала", lang=None).stdout
