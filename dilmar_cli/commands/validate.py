import click

from dilmar.board import AmbiguousMoveError, IllegalMoveError
from dilmar.support import Text
from dilmar_cli import output
from dilmar_cli.messages import translate
from dilmar_cli.options import json_option
from dilmar_cli.position import Position, position_options
from dilmar_cli.settings import Settings


@click.command()
@click.argument("move", nargs=-1, required=True)
@position_options
@json_option
@click.pass_obj
def validate(settings: Settings, move: tuple[str, ...], position: Position) -> None:
    """Say whether a move is legal, and if not, why.

    Exits with 0 if it is and 1 if it is not.

    \b
    Example:
      dilmar validate "b2=б бала" --start қалам
    """
    game = position.set_up(settings.lexicon)
    try:
        legal = game.check(" ".join(move))
    except IllegalMoveError as error:
        if settings.json:
            output.print_json(_refusal_json(error))
        else:
            output.say(Text("Illegal ({code}): {text}", code=error.code, text=error.text))
        raise click.exceptions.Exit(error.exit_status) from error
    if settings.json:
        output.print_json({"legal": True, **output.move_json(legal)})
    else:
        output.say(Text("Legal: {move} +{points}", move=legal or "pass", points=legal.points if legal else 0))


def _refusal_json(error: IllegalMoveError) -> dict[str, object]:
    refusal: dict[str, object] = {"legal": False, "code": error.code, "message": translate(error.text)}
    if error.reason:
        refusal |= {"reason": error.reason, "base": error.base, "suggestions": error.suggestions}
    if isinstance(error, AmbiguousMoveError):
        refusal["options"] = [output.move_json(option) for option in error.options]
    return refusal
