"""Hunspell `.dic`: a count, then `word/FLAGS`, perhaps with fields such as `po:noun`."""

import re
from collections.abc import Iterator

from pipeline.formats.layout import Lines, Row, SourceTable

_END_OF_WORD = re.compile(r"(?<!\\)/|\t| +(?=[a-z]{2}:)")
_POS = re.compile(r"\spo:(\S+)")


def read_hunspell(name: str, lines: Lines) -> SourceTable:
    return SourceTable(name, {"word": 0, "pos": 1}, _records(lines), is_list=True)


def _records(lines: Lines) -> Iterator[Row]:
    first = True
    for number, line in lines:
        text = line.strip()
        if not text or text.startswith(("#", "/")):
            continue
        if not (first and text.split()[0].isdecimal()):
            yield number, [_END_OF_WORD.split(text, maxsplit=1)[0].replace("\\/", "/"), ",".join(_POS.findall(text))]
        first = False
