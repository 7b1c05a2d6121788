"""The personal list: words that a player has added or removed, in a small table apart from any lexicon."""

import csv
import os
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from dilmar.kazakh import normalise
from dilmar.lexicon.entry import Entry, split_names
from dilmar.lexicon.labels import GLOSS_LANGUAGES, PLAYING, REASONS, TIERS, spelling_fault
from dilmar.support import (
    OWN_ENCODING,
    InputError,
    Text,
    clip,
    from_no_formula,
    newer_format,
    no_formula,
    printable,
    read_lines,
    too_large,
    unwritable,
    write_text,
)

FORMAT_VERSION = 2
MAX_LINES = 200_000

_HEAD = f"# format: dilmar-words {FORMAT_VERSION}\n# Ділмар\n"
"""A list that still begins with these bytes is as Dilmar wrote it, and every command is spared a guess at it."""
_FORMAT = re.compile(r"#\s*format:\s*dilmar-words\s+(\d{1,9})")
_FLAGS = {"1": True, "1.0": True, "true": True, "0": False, "0.0": False, "false": False}
_ALLOWED: dict[str, Collection[str]] = {
    "pos": PLAYING,
    "active": _FLAGS,
    "tier": TIERS,
    "vulgar": _FLAGS,
    "doubtful": _FLAGS,
}
_GLOSSES = tuple(f"gloss_{code}" for code in GLOSS_LANGUAGES)
_WITH_NO_HEADER = ("word", "pos", "active", "tier", "vulgar", "note")
_LOCK_SECONDS = 10


class PersonalRow(NamedTuple):
    """A row of the list. A label that is left empty keeps the lexicon's."""

    word: str
    pos: str = ""
    active: bool = True
    tier: str = ""
    vulgar: bool | None = None
    note: str = ""
    doubtful: bool | None = None
    gloss_ru: str = ""
    gloss_en: str = ""
    gloss_kk: str = ""

    def applied_to(self, listed: Entry) -> Entry:
        if not self.active:
            return Entry(self.word, False, listed.pos, "inactive", personal=True) if listed.playable else listed
        playing = self.pos or default_pos(listed)
        return replace(
            listed,
            playable=True,
            reason=None,
            pos=split_names(playing, *(pos for pos in listed.pos if pos not in PLAYING)),
            tier=self.tier or listed.tier or "standard",
            vulgar=listed.vulgar if self.vulgar is None else self.vulgar,
            doubtful=listed.doubtful if self.doubtful is None else self.doubtful,
            gloss_ru=self.gloss_ru or listed.gloss_ru,
            gloss_en=self.gloss_en or listed.gloss_en,
            gloss_kk=self.gloss_kk or listed.gloss_kk,
            gloss_by=listed.gloss_by if any(not getattr(self, f"gloss_{code}") for code in listed.glosses) else None,
            personal=True,
        )


def default_pos(listed: Entry) -> str:
    """What an added word plays as, unless the player says."""
    return ",".join(pos for pos in listed.pos if pos in PLAYING) or "noun"


def read_personal(path: Path) -> list[PersonalRow]:
    """The list's rows. Of several for one word, the last counts."""
    return list({row.word: row for _, row in _read(path) if row}.values())


def change_personal(path: Path, rows: Sequence[PersonalRow], forget: Sequence[str] = ()) -> None:
    """Put in `rows` and take out the rows of `forget`. Comments and all other rows stay."""
    from filelock import FileLock  # Two commands at once must not lose each other's words.

    replaced = {*forget, *(row.word for row in rows)}
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_name(f".{path.name}.lock"), timeout=_LOCK_SECONDS):
            lines = [*_HEAD.splitlines(), "\t".join(PersonalRow._fields)]
            lines += [_line(old) if old else text for text, old in _read(path) if not (old and old.word in replaced)]
            lines += map(_line, rows)
            if len(lines) > MAX_LINES:
                raise _too_long(path, None)
            write_text(path, "\n".join([*lines, ""]))
    except OSError as error:
        raise unwritable(path, error) from error


def check_spelling(word: str, file: str | None = None, line: int | None = None) -> None:
    if fault := spelling_fault(word):
        text = Text("“{word}” does not play: {reason}.", word=clip(word), reason=REASONS[fault])
        raise InputError(fault, text, file, line)


def _line(row: PersonalRow) -> str:
    cells = row._replace(pos=row.pos.replace(",", "/"))
    return "\t".join(map(_cell, cells)).rstrip("\t")


def _cell(value: str | bool | None) -> str:
    if not isinstance(value, str):
        return "" if value is None else str(int(value))
    text = no_formula(printable(value))
    return '"{}"'.format(text.replace('"', '""')) if text.startswith('"') else text


def _read(path: Path) -> Iterator[tuple[str, PersonalRow | None]]:
    """Each comment and each row, as text and as read. The header gives the order of the columns."""
    if not os.path.exists(path):  # noqa: PTH110  Unlike Path.exists, it does not raise for a folder that is closed.
        return
    columns: Sequence[str] = _WITH_NO_HEADER
    for number, line in read_lines(path, OWN_ENCODING if _is_as_written(path) else None):
        if number > MAX_LINES:
            raise _too_long(path, number)
        # A spreadsheet may have saved it with another delimiter.
        delimiter = next((mark for mark in "\t;" if mark in line), ",")
        cells = [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))] or [""]
        if version := _FORMAT.match(cells[0]):
            if int(version[1]) > FORMAT_VERSION:
                raise newer_format(version[1], str(path), number)
        elif cells[0] in _HEAD.splitlines():
            continue
        elif cells[0].startswith("#"):
            yield line.strip() if line.lstrip().startswith("#") else cells[0], None
        elif "word" in (names := [cell.lower() for cell in cells]):
            columns = names
        elif any(cells):
            yield line, _parse_row(columns, cells, str(path), number)


def _is_as_written(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:  # The reader reports it.
        return file.read(len(_HEAD.encode())) == _HEAD.encode()
    return False


def _parse_row(columns: Sequence[str], cells: list[str], file: str, line: int) -> PersonalRow:
    """Cells in columns that the list does not have join the note, so that writing it again loses none."""
    row = dict.fromkeys(("word", *_ALLOWED, *_GLOSSES), "")
    notes = []
    for column, cell in zip_longest(columns, cells, fillvalue=""):
        if row.get(column) == "":
            row[column] = cell
        elif cell:
            notes.append(cell)
    word = normalise(row.pop("word"))
    check_spelling(word, file, line)
    glosses = [from_no_formula(row.pop(column)) for column in _GLOSSES]
    labels = {column: cell.lower() for column, cell in row.items()}
    pos = [name.strip() for name in re.split("[/,]", labels.pop("pos")) if name.strip()]
    for column, value in [*(("pos", name) for name in pos), *labels.items()]:
        if value and value not in _ALLOWED[column]:
            text = Text(
                "“{value}” cannot stand in the column {column}. Use one of: {names}.",
                value=clip(value),
                column=column,
                names=list(_ALLOWED[column]),
            )
            raise InputError("bad_personal_list", text, file, line)
    active, vulgar = _FLAGS[labels["active"] or "1"], _FLAGS.get(labels["vulgar"])
    doubtful = _FLAGS.get(labels["doubtful"])
    return PersonalRow(
        word, ",".join(pos), active, labels["tier"], vulgar, from_no_formula("; ".join(notes)), doubtful, *glosses
    )


def _too_long(path: Path, line: int | None) -> InputError:
    return too_large(Text("A word list may have at most {limit} lines.", limit=MAX_LINES), str(path), line)
