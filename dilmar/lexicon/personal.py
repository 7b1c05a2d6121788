"""The personal list: words that a player has added or removed, in a small table apart from any lexicon."""

import os
import re
from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import chain, islice, zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from dilmar.kazakh import in_alphabet, normalise
from dilmar.lexicon.entry import Entry, split_names
from dilmar.lexicon.labels import GLOSS_LANGUAGES, PLAYING, REASONS, TIERS, spelling_fault
from dilmar.support import (
    MAX_LINE,
    OWN_ENCODING,
    InputError,
    Text,
    clip,
    from_no_formula,
    newer_format,
    no_formula,
    printable,
    read_lines,
    replacing,
    split_row,
    too_large,
    unwritable,
    wrapped_row,
    write_text,
)

FORMAT_VERSION = 2
MAX_LINES = 200_000

_HEAD = f"# format: dilmar-words {FORMAT_VERSION}\n# Ділмар\n"
"""A list that still begins with these bytes is as Dilmar wrote it, and every command is spared a guess at it."""
_FORMAT = re.compile(r"#\s*format:\s*dilmar-words\s+(\d{1,9})")
_FLAGS = dict.fromkeys(("1", "yes", "true", "1.0"), True) | dict.fromkeys(("0", "no", "false", "0.0"), False)
_ALLOWED: dict[str, Collection[str]] = {
    "pos": PLAYING,
    "active": _FLAGS,
    "tier": TIERS,
    "vulgar": _FLAGS,
    "doubtful": _FLAGS,
}
_GLOSSES = tuple(f"gloss_{code}" for code in GLOSS_LANGUAGES)
_WITH_NO_HEADER = ("word", "pos", "active", "tier", "vulgar", "note")
_LOCK_SECONDS = 30
_MOST_TITLE_ROWS = 10
_MOST_CELL_LINES = 50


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
    checked_by: str = ""
    place: tuple[str, int] | None = None
    """The file and line that it was read from."""

    def applied_to(self, listed: Entry) -> Entry:
        source, line = self.place or (None, None)
        why: dict[str, Any] = {"personal": True, "note": self.note or None, "source": source, "line": line}
        why["checked_by"] = self.checked_by or None
        if not self.active:
            return Entry(self.word, False, listed.pos, "inactive", removed=True, **why) if listed.playable else listed
        playing = self.pos or default_pos(listed)
        own = {code for code in GLOSS_LANGUAGES if getattr(self, f"gloss_{code}")}
        writers = [self.checked_by if own else "", listed.gloss_by if listed.glosses.keys() - own else ""]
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
            gloss_by=" + ".join(filter(None, writers)) or None,
            removed=False,
            **why,
        )


_COLUMNS = PersonalRow._fields[:-1]


def default_pos(listed: Entry) -> str:
    """What an added word plays as, unless the player says."""
    return ",".join(pos for pos in listed.pos if pos in PLAYING) or "noun"


def read_personal(path: Path) -> list[PersonalRow]:
    """The list's rows. Of several for one word, the last counts."""
    return list({row.word: row for _, row in _read(path) if row}.values())


Change = Callable[[dict[str, PersonalRow]], Mapping[str, PersonalRow | None]]
"""Given the list's rows by word, it returns the rows to put in, with None for a word to take off the list."""


def change_personal(path: Path, change: Change) -> list[PersonalRow]:
    """Returns the rows as they then stand. Comments stay, and the list as it was is kept for `undo_personal`."""
    with _locked(path):
        lines = list(_read(path))
        changed = change({row.word: row for _, row in lines if row})
        kept = [(text, row) for text, row in lines if not (row and row.word in changed)]
        kept += [("", row) for row in changed.values() if row]
        written = [*_HEAD.splitlines(), "\t".join(_COLUMNS), *(_line(row) if row else text for text, row in kept), ""]
        content = "\n".join(written)
        if len(written) > MAX_LINES:
            raise _too_long(path, None)
        if max(map(len, written)) > MAX_LINE:
            raise too_large(Text("A line may have at most {limit} characters.", limit=MAX_LINE), str(path))
        if changed and (before := _content(path)) != content.encode():
            _write_bytes(_before(path), before)
            write_text(path, content)
    return list({row.word: row for _, row in kept if row}.values())


def undo_personal(path: Path) -> None:
    """Swap the list with what it was before its last change, so that a second undo brings the change back."""
    with _locked(path):
        if not _before(path).exists():
            raise InputError("nothing_to_undo", Text("There is no change to take back."))
        now, before = _content(path), _content(_before(path))
        _write_bytes(path, before)
        _write_bytes(_before(path), now)


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Two commands at once must not lose each other's words."""
    from filelock import FileLock

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_name(f".{path.name}.lock"), timeout=_LOCK_SECONDS):
            yield
    except OSError as error:
        raise unwritable(path, error) from error


