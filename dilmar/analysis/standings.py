"""A tournament's table from its logs, and the pairs of its next round."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from dilmar.kazakh import alphabet_key
from dilmar.logs import SavedGame, name_key
from dilmar.support import InputError, Text, located

MAX_PAIRED = 300

# Two games that differ in one of these are two games, even with the same moves.
_OCCASION = ("date", "game", "round", "тур", "айналым")
_REMATCH_COST = 10**12
_SCORE_COST = 10**4


@dataclass
class Entrant:
    """`results` holds the score of each finished game, by the opponent's key."""

    name: str
    rank: int = 0
    points_for: int = 0
    points_against: int = 0
    first_moves: int = 0
    results: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    met: Counter[str] = field(default_factory=Counter)
    """Unfinished games count here too."""

    @property
    def key(self) -> str:
        return name_key(self.name)

    def count(self, score: float) -> int:
        return sum(scores.count(score) for scores in self.results.values())

    @property
    def games(self) -> int:
        return sum(map(len, self.results.values()))

    @property
    def score(self) -> float:
        return sum(map(sum, self.results.values()))


class Skipped(NamedTuple):
    file: str | None
    line: int | None
    code: str
    message: Text


class Pair(NamedTuple):
    """`second` is None for the player who sits the round out."""

    first: Entrant
    second: Entrant | None

    @property
    def is_rematch(self) -> bool:
        return self.second is not None and self.second.key in self.first.met


class Standings:
    """Ranked by score, then by the score among those who are tied, by point difference, and by points made."""

    def __init__(self, results: Iterable[SavedGame | InputError]) -> None:
        self.skipped: list[Skipped] = []
        self._entrants: dict[str, Entrant] = {}
        self._seen: dict[int, str] = {}
        against_bots, has_others = [], False
        for result in results:
            if isinstance(result, InputError):
                self.skipped.append(Skipped(result.file, result.line, result.code, result.text))
            elif result.own_side is not None:
                against_bots.append(result)
            else:
                has_others = True
                self._add(result)
        for saved in against_bots:
            if has_others:  # A pupil's practice is no part of the class's tournament.
                self._skip(saved, "against_a_bot", Text("It is a game against a bot."))
            else:
                self._add(saved)
        self.players = self._ranked([entrant for entrant in self._entrants.values() if entrant.games])

    def next_round(self) -> list[Pair]:
        """As few rematches as can be, and then the nearest scores. Of an odd number, one who has not yet sits out."""
        import networkx  # It is slow to import.

        entrants = self.players + [entrant for entrant in self._entrants.values() if not entrant.games]
        if len(entrants) > MAX_PAIRED:
            raise InputError("too_large", Text("At most {limit} players can be paired.", limit=MAX_PAIRED))
        graph: networkx.Graph[int] = networkx.Graph()
        for (place, one), (other_place, other) in combinations(enumerate(entrants), 2):
            cost = _REMATCH_COST * one.met[other.key] + _SCORE_COST * round(2 * (one.score - other.score)) ** 2
            graph.add_edge(place, other_place, weight=cost + (other_place - place) ** 2 // 10 + other_place - place)
        nobody, most = len(entrants), max((entrant.met.total() for entrant in entrants), default=0)
        for place, entrant in enumerate(entrants if len(entrants) % 2 else ()):
            cost = _REMATCH_COST // 2 * (entrant.met.total() < most) + _SCORE_COST * round(2 * entrant.score) ** 2
            graph.add_edge(place, nobody, weight=cost + nobody - place)
        matched = sorted(map(sorted, networkx.min_weight_matching(graph)), key=lambda pair: (nobody in pair, pair))
        return [Pair(entrants[a], None) if b == nobody else _seated(entrants[a], entrants[b]) for a, b in matched]

    def _add(self, saved: SavedGame) -> None:
        names = [player.name or (saved.labels[player.side] if player.role else "") for player in saved.players]
        keys, outcome = tuple(map(name_key, names)), saved.outcome
        if not all(keys) or keys[0] == keys[1]:
            self._skip(saved, "no_players", Text("The game does not name two players. Add “first:” and “second:”."))
            return
        words = [move and move.word for move in saved.game.moves]
        identity = hash((keys, saved.game.start, *words, outcome, *map(saved.headers.get, _OCCASION)))
        if identity in self._seen and not saved.fault:
            self._skip(saved, "copy", Text("A copy of the game at {place}.", place=self._seen[identity]))
            return
        self._seen[identity] = f"{saved.file}:{saved.line}"
        for side, (key, name) in enumerate(zip(keys, names, strict=True)):
            entrant = self._entrants.setdefault(key, Entrant(name))
            entrant.name = name if entrant.name.islower() and not name.islower() else entrant.name
            entrant.met[keys[1 - side]] += 1
            entrant.first_moves += side == 0
            if outcome:
                entrant.results[keys[1 - side]].append(outcome.score_for(side))
                entrant.points_for += saved.game.scores[side]
                entrant.points_against += saved.game.scores[1 - side]
        if not outcome:
            self._skip(saved, "unfinished", Text("The game is not finished."))

    def _skip(self, saved: SavedGame, code: str, text: Text) -> None:
        if not saved.fault:  # Its error follows, and says more.
            self.skipped.append(Skipped(saved.file, saved.line, code, located(text, saved.file, saved.line)))

    def _ranked(self, entrants: list[Entrant]) -> list[Entrant]:
        scores = {entrant.key: entrant.score for entrant in entrants}

        def merit(entrant: Entrant) -> tuple[float, float, int, int]:
            own = scores[entrant.key]
            among_tied = sum(sum(games) for other, games in entrant.results.items() if scores[other] == own)
            return own, among_tied, entrant.points_for - entrant.points_against, entrant.points_for

        ranked = sorted(sorted(entrants, key=lambda entrant: alphabet_key(entrant.key)), key=merit, reverse=True)
        first_with: dict[object, int] = {}
        for place, entrant in enumerate(ranked, 1):
            entrant.rank = first_with.setdefault(merit(entrant), place)
        return ranked


def _seated(higher: Entrant, lower: Entrant) -> Pair:
    """The first move goes to the one who has had it less, or else to the lower in the table."""
    higher_edge, lower_edge = (2 * entrant.first_moves - entrant.met.total() for entrant in (higher, lower))
    return Pair(higher, lower) if higher_edge < lower_edge else Pair(lower, higher)
