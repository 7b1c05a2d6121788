"""Stage 5: where sources disagree on a word, the one of higher rank decides."""

import pandas as pd

from pipeline.report import Report
from pipeline.stages.rows import is_highest, notice


def overrule_rows(rows: pd.DataFrame, report: Report) -> pd.DataFrame:
    """Adds `outranked`. Such a row that would give another verdict gets the reason `overruled`."""
    # Арман the name says nothing of арман the word, and nor does a row with no label.
    named = rows["case"].ne("lower") & rows["reason"].isin(("proper_noun", "abbreviation"))
    speaks = ~rows["reason"].isin(("unlabelled", "other_language")) & (rows["is_correction"] | ~named)
    if rows["rank"][speaks].nunique() < 2:
        return rows.assign(outranked=False)
    shared = rows.loc[speaks & rows["word"].duplicated(keep=False), ["word", "rank", "is_correction", "reason"]]
    is_top = is_highest(shared)
    # The empty reason sorts first: one top row that plays is the verdict.
    top = shared[is_top].sort_values("reason").drop_duplicates("word").set_index("word")
    lower = shared[~is_top]
    verdicts = lower["word"].map(top["reason"])
    flipped = lower["reason"].eq("") != verdicts.eq("")
    notice(report, "overruled", rows.loc[lower.index[flipped & ~lower["word"].isin(top.index[top["is_correction"]])]])
    differing = rows.index.isin(lower.index[lower["reason"].ne(verdicts)])
    return rows.assign(outranked=rows.index.isin(lower.index), reason=rows["reason"].mask(differing, "overruled"))
