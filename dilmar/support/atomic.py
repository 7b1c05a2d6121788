"""Replacing a file so that a crash leaves either the old one or the new one."""

import glob
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from dilmar.support.errors import InputError, unwritable
from dilmar.support.text import Text

_DRAFT_SECONDS = 3600


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yield an empty file beside `target`, which takes its place if the block ends without an error."""
    real = Path(os.path.realpath(target))
    draft = real.parent / f".{real.name[:40]}.{os.urandom(4).hex()}.tmp"
    try:
        # Renaming onto a device such as /dev/null would remove the device.
        if real.exists() and not real.is_file():
            raise InputError("unwritable", Text("Cannot write it: it is not an ordinary file."), str(target))
        real.parent.mkdir(parents=True, exist_ok=True)
        _clear_old_drafts(real)
        draft.touch()
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        if real.exists():
            draft.chmod(real.stat().st_mode)
        draft.replace(real)
    except OSError as error:
        raise unwritable(target, error) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _clear_old_drafts(target: Path) -> None:
    """Those that a killed process left behind. A fresh one may be another's, which is still at work."""
    with suppress(OSError):
        for draft in target.parent.glob(f".{glob.escape(target.name[:40])}.{'[0-9a-f]' * 8}.tmp"):
            if time.time() - draft.stat().st_mtime > _DRAFT_SECONDS:
                draft.unlink()


def write_text(target: Path, text: str) -> None:
    with replacing(target) as draft:
        draft.write_bytes(text.encode())
