"""Stage 2: give each word the spelling that the game uses, and note how it was capitalised."""

import pandas as pd

from dilmar.kazakh import fold, in_alphabet, mend, tidy
from pipeline.report import Report
from pipeline.stages.rows import notice


def normalise_rows(rows: pd.DataFrame, report: Report) -> pd.DataFrame:
    """Adds `word`, and `case`: lower, title or upper. The steps are `dilmar.normalise`'s, counted one by one."""
    todo = ~rows["spelling"].map(in_alphabet).astype(bool)
    written = rows["spelling"][todo]
    tidied = written.map(tidy)
    mended = tidied.map(mend)
    report.mended = {
        "marks": int((tidied != written).sum()),
        "look_alikes": int((mended != tidied).sum()),
        "yo": sum("ё" in word.lower() for word in mended),
    }
    notice(report, "lost_letters", rows.loc[[at for at, word in written.items() if "?" in word]])
    notice(report, "empty_word", rows[rows["spelling"].eq("")])
    return rows.assign(
        word=rows["spelling"].mask(todo, mended.map(fold)),
        case=mended.map(_case).astype(object).reindex(rows.index, fill_value="lower"),
    )


def _case(word: str) -> str:
    capitals = sum(map(str.isupper, word))
    return "upper" if capitals > 1 else "title" if capitals else "lower"
