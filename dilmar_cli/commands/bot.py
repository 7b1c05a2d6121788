import sys
from contextlib import closing

import click

from dilmar.bots import BUILT_IN, LONGEST_REQUEST, make_bot, parse_bot, read_request
from dilmar.support import STANDARD_INPUT, InputError, Text
from dilmar_cli.commands.completion import names_or_files
from dilmar_cli.commands.declaring import command
from dilmar_cli.commands.settings import Settings


@command(
    Text("Let another program play against a bot."),
    Text("For each line of JSON on standard input, it prints the bot's move. It ends when its input does."),
    examples=["""echo '{"board": "...../...../қалам/...../.....", "used": []}' | dilmar bot hard"""],
)
@click.argument("name", shell_complete=names_or_files(*BUILT_IN))
@click.pass_obj
def bot(settings: Settings, name: str) -> None:
    lexicon = settings.lexicon
    with closing(make_bot(parse_bot(name), lexicon)) as player:
        for number, line in enumerate(iter(lambda: sys.stdin.buffer.readline(LONGEST_REQUEST), b""), 1):
            if not (request := line.decode("utf-8-sig", "replace").strip()):
                continue
            try:
                game, rng = read_request(lexicon, request)
            except InputError as error:
                raise InputError(error.code, error.text, STANDARD_INPUT, number) from error
            settings.terminal.say(str((None if game.end else player.choose(game, rng)) or "pass"))
