"""Stage 3: turn the label cells, in whatever language, into the game's own names."""

import pandas as pd

from dilmar.lexicon import PLAYING
from dilmar.support import InputError, Text, clip
from pipeline.report import Report
from pipeline.sources import BORROWED, BUNDLED, ReadOptions, find_sources
from pipeline.stages.normalise import normalise_rows
from pipeline.stages.read import read_rows
from pipeline.stages.rows import by_value, has_gloss, is_highest, looked_up, notice
from pipeline.vocabulary import FLAGS, GLOSS_ROLES, MARKS, ROLES, TIER_SPELLINGS, key, read_tags


def checked_pos(tag: str) -> str:
    readings, unknown = read_tags(tag)
    if unknown or not readings:
        text = Text("“{tag}” is not a part of speech. Try one of: {names}.", tag=clip(tag), names=list(PLAYING))
        raise InputError("unknown_pos", text)
    return ",".join(readings)


def label_rows(rows: pd.DataFrame, assumed: str, report: Report, borrows_tiers: bool = True) -> pd.DataFrame:
    """Adds `readings` (joined by commas). Makes `active` true or false, a mark yes, no or empty, `tier` a name."""
    notice(
        report,
        "empty_active",
        rows[rows["active"].eq("") & _file_has(rows, "active") & ~(rows["is_correction"] | rows["is_list"])],
    )
    silent = rows["pos"].eq("") & rows["active"].eq("") & ~rows["is_correction"]
    own = _complete_corrections(rows.assign(rank=rows["rank"].mask(silent, BORROWED)))
    rows = _borrow_bundled_labels(own)
    rows = rows if borrows_tiers else rows.assign(tier=own["tier"])
    del own
    tags = rows["pos"].mask(rows["pos"].eq(""), assumed)

    unknown = by_value(tags, lambda cell: tuple(read_tags(cell)[1]))
    notice(report, "unknown_pos", rows.assign(tag=unknown)[unknown.astype(bool)].explode("tag"), "tag")
    active = _translate(rows, "active", FLAGS, report)
    marks = {mark: _translate(rows, mark, FLAGS, report).replace("unknown", "yes") for mark in MARKS}
    tier = _translate(rows, "tier", TIER_SPELLINGS, report)
    return rows.drop(columns="pos").assign(
        readings=by_value(tags, lambda cell: ",".join(read_tags(cell)[0])),
        active=active.isin(["yes", ""]),
        **marks,
        tier=tier.replace("unknown", ""),
    )


def _complete_corrections(rows: pd.DataFrame) -> pd.DataFrame:
    """A correction that gives no part of speech keeps those of the rows that it corrects, and their active flag."""
    blank = rows["is_correction"] & rows["pos"].eq("")
    if not blank.any():
        return rows
    words = rows["word"][blank]
    same = rows[rows["word"].isin(words)]
    tags = same[same["pos"].ne("")].loc[is_highest].groupby("word")["pos"].agg(",".join)
    judging = same[same["pos"].ne("") | same["active"].ne("")].loc[is_highest]
    is_active = by_value(judging["active"], lambda cell: FLAGS.get(key(cell) or "1") == "yes")
    flags = is_active.groupby(judging["word"]).any().map({True: "1", False: "0"})
    return rows.assign(
        pos=rows["pos"].mask(blank, looked_up(words, tags)),
        active=rows["active"].mask(blank & rows["active"].eq(""), looked_up(words, flags)),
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
    plain = ~_file_has(rows, "pos") | (rows["is_list"] & rows["pos"].eq(""))
    if not plain.any():
        return rows
    words = rows["word"][plain]
    bundled = normalise_rows(read_rows(find_sources([BUNDLED]), ReadOptions(), Report()), Report())
    bundled = bundled[bundled["word"].isin(words)]
    # Corrections first, then lower case: where a name and a word are spelled alike, the word's row speaks for both.
    bundled = _complete_corrections(bundled).sort_values(["rank", "case"], ascending=[False, True], kind="stable")
    gaps = ["tier", *MARKS, *GLOSS_ROLES]
    filled = bundled[gaps].mask(bundled[gaps].eq("")).groupby(bundled["word"]).first()
    bundled = bundled.drop_duplicates("word").set_index("word")[["pos", "active"]].join(filled)
    bundled["pos"] = bundled["pos"].replace("unlabelled", "")
    # A list's own gloss must not be credited to the writer of the bundled one.
    unglossed = plain & ~has_gloss(rows)
    empty = {role: unglossed if role in GLOSS_ROLES else plain & rows[role].eq("") for role in ROLES[1:]}
    del empty["checked_by"]
    return rows.assign(**{role: rows[role].mask(empty[role], looked_up(words, bundled[role])) for role in empty})
