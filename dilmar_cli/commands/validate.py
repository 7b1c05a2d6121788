import click

from dilmar.board import IllegalMoveError
from dilmar.support import Text
from dilmar_cli.commands.declaring import command
from dilmar_cli.commands.options import json_option
from dilmar_cli.commands.position import Position, position_options
from dilmar_cli.commands.settings import Settings
from dilmar_cli.views import moves


@command(
    Text("Say whether a move is legal, and if not, why."),
    Text("Exits with 0 if it is and 1 if it is not."),
    examples=['dilmar validate "b2=б бала" --start қалам'],
)
@click.argument("move", nargs=-1, required=True)
@position_options
@json_option
@click.pass_obj
def validate(settings: Settings, move: tuple[str, ...], position: Position) -> None:
    game = position.set_up(settings.lexicon)
    try:
        legal = game.check(" ".join(move))
    except IllegalMoveError as error:
        settings.show([Text("Illegal ({code}): {text}", code=error.code, text=error.text)], moves.refusal_json(error))
        raise click.exceptions.Exit(error.exit_status) from error
    line = Text("Legal: {move} +{points}", move=legal or "pass", points=legal.points if legal else 0)
    settings.show([line], {"legal": True, **moves.move_json(legal)})
