"""Headers as people write them, and the names that they give them in three languages."""

import re
from functools import lru_cache
from typing import NamedTuple

# A name begins with a letter and is not a cell, so that a mistyped `b2:б бала` is not taken for a header.
HEADER = re.compile(r"(?!\w\d\s*:)([^\W\d_][\w .-]{0,63}):(.*)")
# In the order that they are written.
OWN_HEADERS = ("format", "start", "first", "second", "lexicon")
DRAW = re.compile("тең(?: ойын)?|ничья|draw", re.IGNORECASE)

_OTHER_NAMES = {
    "start": "бастапқы сөз, начальное слово, стартовое слово, start word",
    "first": "бірінші, бірінші ойыншы, первый, первый игрок, first player",
    "second": "екінші, екінші ойыншы, второй, второй игрок, second player",
    "date": "күні, дата",
    "score": "есеп, нәтиже, қорытынды, барлығы, счет, счёт, результат, итог, итого, result, total, final score",
    "winner": "жеңімпаз, жеңді, победитель, победил, победила, выиграл, выиграла, won, wins",
    "resigned": "берілді, сдался, сдалась, resigns",
}
_MEANINGS = {name: meaning for meaning, names in _OTHER_NAMES.items() for name in (meaning, *names.split(", "))}
_RESULTS = ("score", "winner", "resigned", "forfeit", "cause")

_BETWEEN = r"[\s:=,;|–—-]+"
_NAMES = "|".join(sorted(_MEANINGS, key=len, reverse=True))
_NAME_FIRST = re.compile(rf"({_NAMES}){_BETWEEN}(.+)", re.IGNORECASE)
_NAME_LAST = re.compile(rf"([^\W\d_][\w .-]{{0,63}}?){_BETWEEN}({_NAMES})[.!]*", re.IGNORECASE)
_SCORE = re.compile(rf"(?:\d{{1,4}}|½){_BETWEEN}(?:\d{{1,4}}|½)")


class Header(NamedTuple):
    name: str
    value: str

    @property
    def meaning(self) -> str:
        """Its name in English, if it is one that Dilmar knows."""
        return _MEANINGS.get(self.name, self.name)

    @property
    def is_known(self) -> bool:
        return self.meaning in _OTHER_NAMES or self.name in (*OWN_HEADERS, *_RESULTS)

    @property
    def is_result(self) -> bool:
        return self.meaning in _RESULTS


@lru_cache(maxsize=1000)
def as_header(text: str) -> Header | None:
    """`name: value`. A name that Dilmar knows needs no colon, and a score needs no name."""
    text = text.strip("\t,;| ")
    if (found := _NAME_FIRST.fullmatch(text)) and _SCORE.fullmatch(found[2]):
        header = Header(found[1].lower(), found[2])
        if header.meaning == "score":
            return header
    found = HEADER.fullmatch(text)
    if found and not (found[1][-1].isdecimal() and found[2][:1].isdecimal()):  # Not `бала 4:0`.
        return Header(found[1].strip().lower(), found[2].lstrip("\t,;| "))
    if _SCORE.fullmatch(text) or (DRAW.fullmatch(text) and text.lower() != "тең"):  # Alone, тең is a move.
        return Header("score", text)
    if (found := _NAME_FIRST.fullmatch(text)) and _suits(header := Header(found[1].lower(), found[2].strip('"'))):
        return header
    if (found := _NAME_LAST.fullmatch(text)) and (header := Header(found[2].lower(), found[1])).meaning in (
        "winner",
        "resigned",
    ):
        return header if _suits(header) else None
    return None


def _suits(header: Header) -> bool:
    """Some of the names are words that play. The value tells `есеп 4:5` from `есеп 4`."""
    if header.meaning == "score":
        return bool(_SCORE.fullmatch(header.value))
    if header.meaning == "date":
        return header.value[:1].isdecimal()
    return header.meaning == "start" or header.value[:1].isupper() or header.name.isascii()
