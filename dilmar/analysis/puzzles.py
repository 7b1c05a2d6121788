"""Puzzles: positions with one long word to find, or one winning move."""

import datetime
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from dilmar.board import CELLS, Move, bends
from dilmar.bots import level_bot
from dilmar.lexicon import Lexicon
from dilmar.logs import SavedGame, check_player
from dilmar.rules import Game
from dilmar.solver import Solver
from dilmar.support import pick, shuffled

PUZZLE_KINDS = ("long", "win")

_EMPTY_IN_ENDINGS = range(2, 5)
_MOST_MARGIN = 2
_NEAR_PUZZLES = 30
_FRUITLESS_GAMES = 500


class Difficulty(NamedTuple):
    """`tiers` and `lengths` are those of a long word, and `played_by` is the level whose games give the boards."""

    kinds: Sequence[str]
    tiers: Collection[str]
    lengths: range
    most_bends: int
    played_by: int
    extra_moves: int
    """On a board that is made for a given word, the moves beyond those that the word needs."""


_ANY = len(CELLS)
MIXED = Difficulty(PUZZLE_KINDS, ("common", "standard"), range(6, _ANY), _ANY, 6, 2)
PUZZLE_LEVELS = {
    "easy": Difficulty(("long",), ("common",), range(5, 7), 2, 3, 0),
    "medium": Difficulty(("long",), ("common",), range(6, _ANY), _ANY, 4, 2),
    "hard": Difficulty(PUZZLE_KINDS, ("common", "standard"), range(7, _ANY), _ANY, 7, 5),
}


class Puzzle(NamedTuple):
    """`instead` holds what was played, if the position is from the player's own game."""

    kind: str
    game: Game
    answer: Move
    instead: tuple[Move | None, ...] = ()
    day: datetime.date | None = None
    """For the daily puzzle."""
    has_clue: bool = False
    """Whether the task tells the answer's meaning. In a puzzle of the kind `word`, no other word will do."""

    def is_solved_by(self, move: Move | None) -> bool:
        """Any legal move that is as good as the answer solves it."""
        if self.kind == "word":
            return move is not None and move.word == self.answer.word
        if self.kind == "long":
            return move is not None and move.points >= self.answer.points
        return self.game.lead + Solver(self.game, None).value(move) > 0


def daily_puzzles(lexicon: Lexicon, date: datetime.date, difficulty: Difficulty = MIXED) -> Iterator[Puzzle]:
    """The same for everyone with this lexicon file: the personal list would make them one player's alone."""
    lexicon = lexicon.with_personal(())
    rng = Random(f"{date:%Y-%m-%d} {lexicon.fingerprint}")
    puzzles = _from_self_play(lexicon, difficulty, rng)
    return chain((puzzle._replace(day=date) for puzzle in islice(puzzles, 1)), puzzles)


def practice_puzzles(
    lexicon: Lexicon,
    games: Sequence[SavedGame],
    player: str | None,
    difficulty: Difficulty,
    seed: int | None,
    *,
    top_up: bool,
) -> Iterator[Puzzle]:
    """From the mistakes in `games`, and with `top_up` then from the bots' games."""
    check_player(games, player)
    rng = Random(seed)
    mistakes = _from_mistakes(shuffled(games, rng), player, difficulty, rng)
    return chain(mistakes, _from_self_play(lexicon, difficulty, rng)) if top_up else mistakes


def _from_mistakes(
    games: Sequence[SavedGame], player: str | None, difficulty: Difficulty, rng: Random
) -> Iterator[Puzzle]:
    """Positions that `player` got wrong, by default the one at the keyboard: one from each game, then the others."""
    later = []
    for saved in games:
        sides = [saved.own_side] if player is None and saved.own_side is not None else saved.sides_of(player)
        puzzles = [
            puzzle._replace(instead=(played,))
            for position, played in saved.game.positions()
            if position.turn in sides and not _shows_a_vulgar_word(position)
            for kind in difficulty.kinds
            if (puzzle := _puzzle(kind, position, difficulty)) and not puzzle.is_solved_by(played)
        ]
        puzzles = shuffled(puzzles, rng)
        yield from puzzles[:1]
        later += puzzles[1:]
    yield from shuffled(later, rng)


def _from_self_play(lexicon: Lexicon, difficulty: Difficulty, rng: Random) -> Iterator[Puzzle]:
    """One from a game, of each kind in turn. It ends only if the lexicon is too poor to give any."""
    starts, found, fruitless = homely_starts(lexicon), 0, 0
    kinds, bot = shuffled(difficulty.kinds, rng), level_bot(difficulty.played_by)
    while fruitless < _FRUITLESS_GAMES:
        game = Game(lexicon, pick(starts, rng))
        while not game.end:
            game.play(bot.choose(game, rng))
        # A common word makes the better puzzle, and a kind that the lexicon cannot give must not hold up the other.
        is_choosy = fruitless < _FRUITLESS_GAMES // 2
        kind = kinds[(found + (0 if is_choosy else fruitless)) % len(kinds)]
        puzzles = filter(None, (_puzzle(kind, position, difficulty) for position, _ in shuffled(game.positions(), rng)))
        fruitless += 1
        for puzzle in puzzles:
            if not is_choosy or kind == "win" or lexicon.tier(puzzle.answer.word) == "common":
                found, fruitless = found + 1, 0
                yield puzzle
                break


def homely_starts(lexicon: Lexicon) -> list[str]:
    familiar = lexicon.start_words(familiar=True)
    return [word for word in familiar if lexicon.tier(word) == "common"] or familiar


def without_clashes(puzzles: Iterable[Puzzle]) -> Iterator[Puzzle]:
    """No answer comes twice, or stands among the played words of a puzzle that is near it."""
    answers, near, clashes = set[str](), deque[Puzzle](maxlen=_NEAR_PUZZLES), 0
    for puzzle in puzzles:
        word, shown = puzzle.answer.word, puzzle.game.played_words
        if word not in answers and not any(word in p.game.played_words or p.answer.word in shown for p in near):
            answers.add(word)
            near.append(puzzle)
            clashes = 0
            yield puzzle
        elif (clashes := clashes + 1) > _FRUITLESS_GAMES:
            return


def _shows_a_vulgar_word(game: Game) -> bool:
    """A puzzle lists the words played, and may be printed for a class."""
    withheld = game.lexicon.withheld.intersection(game.played_words)
    return any(game.lexicon.lookup(word).vulgar for word in withheld)


def _puzzle(kind: str, game: Game, difficulty: Difficulty) -> Puzzle | None:
    if kind == "win":
        answer = _only_win(game)
    elif (answer := only_longest(game)) and not (
        answer.points in difficulty.lengths
        and game.lexicon.tier(answer.word) in difficulty.tiers
        and bends(answer.path) <= difficulty.most_bends
    ):
        return None
    return Puzzle(kind, game, answer) if answer else None


def only_longest(game: Game) -> Move | None:
    """The longest familiar word, if no other is as long."""
    familiar = (move for move in game.legal_moves() if game.lexicon.is_familiar(move.word))
    longest, rival = next(familiar, None), None
    if longest:
        rival = next((move for move in familiar if move.word != longest.word), None)
    return None if longest and rival and rival.points == longest.points else longest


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
