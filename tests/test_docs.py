"""The manual's examples run, and it names all that is public."""

import doctest
import re
import shlex

import pytest
from conftest import ROOT, all_commands

import dilmar as library
import pipeline
from dilmar import read_log
from dilmar.bots import RATINGS

PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("lexicon_*/*.md")]
MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES)
EXAMPLES = re.findall(r"^\$ dilmar (.*)\n((?:[^$`].*\n)*)", MANUAL, re.MULTILINE)


@pytest.mark.parametrize(("arguments", "shown"), EXAMPLES)
def test_console_examples(dilmar, bundled, arguments, shown):
    status = 1 if "Illegal" in shown or "does not play" in shown else 0
    assert dilmar(*shlex.split(arguments), words=bundled, status=status).stdout == shown


@pytest.mark.parametrize(("query", "shown"), re.findall(r"```sql\n(.*;)\n((?:-- .*\n)+)", MANUAL))
def test_sql_examples(bundled, query, shown):
    assert "".join(f"-- {'|'.join(map(str, row))}\n" for row in bundled.file.query(query)) == shown


def test_the_schema_page_names_every_column(bundled):
    page = (ROOT / "docs/schema.md").read_text("utf-8")
    columns = bundled.file.query(
        "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.name NOT GLOB '*_fts_*'"
    )
    assert [name for pair in columns for name in pair if f"`{name}`" not in page] == []


def test_python_examples(bundled, monkeypatch):
    monkeypatch.setattr(pipeline, "open_lexicon", lambda: bundled)
    failed, tried = doctest.testfile(str(ROOT / "docs/api.md"), module_relative=False, encoding="utf-8")
    assert tried > failed == 0


def test_file_examples(write, build, bundled):
    [record] = read_log(write("game.dilmar", re.search(r"```\n(format: .*?)```", MANUAL, re.DOTALL)[1]))
    assert record.replay(bundled).scores == (4, 5)
    [typed] = read_log(write("typed.txt", re.search(r"```\n(Бастапқы сөз: .*?)```", MANUAL, re.DOTALL)[1]))
    assert typed.replay(bundled).scores == (4, 5)
    assert list(build(re.search(r"```csv\n(.*?)```", MANUAL, re.DOTALL)[1])[1]) == ["қалам", "қой"]


def test_public_names_are_documented():
    page = (ROOT / "docs/api.md").read_text("utf-8")
    assert [name for name in library.__all__ + pipeline.__all__ if not re.search(rf"[`.]{name}\b", page)] == []


def section(place):
    """A page, or the part of it from a heading to the next that is as high."""
    name, _, heading = place.partition("#")
    text = (ROOT / "docs" / name).read_text("utf-8")
    return re.search(rf"^(#+) {re.escape(heading)}\n.*?(?=^(?!\1#)##+ |\Z)", text, re.M | re.S)[0] if heading else text


POSITION = "commands.md#Naming a position"
PLACES = {
    "": ["commands.md#Global options"],
    "play": ["playing.md"],
    "games": ["playing.md#`games`"],
    "validate": ["commands.md#`validate` and `moves`", POSITION],
    "moves": ["commands.md#`validate` and `moves`", POSITION, "engine.md#`solve` and `moves --rank`"],
    "solve": ["engine.md#`solve` and `moves --rank`", POSITION],
    "replay": ["logs.md#`replay`"],
    "analyze": ["analysis.md#`analyze`"],
    "standings": ["standings.md"],
    "serve": ["server.md"],
    "bot": ["bots.md#`bot`"],
    "puzzle": ["analysis.md#`puzzle`"],
    "simulate": ["matches.md"],
    "lexicon": [],
    "lexicon build": ["lexicon.md"],
    **{f"lexicon {name}": [f"word-tools.md#`{name}`"] for name in ("check", "scan", "audit", "review")},
    **{f"lexicon {name}": ["word-tools.md#`search` and `export`"] for name in ("search", "export")},
    **{f"lexicon {name}": ["word-tools.md#The personal list"] for name in ("add", "remove", "undo", "personal")},
    **{f"lexicon {name}": ["word-tools.md#`stats` and `diff`"] for name in ("stats", "diff")},
}


@pytest.mark.parametrize(("names", "command"), list(all_commands()), ids=lambda value: getattr(value, "name", ""))
def test_a_commands_options_are_documented_where_it_is(dilmar, names, command):
    assert re.search("Example:\n.*dilmar ", dilmar(*names, "--help").stdout)
    documented = " ".join(map(section, [*PLACES[" ".join(names)], "commands.md#Shared options"]))
    options = {name for option in command.params for name in option.opts + option.secondary_opts if name[:2] == "--"}
    assert options - set(re.findall(r"--[\w-]+", documented)) == set()


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r'(?:\]\(|src=")([^)"#:]*)(?:#([^)]+))?[)"]', page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_the_table_of_levels_has_their_ratings():
    rows = re.findall(r"^\| \d+ \|.* (\d+) \|$", section("levels.md"), re.MULTILINE)
    assert tuple(map(int, rows)) == RATINGS
