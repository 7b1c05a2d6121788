"""Stage 3: turn the label cells, in whatever language, into the game's own names."""

import pandas as pd

from dilmar import InputError
from dilmar._labels import PLAYING
from dilmar._text import Text, clip
from pipeline._normalise import normalise
from pipeline._read import read
from pipeline._report import Report
from pipeline._rows import by_value, notice
from pipeline._sources import BUNDLED, find_sources
from pipeline._vocabulary import FLAGS, TIERS, key, read_tags


def checked_pos(tag: str) -> str:
    readings, unknown = read_tags(tag)
    if unknown or not readings:
        text = Text("“{tag}” is not a part of speech. Try one of: {names}.", tag=clip(tag), names=list(PLAYING))
        raise InputError("unknown_pos", text)
    return ",".join(readings)


def label(rows: pd.DataFrame, assumed: str, report: Report) -> pd.DataFrame:
    """Adds `readings` (joined by commas), and makes `active` and `vulgar` true or false and `tier` a known name."""
    blank_flags = rows["active"].eq("") & _file_has(rows, "active")
    notice(report, "empty_active", rows[blank_flags])
    rows = _borrow_bundled_labels(rows)
    tags = rows["pos"].mask(rows["pos"].eq(""), assumed)

    unknown = by_value(tags, lambda cell: tuple(read_tags(cell)[1]))
    notice(report, "unknown_pos", rows.assign(tag=unknown)[unknown.astype(bool)].explode("tag"), "tag")
    active = _translate(rows, "active", FLAGS, report)
    vulgar = _translate(rows, "vulgar", FLAGS, report)
    tier = _translate(rows, "tier", TIERS, report)
    return rows.drop(columns="pos").assign(
        readings=by_value(tags, lambda cell: ",".join(read_tags(cell)[0])),
        active=active.isin(["yes", ""]),
        vulgar=~vulgar.isin(["no", ""]),
        tier=tier.replace("unknown", ""),
    )


def _translate(rows: pd.DataFrame, column: str, names: dict[str, str], report: Report) -> pd.Series:
    meanings = by_value(rows[column], lambda cell: names.get(key(cell), "unknown") if key(cell) else "")
    notice(report, f"unknown_{column}", rows[meanings.eq("unknown")], column)
    return meanings


def _file_has(rows: pd.DataFrame, column: str) -> pd.Series:
    """For each row, whether any row of its file fills the column."""
    return rows[column].ne("").groupby(rows["source"]).transform("any")


def _borrow_bundled_labels(rows: pd.DataFrame) -> pd.DataFrame:
    """Fill the empty label cells of lists that have no parts of speech from the bundled tables."""
    plain = ~_file_has(rows, "pos")
    if not plain.any():
        return rows
    bundled = normalise(read(find_sources([BUNDLED]), None, Report()), Report())
    # Lower case first: where a name and a word are spelled alike, the word's row speaks for both.
    bundled = bundled.sort_values("case", kind="stable").drop_duplicates("word").set_index("word")
    bundled["pos"] = bundled["pos"].replace("unlabelled", "")
    words = rows["word"][plain]
    return rows.assign(
        **{
            column: rows[column].mask(plain & rows[column].eq(""), words.map(bundled[column]).fillna(""))
            for column in ("pos", "active", "tier", "vulgar")
        }
    )
