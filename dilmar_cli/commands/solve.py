import sys
from random import Random

import click

import dilmar
from dilmar.bots import BUILT_IN, move_of, parse_bot
from dilmar.solver import SOLVE_NODES
from dilmar.support import Plural, Text
from dilmar_cli.commands.completion import names_or_files
from dilmar_cli.commands.declaring import command, option
from dilmar_cli.commands.options import json_option, nodes_option
from dilmar_cli.commands.position import Position, position_options
from dilmar_cli.commands.settings import Settings
from dilmar_cli.views import moves, solutions

_QUICKLY_SOLVED = 11


@command(
    Text("Find the best move, its value and the play that follows."),
    Text("The value is the mover's points from here on, less the opponent's."),
    examples=["dilmar solve --log game.dilmar --ply 12 --exact"],
)
@position_options
@option("--exact", is_flag=True, help=Text("Search to the end of the game, however long it takes."))
@option(
    "--bot",
    metavar="NAME",
    shell_complete=names_or_files(*BUILT_IN),
    help=Text("Ask this bot for its move instead. A plug-in runs in this process, for debugging."),
)
@option(
    "--seed", metavar="N", type=int, default=0, show_default=True, help=Text("With --bot: the seed of its choices.")
)
@nodes_option(SOLVE_NODES)
@json_option
@click.pass_obj
def solve(settings: Settings, position: Position, exact: bool, bot: str | None, seed: int, nodes: int) -> None:
    game = position.set_up(settings.lexicon)
    settings.warn_if_slow()
    if bot is not None and not game.end:
        move = move_of(parse_bot(bot), game, Random(seed))
        settings.show(
            [f"{move} {move.points}" if move else "pass"], {"bot": bot, "move": move and moves.move_json(move)}
        )
        return
    empty = len(game.empty_cells)
    if exact and empty > _QUICKLY_SOLVED and sys.stderr.isatty():
        settings.terminal.warn(
            Plural(
                "With {count} empty cell this may take very long. Ctrl-C stops it.",
                "With {count} empty cells this may take very long. Ctrl-C stops it.",
                count=empty,
            )
        )
    solution = dilmar.solve(game, nodes=nodes, exact=exact)
    lines = [Text("The game is over.")] if game.end else solutions.solution_lines(solution, len(game.moves) + 1)
    settings.show(lines, solutions.solution_json(solution))
