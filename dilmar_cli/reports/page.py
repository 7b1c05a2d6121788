"""Filling a template. Everything put into one is escaped, so names from a log stay text."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from dilmar.board import CELLS, COLUMNS, ROWS
from dilmar.lexicon import Lexicon
from dilmar.support import Text, printable, write_text
from dilmar_cli import meanings
from dilmar_cli.messages import LANGUAGES, language, speaking, translate
from dilmar_cli.sheets import HTML_HEAD

_LANGUAGE_NAMES = {"kk": "Қазақша", "ru": "Русский", "en": "English"}


def in_all_languages(text: Text | str | Callable[[], Text]) -> Markup:
    """A span for each language, of which the page shows one. A function is called once in each."""
    if isinstance(text, str):
        return Markup("{}").format(printable(text))
    versions = {}
    for code in LANGUAGES:
        with speaking(code):
            versions[code] = translate(text() if callable(text) else text)
    return Markup().join(Markup('<span lang="{}">{}</span>').format(*pair) for pair in versions.items())


def glosses(lexicon: Lexicon, words: Iterable[str]) -> dict[str, object]:
    """A template's `meaning` of each of these words, to be told in every language, and its `credits` for them."""
    entries = {entry.word: entry for entry in lexicon.lookup_all(words)}
    return {
        "meaning": lambda word: partial(meanings.meaning, entries[word]),
        "credits": meanings.gloss_credits(entries.values()),
    }


def write_page(path: Path, template: str, title: Text, **values: object) -> None:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"t": in_all_languages, "plain": translate}
    environment.globals |= {"CELLS": CELLS, "COLUMNS": COLUMNS, "ROWS": ROWS}
    page = environment.get_template(template).render(
        title=title, language=language(), languages=_LANGUAGE_NAMES, **values
    )
    write_text(path, f"{HTML_HEAD}\n{page}\n")
