"""How a player is getting on: the rating, the streak, and a daily game to share."""

from collections.abc import Iterator, Sequence

from dilmar.analysis import Rating, closeness
from dilmar.logs import SavedGame
from dilmar.session import Advance
from dilmar.support import Joined, Plural, Text
from dilmar_cli.views.sessions import opponent, opponent_in_full

_BARS = "▁▂▃▄▅▆▇█"
_MOST_CHARTED = 60
_SQUARES = {"longest": "🟩", "near": "🟨", "far": "⬜"}


def rating_lines(history: Sequence[Rating]) -> Iterator[Text | str]:
    """`history` is from before the first game on."""
    rating = history[-1]
    if not rating.games:
        yield Text("No rating yet. It comes from finished games against a level, with no hint, undo or added word.")
        return
    yield Plural(
        "Rating: {rating}, from {count} game. An even opponent: {level}.",
        "Rating: {rating}, from {count} games. An even opponent: {level}.",
        count=rating.games,
        rating=_shown(rating),
        level=opponent_in_full(str(rating.level)),
    )
    if rating.games > 1:
        yield _chart([earlier.value for earlier in history[1:][-_MOST_CHARTED:]])
    if rating.is_provisional:
        yield Text("It settles after a few wins and losses. dilmar play --bot auto finds your level soonest.")


def streak_line(days: int) -> Text:
    return Plural("Daily streak: {count} day.", "Daily streak: {count} days.", count=days)


def advance_lines(advance: Advance) -> Iterator[Text]:
    before, after, days = advance
    if before and after:
        change = Joined("{rating}, {change}", rating=_shown(after), change=f"{after.value - before.value:+}")
        yield Text("Rating: {rating}", rating=change if before.games else _shown(after))
    if days:
        yield streak_line(days)


def suggestion(level: int) -> Text:
    return Text("For an even game, play level {level} next.", level=opponent(str(level)))


def to_share(saved: SavedGame, days: int) -> list[Text | str]:
    """A daily game, with none of its words."""
    side, scores = saved.own_side or 0, saved.game.scores
    score = f"{scores[side]}:{scores[1 - side]}"
    won = saved.outcome and saved.outcome.winner == side
    result = Joined("{level} · {score}", level=opponent_in_full(str(saved.bot)), score=f"{score} 🏆" if won else score)
    return [
        Text("Dilmar {date}", date=saved.daily),
        Text("{text}, with help", text=result) if any(saved.help) else result,
        "".join(_SQUARES[mark] for mark in closeness(saved)),
        *([streak_line(days)] if days else []),
    ]


def _shown(rating: Rating) -> Text | int:
    return Text("{rating} (provisional)", rating=rating.value) if rating.is_provisional else rating.value


def _chart(values: Sequence[int]) -> str:
    low, high = min(values), max(values)
    bars = "".join(_BARS[(value - low) * (len(_BARS) - 1) // (high - low or 1)] for value in values)
    return f"{values[0]} {bars} {values[-1]}"
