"""The running totals of a match. They take the same memory however many games there are."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from dilmar.matches import elo
from dilmar.matches.match import LOST, Match, PlayedGame

_HALF_POINTS = {"first": 2, "draw": 1, "second": 0}
_MOST_FAULTS = 20
_MOST_SNAPSHOTS = 40


@dataclass
class Results:
    """Of one side. `pairs` counts the pairs of games by that side's half-points in them, from 0 to 4."""

    losses: int = 0
    draws: int = 0
    wins: int = 0
    spread: int = 0
    pairs: list[int] = field(default_factory=lambda: [0] * 5)

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def score(self) -> float:
        """From 0 to 1, with a draw worth half a win."""
        return (self.wins + self.draws / 2) / self.games if self.games else 0.5

    @property
    def mean_spread(self) -> float:
        return self.spread / max(self.games, 1)

    @property
    def score_interval(self) -> tuple[float, float]:
        return elo.interval(self.pairs)

    def count(self, half_points: int, spread: int) -> None:
        self.spread += spread
        if half_points == 2:
            self.wins += 1
        elif half_points:
            self.draws += 1
        else:
            self.losses += 1


@dataclass
class Standing(Results):
    points: int = 0
    moves: int = 0
    seconds: float = 0
    forfeits: int = 0
    words: Counter[str] = field(default_factory=Counter)
    """A pass is the empty word."""

    @property
    def mean_points(self) -> float:
        return self.points / max(self.games, 1)

    @property
    def seconds_per_move(self) -> float:
        return self.seconds / max(self.moves, 1)


@dataclass
class Pairing(Results):
    """From the side of the bot that was named first."""

    spreads: Counter[int] = field(default_factory=Counter)
    snapshots: list[tuple[int, ...]] = field(default_factory=list)
    """`pairs` as it stood at even steps."""
    _step: int = 1

    def count_pair(self, half_points: int) -> None:
        self.pairs[half_points] += 1
        if sum(self.pairs) % self._step == 0:
            self.snapshots.append(tuple(self.pairs))
            if len(self.snapshots) == _MOST_SNAPSHOTS:
                self.snapshots, self._step = self.snapshots[1::2], self._step * 2


class Tally:
    """Takes the games in order. With a test, `decision` is set by the pair that settles it."""

    def __init__(self, match: Match, test: elo.Sprt | None = None) -> None:
        self.match, self.test = match, test
        self.fingerprint = match.fingerprint
        """That of the lexicon which the games were played with."""
        self.games = self.lost = 0
        self.bots = {name: Standing() for name in match.names}
        self.pairings = {(match.names[one], match.names[other]): Pairing() for one, other in match.pairings}
        self.first_player = Results()
        self.starts: defaultdict[str, Results] = defaultdict(Results)
        self.faults: list[PlayedGame] = []
        """The first few games that were forfeited or lost."""
        self.ratio = 0.0
        self.tested = 0
        """The games that `ratio` is of: a folder may hold more than the test needed."""
        self.decision: str | None = None
        self._first_halves: dict[tuple[str, str], int] = {}

    @property
    def is_finished(self) -> bool:
        return bool(self.decision) or self.games == self.match.total

    def stronger(self, one: str, other: str) -> str | None:
        """The stronger of two bots, or None if the 95% interval of their score takes in a half."""
        if (one, other) not in self.pairings:
            one, other = other, one
        low, high = self.pairings[one, other].score_interval
        return one if low > 0.5 else other if high < 0.5 else None

    def add(self, played: PlayedGame) -> None:
        self.games += 1
        if played.end in ("forfeit", LOST) and len(self.faults) < _MOST_FAULTS:
            self.faults.append(played)
        is_return = (played.first, played.second) not in self.pairings
        names = (played.second, played.first) if is_return else (played.first, played.second)
        earlier = self._first_halves.pop(names, None)
        if played.end == LOST:
            self.lost += 1
            return
        half_points, spread = _HALF_POINTS[played.result], played.first_score - played.second_score
        self.first_player.count(half_points, spread)
        self.starts[played.start].count(half_points, spread)
        self._add_sides(played, half_points, spread)
        pairing = self.pairings[names]
        own, own_spread = (2 - half_points, -spread) if is_return else (half_points, spread)
        pairing.count(own, own_spread)
        pairing.spreads[own_spread] += 1
        if not is_return:
            self._first_halves[names] = half_points
        elif earlier is not None:
            pairing.count_pair(earlier + own)
            self.first_player.pairs[earlier + half_points] += 1
            if self.test and not self.decision:
                self.ratio = self.test.ratio(pairing.pairs)
                self.tested = self.games
                self.decision = self.test.decision(self.ratio)

    def _add_sides(self, played: PlayedGame, half_points: int, spread: int) -> None:
        words = played.words.split(",") if played.moves else []
        for name, own, lead, points, seconds, own_words in (
            (played.first, half_points, spread, played.first_score, played.first_seconds, words[::2]),
            (played.second, 2 - half_points, -spread, played.second_score, played.second_seconds, words[1::2]),
        ):
            bot = self.bots[name]
            bot.count(own, lead)
            bot.points += points
            bot.moves += len(own_words)
            bot.seconds += seconds
            bot.forfeits += played.end == "forfeit" and not own
            bot.words.update(own_words)
