import datetime
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import click

from dilmar.analysis import (
    MAX_ANSWERS,
    MIXED,
    PUZZLE_KINDS,
    PUZZLE_LEVELS,
    Difficulty,
    Puzzle,
    daily_puzzles,
    lesson_puzzle,
    practice_puzzles,
    without_clashes,
)
from dilmar.kazakh import normalise
from dilmar.logs import begun_games, replay_logs
from dilmar.session import Attempt
from dilmar.support import InputError, Text, clip, too_large
from dilmar_cli.commands.completion import FILES, complete_log
from dilmar_cli.commands.declaring import command, option, option_group
from dilmar_cli.commands.faults import Faults
from dilmar_cli.commands.options import (
    ModeWanted,
    day_options,
    dictionary_option,
    encoding_option,
    html_option,
    json_option,
    line_mode_options,
)
from dilmar_cli.commands.settings import Settings
from dilmar_cli.reports import sheets
from dilmar_cli.terminal import prompt, puzzle_mode
from dilmar_cli.views import puzzles, words

_ON_A_SHEET = 6
_FOR_A_CLASS = "medium"
_GAMES_SEARCHED = 200


class _Source(NamedTuple):
    """The options that say where the puzzles come from."""

    logs: tuple[str, ...]
    answers: str | None
    level: str | None
    kind: str | None
    player: str | None
    self_play: bool
    day: datetime.date | None
    seed: int | None
    encoding: str | None


@command(
    Text("Solve a position from your own mistakes, or from the bots' games."),
    Text("Exits with 0 if every puzzle is solved, and with 1 if not."),
    examples=["dilmar puzzle --daily"],
)
@option_group(
    "source",
    _Source,
    click.argument("logs", metavar="[LOG_OR_FOLDER]...", shell_complete=complete_log, nargs=-1),
    option("--answers", metavar="FILE", shell_complete=FILES, help=Text("Make a puzzle for each word of this list.")),
    option(
        "--level",
        type=click.Choice(list(PUZZLE_LEVELS)),
        help=Text("How hard."),
        usual=Text("a mix, or {level} on a sheet", level=_FOR_A_CLASS),
    ),
    option(
        "--kind",
        type=click.Choice(PUZZLE_KINDS),
        help=Text("The one long word, or the only winning move."),
        usual=Text("both"),
    ),
    option("--player", metavar="NAME", help=Text("Only the mistakes of this player.")),
    option("--self-play", is_flag=True, help=Text("Take positions from the bots' games, not from your mistakes.")),
    day_options(
        Text("Today's puzzle, the same for everyone with this lexicon."), Text("The daily puzzle of another day.")
    ),
    option("--seed", metavar="N", type=int, help=Text("The same seed gives the same puzzles from the same games.")),
    encoding_option,
)
@option("--count", metavar="N", type=click.IntRange(1, 200), help=Text("How many."), usual=Text("1, or 6 with --html"))
@option("--answer", metavar="MOVE", help=Text("Check this answer, and do not ask for one."))
@option(
    "--blank",
    metavar="N",
    type=click.IntRange(0, 100),
    default=0,
    help=Text("With --html: add N blank boards with score tables."),
)
@line_mode_options
@dictionary_option
@html_option
@json_option
@click.pass_obj
def puzzle(
    settings: Settings,
    source: _Source,
    count: int | None,
    answer: str | None,
    blank: int,
    mode: ModeWanted,
    dictionary: str,
    html: Path | None,
) -> None:
    terminal, pattern = settings.terminal, words.link_pattern(dictionary)
    if answer is not None and (html or count or (source.seed is None and not source.day)):
        raise InputError("usage", Text("--answer is for one puzzle, named by --daily, --date or --seed."))
    if source.day and (source.logs or source.seed is not None):
        raise InputError("usage", Text("The daily puzzle takes no log and no --seed."))
    if blank and not html:
        raise InputError("usage", Text("--{option} goes with --{owner}.", option="blank", owner="html"))
    if source.answers and (source.logs or source.day or source.kind or source.player or source.self_play):
        raise InputError("usage", Text("--answers takes no log, --kind, --player or day."))
    sheets.check_report(html)
    settings.warn_if_slow()
    difficulty, not_found = _difficulty(source, is_sheet=html is not None), list[str]()
    if source.answers:
        posed = list(islice(_lesson(settings, source, difficulty, not_found), count))
    else:
        puzzles_at_hand = without_clashes(_puzzles(settings, source, difficulty))
        posed = list(islice(puzzles_at_hand, count or (_ON_A_SHEET if html else 1)))
    if not_found:
        terminal.warn(Text("No puzzle was made for: {words}.", words=not_found))
    if not posed and source.answers:
        raise InputError("no_puzzle", Text("No word of the list makes a puzzle."), source.answers)
    if not posed:
        text = Text("No position makes a puzzle here. With no log named, the bots' games serve.")
        raise InputError("no_puzzle", text)
    if html:
        from dilmar_cli.reports import puzzle_sheet

        puzzle_sheet.write_sheet(html, terminal.language, posed, blank)
        terminal.warn(Text("Written: {files}", files=[html]))
    attempts = list(map(Attempt, posed))
    verdict = None if answer is None else puzzles.check_answer(attempts[0], answer)
    is_asked = not (verdict or html or settings.json)
    if settings.json:
        reply = {"solved": attempts[0].is_solved, "message": verdict} if verdict else {}
        terminal.print_json({"puzzles": list(map(puzzles.puzzle_json, attempts)), "not_found": not_found, **reply})
    elif verdict:
        terminal.say(verdict)
    elif is_asked and mode.is_full_screen:
        from dilmar_cli.screen import DilmarApp

        DilmarApp(terminal.language, pattern, puzzles=attempts).play()
    elif is_asked:
        prompt.prepare_input()
        puzzle_mode.pose(terminal, attempts, spoken=mode.screen_reader)
    if (verdict or is_asked) and not all(attempt.is_solved for attempt in attempts):
        raise click.exceptions.Exit(1)


