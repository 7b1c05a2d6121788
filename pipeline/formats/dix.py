"""Apertium `.dix`: a monolingual dictionary's lemmas, or the Kazakh side of a bilingual one."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple, cast
from xml.etree.ElementTree import Element, ParseError, XMLPullParser

from dilmar.kazakh import CYRILLIC
from dilmar.support import InputError, Text
from pipeline.formats.glosses import gloss_cells, kazakh_share
from pipeline.formats.layout import SAMPLE_ROWS, Lines, SourceTable
from pipeline.vocabulary import GLOSSES


class _Side(NamedTuple):
    text: str
    tag: str


def read_dix(name: str, lines: Lines) -> SourceTable:
    entries = _entries(name, lines)
    head = list(islice(entries, SAMPLE_ROWS))
    kazakh = max((0, 1), key=lambda side: _merit([sides[side].text for _, sides in head]))
    rows = (
        (number, [sides[kazakh].text, sides[kazakh].tag, *gloss_cells(sides[1 - kazakh].text)])
        for number, sides in chain(head, entries)
    )
    return SourceTable.of(name, ("word", "pos", *GLOSSES), rows, is_list=True)


def _merit(words: list[str]) -> tuple[float, int]:
    return kazakh_share(words), sum(bool(CYRILLIC.search(word)) for word in words)


def _entries(name: str, lines: Lines) -> Iterator[tuple[int, tuple[_Side, _Side]]]:
    """Those of its sections. The paradigms above them are grammar."""
    parser: XMLPullParser[Element] = XMLPullParser(("start", "end"))
    in_section, number = False, 1
    try:
        for number, line in lines:
            parser.feed(line + "\n")
            for event, element in cast("Iterator[tuple[str, Element]]", parser.read_events()):
                if element.tag == "section":
                    in_section = event == "start"
                elif element.tag == "e" and event == "end":
                    if in_section and element.find("re") is None and element.get("i") != "yes":
                        yield number, _sides(element)
                    element.clear()
        parser.close()
    except ParseError as error:
        raise InputError("bad_xml", Text("This is not valid XML ({cause}).", cause=error.msg), name, number) from error


def _sides(entry: Element) -> tuple[_Side, _Side]:
    paradigm = next((par.get("n", "") for par in entry.iter("par")), "").rpartition("__")[2]
    left, right = (_side(entry, side, paradigm) for side in "lr")
    if lemma := entry.get("lm") or (left.text if left.text == right.text and paradigm else ""):
        return _Side(lemma, right.tag), _Side("", "")
    return left, right


def _side(entry: Element, side: str, paradigm: str) -> _Side:
    parts = [part for part in entry.iter() if part.tag in (side, "i")]
    for blank in entry.iter("b"):
        blank.text = " "
    tags = [tag.get("n", "") for part in parts for tag in part.iter("s")]
    return _Side("".join(text for part in parts for text in part.itertext()).strip(), next(iter(tags), paradigm))
