"""What the global options chose, shared by every command."""

from functools import cached_property

from dilmar.lexicon import Lexicon
from dilmar.support import Text
from dilmar_cli import output
from pipeline.bundled import open_bundled, with_personal


class Settings:
    def __init__(self, lexicon_path: str | None) -> None:
        self._lexicon_path = lexicon_path
        self.json = False

    @cached_property
    def lexicon(self) -> Lexicon:
        """The words that commands go by: the lexicon with the personal list."""
        return with_personal(self.open_lexicon())

    def open_lexicon(self) -> Lexicon:
        return Lexicon(self._lexicon_path) if self._lexicon_path else open_bundled(output.warn)


def warn_if_slow() -> None:
    """For the commands that search for moves."""
    from dilmar.engine import COMPILED

    if not COMPILED:
        output.warn(Text("The compiled move finder is missing, so this is slower. Reinstall with a C compiler."))
