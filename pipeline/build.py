"""The stages of a build, in order."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from dilmar.support import QUIET, InputError, Progress, Text, not_one_of
from pipeline.report import EmptyLexiconError, Report
from pipeline.sources import FORMATS, PREFERENCES, ReadOptions, Source, StrPath, bundled_stamp, find_sources

_MAX_COLUMN = 1000


def build_lexicon(
    sources: StrPath | Iterable[StrPath],
    out: StrPath,
    *,
    corrections: StrPath | Iterable[StrPath] = (),
    prefer: str = "last",
    assume_pos: str | None = None,
    encoding: str | None = None,
    columns: Mapping[str, str] | None = None,
    sheet: str | None = None,
    format: str | None = None,
    ignore_capitals: bool = False,
    frequencies: StrPath | None = None,
) -> Report:
    """Build a lexicon from word lists, or folders of them. `out` is replaced only when the new one is whole."""
    _check_choice(prefer, PREFERENCES)
    files = find_sources(_paths(sources), _paths(corrections), prefer)
    return build_from(
        files, Path(out), ReadOptions(encoding, columns or {}, sheet, format, ignore_capitals), assume_pos, frequencies
    )


def build_from(
    files: Sequence[Source],
    out: Path,
    options: ReadOptions,
    assume_pos: str | None,
    frequencies: StrPath | None,
    progress: Progress = QUIET,
) -> Report:
    from pipeline.stages import (
        checked_pos,
        drop_capitalised,
        drop_misspelt,
        keep_active_nominals,
        label_rows,
        merge_duplicates,
        normalise_rows,
        overrule_rows,
        read_rows,
        refuse_other_file,
        set_tiers,
        store_lexicon,
    )

    _check_options(options)
    assumed = checked_pos(assume_pos) if assume_pos else ""
    refuse_other_file(out)
    stamp = "" if assumed or frequencies or options.ignore_capitals else bundled_stamp(files)
    report = Report()

    rows = read_rows(files, options, report, progress)
    report.read = len(rows)
    progress.update(Text("Normalising"), report.read)
    rows = normalise_rows(rows, report)
    progress.update(Text("Labelling"), report.read)
    rows = label_rows(rows, assumed, report, borrows_tiers=frequencies is None)
    progress.update(Text("Filtering"), report.read)
    rows = drop_misspelt(rows, report)
    rows = keep_active_nominals(rows)
    rows = rows if options.ignore_capitals else drop_capitalised(rows, report)
    progress.update(Text("Merging"), report.read)
    words, refused = merge_duplicates(overrule_rows(rows, report))
    del rows

    report.playable = len(words)
    report.dropped = {str(reason): int(count) for reason, count in refused["reason"].value_counts().items()}
    if words.empty:
        raise EmptyLexiconError(report)
    if frequencies is not None:
        words = set_tiers(words, Source(Path(frequencies), os.fspath(frequencies)), options, report)
    progress.update(Text("Storing"), report.read)
    report.fingerprint = store_lexicon(words, refused, out, stamp)
    return report


def _paths(given: StrPath | Iterable[StrPath]) -> Iterable[StrPath]:
    return [given] if isinstance(given, str | os.PathLike) else given


def _check_options(options: ReadOptions) -> None:
    from pipeline.vocabulary import ROLES

    if options.format:
        _check_choice(options.format, list(dict.fromkeys(FORMATS.values())))
    for role, title in options.columns.items():
        _check_choice(role, ROLES)
        if not title.strip() or (title.isdecimal() and not (len(title) < 5 and 1 <= int(title) <= _MAX_COLUMN)):
            text = Text("Name a column by its title or its number from 1: --column word=Lemma, or --column pos=2.")
            raise InputError("usage", text)


def _check_choice(value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise not_one_of(value, choices)
