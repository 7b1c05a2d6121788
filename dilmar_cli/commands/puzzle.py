import datetime
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import click

from dilmar.analysis import PUZZLE_KINDS, Puzzle, daily_puzzles, practice_puzzles, without_clashes
from dilmar.logs import begun_games, replay_logs
from dilmar.support import InputError, Text
from dilmar_cli.commands.completion import complete_log
from dilmar_cli.commands.declaring import command, option, option_group
from dilmar_cli.commands.faults import Faults
from dilmar_cli.commands.options import encoding_option, html_option, json_option
from dilmar_cli.commands.settings import Settings
from dilmar_cli.reports import sheets
from dilmar_cli.terminal import prompt, puzzle_mode
from dilmar_cli.views import puzzles

_ON_A_SHEET = 6
_GAMES_SEARCHED = 200


class _Source(NamedTuple):
    """The options that say where the puzzles come from."""

    logs: tuple[str, ...]
    kind: str | None
    player: str | None
    self_play: bool
    daily: bool
    date: datetime.date | None
    seed: int | None
    encoding: str | None

    @property
    def day(self) -> datetime.date | None:
        return self.date or (datetime.date.today() if self.daily else None)


@command(
    Text("Solve a position from your own mistakes, or from the bots' games."),
    Text("Exits with 0 if every puzzle is solved, and with 1 if not."),
    examples=["dilmar puzzle --daily"],
)
@option_group(
    "source",
    _Source,
    click.argument("logs", metavar="[LOG_OR_FOLDER]...", shell_complete=complete_log, nargs=-1),
    option(
        "--kind",
        type=click.Choice(PUZZLE_KINDS),
        help=Text("The one long word, or the only winning move."),
        usual=Text("both"),
    ),
    option("--player", metavar="NAME", help=Text("Only the mistakes of this player.")),
    option("--self-play", is_flag=True, help=Text("Take positions from the bots' games, not from your mistakes.")),
    option("--daily", is_flag=True, help=Text("Today's puzzle, the same for everyone with this lexicon.")),
    option("--date", type=click.DateTime(["%Y-%m-%d"]), help=Text("The daily puzzle of another day.")),
    option("--seed", metavar="N", type=int, help=Text("The same seed gives the same puzzles from the same games.")),
    encoding_option,
)
@option("--count", metavar="N", type=click.IntRange(1, 200), help=Text("How many."), usual=Text("1, or 6 with --html"))
@option("--answer", metavar="MOVE", help=Text("Check this answer, and do not ask for one."))
@html_option
@json_option
@click.pass_obj
def puzzle(settings: Settings, source: _Source, count: int | None, answer: str | None, html: Path | None) -> None:
    terminal = settings.terminal
    if answer is not None and (html or count or (source.seed is None and not source.day)):
        raise InputError("usage", Text("--answer is for one puzzle, named by --daily, --date or --seed."))
    if source.day and (source.logs or source.seed is not None):
        raise InputError("usage", Text("The daily puzzle takes no log and no --seed."))
    sheets.check_report(html)
    settings.warn_if_slow()
    posed = list(islice(without_clashes(_puzzles(settings, source)), count or (_ON_A_SHEET if html else 1)))
    if not posed:
        text = Text("No position makes a puzzle here. With no log named, the bots' games serve.")
        raise InputError("no_puzzle", text)
    if html:
        from dilmar_cli.reports import puzzle_sheet

        puzzle_sheet.write_sheet(html, terminal.language, posed)
        terminal.warn(Text("Written: {files}", files=[html]))
    solved, verdict = puzzles.check_answer(posed[0], answer) if answer is not None else (None, None)
    if settings.json:
        reply = {"solved": solved, "message": verdict} if verdict else {}
        terminal.print_json({"puzzles": list(map(puzzles.puzzle_json, posed)), **reply})
    elif verdict:
        terminal.say(verdict)
    elif not html:
        prompt.prepare_input()
        solved = sum(puzzle_mode.pose(terminal, one) for one in posed) == len(posed)
    raise click.exceptions.Exit(int(solved is False))


def _puzzles(settings: Settings, source: _Source) -> Iterator[Puzzle]:
    lexicon, kinds = settings.lexicon, [source.kind] if source.kind else PUZZLE_KINDS
    if source.day:
        return daily_puzzles(lexicon, source.day, kinds)
    logs = source.logs or ([] if source.self_play else list(map(str, islice(begun_games(), _GAMES_SEARCHED))))
    results = replay_logs(logs, lexicon, settings.progress(), encoding=source.encoding)
    found = list(islice(Faults(settings.terminal).sift(results), _GAMES_SEARCHED))
    return practice_puzzles(lexicon, found, source.player, kinds, source.seed, top_up=not source.logs)
