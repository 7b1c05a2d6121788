from itertools import islice

import click

from dilmar.lexicon import with_suggestions
from dilmar.support import Text
from dilmar_cli.commands.declaring import command
from dilmar_cli.commands.lexicon.given import GivenWords, word_arguments
from dilmar_cli.commands.options import json_option
from dilmar_cli.commands.settings import Settings
from dilmar_cli.views import words

# Near spellings cost far more than a verdict, and nobody reads a million of them.
_SUGGESTED_FOR = 10_000


@command(
    Text("Say whether words play, and if not, why."),
    Text("Exits with 0 if all do and 1 if any does not."),
    examples=["dilmar lexicon check бала бару балаларға китап"],
)
@word_arguments
@json_option
@click.pass_obj
def check(settings: Settings, given: GivenWords) -> None:
    entries = settings.lexicon.lookup_all(word.spelling for word in given.read(settings.progress(), check=False))
    refused = islice((entry for entry in entries if not entry.playable), _SUGGESTED_FOR)
    near = {entry.word: settings.lexicon.suggestions_for(entry) for entry in refused}
    if settings.json:
        settings.terminal.print_json([{**vars(entry), "suggestions": near.get(entry.word, [])} for entry in entries])
    else:
        lines = (with_suggestions(words.verdict_line(entry), near.get(entry.word, [])) for entry in entries)
        settings.terminal.say_lines(map(words.with_notes, lines, map(words.provenance, entries)))
        for note in words.model_notes(entries):
            settings.terminal.warn(note)
    raise click.exceptions.Exit(0 if all(entry.playable for entry in entries) else 1)
