"""`lexicon add`, `lexicon remove` and `lexicon personal`."""

import click

from dilmar.kazakh import normalise
from dilmar.lexicon import (
    PLAYING,
    Entry,
    PersonalRow,
    change_personal,
    check_spelling,
    default_pos,
    read_personal,
    why_refused,
)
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
    labels = {"pos": ",".join(parts), "tier": next(iter(read_tiers([tier] if tier else [])), ""), "vulgar": vulgar}
    given = {name: value for name, value in labels.items() if value not in ("", None)}
    listed = _listed(settings, words, file, encoding)
    earlier = {choice.word: choice for choice in read_personal(personal_file()) if choice.active}
    choices = [
        earlier.get(entry.word, _new_choice(entry))._replace(**given)  # type: ignore[arg-type]
        for entry in listed
        if given or entry.word in earlier or not entry.playable
    ]
    _change(settings, listed, choices, Text("added to your personal list"), Text("it plays already"))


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
    listed = _listed(settings, words, file, encoding)
    # A removal made under another lexicon stays, though this one does not play the word.
    removed = {choice.word for choice in read_personal(personal_file()) if not choice.active}
    choices = [PersonalRow(entry.word, active=False) for entry in listed if entry.playable or entry.word in removed]
    _change(settings, listed, choices, Text("it no longer plays"), Text("it did not play before either"))


def _new_choice(entry: Entry) -> PersonalRow:
    """A refused word gets its part of speech in writing, so that the list can serve as a build's corrections."""
    return PersonalRow(entry.word, "" if entry.playable else default_pos(entry))


def _listed(settings: Settings, words: tuple[str, ...], file: str | None, encoding: str | None) -> list[Entry]:
    """The words as the lexicon has them, the personal list apart. One that could never play stops them all."""
    given = list(dict.fromkeys(map(normalise, given_words(words, file, encoding))))
    for word in given:
        check_spelling(word, None if words else file)
    return settings.open_lexicon()._lookup_all(given)


def _change(settings: Settings, listed: list[Entry], choices: list[PersonalRow], changed: Text, same: Text) -> None:
    words = [entry.word for entry in listed]
    before = settings.lexicon._lookup_all(words)
    change_personal(personal_file(), choices, forget=words)
    del settings.lexicon
    pairs = list(zip(before, settings.lexicon._lookup_all(words), strict=True))
    if settings.json:
        output.print_json([{**vars(new), "changed": new != old} for old, new in pairs])
        return
    for old, new in pairs:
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
    choices = read_personal(path)
    if settings.json:
        added, removed = ([choice.word for choice in choices if choice.active is active] for active in (True, False))
        output.print_json({"file": str(path), "added": added, "removed": removed})
        return
    output.say_lines(f"{'+' if choice.active else '-'} {choice.word}" for choice in choices)
    output.say(Text("Words: {count}. File: {file}", count=len(choices), file=printable(str(path))))
