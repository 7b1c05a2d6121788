import click

from dilmar.support import Text
from dilmar.wordtools import Filter, search_words
from dilmar_cli.commands.declaring import command, option
from dilmar_cli.commands.lexicon.filters import filter_options
from dilmar_cli.commands.options import json_option
from dilmar_cli.commands.settings import Settings
from dilmar_cli.views import words


@command(
    Text("Find playable words by spelling, label or gloss."),
    Text(
        "In PATTERN, ? stands for one letter, * for any number, and [қк] for one of those. Exits with 1 if no"
        " word fits."
    ),
    examples=['dilmar lexicon search "б?л*" --length 4-5 --tier common', "dilmar lexicon search --gloss horse"],
)
@filter_options
@option("--top", metavar="N", type=click.IntRange(1), help=Text("Show only the first N words."))
@json_option
@click.pass_obj
def search(settings: Settings, wanted: Filter, top: int | None) -> None:
    found = search_words(settings.lexicon, wanted)
    shown = found[:top]
    if settings.json:
        settings.terminal.print_json([vars(entry) for entry in shown])
    else:
        if shown:
            settings.terminal.say(words.entry_table(shown))
        count = Text("Words found: {count}.", count=len(found))
        settings.terminal.warn(words.with_notes(count, words.gloss_credits(shown)))
        for note in words.model_notes(shown):
            settings.terminal.warn(note)
    raise click.exceptions.Exit(0 if found else 1)
