"""The language of messages. Code writes them in English; the catalogue beside this file has the other two."""

import importlib
import locale
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from dilmar.support import Text

LANGUAGES = ("kk", "ru", "en")
PARTS = ("analysis", "bots", "files", "lexicon", "matches", "play", "rules", "screen", "words")
_WINDOWS_NAMES = {"Kazakh": "kk", "Russian": "ru", "English": "en"}

_language = "en"


def choose_language(fallback: str) -> str:
    """The locale's language if it is one of ours."""
    name = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG") or ""
    if not name and sys.platform == "win32":
        name = locale.getlocale()[0] or ""
    code = name.replace("-", "_").replace(".", "_").partition("_")[0]
    code = _WINDOWS_NAMES.get(code, code)
    return code if code in LANGUAGES else fallback


def set_language(chosen: str) -> None:
    global _language
    _language = chosen


def language() -> str:
    return _language


@cache
def catalogue() -> dict[str, tuple[str, str]]:
    """Each English template, with its Kazakh and Russian."""
    parts = (importlib.import_module(f"{__name__}.{part}").MESSAGES for part in PARTS)
    return {template: versions for part in parts for template, versions in part.items()}


def translate(message: Text | str) -> str:
    return message if isinstance(message, str) else message.render(_translate_template)


def versions(message: Text) -> list[str]:
    """A message that has no values, in every language."""
    return [message.template, *catalogue()[message.template]]


@contextmanager
def speaking(chosen: str) -> Iterator[None]:
    """Another language for a while, for a page that has all three."""
    before = _language
    set_language(chosen)
    try:
        yield
    finally:
        set_language(before)


def _translate_template(template: str) -> str:
    if _language == "en" or template not in catalogue():
        return template
    return catalogue()[template][LANGUAGES.index(_language)]
