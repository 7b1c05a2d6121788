"""The one reader of text files: any usual encoding, any line ends, a line at a time."""

import codecs
import io
import os
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import IO, TYPE_CHECKING, cast

from dilmar.support.errors import InputError, unreadable
from dilmar.support.text import Text

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

MAX_LINE = 65_536
STANDARD_INPUT = "-"
GZIP = ".gz"

OWN_ENCODING = "utf-8"
"""That of the files which only Dilmar writes. Naming it saves the time that a guess takes."""

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "kz1048", "ptcp154")
_SAMPLE_BYTES = 200_000
# cp1251 has і but none of the other Kazakh letters, and puts “?” for them.
_KAZAKH_ONLY = re.compile("[әғқңөұүһ]", re.IGNORECASE)
_LOST_LETTER = re.compile(r"\?[а-яі]", re.IGNORECASE)
# By a part of the media type.
_KINDS = {
    "sqlite": Text("an SQLite database, such as a built lexicon"),
    "wordprocessing": Text("a Word document (save it as plain text)"),
    "gzip": Text("a gzip archive (end its name in .gz to have it read)"),
    **dict.fromkeys(("zip", "document"), Text("an office document or a zip archive (save a table as CSV UTF-8)")),
    "image": Text("a picture"),
    "pdf": Text("a PDF document"),
}
# Stands in for bytes that do not decode. It is a non-character, so no real text holds it.
_BAD_BYTES = "\uffff"
codecs.register_error("dilmar", lambda error: (_BAD_BYTES, getattr(error, "end", 0)))


class NotTextError(InputError):
    """`kind` is the file's media type."""

    def __init__(self, kind: str, file: str) -> None:
        name = next((name for mark, name in _KINDS.items() if mark in kind), Text("a binary file"))
        text = Text("This is not a text file but {kind}.", kind=name)
        super().__init__("not_text", text, file)
        self.kind = kind


def read_lines(
    path: str | os.PathLike[str], encoding: str | None = None, *, longest: int = MAX_LINE, longest_json: int = 0
) -> Iterator[tuple[int, str]]:
    """Each line with its number, without its line end. `-` is standard input.

    JSON is often written on one line, so a line that begins as JSON may run to `longest_json` characters.
    """
    name = os.fspath(path)
    try:
        with nullcontext(sys.stdin.buffer) if name == STANDARD_INPUT else _open(name) as raw:
            head = raw.read(_SAMPLE_BYTES)
            rewound = io.BufferedReader(_Rewound(head, raw))
            yield from _decode(rewound, encoding or _encoding_of(head, name), name, longest, longest_json)
    except OSError as error:
        raise unreadable(name, error) from error
    except (EOFError, zlib.error) as error:
        raise unreadable(name, OSError(str(error))) from error


def _open(name: str) -> IO[bytes]:
    if not name.lower().endswith(GZIP):
        return Path(name).open("rb")
    import gzip

    return cast("IO[bytes]", gzip.open(name))


def _encoding_of(head: bytes, file: str) -> str:
    import chardet

    guess = chardet.detect(head, include_encodings=_ENCODINGS, no_match_encoding=OWN_ENCODING, compat_names=False)
    if guess["encoding"] is None:
        raise NotTextError(str(guess["mime_type"]), file)
    if not guess["encoding"].startswith("utf"):
        _check_for_lost_letters(head.decode(guess["encoding"], "replace"), file)
    return guess["encoding"]


def _check_for_lost_letters(head: str, file: str) -> None:
    if not _KAZAKH_ONLY.search(head) and (lost := _LOST_LETTER.search(head)):
        text = Text(
            "The file was saved as cp1251, which turned ә ғ қ ң ө ұ ү һ into “?”. Save the original again as UTF-8."
        )
        raise InputError("bad_encoding", text, file, len(head[: lost.end()].splitlines()))


def too_large(text: Text, file: str, line: int | None = None) -> InputError:
    return InputError("too_large", text, file, line)


def _decode(raw: IO[bytes], encoding: str, name: str, longest: int, longest_json: int) -> Iterator[tuple[int, str]]:
    try:
        stream = io.TextIOWrapper(raw, encoding, errors="dilmar")
    except LookupError:
        raise InputError("bad_encoding", Text("There is no encoding named “{name}”.", name=encoding)) from None
    undecodable = Text("This is not {encoding} text. Name the right encoding with --encoding.", encoding=encoding)
    number = 0
    with stream:
        try:
            while line := stream.readline(longest + 1):
                number += 1
                if len(line) < longest and line[0] != "\ufeff" and _BAD_BYTES not in line:
                    yield number, line.rstrip("\n\x1a")
                    continue
                limit = longest
                if len(line) > limit and longest_json and line.lstrip("\ufeff \t")[:1] in ("[", "{", '"'):
                    limit = longest_json
                    line += "" if line.endswith("\n") else stream.readline(limit - longest)
                line = line.removesuffix("\n")
                if len(line) > limit:
                    raise too_large(Text("A line may have at most {limit} characters.", limit=limit), name, number)
                if _BAD_BYTES in line:
                    raise InputError("bad_encoding", undecodable, name, number)
                yield number, line.lstrip("\ufeff").rstrip("\x1a")
        except UnicodeError as error:
            raise InputError("bad_encoding", undecodable, name, number + 1) from error


class _Rewound(io.RawIOBase):
    """A stream with its sampled head put back, since a pipe cannot seek."""

    def __init__(self, head: bytes, rest: IO[bytes]) -> None:
        self._head = io.BytesIO(head)
        self._rest = rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        view = memoryview(buffer)
        data = self._head.read(len(view)) or self._rest.read(len(view))
        view[: len(data)] = data
        return len(data)
