import tempfile
from collections.abc import Iterable
from itertools import islice
from typing import Any

import click

from dilmar.analysis import written_names
from dilmar.logs import concession, result_of
from dilmar.support import InputError, Text
from dilmar_cli import drawing, output
from dilmar_cli.logs import Faults, Replayed, replay_logs
from dilmar_cli.meanings import dictionary_option, link_pattern
from dilmar_cli.messages import translate
from dilmar_cli.options import encoding_option, game_option, json_option
from dilmar_cli.settings import Settings

Results = Iterable[Replayed | InputError]

_MOST_IN_VIEWER = 1000


@click.command()
@click.argument("logs", metavar="LOG...", nargs=-1, required=True)
@game_option
@click.option("--ply", metavar="N", type=click.IntRange(0), help="Show the position after N moves.")
@click.option("--step", is_flag=True, help="Step through the game on the full screen.")
@click.option("--check", is_flag=True, help="Print only the errors and a count.")
@encoding_option
@dictionary_option
@json_option
@click.pass_obj
def replay(settings: Settings, /, logs: tuple[str, ...], step: bool, check: bool, **how: Any) -> None:  # noqa: ANN401
    """Check saved games and show them move by move.

    A LOG is a file, a folder of .dilmar files, last for the latest save, or - for standard input. Exits with 1 if a
    game has an illegal move, and with 2 if a log cannot be read.

    \b
    Example:
      dilmar replay last --step
    """
    if step and (check or settings.json or not output.has_full_screen()):
        raise InputError("usage", Text("--step needs a terminal, and does not go with --check or --json."))
    results = replay_logs(logs, settings.lexicon, how["encoding"], how["game"], None if step else how["ply"])
    if step:
        status = _view(results, link_pattern(how["dictionary"]), how["ply"] or 0)
    else:
        status = (_print_json if settings.json else _print_text)(results, check)
    raise click.exceptions.Exit(status)


def _view(results: Results, pattern: str, ply: int) -> int:
    from dilmar_cli.play import session
    from dilmar_cli.screen import DilmarApp

    faults = Faults()
    games = [(game, record.headers) for record, game in islice(faults.sift(results), _MOST_IN_VIEWER)]
    if games:
        session.run(DilmarApp(pattern, viewing=games, ply=ply))
    return faults.status


def _print_text(results: Results, check: bool) -> int:
    games = errors = status = 0
    for result in results:
        if isinstance(result, InputError):
            errors, status = errors + 1, max(status, result.exit_status)
            (output.say if check else output.warn)(result.text)
            continue
        games += 1
        if not check:
            _print_game(games, result)
    output.say(Text("Games: {games}. Errors: {errors}.", games=games, errors=errors))
    return status


def _print_game(number: int, replayed: Replayed) -> None:
    record, game = replayed
    names = drawing.player_names(record.headers)
    lines: list[Text | str] = [Text("Game {number}. Start word: {word}", number=number, word=game.start)]
    lines += [drawing.move_line(number, move, names) for number, move in enumerate(game.moves, 1)]
    lines += ["", drawing.draw_board(game), "", drawing.score_line(game, names)]
    if len(game.moves) < len(record._moves):
        lines.append(Text("After move {number} of {count}.", number=len(game.moves), count=len(record._moves)))
    else:
        lines.append(drawing.result_line(game, names, record.headers))
    output.say_lines([*lines, ""])
    for note in replayed.notes():
        output.warn(note)


def _print_json(results: Results, check: bool) -> int:
    """Print each game as it comes. The errors wait on disk once they are many, so memory stays flat."""
    games = status = 0
    click.echo('{"games": [', nl=False)
    with tempfile.SpooledTemporaryFile(1 << 20, "w+", encoding="utf-8") as errors:
        for result in results:
            if isinstance(result, InputError):
                errors.write(("," if status else "") + "\n" + output.to_json(output.error_json(result)))
                status = max(status, result.exit_status)
                continue
            if not check:
                click.echo(("," if games else "") + "\n" + output.to_json(_game_json(result)), nl=False)
            games += 1
        click.echo(f'], "count": {games}, "errors": [', nl=False)
        errors.seek(0)
        while block := errors.read(1 << 16):
            click.echo(block, nl=False)
    click.echo("]}")
    return status


def _game_json(replayed: Replayed) -> dict[str, object]:
    record, game = replayed
    conceded = concession(game, record.headers)
    return {
        "file": record.file,
        "line": record.line,
        "start": game.start,
        "players": written_names(record.headers),
        "headers": record.headers,
        "moves": [output.move_json(move) for move in game.moves],
        "scores": game.scores,
        "end": game.end,
        "result": result_of(game, record.headers),
        "conceded": conceded and conceded.how,
        "board": str(game),
        "notes": [translate(note) for note in replayed.notes()],
    }
