"""`lexicon add`, `lexicon remove` and `lexicon personal`."""

import click

from dilmar.lexicon import PLAYING, Edit, Labels, add_words, read_personal, remove_words
from dilmar.support import Text, not_one_of, personal_file, printable
from dilmar_cli.commands.declaring import command, option, option_group
from dilmar_cli.commands.lexicon.filters import read_pos, read_tiers
from dilmar_cli.commands.lexicon.given import GivenWords, word_arguments
from dilmar_cli.commands.options import json_option
from dilmar_cli.commands.settings import Settings
from dilmar_cli.views import words


def _chosen_labels(
    pos: str | None,
    tier: str | None,
    vulgar: bool | None,
    doubtful: bool | None,
    gloss_kk: str | None,
    gloss_ru: str | None,
    gloss_en: str | None,
) -> Labels:
    parts, tiers = read_pos([pos] if pos else []), read_tiers([tier] if tier else [])
    if not PLAYING.keys() >= set(parts):
        raise not_one_of(str(pos), PLAYING)
    return Labels(",".join(parts) or None, next(iter(tiers), None), vulgar, doubtful, gloss_kk, gloss_ru, gloss_en)


@command(Text("Let words play, through your personal list."), examples=["dilmar lexicon add лайфхак --pos noun"])
@word_arguments
@option_group(
    "labels",
    _chosen_labels,
    option("--pos", metavar="POS", help=Text("The part of speech; noun, if the lexicon has none that plays.")),
    option("--tier", metavar="TIER", help=Text("common, standard (the default for a new word) or rare.")),
    option("--vulgar/--no-vulgar", default=None, help=Text("No bot plays a vulgar word.")),
    option("--doubtful/--no-doubtful", default=None, help=Text("No bot plays a doubtful word.")),
    option("--gloss-kk", metavar="TEXT", help=Text("Its meaning in Kazakh.")),
    option("--gloss-ru", metavar="TEXT", help=Text("Its meaning in Russian.")),
    option("--gloss-en", metavar="TEXT", help=Text("Its meaning in English.")),
)
@json_option
@click.pass_obj
def add(settings: Settings, given: GivenWords, labels: Labels) -> None:
    spellings = given.read(settings.progress(), must_be_spelled=True)
    edited = add_words(settings.lexicon, personal_file(), spellings, labels)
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
