"""Finding the catalogues, reading one, and choosing a language."""

import io
import os
import struct
import sys
import zlib
from contextlib import suppress
from functools import cached_property
from gettext import GNUTranslations
from pathlib import Path

from dilmar.support import ENGLISH, InputError, Language, Text, cache_folder, preference, replacing

_FOLDER = Path(__file__).parent


class Catalogue(Language):
    """The language of a `.po` file. It is compiled when its first message is needed, and that is kept in the cache."""

    def __init__(self, path: Path) -> None:
        self.code, self._path = path.stem, path

    @cached_property
    def _translations(self) -> GNUTranslations:
        written = self._path.read_bytes()
        cached = cache_folder() / "messages" / f"{self.code}-{zlib.crc32(written):08x}.mo"
        with suppress(OSError, ValueError, struct.error), cached.open("rb") as file:
            return GNUTranslations(file)
        import polib

        compiled = polib.pofile(str(self._path), encoding="utf-8").to_binary()
        with suppress(InputError), replacing(cached) as draft:
            draft.write_bytes(compiled)
        return GNUTranslations(io.BytesIO(compiled))

    def gettext(self, template: str) -> str:
        return self._translations.gettext(template)

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        return self._translations.ngettext(singular, plural, count)


LANGUAGES = {language.code: language for language in [*map(Catalogue, sorted(_FOLDER.glob("*.po"))), ENGLISH]}


def choose_language(wanted: str | None, fallback: str = "en") -> Language:
    """The one that is wanted; or else the one that was chosen in the menu, or the system's if it is one of ours."""
    wanted = wanted or preference("language", LANGUAGES)
    name = wanted or os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG") or ""
    if not name and sys.platform == "win32":
        import ctypes
        import locale

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    code = name.replace("-", "_").replace(".", "_").partition("_")[0].lower()
    return LANGUAGES.get(code) or LANGUAGES[fallback]


def own_name(language: Language) -> str:
    # Translators: the name of your own language, as its speakers write it.
    return Text("English").render(language)


def spellings(names: Text) -> set[str]:
    """The words of a message in all the languages, for what a player may type in any."""
    return {name for language in LANGUAGES.values() for name in names.render(language).split()}
