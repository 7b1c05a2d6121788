"""`lexicon add`, `lexicon remove` and `lexicon personal`."""

import click

from dilmar.lexicon import PLAYING, Edit, add_words, read_personal, remove_words
from dilmar.support import Text, not_one_of, personal_file, printable
from dilmar_cli.commands.declaring import command, option
from dilmar_cli.commands.lexicon.filters import read_pos, read_tiers
from dilmar_cli.commands.lexicon.given import GivenWords, word_arguments
from dilmar_cli.commands.options import json_option
from dilmar_cli.commands.settings import Settings
from dilmar_cli.views import words


@command(Text("Let words play, through your personal list."), examples=["dilmar lexicon add лайфхак --pos noun"])
@word_arguments
@option("--pos", metavar="POS", help=Text("The part of speech; noun, if the lexicon has none that plays."))
@option("--tier", metavar="TIER", help=Text("common, standard (the default for a new word) or rare."))
@option("--vulgar/--no-vulgar", default=None, help=Text("No bot plays a vulgar word."))
@json_option
@click.pass_obj
def add(
    settings: Settings,
    given: GivenWords,
    pos: str | None,
    tier: str | None,
    vulgar: bool | None,
) -> None:
    parts = read_pos([pos] if pos else [])
    if not PLAYING.keys() >= set(parts):
        raise not_one_of(str(pos), PLAYING)
    tiers = read_tiers([tier] if tier else [])
    spellings = given.read(settings.progress(), must_be_spelled=True)
    edited = add_words(
        settings.lexicon, personal_file(), spellings, pos=",".join(parts), tier=next(iter(tiers), ""), vulgar=vulgar
    )
    _show(settings, edited.edits, Text("added to your personal list"), Text("it plays already"))


@command(Text("Stop words from playing, through your personal list."), examples=["dilmar lexicon remove лайфхак"])
@word_arguments
@json_option
@click.pass_obj
def remove(settings: Settings, given: GivenWords) -> None:
    edited = remove_words(settings.lexicon, personal_file(), given.read(settings.progress(), must_be_spelled=True))
    _show(settings, edited.edits, Text("it no longer plays"), Text("it did not play before either"))


def _show(settings: Settings, edits: list[Edit], changed: Text, same: Text) -> None:
    as_json = [{**vars(new), "changed": new != old} for old, new in edits]
    settings.show((words.edit_line(edit, changed, same) for edit in edits), as_json)


@command(Text("Show your personal list, and where it is kept."), examples=["dilmar lexicon personal"])
@json_option
@click.pass_obj
def personal(settings: Settings) -> None:
    path = personal_file()
    rows = read_personal(path)
    if settings.json:
        added, removed = ([row.word for row in rows if row.active is active] for active in (True, False))
        settings.terminal.print_json({"file": str(path), "added": added, "removed": removed})
        return
    settings.terminal.say_lines(f"{'+' if row.active else '-'} {row.word}" for row in rows)
    settings.terminal.say(Text("Words: {count}. File: {file}", count=len(rows), file=printable(str(path))))
