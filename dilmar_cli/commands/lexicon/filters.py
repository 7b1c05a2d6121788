"""The options that choose words, shared by `search` and `export`."""

import re
from collections.abc import Iterable

import click

from dilmar.lexicon import PLAYING, TIERS
from dilmar.support import InputError, Text, clip, not_one_of
from dilmar.wordtools import Filter
from dilmar_cli.commands.declaring import option, option_group
from pipeline import vocabulary

_LENGTHS = re.compile(r"(\d{1,4})?\s*(-|–|—|\.\.|\+)?\s*(\d{1,4})?")
_OPTIONS = (
    click.argument("pattern", required=False, default=""),
    option("--prefix", metavar="LETTERS", default="", help=Text("Words that begin so.")),
    option("--ending", "--suffix", metavar="LETTERS", default="", help=Text("Words that end so.")),
    option("--length", metavar="N[-M]", help=Text("Words of this length: 5, 4-6 or 8+.")),
    option("--pos", metavar="POS", multiple=True, help=Text("Words of this part of speech, or of any of several.")),
    option("--tier", metavar="TIER", multiple=True, help=Text("common, standard or rare, or several of them.")),
    option("--gloss", metavar="TEXT", help=Text("Words whose gloss, in any language, has these words.")),
    option("--vulgar/--no-vulgar", default=None, help=Text("Only vulgar words, or none of them.")),
    option("--doubtful/--no-doubtful", default=None, help=Text("Only doubtful words, or none of them.")),
)


def _chosen_filter(
    pattern: str,
    prefix: str,
    ending: str,
    length: str | None,
    pos: tuple[str, ...],
    tier: tuple[str, ...],
    gloss: str | None,
    vulgar: bool | None,
    doubtful: bool | None,
) -> Filter:
    return Filter(
        pattern, prefix, ending, _read_lengths(length), read_pos(pos), read_tiers(tier), gloss, vulgar, doubtful
    )


filter_options = option_group("wanted", _chosen_filter, *_OPTIONS)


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
