"""Stage 4: give each row that cannot play its `reason`. No row is removed, so that all can be accounted for."""

import pandas as pd

from dilmar.lexicon import PLAYING, spelling_fault
from pipeline.report import Report
from pipeline.stages.rows import by_value, notice

# Capitals mean something in a file where at least this share of the words is in lower case.
_LOWER_CASE_SHARE = 0.25
_CAPITALS = {"title": "proper_noun", "upper": "abbreviation"}


def drop_misspelt(rows: pd.DataFrame, report: Report) -> pd.DataFrame:
    """Refuse words of other languages, with other characters than the 41 letters, or that fit no board."""
    faults = rows["word"].map(lambda word: spelling_fault(word) or "").astype(object)
    faults = faults.mask(rows["readings"].eq("other_language"), "other_language")
    notice(report, "bad_characters", rows[faults.eq("bad_characters")])
    return rows.assign(reason=faults)


def keep_active_nominals(rows: pd.DataFrame) -> pd.DataFrame:
    """Keep active rows with a reading that plays. Verbs, names, abbreviations and inflected forms go here."""
    rows = _refuse(rows, by_value(rows["readings"], _refusal))
    return _refuse(rows, rows["active"].map({True: "", False: "inactive"}), instead_of=("", "unlabelled"))


def drop_capitalised(rows: pd.DataFrame, report: Report) -> pd.DataFrame:
    """Refuse the names and abbreviations that only their capitals mark."""
    capitals_count = rows["case"].eq("lower").groupby(rows["source"]).transform("mean") >= _LOWER_CASE_SHARE
    marked = rows["case"].map(_CAPITALS).where(capitals_count).fillna("")
    notice(report, "capitalised", rows[marked.ne("") & rows["reason"].eq("")])
    return _refuse(rows, marked, instead_of=("", "unlabelled"))


def _refusal(readings: str) -> str:
    """Nothing if one reading plays; else the first reading, which is the most usual."""
    names = readings.split(",")
    return "" if PLAYING.keys() & names else names[0] or "unlabelled"


def _refuse(rows: pd.DataFrame, reasons: pd.Series, instead_of: tuple[str, ...] = ("",)) -> pd.DataFrame:
    return rows.assign(reason=rows["reason"].mask(rows["reason"].isin(instead_of) & reasons.ne(""), reasons))
