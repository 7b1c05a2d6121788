"""Adding words to a personal list, and removing them."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from dilmar.kazakh import normalise
from dilmar.lexicon.entry import Entry
from dilmar.lexicon.personal import PersonalRow, change_personal, check_spelling, default_pos, read_personal
from dilmar.lexicon.reader import Lexicon


class Edit(NamedTuple):
    before: Entry
    after: Entry


class Edited(NamedTuple):
    lexicon: Lexicon
    """With the list as it now stands."""
    edits: list[Edit]


class Labels(NamedTuple):
    """What to say of added words. One that is None stays as it was."""

    pos: str | None = None
    tier: str | None = None
    vulgar: bool | None = None
    doubtful: bool | None = None
    gloss_kk: str | None = None
    gloss_ru: str | None = None
    gloss_en: str | None = None


def add_words(lexicon: Lexicon, path: Path, words: Iterable[str], labels: Labels | None = None) -> Edited:
    """Let words play, through the list at `path`."""
    given = {name: value for name, value in (labels or Labels())._asdict().items() if value is not None}
    listed = _as_listed(lexicon, words)
    earlier = {row.word: row for row in read_personal(path) if row.active}
    rows = []
    for entry in listed:
        if given or entry.word in earlier or not entry.playable:
            # A refused word gets its part of speech in writing, so that the list can serve as a build's corrections.
            row = earlier.get(entry.word) or PersonalRow(entry.word, "" if entry.playable else default_pos(entry))
            rows.append(row._replace(**given))
    return _change(lexicon, path, listed, rows)


def remove_words(lexicon: Lexicon, path: Path, words: Iterable[str]) -> Edited:
    listed = _as_listed(lexicon, words)
    # A removal made under another lexicon stays, though this one does not play the word.
    removed = {row.word for row in read_personal(path) if not row.active}
    rows = [PersonalRow(entry.word, active=False) for entry in listed if entry.playable or entry.word in removed]
    return _change(lexicon, path, listed, rows)


def _as_listed(lexicon: Lexicon, words: Iterable[str]) -> list[Entry]:
    """The words as the lexicon has them, the personal list apart. One that could never play stops them all."""
    spellings = list(dict.fromkeys(map(normalise, words)))
    for word in spellings:
        check_spelling(word)
    return lexicon.with_personal(()).lookup_all(spellings)


def _change(lexicon: Lexicon, path: Path, listed: list[Entry], rows: list[PersonalRow]) -> Edited:
    words = [entry.word for entry in listed]
    before = lexicon.lookup_all(words)
    change_personal(path, rows, forget=words)
    changed = lexicon.with_personal(read_personal(path))
    return Edited(changed, list(map(Edit, before, changed.lookup_all(words))))
