"""Puzzles whose answers are given words. A chain is laid for the word, and legal moves fill in all but one cell."""

from collections.abc import Collection, Iterator
from random import Random

from dilmar.analysis.puzzles import Difficulty, Puzzle, homely_starts, only_longest
from dilmar.board import CELLS, NEIGHBOURS, SIZE, Board, Chain, Move
from dilmar.lexicon import TIERS, Lexicon
from dilmar.rules import Game
from dilmar.support import pick, shuffled

MAX_ANSWERS = 200

_TRIES = 400
_TRIES_FOR_A_BETTER = 120
_MOST_DETOURS = 6
_STARTS_COMPARED = 12


def lesson_puzzle(
    lexicon: Lexicon, word: str, lesson: Collection[str], difficulty: Difficulty, rng: Random
) -> Puzzle | None:
    """No word of `lesson` is among those played. The answer is the only longest word, if such a board is found."""
    starts = [start for start in homely_starts(lexicon) if start not in lesson]
    found, tries = None, _TRIES if starts else 0
    while tries:
        tries -= 1
        start = max((pick(starts, rng) for _ in range(_STARTS_COMPARED)), key=lambda start: _shared(start, word))
        game = Game(lexicon, start)
        chain = next(_chains(game.board, word, (), rng), None)
        if not (chain and (answer := _fill(game, dict(zip(chain, word, strict=True)), lesson, difficulty, rng))):
            continue
        longest = only_longest(game)
        if longest and longest.word == word:
            return Puzzle("long", game, answer, has_clue=True)
        if found is None:
            found, tries = Puzzle("word", game, answer, has_clue=True), min(tries, _TRIES_FOR_A_BETTER)
    return found


def _shared(start: str, word: str) -> int:
    """The longest stretch of the word that the start word has, read either way."""
    stretches = (start[begin:end] for begin in range(SIZE) for end in range(begin + 1, SIZE + 1))
    return max((len(part) for part in stretches if part in word or part[::-1] in word), default=0)


def _chains(board: Board, word: str, chain: Chain, rng: Random) -> Iterator[Chain]:
    """Those that agree with the board and touch its letters. Cells that have the letter already come first."""
    if len(chain) == len(word):
        if any(cell not in board for cell in chain) and any(cell[1] in "234" for cell in chain):
            yield chain
        return
    letter = word[len(chain)]
    steps = [cell for cell in (NEIGHBOURS[chain[-1]] if chain else CELLS) if cell not in chain]
    steps = shuffled([cell for cell in steps if board.get(cell, letter) == letter], rng)
    for cell in sorted(steps, key=lambda cell: cell not in board and rng.random() < 0.8):
        yield from _chains(board, word, (*chain, cell), rng)


def _fill(
    game: Game, plan: dict[str, str], lesson: Collection[str], difficulty: Difficulty, rng: Random
) -> Move | None:
    """Play on until the planned word lacks one letter, and return its move. None if the board does not lend itself."""
    lexicon, word = game.lexicon, "".join(plan.values())
    extra, detours = difficulty.extra_moves, _MOST_DETOURS
    while True:
        lacking = [cell for cell in plan if cell not in game.board]
        fit = [move for move in game.legal_moves() if lexicon.is_familiar(move.word) and move.word not in lesson]
        toward = [move for move in fit if plan.get(move.cell) == move.letter] if len(lacking) > 1 else []
        aside = [move for move in fit if move.cell not in plan]
        if len(lacking) == 1 and not (extra and aside):
            return (
                game.check(Move(lacking[0], plan[lacking[0]], word, tuple(plan)))
                if word not in game.played_words
                else None
            )
        if not (toward or (aside and detours + extra)):
            return None
        if not toward:
            extra, detours = (extra - 1, detours) if extra else (0, detours - 1)
        game.play_unchecked(min(shuffled(toward or aside, rng), key=lambda move: TIERS.index(lexicon.tier(move.word))))