def _before(path: Path) -> Path:
    return path.with_name(f"{path.name}.before")


def _content(path: Path) -> bytes:
    return path.read_bytes() if path.exists() else b""


def _write_bytes(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)


def check_spelling(word: str, file: str | None = None, line: int | None = None) -> None:
    if fault := spelling_fault(word):
        text = Text("“{word}” does not play: {reason}.", word=clip(word), reason=REASONS[fault])
        raise InputError(fault, text, file, line)


def _line(row: PersonalRow) -> str:
    word, pos, *others, _ = row
    return "\t".join([word, pos.replace(",", "/"), *map(_cell, others)]).rstrip("\t")  # type: ignore[arg-type]


def _cell(value: str | bool | None) -> str:
    if not (value and isinstance(value, str)):
        return "" if value in (None, "") else str(int(value is True))
    text = no_formula(printable(value))
    return '"{}"'.format(text.replace('"', '""')) if text.startswith('"') else text


def _read(path: Path) -> Iterator[tuple[str, PersonalRow | None]]:
    """Each comment and each row, as text and as read. The header gives the order of the columns."""
    if not os.path.exists(path):  # noqa: PTH110  Unlike Path.exists, it does not raise for a folder that is closed.
        return
    columns: Sequence[str] = _WITH_NO_HEADER
    records = _records(path)
    head = list(islice(records, _MOST_TITLE_ROWS))
    header_line = next((number for number, _, cells in head if "word" in map(str.lower, cells)), 0)
    for number, line, cells in chain(head, records):
        if version := _FORMAT.match(cells[0]):
            if int(version[1]) > FORMAT_VERSION:
                raise newer_format(version[1], str(path), number)
        elif cells[0] in _HEAD.splitlines():
            continue
        elif cells[0].startswith("#"):
            yield line.strip() if line.lstrip().startswith("#") else cells[0], None
        elif number < header_line and any(cells) and not _is_a_row(cells):
            yield f"# {printable(' '.join(filter(None, cells)))}", None  # A title.
        elif number == header_line or cells[0].lower() == "word":
            columns = [cell.lower() for cell in cells]
        elif any(cells):
            yield line, _parse_row(columns, cells, str(path), number)


def _records(path: Path) -> Iterator[tuple[int, str, list[str]]]:
    """Each with its first line's number and text. A quoted cell may run over several lines."""
    lines = read_lines(path, OWN_ENCODING if _is_as_written(path) else None)
    ahead: deque[tuple[int, str]] = deque()
    while first := ahead.popleft() if ahead else next(lines, None):
        number, line = first
        if number > MAX_LINES:
            raise _too_long(path, number)
        # A spreadsheet may have saved it with another delimiter.
        delimiter = "\t" if "\t" in line else ";" if ";" in line else ","
        cells = line.split(delimiter)
        if '"' in line:
            ahead.extend(islice(lines, _MOST_CELL_LINES - len(ahead)))
            cells = (None if line.startswith("#") else wrapped_row(line, ahead, delimiter)) or split_row(
                line, delimiter
            )
        yield number, line, [" ".join(cell.split()) if "\n" in cell else cell.strip() for cell in cells] or [""]


def _is_a_row(cells: list[str]) -> bool:
    """Whether a line above the header is a word of the list, and not a title such as `Сөздерім`."""
    return in_alphabet(cells[0]) and bool(cells[0])


def _is_as_written(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:  # The reader reports it.
        return file.read(len(_HEAD.encode())) in (_HEAD.encode(), b"")
    return False


def _parse_row(columns: Sequence[str], cells: list[str], file: str, line: int) -> PersonalRow:
    """Cells in columns that the list does not have join the note, so that writing it again loses none."""
    row = dict.fromkeys(("word", *_ALLOWED, *_GLOSSES, "checked_by"), "")
    notes = []
    for column, cell in zip_longest(columns, cells, fillvalue=""):
        if row.get(column) == "":
            row[column] = cell
        elif cell:
            notes.append(cell)
    word = normalise(row.pop("word"))
    check_spelling(word, file, line)
    ru, en, kk, checked_by = (from_no_formula(row.pop(column)) for column in (*_GLOSSES, "checked_by"))
    labels = {column: cell.lower() for column, cell in row.items()}
    pos = [name.strip() for name in re.split("[/,]", labels.pop("pos")) if name.strip()]
    if _FLAGS.get(labels["active"]) is False:  # A removed word may well be marked as a verb.
        notes += [name for name in pos if name not in PLAYING]
        pos = [name for name in pos if name in PLAYING]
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
    note = from_no_formula("; ".join(notes))
    return PersonalRow(
        word, ",".join(pos), active, labels["tier"], vulgar, note, doubtful, ru, en, kk, checked_by, (file, line)
    )


def _too_long(path: Path, line: int | None) -> InputError:
    return too_large(Text("A word list may have at most {limit} lines.", limit=MAX_LINES), str(path), line)
