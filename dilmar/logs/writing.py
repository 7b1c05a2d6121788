"""Writing a game as a `.dilmar` log, in the full form."""

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from dilmar.logs.headers import HEADER, OWN_HEADERS
from dilmar.logs.record import FORMAT_NAME, FORMAT_VERSION, Comment
from dilmar.rules import Game
from dilmar.support import InputError, Text, clip, printable, write_text


def format_log(game: Game, headers: Mapping[str, object], comments: Sequence[Comment] = ()) -> str:
    """The game in the full form. `headers` cannot change the format or the start word."""
    game.require_history()
    lines = [
        f"{number}. {move!s} {len(move.word)}" if move else f"{number}. pass"
        for number, move in enumerate(game.moves, 1)
    ]
    for ply, text in reversed(comments):
        if ply >= 0:
            lines.insert(ply, f"# {printable(text)}")
    above = [f"# {printable(text)}" for ply, text in comments if ply < 0]
    return "\n".join([*above, *_header_lines(game, headers), "", *lines, ""])


def _header_lines(game: Game, headers: Mapping[str, object]) -> Iterator[str]:
    fields = {name.strip().lower(): str(value) for name, value in headers.items()}
    fields.update(format=f"{FORMAT_NAME} {FORMAT_VERSION}", start=game.start)
    fields["lexicon"] = _lexicon_header(game, fields.get("lexicon", ""))
    for name in OWN_HEADERS:
        if name in fields:
            yield f"{name}: {printable(fields.pop(name))}"
    for name, value in fields.items():
        if ":" in name or not HEADER.fullmatch(f"{name}:"):
            raise InputError("bad_header", Text("“{name}” cannot be the name of a header.", name=clip(name)))
        yield f"{name}: {printable(value)}"


def _lexicon_header(game: Game, earlier: str) -> str:
    """The lexicon's fingerprint. If it lacks some of the game's words, a value that matches no lexicon."""
    fingerprint = game.lexicon.fingerprint
    if not foreign_words(game):
        return fingerprint
    others = [other for other in earlier.split("+") if other and other != fingerprint]
    return "+".join([*(others or ["other"]), fingerprint])


def foreign_words(game: Game) -> list[str]:
    """The words of a game that its lexicon does not have: they were taken on trust."""
    return [word for word in game.played_words if word not in game.lexicon.playable]


def write_log(path: str | os.PathLike[str], game: Game, headers: Mapping[str, object] | None = None) -> None:
    """Write the game as a log, replacing the file atomically."""
    write_text(Path(path), format_log(game, headers or {}))
