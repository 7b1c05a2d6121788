"""The verdict on one move. It depends on the position, the move and the number of nodes, and on nothing else."""

from collections.abc import Sequence
from typing import NamedTuple

from dilmar.board import Move
from dilmar.bots import fit_moves
from dilmar.lexicon import Lexicon
from dilmar.rules import SIDES, Game
from dilmar.solver import Poll, Solver, never
from dilmar.support import Text, not_one_of

ANALYSIS_NODES = 40_000

WORD_SETS = {"common": Text("common words"), "standard": Text("common and standard words"), "all": Text("all words")}
"""What a move may be measured against."""
AFTER_A_GAME = "standard"

LABELS = {
    "best": Text("best"),
    "good": Text("good"),
    "inaccuracy": Text("inaccuracy"),
    "mistake": Text("mistake"),
    "blunder": Text("blunder"),
}
_MOST_LOSS = {"best": 0, "good": 1, "inaccuracy": 2, "mistake": 4}
_KEPT_PER_POINT = 0.75

History = tuple[str, Sequence[Move | None]]
"""A start word, and the moves up to and including the one to judge."""


class Verdict(NamedTuple):
    number: int
    played: Move | None
    best: Move | None
    loss: float
    exact: bool
    depth: int
    longest: Move | None
    common: Move | None
    opened: Move | None
    """The opponent's longest word that was not there before, if it is longer than the move."""
    lead: int
    """The first player's points less the second's, after the move."""
    outlook: float
    """The same at the end of the game, with best play after the move."""
    wins: bool = False
    """Whether the move wins the game by force. Then it is at least good, whatever points it gives up."""

    @property
    def side(self) -> int:
        return (self.number - 1) % 2

    @property
    def _counted_loss(self) -> float:
        return min(self.loss, _MOST_LOSS["good"]) if self.wins else self.loss

    @property
    def label(self) -> str:
        return next((label for label, most in _MOST_LOSS.items() if self._counted_loss <= most), "blunder")

    @property
    def accuracy(self) -> float | None:
        """None for a pass with no word to play."""
        return 100 * _KEPT_PER_POINT**self._counted_loss if self.played or self.longest else None


def measuring_words(lexicon: Lexicon, words: str) -> Lexicon:
    """`words` is one of WORD_SETS."""
    if words not in WORD_SETS:
        raise not_one_of(words, WORD_SETS)
    return lexicon if words == "all" else lexicon.up_to(words)


def histories(game: Game) -> list[History]:
    return [(game.start, game.moves[:number]) for number in range(1, len(game.moves) + 1)]


def judge_move(lexicon: Lexicon, nodes: int, history: History, poll: Poll = never) -> Verdict:
    start, (*earlier, played) = history
    game = Game(lexicon, start, any_word=True)
    for move in earlier:
        game.play(move, any_word=True)
    moves, mover, lead_before = fit_moves(game), game.turn, game.lead
    # A word can be played where there is none to recommend: it is withheld, or no longer plays.
    solver = Solver(game, nodes, [played] if played and not moves else moves, poll=poll)
    value = solver.value(played)
    # An estimate is too rough to recommend a pass on.
    best = solver.best if solver.exact else solver.settled.move
    loss = max(solver.value(best) - value, 0)
    common = solver.best_of([move for move in moves if lexicon.tier(move.word) == "common"])
    game.play(played, any_word=True)
    before = {move.word for move in moves}
    replies = [move for move in fit_moves(game) if move.word not in before]
    return Verdict(
        number=len(game.moves),
        played=played,
        best=best if loss else played,
        loss=loss,
        exact=solver.exact,
        depth=solver.depth,
        longest=moves[0] if moves else None,
        common=common,
        opened=replies[0] if played and replies and replies[0].points > played.points else None,
        lead=game.scores[0] - game.scores[1],
        outlook=lead_before + value if mover == 0 else -lead_before - value,
        wins=game.result == SIDES[mover] or (solver.exact and lead_before + value > 0),
    )
