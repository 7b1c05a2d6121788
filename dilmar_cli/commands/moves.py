import click

from dilmar.board import Move
from dilmar.solver import Solver
from dilmar.support import Text
from dilmar_cli import drawing, output
from dilmar_cli.options import json_option, nodes_option
from dilmar_cli.position import Position, position_options
from dilmar_cli.settings import Settings, warn_if_slow


@click.command()
@position_options
@click.option("--top", metavar="N", type=click.IntRange(0), help="Only the first N moves.")
@click.option("--rank", is_flag=True, help="Order the moves by value, the best first.")
@nodes_option(20_000)
@json_option
@click.pass_obj
def moves(settings: Settings, position: Position, top: int | None, rank: bool, nodes: int) -> None:
    """List the legal moves, longest first or best first.

    \b
    Example:
      dilmar moves --start қалам --after "b2=б бала" --top 5
    """
    game = position.set_up(settings.lexicon)
    warn_if_slow()
    solver = Solver(game, nodes) if rank else None
    found: list[tuple[Move, float]] = solver.ranking() if solver else [(move, 0) for move in game.legal_moves()]
    if settings.json:
        output.print_json(
            [
                output.move_json(move) | ({"value": value, "exact": solver.exact} if solver else {})
                for move, value in found[:top]
            ]
        )
    elif not found:
        output.warn(Text("The game is over.") if game.end else Text("No word can be played; a pass is the only move."))
    elif solver:
        output.say_lines(f"{drawing.signed(value):>5}  {move} {move.points}" for move, value in found[:top])
        if not solver.exact:
            output.warn(Text("The values are estimates, at depth {depth}.", depth=solver.settled.depth))
        if solver.best is None:
            output.warn(Text("A pass is better than any word."))
    else:
        output.say_lines(f"{move} {move.points}" for move, _ in found[:top])
