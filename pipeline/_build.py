"""The stages of a build, in order."""

import os
from collections.abc import Iterable
from pathlib import Path

from pipeline._report import EmptyLexiconError, Report
from pipeline._sources import bundled_stamp, find_sources

StrPath = str | os.PathLike[str]


def build_lexicon(
    sources: StrPath | Iterable[StrPath],
    out: StrPath,
    *,
    assume_pos: str | None = None,
    encoding: str | None = None,
) -> Report:
    """Build a lexicon from tables, or folders of them. `out` is replaced only when the new one is whole."""
    # The stages import pandas, which opening a built lexicon must not pay for.
    from pipeline import _filter, _label, _merge, _normalise, _read, _store

    files = find_sources([sources] if isinstance(sources, str | os.PathLike) else sources)
    assumed = _label.checked_pos(assume_pos) if assume_pos else ""
    _store.refuse_other_file(Path(out))
    stamp = "" if assumed or encoding else bundled_stamp(files)
    report = Report()

    rows = _read.read(files, encoding, report)
    rows = _normalise.normalise(rows, report)
    rows = _label.label(rows, assumed, report)
    rows = _filter.drop_misspelt(rows)
    rows = _filter.keep_active_nominals(rows)
    rows = _filter.drop_capitalised(rows, report)
    words, refused = _merge.merge_duplicates(rows)

    report.read, report.playable = len(rows), len(words)
    report.dropped = {str(reason): int(count) for reason, count in refused["reason"].value_counts().items()}
    if words.empty:
        raise EmptyLexiconError(report)
    report.fingerprint = _store.store(words, refused, Path(out), stamp)
    return report
