"""The report of a lexicon build."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from dilmar.support import Joined, Text, clip
from dilmar_cli.views.tables import Columns
from pipeline.report import DROPPED, NOTICES, Report

_MENDED = {
    "yo": Text("Ё folded to Е"),
    "look_alikes": Text("Look-alike letters mended"),
    "marks": Text("Invisible or combining marks mended"),
}
_NOTICES_SHOWN = 20


def report_json(report: Report) -> dict[str, object]:
    return {
        "read": report.read,
        "playable": report.playable,
        "dropped": report.dropped,
        "mended": report.mended,
        "notices": [notice._asdict() for notice in report.notices],
        "tables": [reading._asdict() for reading in report.readings],
        "fingerprint": report.fingerprint or None,
    }


def reading_lines(report: Report) -> Iterator[Text]:
    """Files in a row that were read alike are told together."""
    for columns, alike in groupby(report.readings, key=lambda reading: reading.columns):
        first, *others = alike
        files = Text("{file} and {count} more", file=first.file, count=len(others)) if others else first.file
        taken = [f"{role} ← {clip(title)}" if title and title != role else role for role, title in columns.items()]
        yield Text("{files}: read {columns}", files=files, columns=taken)
        yield Joined("  {words}", words=list(map(clip, first.words)))


def report_counts(report: Report) -> Columns:
    rows = [
        (report.read, Text("Rows read")),
        (report.playable, Text("Playable words")),
        (report.read - report.playable, Text("Rows dropped")),
    ]
    rows += [(count, Joined("  {code}: {why}", code=code, why=DROPPED[code])) for code, count in report.dropped.items()]
    rows += [(count, _MENDED[kind]) for kind, count in report.mended.items() if count]
    return Columns(rows, "><")


def report_warnings(report: Report) -> Iterator[Text]:
    seen: Counter[str] = Counter()
    for notice in report.notices:
        seen[notice.code] += 1
        if seen[notice.code] <= _NOTICES_SHOWN:
            yield notice.text
    for code, count in seen.items():
        if count > _NOTICES_SHOWN:
            yield Text("{what}: {count} more; --json lists all.", what=NOTICES[code], count=count - _NOTICES_SHOWN)
