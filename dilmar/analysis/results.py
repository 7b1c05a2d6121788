"""A player's results against each bot."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from dilmar.bots import LEVELS, level_name, level_of
from dilmar.logs import HUMAN, SavedGame


class BotResults(NamedTuple):
    bot: str
    wins: int
    draws: int
    losses: int


def results_by_bot(games: Iterable[SavedGame]) -> list[BotResults]:
    """Of the finished games against a bot: the levels in order, and then the other bots as they come."""
    counts: dict[str, Counter[str]] = {level_name(level): Counter() for level in LEVELS}
    for saved in games:
        if saved.bot and saved.bot != HUMAN and (outcome := saved.outcome):
            level = level_of(saved.bot)
            counts.setdefault(level_name(level) if level else saved.bot, Counter())[
                outcome.for_side(saved.own_side or 0)
            ] += 1
    return [BotResults(bot, count["win"], count["draw"], count["loss"]) for bot, count in counts.items() if count]
