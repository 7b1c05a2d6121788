import tempfile
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

import click

from dilmar.logs import SavedGame, replay_logs
from dilmar.support import InputError, Text, replacing
from dilmar_cli.commands.completion import complete_log
from dilmar_cli.commands.declaring import command, option
from dilmar_cli.commands.faults import Faults
from dilmar_cli.commands.options import dictionary_option, encoding_option, force_option, game_option, json_option
from dilmar_cli.commands.settings import Settings
from dilmar_cli.reports import sheets
from dilmar_cli.terminal import Terminal, has_full_screen, in_colour
from dilmar_cli.views import games, moves, words

_Results = Iterable[SavedGame | InputError]

_MOST_IN_VIEWER = 1000


class _NotWholeError(Exception):
    pass


@command(
    Text("Check saved games and show them move by move."),
    Text(
        "A LOG is a file, a folder of .dilmar files, last for the latest save, or - for standard input. Exits"
        " with 1 if a game has an illegal move, and with 2 if a log cannot be read."
    ),
    examples=["dilmar replay last --step"],
)
@click.argument("logs", metavar="LOG...", shell_complete=complete_log, nargs=-1, required=True)
@game_option
@option("--ply", metavar="N", type=click.IntRange(0), help=Text("Show the position after N moves."))
@option("--step", is_flag=True, help=Text("Step through the game on the full screen."))
@option("--check", is_flag=True, help=Text("Print only the errors and a count."))
@option(
    "--out",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help=Text("Write the games as one clean log, in the full form."),
)
@force_option
@encoding_option
@dictionary_option
@json_option
@click.pass_obj
def replay(
    settings: Settings,
    logs: tuple[str, ...],
    game: int | None,
    ply: int | None,
    step: bool,
    check: bool,
    out: Path | None,
    force: bool,
    encoding: str | None,
    dictionary: str,
) -> None:
    if step and (check or out or settings.json or not has_full_screen()):
        raise InputError("usage", Text("--step needs a terminal, and does not go with --check, --out or --json."))
    results: _Results = replay_logs(
        logs, settings.lexicon, settings.progress(), encoding=encoding, only=game, ply=None if step else ply
    )
    if out:
        sheets.check_out(out, force)
        results = _writing(results, out, settings.terminal)
    if step:
        status = _view(settings.terminal, results, words.link_pattern(dictionary), ply or 0)
    else:
        status = (_print_json if settings.json else _print_text)(settings.terminal, results, check)
    raise click.exceptions.Exit(status)


def _writing(results: _Results, out: Path, terminal: Terminal) -> _Results:
    """Passes the results on. With an error among them nothing is written, as the moves after it would be lost."""
    is_whole = True
    with suppress(_NotWholeError), replacing(out) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        for result in results:
            if isinstance(result, InputError):
                is_whole = False
            elif is_whole:
                file.write(("\n" if file.tell() else "") + result.log)
            yield result
        if not is_whole:
            raise _NotWholeError
    terminal.warn(
        Text("Written: {files}", files=[out])
        if is_whole
        else Text("{file} is not written: mend the errors first.", file=out)
    )


def _view(terminal: Terminal, results: _Results, pattern: str, ply: int) -> int:
    from dilmar_cli.screen import DilmarApp
    from dilmar_cli.terminal import modes

    faults = Faults(terminal)
    if found := list(islice(faults.sift(results), _MOST_IN_VIEWER)):
        modes.run(terminal, DilmarApp(terminal.language, pattern, viewing=found, ply=ply))
    return faults.status


def _print_text(terminal: Terminal, results: _Results, check: bool) -> int:
    count = errors = status = 0
    for result in results:
        if isinstance(result, InputError):
            errors, status = errors + 1, max(status, result.exit_status)
            (terminal.say if check else terminal.warn)(result.text)
            continue
        count += 1
        if not check:
            terminal.say_lines([*games.game_lines(result, count, in_colour()), ""])
        for note in result.notes if check else games.notes_on(result):
            terminal.warn(note)
    terminal.say(Text("Games: {games}. Errors: {errors}.", games=count, errors=errors))
    return status


def _print_json(terminal: Terminal, results: _Results, check: bool) -> int:
    """Print each game as it comes. The errors wait on disk once they are many, so memory stays flat."""
    count = status = 0
    click.echo('{"games": [', nl=False)
    with tempfile.SpooledTemporaryFile(1 << 20, "w+", encoding="utf-8") as errors:
        for result in results:
            if isinstance(result, InputError):
                errors.write(("," if status else "") + "\n" + terminal.to_json(moves.error_json(result)))
                status = max(status, result.exit_status)
                continue
            if not check:
                click.echo(("," if count else "") + "\n" + terminal.to_json(games.game_json(result)), nl=False)
            count += 1
        click.echo(f'], "count": {count}, "errors": [', nl=False)
        errors.seek(0)
        while block := errors.read(1 << 16):
            click.echo(block, nl=False)
    click.echo("]}")
    return status
