"""An example of a bot. Try it: dilmar simulate examples/cautious.py:Cautious greedy"""

from random import Random

from dilmar import Game, Move


class Cautious:
    """Of its `width` longest words, plays the one that most outscores the opponent's longest reply."""

    def __init__(self, width: int = 8) -> None:
        self.width = width

    def choose(self, game: Game, rng: Random) -> Move | None:
        def gain(move: Move) -> tuple[int, float]:
            game.play(move)
            replies = game.legal_moves()
            game.undo()
            return move.points - (replies[0].points if replies else 0), rng.random()

        def is_fit(move: Move) -> bool:
            entry = game.lexicon.lookup(move.word)
            return not (entry.vulgar or entry.doubtful)

        moves = filter(is_fit, game.legal_moves()[: self.width])
        return max(moves, key=gain, default=None)
