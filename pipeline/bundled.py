"""The bundled lexicon, built on first use and again whenever its tables change."""

import atexit
import os
from contextlib import suppress
from pathlib import Path

from dilmar.lexicon import Lexicon, read_personal
from dilmar.support import QUIET, InputError, Progress, Text, cache_folder, personal_file
from pipeline.build import build_lexicon
from pipeline.sources import BUNDLED, CHECKOUT, bundled_stamp

BUILT = Path("lexicon_build", "lexicon.sqlite")
# More than one, so that two installed versions do not undo each other's build.
_CACHED_BUILDS = 3
_BUILD_PATTERN = "lexicon-" + "[0-9a-f]" * 16 + ".sqlite"


def open_lexicon(*, personal: bool = True) -> Lexicon:
    """The bundled lexicon, with the user's personal list. The first call on a machine builds it, in a few seconds."""
    lexicon = open_bundled()
    return with_personal(lexicon) if personal else lexicon


def with_personal(lexicon: Lexicon) -> Lexicon:
    return lexicon.with_personal(read_personal(personal_file()))


def open_bundled(progress: Progress = QUIET, damaged: Path | None = None) -> Lexicon:
    stamp = bundled_stamp()
    cached = cache_folder() / f"lexicon-{stamp}.sqlite"
    for path in [CHECKOUT / BUILT, cached] if CHECKOUT else [cached]:
        with suppress(InputError):
            if path.absolute() != damaged and (lexicon := Lexicon(path)).file.stamp == stamp:
                lexicon.file.repair = _repair
                return lexicon
    progress.warn(Text("Building the lexicon. This happens once, and takes a few seconds."))
    _make_room(cached)
    try:
        build_lexicon(BUNDLED, cached)
    except InputError as error:
        if error.code != "unwritable":
            raise
        progress.warn(
            Text("{error} The lexicon is built for this run only; set DILMAR_HOME to keep it.", error=error.text)
        )
        cached = _scratch_folder() / cached.name
        build_lexicon(BUNDLED, cached)
    lexicon = Lexicon(cached)
    lexicon.file.repair = _repair
    return lexicon


def _repair(damaged: Path) -> Path:
    """For damage that shows only when some part of the file is read."""
    with suppress(OSError):
        damaged.unlink()
    return open_bundled(damaged=damaged).path


def _make_room(cached: Path) -> None:
    """Remove the oldest builds, and `cached` itself if it is so damaged that a build would not replace it."""
    with suppress(OSError):
        try:
            Lexicon(cached)
        except InputError:
            cached.unlink(missing_ok=True)
        builds = sorted(cached.parent.glob(_BUILD_PATTERN), key=os.path.getmtime, reverse=True)
        for old in builds[_CACHED_BUILDS - 1 :]:
            old.unlink()


def _scratch_folder() -> Path:
    import shutil
    import tempfile

    folder = tempfile.mkdtemp(prefix="dilmar-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
