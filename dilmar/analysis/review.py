"""A game's verdicts, and what they say of each player."""

from collections import Counter, deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import partial
from statistics import fmean
from typing import NamedTuple

from dilmar.analysis.verdict import LABELS, Verdict, histories, judge_move
from dilmar.logs import Comment
from dilmar.rules import Game
from dilmar.support import in_order

# An estimate within this of level counts as a draw.
_LEVEL = 0.5


class Performance(NamedTuple):
    accuracy: float | None
    mean_length: float | None
    turning_point: int | None
    labels: dict[str, int]


class Review(NamedTuple):
    """A game as its log tells it, and then with its verdicts."""

    game: Game
    headers: Mapping[str, str]
    comments: Sequence[Comment] = ()
    verdicts: Sequence[Verdict] = ()

    def performance(self, side: int) -> Performance:
        own = self.verdicts[side::2]
        accuracies = [verdict.accuracy for verdict in own if verdict.accuracy is not None]
        lengths = [verdict.played.points for verdict in own if verdict.played]
        labels = Counter(verdict.label for verdict in own)
        return Performance(
            round(fmean(accuracies), 1) if accuracies else None,
            round(fmean(lengths), 2) if lengths else None,
            _turning_point(own),
            {label: labels[label] for label in LABELS},
        )


def _turning_point(own: Sequence[Verdict]) -> int | None:
    """The costliest of the moves that made the expected result worse; or else, if behind, the worst mistake."""

    def result(verdict: Verdict, without: float = 0) -> int:
        margin = (-verdict.outlook if verdict.side else verdict.outlook) + without
        return (margin > _LEVEL) - (margin < -_LEVEL)

    costly = [verdict for verdict in own if result(verdict) < result(verdict, without=verdict.loss)]
    if own and not costly and result(own[-1]) < 0:
        costly = [verdict for verdict in own if verdict.label in ("mistake", "blunder")]
    return max(costly, key=lambda verdict: (verdict.loss, verdict.number)).number if costly else None


def review_games(games: Sequence[Review], nodes: int, workers: int, advance: Callable[[], object]) -> list[Review]:
    """The games, which have one lexicon, with their verdicts. `advance` hears of each move."""
    if not games:
        return []
    tasks = (history for review in games for history in histories(review.game))
    verdicts: deque[Verdict] = deque()
    with closing(in_order(partial(judge_move, games[0].game.lexicon, nodes), tasks, workers)) as judging:
        for verdict in judging:
            verdicts.append(verdict)
            advance()
    return [review._replace(verdicts=[verdicts.popleft() for _ in review.game.moves]) for review in games]