def _difficulty(source: _Source, *, is_sheet: bool) -> Difficulty:
    level = source.level or (_FOR_A_CLASS if is_sheet and not source.day else "")
    difficulty = PUZZLE_LEVELS.get(level, MIXED)
    return difficulty._replace(kinds=[source.kind]) if source.kind else difficulty


def _lesson(settings: Settings, source: _Source, difficulty: Difficulty, not_found: list[str]) -> Iterator[Puzzle]:
    """The words that give no puzzle go to `not_found`."""
    from pipeline.word_lists import read_words

    lexicon, rng = settings.lexicon, Random(source.seed)
    listed = read_words(str(source.answers), source.encoding, settings.progress())
    entries = lexicon.lookup_all(dict.fromkeys(normalise(word.spelling) for word in islice(listed, MAX_ANSWERS + 1)))
    if len(entries) > MAX_ANSWERS:
        raise too_large(Text("A lesson may have at most {limit} words.", limit=MAX_ANSWERS), str(source.answers))
    lesson = {entry.word for entry in entries}
    with settings.progress() as progress:
        for done, entry in enumerate(entries):
            progress.update(Text("Making puzzles"), done, len(entries))
            if not entry.playable or entry.word in lexicon.withheld:
                progress.warn(words.with_notes(words.verdict_line(entry), words.provenance(entry)))
            elif made := lesson_puzzle(lexicon, entry.word, lesson, difficulty, rng):
                yield made
                continue
            not_found.append(clip(entry.word))


def _puzzles(settings: Settings, source: _Source, difficulty: Difficulty) -> Iterator[Puzzle]:
    lexicon = settings.lexicon
    if source.day:
        return daily_puzzles(lexicon, source.day, difficulty)
    logs = source.logs or ([] if source.self_play else list(map(str, islice(begun_games(), _GAMES_SEARCHED))))
    results = replay_logs(logs, lexicon, settings.progress(), encoding=source.encoding)
    found = list(islice(Faults(settings.terminal).sift(results), _GAMES_SEARCHED))
    return practice_puzzles(lexicon, found, source.player, difficulty, source.seed, top_up=not source.logs)
