import click

from dilmar.support import Text
from dilmar.wordtools import AUDIT_RULES, audit_words, read_texts
from dilmar_cli.commands.completion import FILES
from dilmar_cli.commands.declaring import command, option
from dilmar_cli.commands.options import encoding_option, json_option
from dilmar_cli.commands.settings import Settings
from dilmar_cli.views import Columns


@command(
    Text("List playable words that deserve a second reading."),
    Text("They look like an inflected form, a verb or a surname. Many are sound words all the same."),
    examples=["dilmar --lexicon words.sqlite lexicon audit"],
)
@option(
    "--seen",
    metavar="TEXT",
    shell_complete=FILES,
    multiple=True,
    help=Text("Also flag the short words that these texts lack."),
)
@encoding_option
@json_option
@click.pass_obj
def audit(settings: Settings, seen: tuple[str, ...], encoding: str | None) -> None:
    flags = list(audit_words(settings.lexicon, read_texts(seen, encoding).counts if seen else None))
    if settings.json:
        settings.terminal.print_json([flag._asdict() for flag in flags])
        return
    if flags:
        settings.terminal.say(Columns([(word, AUDIT_RULES[rule], base or "") for word, rule, base in flags], "<<<"))
    settings.terminal.warn(Text("Words found: {count}.", count=len({flag.word for flag in flags})))
