"""`lexicon stats` and `lexicon diff`."""

from collections.abc import Iterable

import click

from dilmar.lexicon import PLAYING, TIER_NAMES, Lexicon, why_refused
from dilmar.support import Text, clip
from dilmar.wordtools import difference, stats_of
from dilmar_cli import output
from dilmar_cli.meanings import playing_pos
from dilmar_cli.options import json_option
from dilmar_cli.settings import Settings

_BAR_WIDTH = 40


@click.command()
@json_option
@click.pass_obj
def stats(settings: Settings) -> None:
    """Count the words by length, label and first letter.

    \b
    Example:
      dilmar lexicon stats
    """
    figures = stats_of(settings.lexicon)
    if settings.json:
        output.print_json(figures._asdict())
        return
    totals = [
        (Text("Playable words"), figures.playable),
        (Text("With a gloss"), figures.glossed),
        (Text("Vulgar"), figures.vulgar),
        (Text("Changed by the personal list"), figures.personal),
        (Text("Fingerprint"), figures.fingerprint),
    ]
    output.say(output.table(totals, "<>"))
    _chart(Text("By length"), figures.by_length.items())
    _chart(Text("By part of speech"), ((PLAYING[pos], count) for pos, count in figures.by_pos.items()))
    _chart(Text("By tier"), ((TIER_NAMES.get(tier, "—"), count) for tier, count in figures.by_tier.items()))
    _chart(Text("By first letter"), figures.by_first_letter.items())
    _chart(Text("Rows dropped"), figures.dropped.items())


def _chart(title: Text, counts: Iterable[tuple[object, int]]) -> None:
    rows = list(counts)
    if rows:
        most = max(count for _, count in rows)
        bars = [("", name, count, "█" * round(_BAR_WIDTH * count / most) or "▏") for name, count in rows]
        output.say_lines(["", title, output.table(bars, "<<><")])


@click.command()
@click.argument("old")
@click.argument("new")
@json_option
@click.pass_obj
def diff(settings: Settings, old: str, new: str) -> None:
    """Show how two built lexicons differ.

    A word is added (+), removed (-) or relabelled (~). The personal list is left out of both.

    \b
    Example:
      dilmar lexicon diff old.sqlite new.sqlite
    """
    added, removed, changed = difference(Lexicon(old), Lexicon(new))
    if settings.json:
        output.print_json(
            {
                "added": [entry.word for entry in added],
                "removed": [entry.word for entry in removed],
                "reasons": {entry.word: entry.reason for entry in removed},
                "changed": [change._asdict() for change in changed],
            }
        )
        return
    output.say_lines(Text("+ {word} ({why})", word=entry.word, why=playing_pos(entry)) for entry in added)
    output.say_lines(Text("- {word} ({why})", word=entry.word, why=why_refused(entry)) for entry in removed)
    output.say_lines(
        Text("~ {word} ({label}: {old} → {new})", word=word, label=label, old=_shown(before), new=_shown(after))
        for word, label, before, after in changed
    )
    counts = len(added), len(removed), len({change.word for change in changed})
    output.say(
        Text(
            "Added: {added}. Removed: {removed}. Relabelled: {changed}.",
            added=counts[0],
            removed=counts[1],
            changed=counts[2],
        )
    )


def _shown(label: object) -> str:
    if isinstance(label, bool):
        return str(int(label))
    return ", ".join(label) if isinstance(label, tuple) else clip(str(label or "—"))
