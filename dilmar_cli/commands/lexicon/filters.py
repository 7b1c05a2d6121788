"""The options that choose words, shared by `search` and `export`."""

import re
from collections.abc import Callable, Iterable
from typing import Any

import click

from dilmar.lexicon import PLAYING, TIERS
from dilmar.support import InputError, Text, clip, not_one_of
from dilmar.wordtools import Filter
from dilmar_cli.options import gathered
from pipeline import vocabulary

_LENGTHS = re.compile(r"(\d{1,4})?\s*(-|–|—|\.\.|\+)?\s*(\d{1,4})?")
_OPTIONS = (
    click.argument("pattern", required=False, default=""),
    click.option("--prefix", metavar="LETTERS", default="", help="Words that begin so."),
    click.option("--ending", "--suffix", metavar="LETTERS", default="", help="Words that end so."),
    click.option("--length", metavar="N[-M]", help="Words of this length: 5, 4-6 or 8+."),
    click.option("--pos", metavar="POS", multiple=True, help="Words of this part of speech, or of any of several."),
    click.option("--tier", metavar="TIER", multiple=True, help="common, standard or rare, or several of them."),
    click.option("--gloss", metavar="TEXT", help="Words whose Russian or English gloss has these words."),
    click.option("--vulgar/--no-vulgar", default=None, help="Only vulgar words, or none of them."),
)


def _gather(take: Callable[[str], Any]) -> Filter:
    spelling = take("pattern"), take("prefix"), take("ending"), _read_lengths(take("length"))
    return Filter(*spelling, read_pos(take("pos")), read_tiers(take("tier")), take("gloss"), take("vulgar"))


filter_options = gathered("wanted", _OPTIONS, _gather)


def read_pos(cells: Iterable[str]) -> list[str]:
    """Parts of speech in any language that a table may use."""
    names = []
    for cell in cells:
        readings, unknown = vocabulary.read_tags(cell)
        if unknown or not readings:
            raise not_one_of(cell, PLAYING)
        names += readings
    return names


def read_tiers(cells: Iterable[str]) -> list[str]:
    names = [name for cell in cells for name in cell.split(",")]
    for name in names:
        if vocabulary.key(name) not in vocabulary.TIER_SPELLINGS:
            raise not_one_of(name, TIERS)
    return [vocabulary.TIER_SPELLINGS[vocabulary.key(name)] for name in names]


def _read_lengths(text: str | None) -> range | None:
    if text is None:
        return None
    least, dash, most = found.groups() if (found := _LENGTHS.fullmatch(text.strip())) else (None, None, None)
    lengths = range(int(least or 0), int(most or 10**6) + 1) if dash else range(int(least or 0), int(least or 0) + 1)
    if not (least or most) or (most and not dash) or not lengths:
        raise InputError("usage", Text("“{value}” is not a length. Write 5, 4-6 or 8+.", value=clip(text)))
    return lengths
