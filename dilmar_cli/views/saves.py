"""The list of a player's saved games."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from dilmar.analysis import BotResults
from dilmar.logs import HUMAN, SavedGame
from dilmar.support import Joined, Text, clip, saves_folder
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


def saves_json(saves: Sequence[SavedGame], results: Sequence[BotResults]) -> dict[str, object]:
    return {"games": [_summary(saved)._asdict() for saved in saves], "record": [row._asdict() for row in results]}


def saves_lines(saves: Sequence[SavedGame], results: Sequence[BotResults]) -> Iterator[Text | str]:
    summaries = list(map(_summary, saves))
    heading = (Text("File"), Text("Opponent"), Text("Word"), Text("Points"), Text("Result"))
    yield Columns([heading, *map(_row, summaries)], "<<<><")
    yield Text("Folder: {folder}", folder=saves_folder())
    if any(game.helped for game in summaries):
        yield Text("* with a hint or a move taken back")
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
        helped=bool(saved.help.hints or saved.help.undos),
        resigned=outcome is not None and outcome.end == "resigned",
    )


def _row(game: _Summary) -> tuple[object, ...]:
    outcome = _OUTCOMES[game.outcome]
    if game.bot == HUMAN and game.outcome in ("win", "loss"):
        outcome = Text("1st won") if game.outcome == "win" else Text("2nd won")
    elif game.resigned:
        outcome = Text("resigned")
    marked = Joined("{text}*", text=outcome) if game.helped else outcome
    return Path(game.file).name, opponent(clip(game.bot)), game.start, "{}:{}".format(*game.scores), marked
