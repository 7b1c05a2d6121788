from itertools import islice

import click

from dilmar.lexicon import Entry, why_refused, with_suggestions
from dilmar.support import Text, clip
from dilmar_cli import output
from dilmar_cli.commands.lexicon.words import given_words, word_arguments
from dilmar_cli.meanings import gloss, gloss_credits, playing_pos
from dilmar_cli.options import json_option
from dilmar_cli.settings import Settings

# Near spellings cost far more than a verdict, and nobody reads a million of them.
_SUGGESTED_FOR = 10_000


@click.command()
@word_arguments
@json_option
@click.pass_obj
def check(settings: Settings, words: tuple[str, ...], file: str | None, encoding: str | None) -> None:
    """Say whether words play, and if not, why.

    Exits with 0 if all do and 1 if any does not.

    \b
    Example:
      dilmar lexicon check бала бару балаларға китап
    """
    given = given_words(words, file, encoding)
    entries = settings.lexicon.lookup_all(given)
    refused = islice((entry for entry in entries if not entry.playable), _SUGGESTED_FOR)
    near = {entry.word: settings.lexicon.suggestions_for(entry) for entry in refused}
    if settings.json:
        output.print_json([{**vars(entry), "suggestions": near.get(entry.word, [])} for entry in entries])
    else:
        output.say_lines(with_suggestions(_verdict(entry), near.get(entry.word, [])) for entry in entries)
    raise click.exceptions.Exit(0 if all(entry.playable for entry in entries) else 1)


def _verdict(entry: Entry) -> Text:
    if not entry.playable:
        return Text("{word}: does not play: {reason}.", word=clip(entry.word), reason=why_refused(entry))
    text = Text("{word}: plays ({pos})", word=entry.word, pos=playing_pos(entry))
    if gloss(entry):
        text = Text("{text}: {gloss}", text=text, gloss=gloss(entry))
    notes = gloss_credits([entry])
    notes += [Text("personal list")] if entry.personal else []
    return Text("{text} [{notes}]", text=text, notes=notes) if notes else text
