import click

from dilmar.lexicon import OTHER_READINGS, PLAYING, Entry
from dilmar.support import Text, clip, printable
from dilmar.wordtools import Filter, search_words
from dilmar_cli import output
from dilmar_cli.commands.lexicon.filters import filter_options
from dilmar_cli.commands.lexicon.words import tier_name
from dilmar_cli.meanings import gloss, gloss_credits
from dilmar_cli.messages import translate
from dilmar_cli.options import json_option
from dilmar_cli.settings import Settings


@click.command()
@filter_options
@click.option("--top", metavar="N", type=click.IntRange(1), help="Show only the first N words.")
@json_option
@click.pass_obj
def search(settings: Settings, wanted: Filter, top: int | None) -> None:
    """Find playable words by spelling, label or gloss.

    In PATTERN, ? stands for one letter, * for any number, and [қк] for one of those. Exits with 1 if no word fits.

    \b
    Example:
      dilmar lexicon search "б?л*" --length 4-5 --tier common
      dilmar lexicon search --gloss horse
    """
    found = search_words(settings.lexicon, wanted)
    shown = found[:top]
    if settings.json:
        output.print_json([vars(entry) for entry in shown])
    else:
        rows = [
            (entry.word, _parts_of_speech(entry), tier_name(entry), printable(clip(gloss(entry)))) for entry in shown
        ]
        if rows:
            output.say(output.table(rows, "<<<<"))
        count = Text("Words found: {count}.", count=len(found))
        credits = gloss_credits(shown)
        output.warn(Text("{text} [{notes}]", text=count, notes=credits) if credits else count)
    raise click.exceptions.Exit(0 if found else 1)


def _parts_of_speech(entry: Entry) -> str:
    """Those that do not play stand in brackets."""
    playing, others = (
        ", ".join(translate(names[pos]) for pos in entry.pos if pos in names) for names in (PLAYING, OTHER_READINGS)
    )
    return f"{playing} ({others})" if others else playing
