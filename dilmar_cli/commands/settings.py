"""What the global options chose, shared by every command."""

from collections.abc import Iterable
from functools import cached_property

from dilmar.lexicon import Lexicon
from dilmar.support import Language, Text
from dilmar_cli.terminal import ProgressBar, Terminal
from pipeline.bundled import open_bundled, with_personal


class Settings:
    def __init__(self, lexicon_path: str | None, language: Language) -> None:
        self.terminal = Terminal(language)
        self._lexicon_path = lexicon_path
        self.json = False

    @cached_property
    def lexicon(self) -> Lexicon:
        """The words that commands go by: the lexicon with the personal list."""
        path = self._lexicon_path
        return with_personal(Lexicon(path) if path else open_bundled(self.progress()))

    def progress(self) -> ProgressBar:
        return ProgressBar(self.terminal)

    def show(self, lines: Iterable[Text | str], as_json: object) -> None:
        """A result, in the form that was asked for."""
        if self.json:
            self.terminal.print_json(as_json)
        else:
            self.terminal.say_lines(lines)

    def warn_if_slow(self) -> None:
        """For the commands that search for moves."""
        from dilmar.engine import COMPILED

        if not COMPILED:
            text = Text("The compiled move finder is missing, so this is slower. Reinstall with a C compiler.")
            self.terminal.warn(text)
