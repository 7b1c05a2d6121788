"""One game as a log tells it, and its replay before the referee."""

from dataclasses import dataclass, field
from typing import NamedTuple

from dilmar.board import IllegalMoveError
from dilmar.lexicon import Lexicon
from dilmar.rules import SIDES, Game
from dilmar.support import InputError, Text, clip, newer_format

FORMAT_NAME = "dilmar"
FORMAT_VERSION = 1


class LogError(InputError):
    """A log holds an illegal move. `game` is the position before it, or None if the start word is at fault."""

    exit_status = 1
    game: Game | None = None


class WrittenMove(NamedTuple):
    line: int
    text: str
    points: int | None
    player: str


class Comment(NamedTuple):
    """A comment and the number of moves above it; -1 if it stands above the headers."""

    ply: int
    text: str


@dataclass
class Record:
    """A game read from `line` of `file`, not yet checked. Header names are in lower case."""

    file: str
    line: int
    headers: dict[str, str] = field(default_factory=dict)
    header_lines: dict[str, int] = field(default_factory=dict, repr=False)
    written_moves: list[WrittenMove] = field(default_factory=list, repr=False)
    comments: list[Comment] = field(default_factory=list, repr=False)
    follows_another: bool = field(default=False, repr=False)

    def replay(self, lexicon: Lexicon, ply: int | None = None) -> Game:
        """The game after `ply` moves, or after all of them. Raises LogError at the first illegal one.

        If the log names another lexicon, its words are taken on trust, so that a saved game always replays.
        """
        self._check_format()
        if ply is not None and not 0 <= ply <= len(self.written_moves):
            text = Text("The game has no move {ply}; it has {count} in all.", ply=ply, count=len(self.written_moves))
            raise InputError("no_such_move", text, self.file, self.line)
        any_word = (self.headers.get("lexicon") or lexicon.fingerprint).lower() != lexicon.fingerprint
        game = self._start(lexicon, any_word)
        for number, written in enumerate(self.written_moves[:ply], 1):
            try:
                if written.player and self._is_out_of_turn(written.player, game.turn):
                    text = Text("It is not the turn of {name}.", name=clip(written.player))
                    raise IllegalMoveError("wrong_turn", text)
                _play(game, written, any_word)
            except IllegalMoveError as illegal:
                text = Text("Move {number}: {text}", number=number, text=illegal.text)
                error = LogError(illegal.code, text, self.file, written.line)
                error.game = game
                raise error from illegal
        return game

    def side_of(self, name: str) -> int | None:
        names = [self.headers.get(side, "").casefold() for side in SIDES]
        return names.index(name.casefold()) if name.casefold() in names else None

    def _is_out_of_turn(self, name: str, turn: int) -> bool:
        return self.side_of(name) == 1 - turn and name.casefold() != self.headers.get(SIDES[turn], "").casefold()

    def _check_format(self) -> None:
        if "format" not in self.headers:
            return
        written, line = self.headers["format"], self.header_lines["format"]
        name, _, version = written.lower().partition(" ")
        if name != FORMAT_NAME or not (version.isdecimal() and len(version) < 10):
            text = Text("The format is “{format}”, but a log's is “dilmar 1”.", format=clip(written))
            raise InputError("bad_format", text, self.file, line)
        if int(version) > FORMAT_VERSION:
            raise newer_format(version, self.file, line)

    def _start(self, lexicon: Lexicon, any_word: bool) -> Game:
        if "start" not in self.headers:
            text = Text("The game has no start word. Put a line like “start: қалам” above its moves.")
            if not self.headers and not any("=" in move.text for move in self.written_moves):
                text = Text("This does not look like a game log, which has a line like “start: қалам” and then moves.")
            elif self.follows_another:
                text = Text("This header begins a new game, which has no start word. If it is a note, put # before it.")
            raise InputError("no_start", text, self.file, self.line)
        try:
            return Game(lexicon, self.headers["start"], any_word=any_word)
        except InputError as error:
            raise LogError(error.code, error.text, self.file, self.header_lines["start"]) from error


def _play(game: Game, written: WrittenMove, any_word: bool) -> None:
    move = game.play(written.text, any_word=any_word)
    points = move.points if move else 0
    if written.points not in (None, points):
        game.undo()
        text = Text("The move scores {points}, not {written}.", points=points, written=written.points)
        raise IllegalMoveError("wrong_points", text)
