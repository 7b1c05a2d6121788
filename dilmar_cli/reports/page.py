"""Filling a template. Everything put into one is escaped, so names from a log stay text."""

from collections.abc import Iterable
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from dilmar.board import CELLS, COLUMNS, ROWS
from dilmar.lexicon import Lexicon
from dilmar.support import Language, Text, printable, write_text
from dilmar_cli.locale import LANGUAGES, own_name
from dilmar_cli.reports.sheets import HTML_HEAD
from dilmar_cli.views import words

TEMPLATES = Path(__file__).with_name("templates")


def in_all_languages(text: Text | str) -> Markup:
    """A span for each language, of which the page shows one."""
    if isinstance(text, str):
        return Markup("{}").format(printable(text))
    span = Markup('<span lang="{}">{}</span>')
    return Markup().join(span.format(code, text.render(language)) for code, language in LANGUAGES.items())


def glosses(lexicon: Lexicon, shown: Iterable[str]) -> dict[str, object]:
    """A template's `meaning` of each of these words, and its `credits` for them."""
    entries = {entry.word: entry for entry in lexicon.lookup_all(shown)}
    credits = [*words.model_notes(entries.values()), *words.gloss_credits(entries.values())]
    return {"meaning": lambda word: words.meaning(entries[word]), "credits": credits}


def write_page(path: Path, language: Language, template: str, title: Text, **values: object) -> None:
    write_text(path, render_page(language, template, title, TEMPLATES, **values))


def render_page(language: Language, template: str, title: Text, folder: Path = TEMPLATES, **values: object) -> str:
    environment = Environment(
        loader=FileSystemLoader([folder, TEMPLATES]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"t": in_all_languages, "plain": language.render}
    environment.globals |= {"CELLS": CELLS, "COLUMNS": COLUMNS, "ROWS": ROWS}
    names = {code: own_name(other) for code, other in LANGUAGES.items()}
    page = environment.get_template(template).render(title=title, language=language.code, languages=names, **values)
    return f"{HTML_HEAD}\n{page}\n"
