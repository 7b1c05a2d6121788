import sys

import click

import dilmar
from dilmar.solver import SOLVE_NODES
from dilmar.support import Text
from dilmar_cli import drawing, output
from dilmar_cli.options import json_option, nodes_option
from dilmar_cli.position import Position, position_options
from dilmar_cli.settings import Settings, warn_if_slow

_QUICKLY_SOLVED = 10


@click.command()
@position_options
@click.option("--exact", is_flag=True, help="Search to the end of the game, however long it takes.")
@nodes_option(SOLVE_NODES)
@json_option
@click.pass_obj
def solve(settings: Settings, position: Position, exact: bool, nodes: int) -> None:
    """Find the best move, its value and the play that follows.

    The value is the mover's points from here on, less the opponent's.

    \b
    Example:
      dilmar solve --log game.dilmar --ply 12 --exact
    """
    game = position.set_up(settings.lexicon)
    warn_if_slow()
    empty = len(game.empty_cells)
    if exact and empty > _QUICKLY_SOLVED and sys.stderr.isatty():
        output.warn(Text("With {count} empty cells this may take very long. Ctrl-C stops it.", count=empty))
    move, value, is_exact, line, depth, searched = dilmar.solve(game, nodes=nodes, exact=exact)
    if settings.json:
        best, *moves = (step and output.move_json(step) for step in (move, *line))
        output.print_json(
            {"move": best, "value": value, "exact": is_exact, "line": moves, "depth": depth, "nodes": searched}
        )
        return
    if game.end:
        output.say(Text("The game is over."))
        return
    sureness = Text("exact") if is_exact else Text("an estimate, at depth {depth}", depth=depth)
    output.say(Text("Best move: {move}", move=move or Text("pass")))
    output.say(Text("Value: {value} ({sureness})", value=drawing.signed(value), sureness=sureness))
    output.say(Text("Line:"))
    for number, step in enumerate(line, len(game.moves) + 1):
        output.say(f"  {number}. {step} {step.points}" if step else f"  {number}. pass")
