"""Working out a table's header and columns from its first rows, whatever kind of file they came from."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

from dilmar.kazakh import in_alphabet, normalise
from dilmar.support import InputError, Text
from pipeline.formats.glosses import kazakh_share
from pipeline.vocabulary import COLUMN_ROLES, FLAGS, is_tag, key

SAMPLE_ROWS = 200
# The names that can head a plain list. Not сөз: alone on its line, it is read as the word that it is.
_LIST_HEADERS = ("word", "words", "lemma", "headword", "сөздер", "слово", "слова")

Lines = Iterator[tuple[int, str]]
Row = tuple[int, list[str]]
"""A row's line and its cells."""
Named = Mapping[str, str]
"""The columns that the user has named: for each role, a title or a number from 1."""


class SourceTable(NamedTuple):
    name: str
    columns: dict[str, int]
    """The place of each role's cell in a record."""
    records: Iterator[Row]
    header: Row = (1, [])
    is_list: bool = False
    """Whether it is a list of words though some have a part of speech, so that the rest borrow theirs."""
    is_laid_out: bool = False
    """Whether the columns are the file's own, and not made by its reader."""

    @classmethod
    def of(cls, name: str, roles: Sequence[str], records: Iterator[Row], *, is_list: bool = False) -> "SourceTable":
        return cls(name, {role: place for place, role in enumerate(roles)}, records, is_list=is_list)


def lay_out(name: str, records: Iterator[Row], named: Named, header: Row | None = None) -> SourceTable:
    """The table that `records` make. Unless its header is given, it is sought among them, below any title."""
    sample = list(islice(records, SAMPLE_ROWS))
    if header is None and (row := find_header([cells for _, cells in sample], named)) is not None:
        header, sample = sample[row], sample[row + 1 :]
    line, titles = header or (1, [])
    columns = _find_columns(titles, [cells for _, cells in sample], named)
    width = max([len(titles), *(len(cells) for _, cells in sample)])
    if beyond := [title for title in named.values() if title.isdecimal() and int(title) > width]:
        raise InputError("no_column", Text("There is no column “{title}”.", title=beyond[0]), name)
    if "word" not in columns:
        text = Text("No column holds the words. Name it word, сөз or слово, or in a build give --column word=TITLE.")
        raise InputError("no_word_column", text, name, line)
    return SourceTable(name, columns, chain(sample, records), (line, titles), is_laid_out=True)


def find_header(rows: Sequence[Sequence[str]], named: Named) -> int | None:
    """The first row with two known names. Failing that, one with a single known name above the first row of data."""
    given = {key(title) for title in named.values() if not title.isdecimal()}
    weak, below_rows = None, False
    for row, cells in enumerate(rows):
        names = [key(cell) for cell in cells if key(cell)]
        roles = {COLUMN_ROLES[name] for name in names if name in COLUMN_ROLES}
        values = [name for name in names if name not in COLUMN_ROLES and _is_value(name)]
        # The row `сөз;зат есім;белсенді` has two known names too, but a part of speech in place of its name.
        if given.intersection(names) or (len(roles) > 1 and ("pos" in roles or not any(map(is_tag, values)))):
            return row
        if roles and not (below_rows or values) and (len(names) > 1 or names[0] in _LIST_HEADERS):
            weak = row if weak is None else weak
        below_rows = below_rows or bool(values) or (len(names) == 1 and " " not in "".join(cells).strip())
    return weak


def named_place(titles: Sequence[str], title: str) -> int | None:
    if title.isdecimal():
        return int(title) - 1
    return next((place for place, cell in enumerate(titles) if key(cell) == key(title)), None)


def _find_columns(titles: Sequence[str], rows: Sequence[Sequence[str]], named: Named) -> dict[str, int]:
    columns = {role: place for role, title in named.items() if (place := named_place(titles, title)) is not None}
    # Beside Слово or Word, the column Сөз is the one that has the Kazakh.
    for place, title in sorted(enumerate(titles), key=lambda column: not key(column[1]).startswith("сөз")):
        if (role := COLUMN_ROLES.get(key(title))) and place not in columns.values():
            columns.setdefault(role, place)

    def guess(role: str, fits: Callable[[list[str]], bool], after: int = -1) -> None:
        for place in range(after + 1, max(map(len, rows), default=0)):
            cells = [row[place] for row in rows if place < len(row) and row[place].strip()]
            if role not in columns and place not in columns.values() and fits(cells):
                columns[role] = place

    # Some tags are words too (сан, зат), so a table of one column is always a list of words.
    if any(sum(bool(cell.strip()) for cell in row) > 1 for row in rows):
        guess("pos", _mostly(is_tag), after=0)
        guess("pos", _mostly(is_tag))
    are_words = _mostly(lambda cell: in_alphabet(normalise(cell)))
    # Beside a Russian column, the words are in the one that has Kazakh letters.
    guess(
        "word",
        lambda cells: are_words(cells) and len(cells) > 2 and kazakh_share(cells) > 0.2 and len(cells) > len(rows) / 2,
    )
    guess("word", are_words)
    if not titles:
        columns.setdefault("word", int(columns.get("pos") == 0))
        # A column with a name that is not known might mean the opposite of active, so only a nameless one is guessed.
        guess("active", lambda cells: _are_flags(cells, "pos" in columns), after=columns["word"])
    return columns


def _mostly(fits: Callable[[str], bool]) -> Callable[[list[str]], bool]:
    return lambda cells: sum(map(fits, cells)) > len(cells) / 2


def _are_flags(cells: list[str], beside_pos: bool) -> bool:
    """Most counts of a frequency list are 1 too, but none is 0."""
    names = {key(cell) for cell in cells}
    if all(name.isdecimal() for name in names) and not (names <= FLAGS.keys() and (beside_pos or "0" in names)):
        return False
    return _mostly(lambda cell: key(cell) in FLAGS)(cells)


def _is_value(name: str) -> bool:
    return is_tag(name) or name in FLAGS or name[0].isdigit()
