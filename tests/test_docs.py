"""The manual's examples run, and it names all that is public."""

import doctest
import re
import shlex

import click
import pytest
from conftest import ROOT

import dilmar as library
import pipeline
from dilmar import read_log
from dilmar_cli.main import cli

PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("lexicon_*/*.md")]
MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES)
EXAMPLES = re.findall(r"^\$ dilmar (.*)\n((?:[^$`].*\n)*)", MANUAL, re.MULTILINE)


def commands(group):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        yield command
        if isinstance(command, click.Group):
            yield from commands(command)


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
    assert list(build(re.search(r"```csv\n(.*?)```", MANUAL, re.DOTALL)[1])[1]) == ["қалам", "қой"]


def test_public_names_are_documented():
    page = (ROOT / "docs/api.md").read_text("utf-8")
    assert [name for name in library.__all__ + pipeline.__all__ if not re.search(rf"[`.]{name}\b", page)] == []


@pytest.mark.parametrize("command", [cli, *commands(cli)], ids=lambda command: command.name)
def test_a_command_has_an_example_and_documented_options(command):
    assert "Example:" in command.help
    options = [name for parameter in command.params for name in parameter.opts if name.startswith("--")]
    assert [name for name in options if name not in MANUAL] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r'(?:\]\(|src=")([^)"#:]*)(?:#([^)]+))?[)"]', page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"
