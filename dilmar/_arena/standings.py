"""Wins, draws and losses by bot."""

from collections.abc import Iterable
from dataclasses import dataclass

from dilmar._arena.match import Outcome


@dataclass
class Standing:
    name: str
    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def score(self) -> float:
        """From 0 to 1, with a draw worth half a win."""
        return (self.wins + self.draws / 2) / (self.wins + self.draws + self.losses)


def tally(names: Iterable[str], outcomes: Iterable[Outcome]) -> list[Standing]:
    standings = {name: Standing(name) for name in names}
    for outcome in outcomes:
        first, second = standings[outcome.first], standings[outcome.second]
        if outcome.result == "draw":
            first.draws += 1
            second.draws += 1
        else:
            winner, loser = (first, second) if outcome.result == "first" else (second, first)
            winner.wins += 1
            loser.losses += 1
    return list(standings.values())
