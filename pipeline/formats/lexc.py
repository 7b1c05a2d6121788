"""Apertium `.lexc`: `lemma:stem CLASS ; ! comment` under `LEXICON` headings."""

import re
from collections.abc import Iterator

from dilmar.kazakh import CYRILLIC
from pipeline.formats.glosses import gloss_cells
from pipeline.formats.layout import Lines, Row, SourceTable
from pipeline.vocabulary import GLOSSES

_CODE = re.compile(r'(?:%.|"[^"]*"|[^!])*')
_TOKEN = re.compile(r'"[^"]*"|;|<(?:%.|[^<>;])*>(?=\s)|(?:%.|[^\s;])+')
_LEMMA = re.compile(r"(?:%[^<{]|[^:%<{])*")
_PATTERN_OF_ONE_WORD = re.compile(r"<\s*(?:\{([^{}]*)\}|((?:[^\W\d]\s+)+))\s*>")
_ESCAPE = re.compile("%(.)")
_QUOTED = re.compile(r'"([^"]+)"')
# Use/MT, Dir/LR, Err/Orth: a comment that has one of these is for the compiler.
_DIRECTIVE = re.compile(r"\b[A-Z][a-z]+/[A-Z]")


def read_lexc(name: str, lines: Lines) -> SourceTable:
    return SourceTable.of(name, ("word", "pos", "active", *GLOSSES), _records(lines))


def _records(lines: Lines) -> Iterator[Row]:
    """An entry ends at its semicolon, which may be on a later line."""
    declaring, first_line, entry = False, 0, list[str]()
    for number, line in lines:
        code = next(_CODE.finditer(line))[0]
        comment = line[len(code) :]
        tokens = [token for token in _TOKEN.findall(code) if not token.startswith('"')]
        if tokens[:1] in (["Multichar_Symbols"], ["Definitions"], ["LEXICON"], ["END"]):
            declaring, tokens, entry = tokens[0] != "LEXICON", tokens[2:], []
        for token in () if declaring else tokens:
            if token != ";":
                first_line = first_line if entry else number
                entry.append(token)
                continue
            # An entry with no lemma, or only tags, is grammar and not a word.
            if len(entry) > 1 and (lemma := _lemma(entry[0])):
                yield first_line, [lemma, entry[-1], "0" if "Err/Orth" in comment else "1", *_glosses(comment)]
            entry = []


def _lemma(form: str) -> str:
    """A pattern that spells no one word stays as it is, for the report to name."""
    if word := _PATTERN_OF_ONE_WORD.fullmatch(form):
        return word[1] or "".join(word[2].split())
    if form.startswith("<"):
        return form if CYRILLIC.search(form) else ""
    lemma = _ESCAPE.sub(r"\1", next(_LEMMA.finditer(form))[0])
    return "" if lemma == "0" or lemma.startswith(("+", "@", ">")) else lemma


def _glosses(comment: str) -> list[str]:
    return gloss_cells(next((text for text in _QUOTED.findall(comment) if not _DIRECTIVE.search(text)), ""))
