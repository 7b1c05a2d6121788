import os
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import click

from dilmar import Game, InputError, Lexicon, LogError, Record, read_log
from dilmar._concession import result_of
from dilmar._game import SIDES
from dilmar._log import SUFFIX, foreign_words
from dilmar._text import Text, located
from dilmar_cli import drawing, output
from dilmar_cli.messages import translate
from dilmar_cli.options import encoding_option, json_option
from dilmar_cli.play.saves import find_log
from dilmar_cli.settings import Settings


class _Replayed(NamedTuple):
    """A game as far as it is legal."""

    record: Record
    game: Game


@click.command()
@click.argument("logs", metavar="LOG...", nargs=-1, required=True)
@encoding_option
@json_option
@click.pass_obj
def replay(settings: Settings, logs: tuple[str, ...], encoding: str | None) -> None:
    """Check saved games and show them move by move.

    A LOG is a file, a folder of .dilmar files, or - for standard input. Exits with 1 if a game has an illegal move,
    and with 2 if a log cannot be read.

    \b
    Example:
      dilmar replay game.dilmar
    """
    lexicon = settings.lexicon
    results = (result for log in logs for result in _replay_all(find_log(log), encoding, lexicon))
    raise click.exceptions.Exit((_print_json if settings.json else _print_text)(results))


def _replay_all(log: str, encoding: str | None, lexicon: Lexicon) -> Iterator[_Replayed | InputError]:
    """Games and errors in the order met. A fault in one game or file does not hide the others."""
    files = sorted(map(str, Path(log).glob(f"*{SUFFIX}"))) if os.path.isdir(log) else [log]  # noqa: PTH112
    if not files:
        yield InputError("unreadable", Text("The folder has no .dilmar file."), log)
    for file in files:
        try:
            for record in read_log(file, encoding=encoding):
                yield from _replay_one(record, lexicon)
        except InputError as error:
            yield error


def _replay_one(record: Record, lexicon: Lexicon) -> Iterator[_Replayed | InputError]:
    try:
        yield _Replayed(record, record.replay(lexicon))
    except InputError as error:
        if isinstance(error, LogError) and error.game:
            yield _Replayed(record, error.game)
        yield error


def _notes(record: Record, game: Game) -> list[Text]:
    return [located(drawing.foreign_word_note(word), record.file, record.line) for word in foreign_words(game)]


def _print_text(results: Iterable[_Replayed | InputError]) -> int:
    games = errors = status = 0
    for result in results:
        if isinstance(result, InputError):
            errors, status = errors + 1, max(status, result.exit_status)
            output.warn(result.text)
            continue
        games += 1
        record, game = result
        names = drawing.player_names(record.headers)
        lines: list[Text | str] = [Text("Game {number}. Start word: {word}", number=games, word=game.start)]
        lines += [drawing.move_line(number, move, names) for number, move in enumerate(game.moves, 1)]
        lines += ["", drawing.draw_board(game), "", drawing.score_line(game, names)]
        lines += [drawing.result_line(game, names, record.headers)]
        output.say("\n".join(map(translate, lines)) + "\n")
        for note in _notes(record, game):
            output.warn(note)
    output.say(Text("Games: {games}. Errors: {errors}.", games=games, errors=errors))
    return status


def _print_json(results: Iterable[_Replayed | InputError]) -> int:
    """Print each game as it comes. The errors wait on disk once they are many, so memory stays flat."""
    games = status = 0
    click.echo('{"games": [', nl=False)
    with tempfile.SpooledTemporaryFile(1 << 20, "w+", encoding="utf-8") as errors:
        for result in results:
            if isinstance(result, InputError):
                errors.write(("," if status else "") + "\n" + output.to_json(output.error_json(result)))
                status = max(status, result.exit_status)
            else:
                click.echo(("," if games else "") + "\n" + output.to_json(_game_json(*result)), nl=False)
                games += 1
        click.echo('], "errors": [', nl=False)
        errors.seek(0)
        while block := errors.read(1 << 16):
            click.echo(block, nl=False)
    click.echo("]}")
    return status


def _game_json(record: Record, game: Game) -> dict[str, object]:
    return {
        "file": record.file,
        "line": record.line,
        "start": game.start,
        "players": [record.headers.get(side) or side for side in SIDES],
        "headers": record.headers,
        "moves": [output.move_json(move) for move in game.moves],
        "scores": game.scores,
        "end": game.end,
        "result": result_of(game, record.headers),
        "board": str(game),
        "notes": [translate(note) for note in _notes(record, game)],
    }
