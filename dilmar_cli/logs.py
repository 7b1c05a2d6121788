"""Reading the logs that a command is given: files, folders, standard input, and `last`."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from dilmar.analysis import names_of, sides_of
from dilmar.lexicon import Lexicon
from dilmar.logs import SUFFIX, LogError, Record, foreign_words, read_log, without_concession
from dilmar.rules import Game
from dilmar.support import InputError, Text, clip, located, unreadable
from dilmar_cli import drawing, output
from dilmar_cli.play import find_log

_NAMED = 5
_USUAL = {"start", "first", "second", "date"}


class Replayed(NamedTuple):
    """A game as far as it is legal. If that is not its end, it has lost the headers that tell how it ended."""

    record: Record
    game: Game

    def notes(self) -> list[Text]:
        notes = list(map(drawing.foreign_word_note, foreign_words(self.game)))
        if not self.record._moves and "format" not in self.record.headers and self.record.headers.keys() - _USUAL:
            notes.append(
                Text("Note: the game has no moves. A line like “name: word” is a header, unless it has a number.")
            )
        return [located(note, self.record.file, self.record.line) for note in notes]


def replay_logs(
    logs: Iterable[str], lexicon: Lexicon, encoding: str | None, only: int | None = None, ply: int | None = None
) -> Iterator[Replayed | InputError]:
    """Games and errors in the order met. A fault in one game or file does not hide the others.

    `only` is the number of the one game to take from each file.
    """
    for log in map(find_log, logs):
        try:
            files = _logs_in(Path(log)) if os.path.isdir(log) else [log]  # noqa: PTH112
        except InputError as error:
            yield error
            continue
        for file in files:
            try:
                for record in read_log(file, encoding=encoding) if only is None else [nth_game(file, only, encoding)]:
                    yield from _replay_one(record, lexicon, ply)
            except InputError as error:
                yield error


def _logs_in(folder: Path) -> list[str]:
    """Notepad adds .txt to a name. Other text files and folders may be games too, so leaving them out is said."""
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
        logs = [path for path in paths if path.name.lower().endswith((SUFFIX, f"{SUFFIX}.txt"))]
        others = [path.name for path in sorted({*paths} - {*logs}) if path.suffix.lower() == ".txt" or path.is_dir()]
    except OSError as error:
        raise unreadable(folder, error) from error
    if others:
        text = Text(
            "Left out, unless you name them: {names}", names=[*others[:_NAMED], *["…"] * (len(others) > _NAMED)]
        )
        output.warn(located(text, str(folder)))
    if not logs:
        raise InputError("unreadable", Text("The folder has no .dilmar file."), str(folder))
    return list(map(str, logs))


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
    if len(game.moves) < len(record._moves):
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
                for note in result.notes():
                    output.warn(note)
                yield result


def check_player(found: Sequence[Replayed], player: str | None) -> None:
    if found and not any(sides_of(record.headers, player) for record, _ in found):
        names = list(dict.fromkeys(clip(name) for record, _ in found for name in names_of(record.headers)))[:30]
        text = Text(
            "No game has a player named “{name}”. The players are: {names}.", name=clip(str(player)), names=names
        )
        raise InputError("no_such_player", text)
