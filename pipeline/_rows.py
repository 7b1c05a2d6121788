"""What the stages share for working on the table of rows."""

from collections.abc import Callable

import pandas as pd

from pipeline._report import Notice, Report


def by_value(column: pd.Series, function: Callable[[str], object]) -> pd.Series:
    """`column.map(function)` for a column with few distinct values: each is worked out once."""
    return column.map({value: function(value) for value in column.unique()})


def notice(report: Report, code: str, rows: pd.DataFrame, by: str | None = None) -> None:
    """Report `rows` together, or apart for each value of the column `by`."""
    values = rows[by] if by else pd.Series("", index=rows.index)
    counts, first = values.value_counts().to_dict(), ~values.duplicated()
    for value, source, line in zip(values[first], rows["source"][first], rows["line"][first], strict=True):
        report._notices.append(Notice(code, value, counts[value], source, line))
