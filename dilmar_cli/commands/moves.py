import click

from dilmar._text import Text
from dilmar_cli import output
from dilmar_cli.options import json_option
from dilmar_cli.position import Position, position_options
from dilmar_cli.settings import Settings, warn_if_slow


@click.command()
@position_options
@click.option("--top", metavar="N", type=click.IntRange(0), help="Only the first N moves.")
@json_option
@click.pass_obj
def moves(settings: Settings, position: Position, top: int | None) -> None:
    """List the legal moves, longest first.

    \b
    Example:
      dilmar moves --start қалам --after "b2=б бала" --top 5
    """
    game = position.set_up(settings.lexicon)
    warn_if_slow()
    found = game.legal_moves()
    if settings.json:
        output.print_json([output.move_json(move) for move in found[:top]])
    elif not found:
        output.warn(Text("The game is over.") if game.end else Text("No word can be played; a pass is the only move."))
    else:
        output.say_lines(f"{move} {move.points}" for move in found[:top])
