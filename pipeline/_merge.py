"""Stage 5: make one word of all the rows that spell it."""

import pandas as pd

from dilmar._alphabet import alphabet_key
from dilmar._labels import PLAYING, TIERS
from pipeline._rows import by_value

_NOT_PARTS_OF_SPEECH = ("inflected", "not_a_word", "")
_TIER_RANKS = {tier: rank for rank, tier in enumerate((*TIERS, ""))}


def merge_duplicates(rows: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The playable words in alphabet order, and all the other rows. A word plays if one of its rows does.

    It takes the parts of speech of all its active rows, its commonest tier, and any row's vulgar flag.
    """
    rows = rows.assign(pos=by_value(rows["readings"], _parts_of_speech))
    playing = rows[rows["reason"].eq("")]
    repeats = playing.index[playing["word"].duplicated()]
    words = playing.drop(repeats)

    best_tiers = playing.sort_values("tier", key=lambda tiers: tiers.map(_TIER_RANKS)).drop_duplicates("word")
    words = words.assign(
        pos=_pool_parts_of_speech(words, rows[rows["active"] & ~rows.index.isin(words.index)]),
        tier=words["word"].map(best_tiers.set_index("word")["tier"]),
        vulgar=words["word"].isin(rows["word"][rows["vulgar"]]),
    )
    refused = rows.drop(words.index)
    refused = refused.assign(reason=refused["reason"].replace("", "duplicate"))
    return words.sort_values("word", key=lambda column: column.map(alphabet_key)), refused


def _pool_parts_of_speech(words: pd.DataFrame, others: pd.DataFrame) -> list[str]:
    others = others[others["word"].isin(words["word"])].drop_duplicates(["word", "pos"])
    more: dict[str, str] = {}
    for word, pos in zip(others["word"], others["pos"], strict=True):
        more[word] = f"{more.get(word, '')},{pos}"
    return [
        _parts_of_speech(pos + more[word]) if word in more else pos
        for word, pos in zip(words["word"], words["pos"], strict=True)
    ]


def _parts_of_speech(readings: str) -> str:
    """The readings that are parts of speech, once each, with those that play first."""
    names = dict.fromkeys(name for name in readings.split(",") if name not in _NOT_PARTS_OF_SPEECH)
    return ",".join(sorted(names, key=lambda name: name not in PLAYING))
