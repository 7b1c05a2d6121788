"""Telling how a text file is encoded from its first bytes, or what it is if it is not text."""

import codecs
import re

from dilmar.kazakh import fold, in_alphabet
from dilmar.support.errors import InputError
from dilmar.support.text import Text

SQLITE_MAGIC = b"SQLite format 3\0"
OFFICE_MAGIC = (b"PK\3\4", b"\xd0\xcf\x11\xe0")

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SIGNATURES = (
    ((SQLITE_MAGIC,), Text("an SQLite database, such as a built lexicon")),
    (OFFICE_MAGIC, Text("an office document or a zip archive (save a table as CSV UTF-8)")),
    ((b"\x89PNG", b"\xff\xd8\xff", b"GIF8"), Text("a picture")),
    ((b"%PDF",), Text("a PDF document")),
    ((b"{\\rtf",), Text("an RTF document (save it as plain text)")),
    ((b"<!doctype", b"<!DOCTYPE", b"<html"), Text("a web page")),
    ((b"\x1f\x8b",), Text("a gzip archive")),
)
_CODE_PAGES = ("kz1048", "ptcp154")
_KAZAKH_ONLY = re.compile("[әғқңөұүһ]")
_LOST_LETTER = re.compile(r"\?[а-яі]")
_TOKEN = re.compile(r"[^\x00-\x7f\xa0]+")
# Byte 0xBA is ғ in one code page and ә in the other. A real ғ stands by a vowel, and a real ә does not.
_UNSAYABLE = re.compile("[аәеоөұүыі]ә|ә[аәеоөұүыі]|(?<![аәеиоөуұүыіэюя])ғ(?![аәеиоөуұүыіэюя])")


def detect_encoding(head: bytes, file: str) -> str:
    """The encoding of the file that begins with `head`."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if head.startswith(mark):
            return encoding
    for signatures, kind in _SIGNATURES:
        if head.startswith(signatures):
            raise _not_text(kind, file)
    if b"\0" in head:
        # In UTF-16 every Latin or Cyrillic character has 0 or 4 for its high byte.
        for encoding, high in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
            if high.count(0) + high.count(4) > 0.9 * len(high) and b"\0\0\0" not in head:
                return encoding
        raise _not_text(Text("a binary file"), file)
    text = head.decode("utf-8", "replace")
    # A few bad bytes among good UTF-8 are damage, which the reader reports by line.
    if text.count("\ufffd") <= sum(map(len, _TOKEN.findall(text))) / 2:
        return "utf-8"
    return _code_page(head, file)


def _code_page(head: bytes, file: str) -> str:
    first, second = (fold(head.decode(page, "replace")) for page in _CODE_PAGES)
    if not _KAZAKH_ONLY.search(first + second) and (lost := _LOST_LETTER.search(first)):
        text = Text(
            "The file was saved as cp1251, which turned ә ғ қ ң ө ұ ү һ into “?”. Save the original again as UTF-8."
        )
        raise InputError("bad_encoding", text, file, len(first[: lost.end()].splitlines()))
    first_words, second_words = _kazakh_words(first), _kazakh_words(second)
    if first_words == second_words and first_words:
        return _CODE_PAGES[0]
    if len(first_words) != len(second_words):
        return _CODE_PAGES[len(second_words) > len(first_words)]
    text = Text("The encoding is not clear. Name it with --encoding, such as kz1048 or ptcp154, or save as UTF-8.")
    raise InputError("bad_encoding", text, file)


def _kazakh_words(text: str) -> list[str]:
    return [word for word in _TOKEN.findall(text) if in_alphabet(word) and not _UNSAYABLE.search(word)]


def _not_text(kind: Text, file: str) -> InputError:
    return InputError("not_text", Text("This is not a text file but {kind}.", kind=kind), file)
