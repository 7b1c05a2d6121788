"""Apertium `.lexc`: `lemma:stem CLASS ; ! comment` under `LEXICON` headings."""

import re
from collections.abc import Iterator
from functools import cache

from pipeline.formats.layout import Lines, Row, SourceTable
from pipeline.formats.plain_list import gloss_cells
from pipeline.vocabulary import GLOSSES

_CODE = re.compile(r'(?:%.|"[^"]*"|[^!])*')
_TOKEN = re.compile(r'"[^"]*"|;|(?:%.|[^\s;])+')
_LEMMA = re.compile(r"(?:%[^<{]|[^:%<{])*")
_ESCAPE = re.compile("%(.)")
_GLOSS = re.compile(r'"([^"]+)"')
# The first that matches a class counts.
_CLASSES = {
    r".*ABBR.*": "abbreviation",
    r"NP(-.*)?": "proper_noun",
    r"V(-.*)?|Vinfl.*|VAUX.*": "verb",
    r"(PRON|DET|ADV-ITG).*": "pronoun",
    r"(POST|MOD).*|(CC|CS|CA|QST|EMPH)(-.*)?": "function_word",
    r"N(\d.*|-.*)?": "noun",
    r"A\d.*": "adjective",
    r"ADV.*": "adverb",
    r"NUM.*": "numeral",
    r"INTERJ.*": "interjection",
    r"IDEO.*": "ideophone",
}


def read_lexc(name: str, lines: Lines) -> SourceTable:
    return SourceTable(
        name, {role: place for place, role in enumerate(("word", "pos", "active", *GLOSSES))}, _records(lines)
    )


def _records(lines: Lines) -> Iterator[Row]:
    declaring = False
    for number, line in lines:
        code = next(_CODE.finditer(line))[0]
        comment = line[len(code) :]
        tokens = [token for token in _TOKEN.findall(code) if not token.startswith('"')]
        if tokens[:1] in (["Multichar_Symbols"], ["Definitions"], ["LEXICON"]):
            declaring, tokens = tokens[0] != "LEXICON", tokens[2:]
        entry: list[str] = []
        for token in () if declaring else tokens:
            if token != ";":
                entry.append(token)
                continue
            # An entry with no lemma, or only tags, is grammar and not a word.
            if len(entry) > 1 and (lemma := _lemma(entry[0])):
                active = "0" if "Err/Orth" in comment else "1"
                yield number, [lemma, _reading(entry[-1]), active, *_glosses(comment)]
            entry = []


def _lemma(form: str) -> str:
    lemma = _ESCAPE.sub(r"\1", next(_LEMMA.finditer(form))[0])
    return "" if lemma == "0" or lemma.startswith(("+", "@", ">")) else lemma


@cache
def _reading(word_class: str) -> str:
    """A class that is not known stays as it is, for the report to name."""
    return next((reading for pattern, reading in _CLASSES.items() if re.fullmatch(pattern, word_class)), word_class)


def _glosses(comment: str) -> list[str]:
    return gloss_cells(found[1] if (found := _GLOSS.search(comment)) else "")
