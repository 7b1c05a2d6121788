"""The file that a game is saved in after every move."""

import os
import time
from contextlib import suppress
from pathlib import Path

from dilmar.logs import SUFFIX
from dilmar.support import InputError, Text, saves_folder, unreadable, write_text


class SaveFile:
    """Writes a game's log, but never over anything that this game has not seen there."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or _new_autosave()
        self._is_new_autosave = path is None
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

    @property
    def is_changed(self) -> bool:
        """Whether something else has written to it."""
        return self._content() != self._seen

    def write(self, log: str) -> None:
        """If something else has changed the file, such as the same game in another window, move to a new one."""
        if self._content() not in (self._seen, b""):
            self.path = _new_autosave()
        write_text(self.path, log)
        self._seen = log.encode()

    def discard_if_new(self) -> None:
        """For a game that was dealt and never played."""
        with suppress(OSError, InputError):
            if self._is_new_autosave and self._content() == self._seen:
                self.path.unlink()
                self._seen = b""

    def _content(self) -> bytes:
        try:
            return self.path.read_bytes() if self.path.is_file() else b""
        except OSError as error:
            raise unreadable(self.path, error) from error


def _new_autosave() -> Path:
    return saves_folder() / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(3).hex()}{SUFFIX}"
