"""The file that a game is saved in after every move."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from dilmar import InputError
from dilmar._atomic import write_text
from dilmar._errors import unreadable
from dilmar._folders import saves_folder
from dilmar._log import SUFFIX
from dilmar._text import Text


class SaveFile:
    """Writes a game's log, but never over anything that this game has not seen there."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or _new_autosave()
        self._seen = self._content()

    @classmethod
    def unused(cls, path: Path | None) -> "SaveFile":
        """A file for a game that has none yet: `path` if it is free, or by default a new autosave."""
        save = cls(path)
        if save.exists:
            text = Text("This file is in use. Go on with its game with --resume, or choose another --save.")
            raise InputError("file_in_use", text, str(path))
        return save

    @property
    def exists(self) -> bool:
        return bool(self._seen.strip())

    def write(self, log: str) -> None:
        """If something else has changed the file, such as the same game in another window, move to a new one."""
        if self._content() not in (self._seen, b""):
            self.path = _new_autosave()
        write_text(self.path, log)
        self._seen = log.encode()

    def _content(self) -> bytes:
        try:
            return self.path.read_bytes() if self.path.is_file() else b""
        except OSError as error:
            raise unreadable(self.path, error) from error


def autosaves() -> Iterator[Path]:
    """The saved games, the one played last first."""
    with suppress(OSError):
        yield from sorted(saves_folder().glob(f"*{SUFFIX}"), key=os.path.getmtime, reverse=True)


def _new_autosave() -> Path:
    return saves_folder() / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(3).hex()}{SUFFIX}"
