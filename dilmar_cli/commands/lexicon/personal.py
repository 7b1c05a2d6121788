"""`lexicon add`, `remove`, `undo` and `personal`."""

import click

from dilmar.kazakh import normalise
from dilmar.lexicon import (
    PLAYING,
    Edit,
    Labels,
    Wish,
    check_spelling,
    edit_words,
    read_personal,
    undo_edit,
)
from dilmar.support import Text, not_one_of, personal_file, printable
from dilmar_cli.commands.declaring import command, option, option_group
from dilmar_cli.commands.lexicon.filters import read_pos, read_tiers
from dilmar_cli.commands.lexicon.given import GivenWords, word_arguments
from dilmar_cli.commands.options import json_option
from dilmar_cli.commands.settings import Settings
from dilmar_cli.views import words
from pipeline.patches import as_patch


def _chosen_labels(
    pos: str | None,
    tier: str | None,
    vulgar: bool | None,
    doubtful: bool | None,
    gloss_kk: str | None,
    gloss_ru: str | None,
    gloss_en: str | None,
    note: str | None,
) -> Labels:
    parts, tiers = read_pos([pos] if pos else []), read_tiers([tier] if tier else [])
    if not PLAYING.keys() >= set(parts):
        raise not_one_of(str(pos), PLAYING)
    return Labels(
        ",".join(parts) or None, next(iter(tiers), None), vulgar, doubtful, gloss_kk, gloss_ru, gloss_en, note
    )


_note_option = option("--note", metavar="TEXT", help=Text("Why; it is kept in the list."))
_dry_run_option = option("--dry-run", is_flag=True, help=Text("Say what would change, and change nothing."))


@command(
    Text("Let words play, through your personal list."),
    Text("A table's own columns count: it may remove and relabel words, and its unmarked rows are left alone."),
    examples=["dilmar lexicon add лайфхак --pos noun"],
)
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
    _note_option,
)
@_dry_run_option
@json_option
@click.pass_obj
def add(settings: Settings, given: GivenWords, labels: Labels, dry_run: bool) -> None:
    patch = as_patch(given.read(settings.progress()), settings.lexicon, labels)
    if patch.unmarked:
        settings.terminal.warn(
            Text("Rows that are not marked to play, and are left alone: {count}.", count=patch.unmarked)
        )
    _edit(settings, patch.wishes, dry_run)


@command(Text("Stop words from playing, through your personal list."), examples=["dilmar lexicon remove лайфхак"])
@word_arguments
@_note_option
@_dry_run_option
@json_option
@click.pass_obj
def remove(settings: Settings, given: GivenWords, note: str | None, dry_run: bool) -> None:
    listed = given.read(settings.progress())
    for word in listed:
        check_spelling(normalise(word.spelling), word.file, word.line)
    _edit(settings, [Wish(word.spelling, False, Labels(note=note)) for word in listed], dry_run)


@command(Text("Take back the last change to your personal list."), examples=["dilmar lexicon undo"])
@json_option
@click.pass_obj
def undo(settings: Settings) -> None:
    _show(settings, undo_edit(settings.lexicon, personal_file()).edits)


def _edit(settings: Settings, wishes: list[Wish], dry_run: bool) -> None:
    edits = edit_words(settings.lexicon, personal_file(), wishes, dry_run=dry_run).edits
    _show(settings, edits)
    if dry_run:
        settings.terminal.warn(Text("Nothing is changed yet. Run it again without --dry-run."))
    elif count := sum(old != new for old, new in edits):
        settings.terminal.warn(Text("Words changed: {count}. To take this back: dilmar lexicon undo", count=count))


def _show(settings: Settings, edits: list[Edit]) -> None:
    as_json = [{**vars(new), "changed": new != old} for old, new in edits] if settings.json else None
    settings.show(map(words.edit_line, edits), as_json)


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
    settings.terminal.say_lines(
        f"{'+' if row.active else '-'} {row.word}" + (f"  # {printable(row.note)}" if row.note else "") for row in rows
    )
    settings.terminal.say(Text("Words: {count}. File: {file}", count=len(rows), file=printable(str(path))))
