"""Lists as people type them: numbered, with counts, with a meaning after a dash, or with several words a line."""

import re
from collections.abc import Iterator, Sequence

from dilmar.kazakh import in_alphabet, normalise
from pipeline.formats.glosses import gloss_cells, kazakh_share
from pipeline.formats.layout import Lines, Row, SourceTable
from pipeline.vocabulary import GLOSSES, is_tag

_NUMBER = r"\d[\d.,]*(?:[ \xa0\u202f]\d{3})*"
# `сөз 1234`, `1234 сөз` and `12. сөз`: a number that only spaces part from the word.
_COUNTED = re.compile(
    rf"(?:{_NUMBER}\)?[ \xa0]+|\d+[.)])?([^\s\d;,|][^\t\d;,|]*?)(?:(?: [-–—]|:)?[ \xa0]+{_NUMBER}%?)*"
)
_MAX_COUNTED_LINE = 200
# The number after the word, or else one before it that is not its number in the list.
_COUNT = re.compile(rf"(?<=\D\s)\s*({_NUMBER})|^\s*(\d+)\s+\D*$")
LIST_MARK = re.compile(r"(?:[-–—•*·]\s+|\d{1,9}[.)]\s*)?")
_WITH_MEANING = re.compile(rf"{LIST_MARK.pattern}([^\s,;|]+(?:, ?[^\s,;|]+)*)\s+[-–—]\s+([^\t]*)")
_BETWEEN_WORDS = re.compile(r"[,;\t]")
_COLUMNS = ("word", "pos", *GLOSSES, "count")


def is_marked_list(lines: Sequence[str]) -> bool:
    """Whether most lines have a number, a count or a meaning, and so are not the rows of a table."""
    marked = sum(_without_count(line) != line.strip() or bool(_WITH_MEANING.fullmatch(line.strip())) for line in lines)
    return marked > len(lines) / 2


def is_run_of_words(rows: Sequence[Sequence[str]], lines: Sequence[str]) -> bool:
    """Whether the cells after the first are more words, and not a word's translation or its forms."""
    filled = [[cell.strip() for cell in row if cell.strip()] for row in rows]
    firsts, others = [row[0] for row in filled if row], [cell for row in filled for cell in row[1:]]
    if not others:
        return True
    if _word_share(firsts) < 0.5 or _word_share(others) <= 0.8:
        return False
    is_typed = any(", " in line or "; " in line for line in lines)
    if all(len(row) == 2 for row in filled) and not (is_typed and kazakh_share(others)):
        return False
    are_forms = sum(cell.startswith(row[0][:-1]) for row in filled for cell in row[1:]) > len(others) / 2
    return not are_forms and kazakh_share(others) >= kazakh_share(firsts) / 3


def read_plain_list(name: str, lines: Lines, header: Row) -> SourceTable:
    """Of the lines below `header`, if that has any cell."""
    above = header[0] if header[1] else 0
    rows = ((number, cells) for number, line in lines if number > above for cells in _rows(line))
    return SourceTable.of(name, _COLUMNS, rows, is_list=True)._replace(header=header)


def _rows(line: str) -> Iterator[list[str]]:
    text, labels = _without_count(line), list[str]()
    if parts := _WITH_MEANING.fullmatch(text):
        text, meaning = parts.groups()
        labels = [meaning] if is_tag(meaning) else ["", *gloss_cells(meaning)]
    elif counts := _COUNT.findall(line) if text != line.strip() else []:
        labels = [*[""] * (len(_COLUMNS) - 2), "".join(counts[0])]
    words = _BETWEEN_WORDS.split(LIST_MARK.sub("", text, count=1))
    for word in words:
        if word := word.strip().strip('"'):
            yield [word.removesuffix(".") if len(words) > 1 else word, *labels]


def _without_count(line: str) -> str:
    text = line.strip()
    counted = _COUNTED.fullmatch(text) if len(text) <= _MAX_COUNTED_LINE else None
    return counted[1] if counted else text


def _word_share(cells: Sequence[str]) -> float:
    return sum(in_alphabet(normalise(cell.rstrip("."))) for cell in cells) / len(cells)
