import click

from dilmar.support import Text
from dilmar.wordtools import AUDIT_RULES, audit_words
from dilmar_cli import output
from dilmar_cli.commands.lexicon.scan import read_texts
from dilmar_cli.options import encoding_option, json_option
from dilmar_cli.settings import Settings


@click.command()
@click.option("--seen", metavar="TEXT", multiple=True, help="Also flag the short words that these texts lack.")
@encoding_option
@json_option
@click.pass_obj
def audit(settings: Settings, seen: tuple[str, ...], encoding: str | None) -> None:
    """List playable words that deserve a second reading.

    They look like an inflected form, a verb or a surname. Many are sound words all the same.

    \b
    Example:
      dilmar --lexicon words.sqlite lexicon audit
    """
    flags = list(audit_words(settings.lexicon, read_texts(seen, encoding) if seen else None))
    if settings.json:
        output.print_json([flag._asdict() for flag in flags])
        return
    if flags:
        output.say(output.table([(word, AUDIT_RULES[rule], base or "") for word, rule, base in flags], "<<<"))
    output.warn(Text("Words found: {count}.", count=len({flag.word for flag in flags})))
