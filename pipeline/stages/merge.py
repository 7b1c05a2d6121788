"""Stage 6: make one word of all the rows that spell it."""

import pandas as pd

from dilmar.kazakh import alphabet_key
from dilmar.lexicon import PLAYING, TIERS
from pipeline.stages.rows import by_value, has_gloss, looked_up
from pipeline.vocabulary import GLOSSES, MARKS

_NOT_PARTS_OF_SPEECH = ("inflected", "not_a_word", "other_language", "")
_TIER_ORDER = {tier: place for place, tier in enumerate(TIERS)}
_MARK_ORDER = {"yes": 0, "no": 1}


def merge_duplicates(rows: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The playable words in alphabet order, and all the other rows. A word plays if one of its rows does.

    Each label comes from the rows of highest rank that give it. Among those a word takes all the parts of speech,
    the commonest tier, a mark if any has one, and the first gloss.
    """
    rows = rows.assign(pos=by_value(rows["readings"], _parts_of_speech))
    plays = rows["reason"].eq("")
    deciding = rows["word"][plays & ~rows["outranked"]]
    is_word = rows.index.isin(deciding.index[~deciding.duplicated()])
    words = rows.loc[is_word, ["word", "pos", "source", "line"]]

    tiers = _best(rows.loc[plays & rows["tier"].ne(""), ["word", "rank", "tier"]], "tier", _TIER_ORDER)
    marks = {mark: _best(rows.loc[rows[mark].ne(""), ["word", "rank", mark]], mark, _MARK_ORDER) for mark in MARKS}
    words = words.assign(
        pos=_pool_parts_of_speech(words, rows.loc[rows["active"] & ~rows["outranked"] & ~is_word, ["word", "pos"]]),
        tier=looked_up(words["word"], tiers["tier"]),
        **{mark: looked_up(words["word"], best[mark]).eq("yes") for mark, best in marks.items()},
        checked_by=looked_up(
            words["word"],
            _best(rows.loc[plays & rows["checked_by"].ne(""), ["word", "rank", "checked_by"]])["checked_by"],
        ),
        **_glosses(words["word"], rows.loc[plays & has_gloss(rows)]),
    )
    refused = rows.loc[~is_word, ["word", "spelling", "pos", "reason", "source", "line", "checked_by"]]
    refused = refused.assign(reason=refused["reason"].replace("", "duplicate"))
    return words.sort_values("word", key=lambda column: column.map(alphabet_key)), refused


def _best(rows: pd.DataFrame, label: str = "", order: dict[str, int] | None = None) -> pd.DataFrame:
    """For each word, its first row of the highest rank; with `order`, the one whose label comes first in it."""
    if order:
        rows = rows.sort_values(label, key=lambda values: values.map(order), kind="stable")
    return rows.sort_values("rank", ascending=False, kind="stable").drop_duplicates("word").set_index("word")


def _glosses(words: pd.Series, rows: pd.DataFrame) -> dict[str, pd.Series]:
    """Each language's gloss is chosen apart, so the credit may name several writers."""
    best = {role: _best(rows.loc[rows[role].ne(""), ["word", "rank", role, "gloss_by"]]) for role in GLOSSES}
    writers = (looked_up(words, chosen["gloss_by"]).tolist() for chosen in best.values())
    credits = [" + ".join(filter(None, dict.fromkeys(names))) for names in zip(*writers, strict=True)]
    glosses = {role: looked_up(words, chosen[role]) for role, chosen in best.items()}
    return {**glosses, "gloss_by": pd.Series(credits, words.index, dtype=object)}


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
