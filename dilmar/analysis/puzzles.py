"""Puzzles: positions with one long word to find, or one winning move."""

import datetime
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

from dilmar.board import Move
from dilmar.bots import MediumBot
from dilmar.lexicon import Lexicon
from dilmar.logs import SavedGame, check_player
from dilmar.rules import Game
from dilmar.solver import Solver
from dilmar.support import pick, shuffled

PUZZLE_KINDS = ("long", "win")

_LONG_WORD = 6
_EMPTY_IN_ENDINGS = range(2, 5)
_MOST_MARGIN = 2
_FRUITLESS_GAMES = 500


class Puzzle(NamedTuple):
    """`instead` holds what was played, if the position is from the player's own game."""

    kind: str
    game: Game
    answer: Move
    instead: tuple[Move | None, ...] = ()

    def is_solved_by(self, move: Move | None) -> bool:
        """Any legal move that is as good as the answer solves it."""
        if self.kind == "long":
            return move is not None and move.points >= self.answer.points
        return self.game.lead + Solver(self.game, None).value(move) > 0


def daily_puzzles(lexicon: Lexicon, date: datetime.date, kinds: Sequence[str]) -> Iterator[Puzzle]:
    """The same for everyone with this lexicon file: the personal list would make them one player's alone."""
    lexicon = lexicon.with_personal(())
    rng = Random(f"{date:%Y-%m-%d} {lexicon.fingerprint}")
    return _from_self_play(lexicon, shuffled(kinds, rng), rng)


def practice_puzzles(
    lexicon: Lexicon,
    games: Sequence[SavedGame],
    player: str | None,
    kinds: Sequence[str],
    seed: int | None,
    *,
    top_up: bool,
) -> Iterator[Puzzle]:
    """From the mistakes in `games`, and with `top_up` then from the bots' games."""
    check_player(games, player)
    rng = Random(seed)
    mistakes = _from_mistakes(shuffled(games, rng), player, kinds, rng)
    return chain(mistakes, _from_self_play(lexicon, shuffled(kinds, rng), rng)) if top_up else mistakes


def _from_mistakes(
    games: Sequence[SavedGame], player: str | None, kinds: Sequence[str], rng: Random
) -> Iterator[Puzzle]:
    """Positions that `player` got wrong, by default the one at the keyboard: one from each game, then the others."""
    later = []
    for saved in games:
        sides = [saved.own_side] if player is None and saved.own_side is not None else saved.sides_of(player)
        puzzles = [
            puzzle._replace(instead=(played,))
            for position, played in saved.game.positions()
            if position.turn in sides and not _shows_a_vulgar_word(position)
            for kind in kinds
            if (puzzle := _puzzle(kind, position)) and not puzzle.is_solved_by(played)
        ]
        puzzles = shuffled(puzzles, rng)
        yield from puzzles[:1]
        later += puzzles[1:]
    yield from shuffled(later, rng)


def _from_self_play(lexicon: Lexicon, kinds: Sequence[str], rng: Random) -> Iterator[Puzzle]:
    """One from a game, of each kind in turn. It ends only if the lexicon is too poor to give any."""
    starts, found, fruitless = lexicon.start_words(familiar=True), 0, 0
    while fruitless < _FRUITLESS_GAMES:
        game = Game(lexicon, pick(starts, rng))
        while not game.end:
            game.play(MediumBot().choose(game, rng))
        # A common word makes the better puzzle, and a kind that the lexicon cannot give must not hold up the other.
        is_choosy = fruitless < _FRUITLESS_GAMES // 2
        kind = kinds[(found + (0 if is_choosy else fruitless)) % len(kinds)]
        puzzles = filter(None, (_puzzle(kind, position) for position, _ in shuffled(game.positions(), rng)))
        fruitless += 1
        for puzzle in puzzles:
            if not is_choosy or kind == "win" or lexicon.tier(puzzle.answer.word) == "common":
                found, fruitless = found + 1, 0
                yield puzzle
                break


def without_clashes(puzzles: Iterable[Puzzle]) -> Iterator[Puzzle]:
    """No answer comes twice, or stands among the played words of another puzzle."""
    answers, shown, clashes = set[str](), set[str](), 0
    for puzzle in puzzles:
        if puzzle.answer.word not in answers | shown and answers.isdisjoint(puzzle.game.played_words):
            answers.add(puzzle.answer.word)
            shown.update(puzzle.game.played_words)
            clashes = 0
            yield puzzle
        elif (clashes := clashes + 1) > _FRUITLESS_GAMES:
            return


def _shows_a_vulgar_word(game: Game) -> bool:
    """A puzzle lists the words played, and may be printed for a class."""
    withheld = game.lexicon.withheld.intersection(game.played_words)
    return any(game.lexicon.lookup(word).vulgar for word in withheld)


def _puzzle(kind: str, game: Game) -> Puzzle | None:
    answer = _long_word(game) if kind == "long" else _only_win(game)
    return Puzzle(kind, game, answer) if answer else None


def _long_word(game: Game) -> Move | None:
    """The longest familiar word, if no other is as long."""
    moves = [move for move in game.legal_moves() if game.lexicon.is_familiar(move.word)]
    longest = {move.word for move in moves if move.points == moves[0].points}
    return moves[0] if len(longest) == 1 and moves[0].points >= _LONG_WORD else None


def _only_win(game: Game) -> Move | None:
    """The one move that wins, if it is familiar and takes more than finding the longest word."""
    if len(game.empty_cells) not in _EMPTY_IN_ENDINGS:
        return None
    solver = Solver(game, None)
    best = solver.best
    if not (best and game.lexicon.is_familiar(best.word) and 0 < game.lead + solver.value(best) <= _MOST_MARGIN):
        return None
    others = [move for move in solver.moves if move != best]
    if not others or others[0].points < best.points:
        return None
    return best if all(game.lead + solver.value(move) <= 0 for move in (None, *others)) else None
