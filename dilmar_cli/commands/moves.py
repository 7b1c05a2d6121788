import click

from dilmar.board import Move
from dilmar.solver import Solver
from dilmar.support import Text
from dilmar_cli.commands.declaring import command, option
from dilmar_cli.commands.options import json_option, nodes_option
from dilmar_cli.commands.position import Position, position_options
from dilmar_cli.commands.settings import Settings
from dilmar_cli.views import moves as move_views


@command(
    Text("List the legal moves, longest first or best first."),
    examples=['dilmar moves --start қалам --after "b2=б бала" --top 5'],
)
@position_options
@option("--top", metavar="N", type=click.IntRange(0), help=Text("Only the first N moves."))
@option("--rank", is_flag=True, help=Text("Order the moves by value, the best first."))
@nodes_option(20_000)
@json_option
@click.pass_obj
def moves(settings: Settings, position: Position, top: int | None, rank: bool, nodes: int) -> None:
    game = position.set_up(settings.lexicon)
    settings.warn_if_slow()
    solver = Solver(game, nodes) if rank else None
    found: list[tuple[Move, float]] = solver.ranking() if solver else [(move, 0) for move in game.legal_moves()]
    if settings.json:
        settings.terminal.print_json(
            [
                move_views.move_json(move) | ({"value": value, "exact": solver.exact} if solver else {})
                for move, value in found[:top]
            ]
        )
    elif not found:
        settings.terminal.warn(
            Text("The game is over.") if game.end else Text("No word can be played; a pass is the only move.")
        )
    elif solver:
        settings.terminal.say_lines(
            f"{move_views.signed(value):>5}  {move} {move.points}" for move, value in found[:top]
        )
        if not solver.exact:
            settings.terminal.warn(Text("The values are estimates, at depth {depth}.", depth=solver.settled.depth))
        if solver.best is None:
            settings.terminal.warn(Text("A pass is better than any word."))
    else:
        settings.terminal.say_lines(f"{move} {move.points}" for move, _ in found[:top])
