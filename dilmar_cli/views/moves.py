"""Moves, their values, and errors."""

from dilmar.board import AmbiguousMoveError, IllegalMoveError, Move
from dilmar.support import DilmarError, InputError, Text


def move_json(move: Move | None) -> dict[str, object]:
    if move is None:
        return {"cell": None, "letter": None, "word": None, "path": [], "points": 0}
    return {**move._asdict(), "points": move.points}


def refusal_json(error: IllegalMoveError) -> dict[str, object]:
    refusal: dict[str, object] = {"legal": False, "code": error.code, "message": error.text}
    if error.reason:
        refusal |= {"reason": error.reason, "base": error.base, "suggestions": error.suggestions}
    if isinstance(error, AmbiguousMoveError):
        refusal["options"] = list(map(move_json, error.options))
    return refusal


def error_json(error: DilmarError) -> dict[str, object]:
    file, line = (error.file, error.line) if isinstance(error, InputError) else (None, None)
    return {"file": file, "line": line, "code": error.code, "message": error.text}


def brief(move: Move | None) -> Text | str:
    return f"{move.cell}={move.letter} {move.word}" if move else Text("pass")


def signed(value: float) -> str:
    """A value in points: an exact one is a whole number, and an estimate has a decimal."""
    return f"{value:+}" if isinstance(value, int) else f"{round(value, 1) + 0.0:+.1f}"
