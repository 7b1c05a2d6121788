"""Reading the logs that a command is given: files, folders, standard input, and `last`."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from dilmar import Game, InputError, Lexicon, LogError, Record, read_log
from dilmar._concession import without_concession
from dilmar._log import SUFFIX
from dilmar._text import Text
from dilmar_cli import output
from dilmar_cli.play.saves import find_log


class Replayed(NamedTuple):
    """A game as far as it is legal. If that is not its end, it has lost the headers that tell how it ended."""

    record: Record
    game: Game


def replay_logs(
    logs: Iterable[str], lexicon: Lexicon, encoding: str | None, only: int | None = None, ply: int | None = None
) -> Iterator[Replayed | InputError]:
    """Games and errors in the order met. A fault in one game or file does not hide the others.

    `only` is the number of the one game to take from each file.
    """
    for log in map(find_log, logs):
        files = sorted(map(str, Path(log).glob(f"*{SUFFIX}"))) if os.path.isdir(log) else [log]  # noqa: PTH112
        if not files:
            yield InputError("unreadable", Text("The folder has no .dilmar file."), log)
        for file in files:
            try:
                for record in read_log(file, encoding=encoding) if only is None else [nth_game(file, only, encoding)]:
                    yield from _replay_one(record, lexicon, ply)
            except InputError as error:
                yield error


def nth_game(log: str, number: int, encoding: str | None) -> Record:
    count = 0
    for count, record in enumerate(read_log(log, encoding=encoding), 1):
        if count == number:
            return record
    text = Text("The log has no game {game}; it has {count} in all.", game=number, count=count)
    raise InputError("no_such_game", text, log)


def _replay_one(record: Record, lexicon: Lexicon, ply: int | None) -> Iterator[Replayed | InputError]:
    try:
        yield _replayed(record, record.replay(lexicon, ply))
    except InputError as error:
        if isinstance(error, LogError) and error.game:
            yield _replayed(record, error.game)
        yield error


def _replayed(record: Record, game: Game) -> Replayed:
    if len(game._moves) < len(record._moves):
        record.headers = without_concession(record.headers)
    return Replayed(record, game)


class Faults:
    """Takes the errors out of a run of results, reports them as they come, and keeps the exit status."""

    def __init__(self) -> None:
        self.status = 0
        self.errors: list[InputError] = []

    def sift(self, results: Iterable[Replayed | InputError]) -> Iterator[Replayed]:
        for result in results:
            if isinstance(result, InputError):
                self.status = max(self.status, result.exit_status)
                self.errors.append(result)
                output.warn(result.text)
            else:
                yield result
