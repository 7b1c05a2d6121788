"""What a word means: its part of speech and gloss, and a link to a dictionary."""

import os
import sys
from collections.abc import Iterable
from urllib.parse import quote

import click

from dilmar.lexicon import PLAYING, Entry
from dilmar.support import InputError, Text, clip, printable
from dilmar_cli.messages import language

DICTIONARIES = {
    "sozdikqor": "https://sozdikqor.kz/search?q={word}",
    "sozdik": "https://sozdik.kz/ru/dictionary/translate/kk/ru/{word}/",
    "wiktionary": "https://en.wiktionary.org/wiki/{word}#Kazakh",
}
MODEL = "model"
"""The `gloss_by` of a model-written gloss."""

dictionary_option = click.option(
    "--dictionary",
    metavar="NAME",
    default="sozdikqor",
    envvar="DILMAR_DICTIONARY",
    show_default=True,
    show_envvar=True,
    help=f"Where words link to: {', '.join(DICTIONARIES)}, or an address with {{word}} in it.",
)


def link_pattern(dictionary: str) -> str:
    """The pattern of a named dictionary, or the user's own."""
    pattern = DICTIONARIES.get(dictionary.lower(), dictionary)
    if "{word}" not in pattern:
        text = Text(
            "“{name}” is not a dictionary. Give one of {names}, or an address with {{word}} in it.",
            name=clip(dictionary),
            names=list(DICTIONARIES),
        )
        raise InputError("usage", text)
    return printable(pattern)


def link(pattern: str, word: str) -> str:
    return pattern.replace("{word}", quote(word))


def open_in_browser(address: str) -> bool:
    """False where no browser can open: over SSH, or where only one that takes over the terminal would."""
    import webbrowser

    has_desktop = sys.platform in ("win32", "darwin") or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    is_remote = os.environ.get("SSH_CONNECTION") or os.environ.get("SSH_TTY")
    return bool(has_desktop and not is_remote and webbrowser.open(address))


def playing_pos(entry: Entry) -> list[Text]:
    return [PLAYING[pos] for pos in entry.pos if pos in PLAYING]


def gloss(entry: Entry) -> str:
    glosses = (entry.gloss_en, entry.gloss_ru) if language() == "en" else (entry.gloss_ru, entry.gloss_en)
    return " / ".join(filter(None, glosses))


def gloss_credits(entries: Iterable[Entry]) -> list[Text]:
    writers = sorted({writer for entry in entries if entry.gloss_by for writer in entry.gloss_by.split(" + ")})
    return [
        Text("model-written gloss") if name == MODEL else Text("gloss by {writer}", writer=name) for name in writers
    ]


def meaning(entry: Entry) -> Text:
    """Like `noun: child / ребёнок`."""
    text = Text("{text}", text=playing_pos(entry))
    return Text("{text}: {gloss}", text=text, gloss=gloss(entry)) if gloss(entry) else text
