"""The list of a player's saved games."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from dilmar.analysis import BotResults
from dilmar.logs import HUMAN, SavedGame
from dilmar.support import Joined, Text, clip
from dilmar_cli.views.sessions import opponent
from dilmar_cli.views.tables import Columns

_OUTCOMES = {"win": Text("won"), "draw": Text("drawn"), "loss": Text("lost"), None: Text("unfinished")}


class _Summary(NamedTuple):
    """`scores` and `outcome` are the player's; between two people, the first player's."""

    file: str
    date: str
    bot: str
    start: str
    scores: tuple[int, int]
    outcome: str | None
    helped: bool
    resigned: bool
    players: list[str]


def saves_json(saves: Sequence[SavedGame], results: Sequence[BotResults]) -> dict[str, object]:
    return {"games": [_summary(saved)._asdict() for saved in saves], "record": [row._asdict() for row in results]}


def saves_lines(saves: Sequence[SavedGame], results: Sequence[BotResults]) -> Iterator[Text | str]:
    summaries = list(map(_summary, saves))
    heading = (Text("File"), Text("Opponent"), Text("Word"), Text("Points"), Text("Result"))
    named = (all(player.name for player in saved.players) for saved in saves)
    yield Columns([heading, *map(_row, summaries, named)], "<<<><")
    if len(folders := {Path(game.file).parent for game in summaries}) == 1:
        yield Text("Folder: {folder}", folder=folders.pop())
    if any(game.helped for game in summaries):
        yield Text("* with a hint, a move taken back or an added word")
    if results:
        titles = (Text("Opponent"), Text("Wins"), Text("Draws"), Text("Losses"))
        yield ""
        yield Columns([titles, *((opponent(clip(bot)), *counts) for bot, *counts in results)], "<>>>")


def _summary(saved: SavedGame) -> _Summary:
    side, outcome, scores = saved.own_side or 0, saved.outcome, saved.game.scores
    return _Summary(
        file=str(saved.file),
        date=saved.written_date,
        bot=saved.bot or HUMAN,
        start=saved.game.start,
        scores=(scores[side], scores[1 - side]),
        outcome=outcome.for_side(side) if outcome else None,
        helped=any(saved.help),
        resigned=outcome is not None and outcome.end == "resigned",
        players=saved.written_names,
    )


def _row(game: _Summary, is_named: bool) -> tuple[object, ...]:
    outcome = _OUTCOMES[game.outcome]
    if game.bot == HUMAN and game.outcome in ("win", "loss"):
        outcome = Text("1st won") if game.outcome == "win" else Text("2nd won")
    elif game.resigned:
        outcome = Text("resigned")
    marked = Joined("{text}*", text=outcome) if game.helped else outcome
    against = clip(" – ".join(game.players)) if game.bot == HUMAN and is_named else opponent(clip(game.bot))
    return Path(game.file).name, against, game.start, "{}:{}".format(*game.scores), marked
