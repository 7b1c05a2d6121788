"""The errors among many games."""

from collections.abc import Iterable, Iterator

from dilmar.logs import SavedGame
from dilmar.support import InputError
from dilmar_cli.terminal import Terminal
from dilmar_cli.views import games, moves


class Faults:
    """Takes the errors out of a run of results, reports them as they come, and keeps the exit status."""

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self.status = 0
        self.errors: list[InputError] = []

    def add(self, error: InputError) -> None:
        self.status = max(self.status, error.exit_status)
        self.errors.append(error)
        self._terminal.warn(error.text)

    def sift(self, results: Iterable[SavedGame | InputError], *, with_notes: bool = True) -> Iterator[SavedGame]:
        """Without `with_notes`, it still tells of lines that may have been misread."""
        for result in results:
            if isinstance(result, InputError):
                self.add(result)
                continue
            for note in games.notes_on(result) if with_notes else result.notes:
                self._terminal.warn(note)
            yield result

    @property
    def json(self) -> list[dict[str, object]]:
        return list(map(moves.error_json, self.errors))
