"""One game as a log tells it, and its replay before the referee."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from dilmar.board import AmbiguousMoveError, IllegalMoveError, Move, parse_move
from dilmar.kazakh import normalise
from dilmar.lexicon import MIN_LENGTH, Lexicon
from dilmar.logs.headers import DRAW
from dilmar.logs.placing import MAX_POSITIONS, place_words
from dilmar.rules import SIDES, Game
from dilmar.support import InputError, Text, clip, newer_format

FORMAT_NAME = "dilmar"
FORMAT_VERSION = 1

_MOST_MOVES = 126  # Twenty words, with five passes before each and six at the end.
_MATCH_POINTS: dict[tuple[int, ...], int] = {(1, 0): 0, (0, 1): 1}


class LogError(InputError):
    """A log holds an illegal move. `game` is the position before it, or None if the start word is at fault."""

    exit_status = 1
    game: Game | None = None


class WrittenMove(NamedTuple):
    """`text` is a Move if the line was in the full form. `totals` are the numbers of a running score."""

    line: int
    text: str | Move
    points: int | None
    player: str
    totals: tuple[int, ...] = ()


class Claim(NamedTuple):
    """What a line says of the result. `kind` is `score`, `winner` or `resigned`."""

    line: int
    kind: str
    value: str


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
    claims: list[Claim] = field(default_factory=list, repr=False)
    notes: list[Text] = field(default_factory=list, repr=False)
    """On what could have been read in another way."""
    fits_other_ways: bool = field(default=False, repr=False)
    """Set by `replay`: whether words that have no cells could be placed otherwise."""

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
        placed: dict[int, Move | None] = {}
        for number, written in enumerate(self.written_moves[:ply], 1):
            try:
                if written.player and self._is_out_of_turn(written.player, game.turn):
                    text = Text("It is not the turn of {name}.", name=clip(written.player))
                    raise IllegalMoveError("wrong_turn", text)
                try:
                    move = game.check(placed.get(number, written.text) if placed else written.text, any_word=any_word)
                except AmbiguousMoveError:
                    placed = dict(enumerate(self._place_the_rest(game, any_word), number))
                    move = placed[number]
                game.play_unchecked(move)
                if written.points != (len(move.word) if move else 0) or written.totals:
                    _check_points(game, move, written)
            except IllegalMoveError as illegal:
                text = illegal.text
                if placed and illegal.code == "no_placement":
                    text = Text("{text} No other placing of the earlier words lets it fit.", text=text)
                raise self._error(
                    illegal.code, Text("Move {number}: {text}", number=number, text=text), written.line, game
                ) from illegal
        for claim in self.claims if len(game.moves) == len(self.written_moves) else ():
            self._check_claim(claim, game)
        return game

    def side_of(self, name: str) -> int | None:
        names = [name_key(self.headers.get(side, "")) for side in SIDES]
        return names.index(key) if (key := name_key(name)) and key in names else None

    def _is_out_of_turn(self, name: str, turn: int) -> bool:
        return self.side_of(name) == 1 - turn and name_key(name) != name_key(self.headers.get(SIDES[turn], ""))

    def _error(self, code: str, text: Text, line: int, game: Game) -> LogError:
        error = LogError(code, text, self.file, line)
        error.game = game
        return error

    def _place_the_rest(self, game: Game, any_word: bool) -> list[Move | None]:
        """From the next move on, as far as the words fit. The referee is left to name what is wrong with the next."""
        rest, wanted = self.written_moves[len(game.moves) :], list[Move | None]()
        seen = set(game.played_words)
        with suppress(IllegalMoveError):
            for written in rest[:_MOST_MOVES]:
                move = parse_move(written.text) if isinstance(written.text, str) else written.text
                if move and (
                    move.word in seen
                    or len(move.word) < MIN_LENGTH
                    or not (any_word or move.word in game.lexicon.playable)
                ):
                    break
                seen.update([move.word] if move else [])
                wanted.append(move)
        placing = place_words(game.board, wanted)
        if placing.gave_up:
            text = Text(
                "No place for this word was found in {limit} positions. Check it, or give the cells of some earlier "
                "moves, like b2=б бала.",
                limit=MAX_POSITIONS,
            )
            raise InputError("too_large", text, self.file, rest[len(placing.moves)].line)
        self.fits_other_ways = placing.has_other_ways and len(placing.moves) == len(rest)
        return placing.moves

    def _check_claim(self, claim: Claim, game: Game) -> None:
        """A score must be the game's, and so must the winner of a game that has ended."""
        numbers = tuple(map(int, re.findall(r"(?<!\d)\d{1,4}(?!\d)", claim.value))) if claim.kind == "score" else ()
        first, second = (name_key(claim.value).find(name_key(self.headers.get(side, "?"))) for side in SIDES)
        numbers = numbers[::-1] if 0 <= second < first else numbers
        winner = _MATCH_POINTS.get(numbers) if numbers else self.side_of(claim.value)
        winner = 1 - winner if claim.kind == "resigned" and winner is not None else winner
        if len(numbers) == len(SIDES) and winner is None and numbers != game.scores:
            text = Text(
                "The score is {score}, not {written}.", score="{}:{}".format(*game.scores), written=clip(claim.value)
            )
            raise self._error("wrong_points", text, claim.line, game)
        claimed = "draw" if DRAW.fullmatch(claim.value.strip()) else None if winner is None else SIDES[winner]
        result = game.result or dict(zip(SIDES, reversed(SIDES), strict=True)).get(self.headers.get("resigned", ""))
        if claimed and result not in (None, claimed):
            text = Text(
                "“{written}” does not agree with the game's result. The score is {score}.",
                score="{}:{}".format(*game.scores),
                written=clip(claim.value),
            )
            raise self._error("wrong_result", text, claim.line, game)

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
            if not self.headers and not any("=" in str(move.text) for move in self.written_moves):
                text = Text("This does not look like a game log, which has a line like “start: қалам” and then moves.")
            elif self.follows_another:
                text = Text("This header begins a new game, which has no start word. If it is a note, put # before it.")
            raise InputError("no_start", text, self.file, self.line)
        try:
            return Game(lexicon, self.headers["start"], any_word=any_word)
        except InputError as error:
            raise LogError(error.code, error.text, self.file, self.header_lines["start"]) from error


def name_key(name: str) -> str:
    """The same for a player's name however it is spaced or capitalised."""
    return "".join(map(normalise, name.split())).casefold()


def _check_points(game: Game, move: Move | None, written: WrittenMove) -> None:
    """Of the move just made, which is taken back if they are wrong. People also write a total where points stand."""
    points = len(move.word) if move else 0
    if written.points != points and written.points not in (None, game.scores[1 - game.turn]):
        text = Text("The move scores {points}, not {written}.", points=points, written=written.points)
    elif written.totals and not {*written.totals} <= {*game.scores}:
        totals = ":".join(map(str, written.totals))
        text = Text("The score is {score}, not {written}.", score="{}:{}".format(*game.scores), written=totals)
    else:
        return
    game.undo()
    raise IllegalMoveError("wrong_points", text)
