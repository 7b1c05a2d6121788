"""Writing a game as a `.dilmar` log, in the full form."""

import os
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from dilmar.kazakh import tidy
from dilmar.logs.headers import HEADER, OWN_HEADERS, Header
from dilmar.logs.reading import MAX_GAME_LINES
from dilmar.logs.record import FORMAT_NAME, FORMAT_VERSION, Comment
from dilmar.rules import Game
from dilmar.support import MAX_LINE, InputError, Text, clip, printable, write_text


def format_log(game: Game, headers: Mapping[str, object], comments: Sequence[Comment] = ()) -> str:
    """The game in the full form. `headers` cannot change the format or the start word.

    What could not be read back raises InputError.
    """
    game.require_history()
    lines = [
        f"{number}. {move[0]}={move[1]} {move[2]} {'-'.join(move[3])} {len(move[2])}" if move else f"{number}. pass"
        for number, move in enumerate(game.moves, 1)
    ]
    for ply, text in reversed(comments):
        if ply >= 0:
            lines.insert(ply, f"# {printable(text)}")
    above = [f"# {printable(text)}" for ply, text in comments if ply < 0]
    lines = [*above, *_header_lines(game, headers), "", *lines, ""]
    log = "\n".join(lines)
    if len(lines) - 2 > MAX_GAME_LINES:
        raise InputError("too_large", Text("A game may have at most {limit} lines.", limit=MAX_GAME_LINES))
    if len(log) > MAX_LINE and max(map(len, lines)) > MAX_LINE:
        raise InputError("too_large", Text("A line may have at most {limit} characters.", limit=MAX_LINE))
    return log


def _header_lines(game: Game, headers: Mapping[str, object]) -> Iterator[str]:
    fields = {name.strip().lower(): str(value) for name, value in headers.items()}
    fields.update(format=f"{FORMAT_NAME} {FORMAT_VERSION}", start=game.start)
    fields["lexicon"] = _lexicon_header(game, fields.get("lexicon", ""))
    for name in OWN_HEADERS:
        if name in fields:
            yield f"{name}: {printable(fields.pop(name))}"
    for name, value in fields.items():
        if not _can_be_header(name):
            raise InputError("bad_header", Text("“{name}” cannot be the name of a header.", name=clip(name)))
        yield f"{name}: {printable(value)}"


@lru_cache(maxsize=1000)
def _can_be_header(name: str) -> bool:
    """Beside the program's own, whose other names would be read as a second of them."""
    meaning = Header(" ".join(tidy(name).split()), "").meaning
    return ":" not in name and bool(HEADER.fullmatch(f"{name}:")) and meaning not in OWN_HEADERS


def _lexicon_header(game: Game, earlier: str) -> str:
    """The lexicon's fingerprint. If it lacks some of the game's words, a value that matches no lexicon."""
    fingerprint = game.lexicon.fingerprint
    if game.lexicon.playable.issuperset(game.played_words):
        return fingerprint
    others = [other for other in earlier.split("+") if other and other != fingerprint]
    return "+".join([*(others or ["other"]), fingerprint])


def foreign_words(game: Game) -> list[str]:
    """The words of a game that its lexicon does not have: they were taken on trust."""
    return [word for word in game.played_words if word not in game.lexicon.playable]


def write_log(path: str | os.PathLike[str], game: Game, headers: Mapping[str, object] | None = None) -> None:
    """Write the game as a log, replacing the file atomically."""
    write_text(Path(path), format_log(game, headers or {}))
