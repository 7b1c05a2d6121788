"""The exception tree. Each error has a fixed code, a translatable message and an exit status."""

from __future__ import annotations

import errno
from collections.abc import Iterable

from dilmar.support.text import Text, clip, located


class DilmarError(Exception):
    """Any error of Dilmar's own. `code` is the same in every language; `str()` is English."""

    exit_status = 2

    def __init__(self, code: str, text: Text) -> None:
        # Both go into `args`, so that the error survives the trip back from a worker process.
        super().__init__(code, text)
        self.code = code
        self.text = text

    def __str__(self) -> str:
        return str(self.text)


class InputError(DilmarError):
    """A file, a position or a setting cannot be used. `file` and `line` say where, if that is known."""

    def __init__(self, code: str, text: Text, file: str | None = None, line: int | None = None) -> None:
        super().__init__(code, located(text, file, line))
        self.file = file
        self.line = line


_OS_CAUSES = {
    errno.ENOENT: Text("there is no such file or folder"),
    errno.EACCES: Text("permission is denied"),
    errno.EISDIR: Text("it is a folder"),
    errno.ENOTDIR: Text("a part of the path is a file, not a folder"),
    errno.EEXIST: Text("a part of the path is a file, not a folder"),
    errno.ENOSPC: Text("the disk is full"),
    errno.EROFS: Text("the disk is read-only"),
}


def os_cause(error: OSError) -> Text | str:
    return _OS_CAUSES.get(error.errno or 0) or error.strerror or str(error)


def unreadable(file: object, error: OSError) -> InputError:
    return InputError("unreadable", Text("Cannot read it: {cause}.", cause=os_cause(error)), str(file))


def unwritable(file: object, error: OSError) -> InputError:
    return InputError("unwritable", Text("Cannot write it: {cause}.", cause=os_cause(error)), str(file))


def not_one_of(value: str, names: Iterable[str]) -> InputError:
    return InputError("usage", Text("“{value}” is not one of: {names}.", value=clip(value), names=list(names)))


def newer_format(version: object, file: str, line: int | None = None) -> InputError:
    text = Text("A newer Dilmar wrote this, in format {version}. Upgrade Dilmar to open it.", version=version)
    return InputError("newer_format", text, file, line)
