"""The dialogue in which a person checks words, at a key a word."""

import sys
from collections.abc import Sequence
from contextlib import suppress

import click

from dilmar.lexicon import GLOSS_LANGUAGES, TIER_NAMES, TIERS, Entry
from dilmar.support import Joined, Text, clip
from dilmar.wordtools import Review
from dilmar_cli.terminal.output import Terminal, in_colour
from dilmar_cli.terminal.prompt import ask
from dilmar_cli.views import words

KEYS = Text(
    "1 or Enter: right · 2: not a word · 3: doubtful · 4: vulgar · 5: another tier · 6: a better gloss · "
    "8: back · 9: skip · 0: stop"
)

# What the number row gives on a Kazakh layout.
_DIGITS = str.maketrans('"әіңғ,үұқ\r\n\x1b\x7fq', "12345689011080")
_VERDICTS = {
    "1": (Text("right"), {}),
    "2": (Text("not a word"), {"active": "0"}),
    "3": (Text("doubtful"), {"doubtful": "1"}),
    "4": (Text("vulgar"), {"vulgar": "1"}),
}


def run_review(terminal: Terminal, review: Review, entries: Sequence[Entry]) -> None:
    recorded: list[int] = []
    place = 0
    terminal.say_wrapped(KEYS)
    with suppress(EOFError):
        while place < len(entries):
            entry = entries[place]
            terminal.say_lines(["", *_card(entry, place + 1, len(entries))])
            key = _key(terminal, "12345689")
            if key == "8" and recorded:
                review.take_back()
                place = recorded.pop()
            elif key == "9":
                place += 1
            elif key != "8" and (changes := _changes(terminal, entry, key)) is not None:
                review.record(entry.word, changes)
                recorded.append(place)
                place += 1


def _card(entry: Entry, number: int, count: int) -> list[Text | str]:
    title = click.style(entry.word.upper(), bold=True) if in_colour() else entry.word.upper()
    labels = Joined("  {pos}", pos=words.playing_pos(entry))
    glosses = [Joined("  {code}: {gloss}", code=code, gloss=gloss) for code, gloss in entry.glosses.items()]
    return [f"{title}  ({number}/{count})", words.with_notes(labels, words.provenance(entry)), *glosses]


def _changes(terminal: Terminal, entry: Entry, key: str) -> dict[str, str] | None:
    """None if the person thought better of it."""
    if key in _VERDICTS:
        name, changes = _VERDICTS[key]
        terminal.say(Joined("  → {verdict}", verdict=name))
        return changes
    if key == "5":
        choices = [Joined("{key}: {tier}", key=place, tier=name) for place, name in enumerate(TIER_NAMES.values(), 1)]
        terminal.say(Joined("  {choices}", choices=choices))
        return {"tier": TIERS[int(key) - 1]} if (key := _key(terminal, "1238")) != "8" else None
    terminal.say(Text("Type each meaning anew, or press Enter to keep it."))
    typed = {f"gloss_{code}": clip(ask(terminal, Joined("  {code}:", code=code)), 500) for code in GLOSS_LANGUAGES}
    return {column: gloss for column, gloss in typed.items() if gloss} or None


def _key(terminal: Terminal, wanted: str) -> str:
    """From a pipe, a line is a key. Stopping raises EOFError."""
    while True:
        pressed = click.getchar() if sys.stdin.isatty() else input().strip() or "1"
        if (key := pressed.translate(_DIGITS)) == "0":
            raise EOFError
        if len(key) == 1 and key in wanted:
            return key
        terminal.say_wrapped(KEYS)
