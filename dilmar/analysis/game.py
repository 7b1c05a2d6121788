"""A game's verdicts, and what they say of each player."""

from collections import Counter, deque
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from dilmar.analysis.missed import Missed, missed_words
from dilmar.analysis.verdict import ANALYSIS_NODES, LABELS, Verdict, histories, judge_move, measuring_words
from dilmar.logs import SavedGame
from dilmar.rules import Game
from dilmar.support import QUIET, Progress, Text, in_order

# An estimate within this of level counts as a draw.
_LEVEL = 0.5


class Performance(NamedTuple):
    accuracy: float | None
    mean_length: float | None
    turning_point: int | None
    labels: dict[str, int]


class Analysis(NamedTuple):
    saved: SavedGame
    verdicts: Sequence[Verdict]
    words: str = "all"

    @property
    def game(self) -> Game:
        return self.saved.game

    def missed(self, side: int) -> list[Missed]:
        return missed_words(self.game.with_lexicon(measuring_words(self.game.lexicon, self.words)), side)

    @property
    def trend(self) -> list[float]:
        """The first player's lead after each move, with the swing from turn to turn evened out."""
        leads = [verdict.lead for verdict in self.verdicts]
        rounds = [0, *leads[1::2]]  # After each reply, both players have had as many turns.
        halfway = [(before + after) / 2 for before, after in pairwise(rounds)] + leads[-1:]
        return [lead if place % 2 else halfway[place // 2] for place, lead in enumerate(leads)]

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


def analyze(game: Game | SavedGame, *, nodes: int = ANALYSIS_NODES, words: str = "all") -> Analysis:
    """Compare each move with the best that a search of `nodes` positions finds among `words`."""
    saved = game if isinstance(game, SavedGame) else SavedGame(game)
    saved.game.require_history()
    return analyze_all([saved], max(nodes, 1), words)[0]


def analyze_all(
    games: Sequence[SavedGame], nodes: int, words: str, workers: int = 1, progress: Progress = QUIET
) -> list[Analysis]:
    """The games have one lexicon."""
    if not games:
        return []
    tasks = (history for saved in games for history in histories(saved.game))
    total = sum(len(saved.game.moves) for saved in games)
    verdicts: deque[Verdict] = deque()
    with closing(
        in_order(partial(judge_move, measuring_words(games[0].game.lexicon, words), nodes), tasks, workers)
    ) as judging:
        for verdict in judging:
            verdicts.append(verdict)
            progress.update(Text("Analysing"), len(verdicts), total)
    return [Analysis(saved, [verdicts.popleft() for _ in saved.game.moves], words) for saved in games]
