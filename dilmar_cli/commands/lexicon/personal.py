"""`lexicon add`, `lexicon remove` and `lexicon personal`."""

import click

from dilmar.lexicon import PLAYING, Edit, add_words, read_personal, remove_words, why_refused
from dilmar.support import Text, not_one_of, personal_file, printable
from dilmar_cli import output
from dilmar_cli.commands.lexicon.filters import read_pos, read_tiers
from dilmar_cli.commands.lexicon.words import given_words, word_arguments
from dilmar_cli.options import json_option
from dilmar_cli.settings import Settings


@click.command()
@word_arguments
@click.option("--pos", metavar="POS", help="The part of speech; noun, if the lexicon has none that plays.")
@click.option("--tier", metavar="TIER", help="common, standard (the default for a new word) or rare.")
@click.option("--vulgar/--no-vulgar", default=None, help="No bot plays a vulgar word.")
@json_option
@click.pass_obj
def add(
    settings: Settings,
    words: tuple[str, ...],
    file: str | None,
    encoding: str | None,
    pos: str | None,
    tier: str | None,
    vulgar: bool | None,
) -> None:
    """Let words play, through your personal list.

    \b
    Example:
      dilmar lexicon add лайфхак --pos noun
    """
    parts = read_pos([pos] if pos else [])
    if not PLAYING.keys() >= set(parts):
        raise not_one_of(str(pos), PLAYING)
    tiers = read_tiers([tier] if tier else [])
    given = given_words(words, file, encoding)
    edited = add_words(
        settings.lexicon, personal_file(), given, pos=",".join(parts), tier=next(iter(tiers), ""), vulgar=vulgar
    )
    _show(settings, edited.edits, Text("added to your personal list"), Text("it plays already"))


@click.command()
@word_arguments
@json_option
@click.pass_obj
def remove(settings: Settings, words: tuple[str, ...], file: str | None, encoding: str | None) -> None:
    """Stop words from playing, through your personal list.

    \b
    Example:
      dilmar lexicon remove лайфхак
    """
    edited = remove_words(settings.lexicon, personal_file(), given_words(words, file, encoding))
    _show(settings, edited.edits, Text("it no longer plays"), Text("it did not play before either"))


def _show(settings: Settings, edits: list[Edit], changed: Text, same: Text) -> None:
    if settings.json:
        output.print_json([{**vars(new), "changed": new != old} for old, new in edits])
        return
    for old, new in edits:
        restored = new.playable and not new.personal
        outcome = same if new == old else Text("it plays again") if restored else changed
        if new.playable and new.personal and old.reason not in (None, "unknown"):
            outcome = Text("{text}, though {reason}", text=outcome, reason=why_refused(old))
        output.say(Text("{word}: {outcome}.", word=new.word, outcome=outcome))


@click.command()
@json_option
@click.pass_obj
def personal(settings: Settings) -> None:
    """Show your personal list, and where it is kept.

    \b
    Example:
      dilmar lexicon personal
    """
    path = personal_file()
    rows = read_personal(path)
    if settings.json:
        added, removed = ([row.word for row in rows if row.active is active] for active in (True, False))
        output.print_json({"file": str(path), "added": added, "removed": removed})
        return
    output.say_lines(f"{'+' if row.active else '-'} {row.word}" for row in rows)
    output.say(Text("Words: {count}. File: {file}", count=len(rows), file=printable(str(path))))
