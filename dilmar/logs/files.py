"""Finding saved games: in files, in folders, on standard input, and among the autosaves."""

import os
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from dilmar.lexicon import Lexicon
from dilmar.logs.reading import SUFFIX, read_log
from dilmar.logs.record import LogError, Record
from dilmar.logs.saved import SavedGame
from dilmar.support import OWN_ENCODING, WORKBOOKS, InputError, Progress, Text, clip, located, saves_folder, unreadable

LAST = "last"

_NAMED = 5
_MAYBE_LOGS = (".txt", ".csv", ".tsv", *WORKBOOKS)
_OF_A_MATCH = ("results.csv", "forfeits")


def read_games(path: str | os.PathLike[str], lexicon: Lexicon, *, encoding: str | None = None) -> Iterator[SavedGame]:
    """The games of a log, each replayed to its end. Raises LogError at an illegal move."""
    return (SavedGame.of(record, record.replay(lexicon)) for record in read_log(path, encoding=encoding))


def replay_logs(
    logs: Iterable[str],
    lexicon: Lexicon,
    progress: Progress,
    *,
    encoding: str | None = None,
    only: int | None = None,
    ply: int | None = None,
) -> Iterator[SavedGame | InputError]:
    """Games, each as far as it is legal, and errors, in the order met. One fault does not hide the other games.

    `only` is the number of the one game to take from each file. A file that is named twice is read once.
    """
    seen = set()
    for log in map(find_log, logs):
        try:
            files = _logs_in(Path(log), encoding, progress) if os.path.isdir(log) else [log]  # noqa: PTH112
        except InputError as error:
            yield error
            continue
        for file in files:
            if (real := os.path.realpath(file)) in seen:
                continue
            seen.add(real)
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


def last_game(path: Path, encoding: str | None = None) -> Record:
    return deque(read_log(path, encoding=encoding), maxlen=1)[0]


def autosaves() -> list[Path]:
    """The one played last comes first."""
    with suppress(OSError):
        return sorted(saves_folder().glob(f"*{SUFFIX}"), key=os.path.getmtime, reverse=True)
    return []


def read_autosave(path: Path, lexicon: Lexicon) -> SavedGame:
    record = last_game(path, OWN_ENCODING)
    return SavedGame.of(record, record.replay(lexicon))


def own_games(lexicon: Lexicon) -> Iterator[SavedGame]:
    """The autosaves that can be read."""
    for path in autosaves():
        with suppress(InputError):
            yield read_autosave(path, lexicon)


def begun_games() -> Iterator[Path]:
    """The autosaves that can be read and have a move."""
    for path in autosaves():
        with suppress(InputError):
            if last_game(path, OWN_ENCODING).written_moves:
                yield path


def find_log(name: str) -> str:
    """`last` names the latest saved game, unless a file has that name."""
    if name != LAST or os.path.lexists(name):
        return name
    if latest := next(begun_games(), None):
        return str(latest)
    raise InputError("no_saved_game", Text("There is no saved game yet."))


def check_player(games: Sequence[SavedGame], player: str | None) -> None:
    """Raises InputError if no game has a player of that name."""
    if games and not any(saved.sides_of(player) for saved in games):
        names = list(dict.fromkeys(clip(name) for saved in games for name in saved.labels))[:30]
        text = Text(
            "No game has a player named “{name}”. The players are: {names}.", name=clip(str(player)), names=names
        )
        raise InputError("no_such_player", text)


def _logs_in(folder: Path, encoding: str | None, progress: Progress) -> list[str]:
    """Its logs, and those of its text files and tables that begin as one. Leaving out the others is said."""
    try:
        paths = sorted(
            path for path in folder.iterdir() if not path.name.startswith((".", "~$")) and path.name not in _OF_A_MATCH
        )
        maybe = [path for path in paths if path.suffix.lower() in _MAYBE_LOGS]
        logs = [path for path in paths if path.name.lower().endswith((SUFFIX, f"{SUFFIX}.txt"))]
        logs = sorted({*logs, *(path for path in maybe if _begins_as_a_log(path, encoding))})
        others = [path.name for path in sorted({*maybe, *filter(Path.is_dir, paths)} - {*logs})]
    except OSError as error:
        raise unreadable(folder, error) from error
    if others:
        names = [*others[:_NAMED], "…"] if len(others) > _NAMED else others
        progress.warn(located(Text("Left out, unless you name them: {names}", names=names), str(folder)))
    if not logs:
        raise InputError("unreadable", Text("The folder has no .dilmar file."), str(folder))
    return list(map(str, logs))


def _begins_as_a_log(path: Path, encoding: str | None) -> bool:
    with suppress(InputError), closing(read_log(path, encoding=encoding)) as records:
        return "start" in next(records).headers
    return False


def _replay_one(record: Record, lexicon: Lexicon, ply: int | None) -> Iterator[SavedGame | InputError]:
    try:
        yield SavedGame.of(record, record.replay(lexicon, ply))
    except InputError as error:
        if isinstance(error, LogError) and error.game:
            yield replace(SavedGame.of(record, error.game), fault=error)
        yield error
