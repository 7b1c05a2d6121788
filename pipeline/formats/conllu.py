"""A treebank in CoNLL-U. Its words are the lemmas, each once with each of its parts of speech."""

import re
from collections.abc import Iterator

from dilmar.support import InputError, Text
from pipeline.formats.layout import Lines, Row, SourceTable

TOKEN_LINE = re.compile(r"\d+(?:[-.]\d+)?(?:\t[^\t]*){9}")

_NOT_WORDS = ("PUNCT", "SYM")
_BY_FEATURE = {"Abbr=Yes": "abbreviation", "Foreign=Yes": "other_language"}


def read_conllu(name: str, lines: Lines) -> SourceTable:
    return SourceTable.of(name, ("word", "pos"), _records(name, lines))


def _records(name: str, lines: Lines) -> Iterator[Row]:
    seen = set()
    for number, line in lines:
        if not line.strip() or line.startswith("#"):
            continue
        if not TOKEN_LINE.fullmatch(line.rstrip()):
            raise InputError("bad_conllu", Text("A line of CoNLL-U has ten fields, with tabs between."), name, number)
        place, _, lemma, tag, own_tag, features, *_ = line.split("\t")
        if place.isdecimal() and tag not in _NOT_WORDS and any(map(str.isalpha, lemma)):
            tag = next((reading for mark, reading in _BY_FEATURE.items() if mark in features), tag)
            cells = (lemma, own_tag if tag == "_" or own_tag == "ideo" else tag)
            if cells not in seen:
                seen.add(cells)
                yield number, list(cells)
