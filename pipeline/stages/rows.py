"""What the stages share for working on the table of rows."""

from collections.abc import Callable

import pandas as pd

from pipeline.report import Notice, Report
from pipeline.vocabulary import GLOSSES


def by_value(column: pd.Series, function: Callable[[str], object]) -> pd.Series:
    """`column.map(function)` for a column with few distinct values: each is worked out once."""
    return column.map({value: function(value) for value in column.unique()})


def looked_up(words: pd.Series, values: pd.Series) -> pd.Series:
    """Each word's value, from a column that is indexed by word; empty where it has none."""
    return words.map(values).astype(object).fillna("")


def has_gloss(rows: pd.DataFrame) -> pd.Series:
    return rows[list(GLOSSES)].ne("").any(axis="columns")


def is_highest(rows: pd.DataFrame) -> pd.Series:
    """For each row, whether no other row of its word outranks it."""
    return rows["rank"].eq(rows.groupby("word", sort=False)["rank"].transform("max"))


def notice(report: Report, code: str, rows: pd.DataFrame, by: str | None = None) -> None:
    """Report `rows` together, or apart for each value of the column `by`."""
    values = rows[by] if by else pd.Series("", index=rows.index)
    counts, first = values.value_counts().to_dict(), ~values.duplicated()
    for value, source, line in zip(values[first], rows["source"][first], rows["line"][first], strict=True):
        report.notices.append(Notice(code, value, counts[value], source, line))
