"""A table as a patch to the personal list: a marked table of `scan` or `review`, or another player's list."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from dilmar.kazakh import normalise
from dilmar.lexicon import PLAYING, Labels, Lexicon, Wish, check_spelling
from dilmar.support import InputError, Text, clip, from_no_formula
from pipeline.vocabulary import FLAGS, GLOSSES, MARKS, TIER_SPELLINGS, key, read_tags
from pipeline.word_lists import ListedWord


class Patch(NamedTuple):
    wishes: list[Wish]
    unmarked: int
    """The rows that were left alone."""


def as_patch(listed: Iterable[ListedWord], lexicon: Lexicon, given: Labels) -> Patch:
    """A word plays if one of its rows does. Labels that are `given` come before the rows' own."""
    wishes: dict[str, Wish] = {}
    unmarked = 0
    for row in listed:
        word = normalise(row.spelling)
        if row.needs_a_mark and row.cells.keys() <= {"note"} and not given.pos:
            unmarked += 1
            continue
        wish = _wish(word, row, given) if row.cells else Wish(word, True, given)
        if wish.plays:
            check_spelling(word, row.file, row.line)
            wishes[word] = wish
        elif word not in lexicon.playable and word not in wishes:
            unmarked += 1
        elif word not in wishes or "active" in row.cells:
            # Арман the name says nothing of арман the word.
            wishes |= {word: wish} if row.spelling.islower() or "active" in row.cells else {}
    return Patch(list(wishes.values()), unmarked)


def _wish(word: str, row: ListedWord, given: Labels) -> Wish:
    cells = row.cells
    readings, unknown = read_tags(cells.get("pos", ""))
    if unknown and not readings:
        raise _wrong_cell(row, "pos", PLAYING)
    playing = [reading for reading in readings if reading in PLAYING]
    active, vulgar, doubtful = (_meaning(row, role, FLAGS) for role in ("active", *MARKS))
    marks = [None if mark is None else mark == "yes" for mark in (vulgar, doubtful)]
    own = Labels(",".join(playing) or None, _meaning(row, "tier", TIER_SPELLINGS), marks[0], marks[1])
    texts: dict[str, Any] = {
        role: from_no_formula(cells[role]) for role in (*GLOSSES, "note", "checked_by") if role in cells
    }
    return Wish(word, active != "no" and bool(playing or not readings), own._replace(**texts | given.given))


def _meaning(row: ListedWord, role: str, names: Mapping[str, str]) -> str | None:
    if role in row.cells and key(row.cells[role]) not in names:
        raise _wrong_cell(row, role, dict.fromkeys(names.values()))
    return names[key(row.cells[role])] if role in row.cells else None


def _wrong_cell(row: ListedWord, role: str, names: Iterable[str]) -> InputError:
    text = Text(
        "“{value}” cannot stand in the column {column}. Use one of: {names}.",
        value=clip(row.cells[role]),
        column=role,
        names=list(names),
    )
    return InputError("bad_patch", text, row.file, row.line)
