"""Printing the report of a lexicon build."""

from collections import Counter

from dilmar.support import Text, clip, located
from dilmar_cli import output
from dilmar_cli.messages import translate
from pipeline.report import DROPPED, NOTICES, Notice, Report

_MENDED = {
    "yo": Text("Ё folded to Е"),
    "look_alikes": Text("Look-alike letters mended"),
    "marks": Text("Invisible or combining marks mended"),
}
_NOTICES_SHOWN = 20


def show(report: Report, as_json: bool, **more: object) -> None:
    """Print the counts as the result, and the notices as warnings. `more` goes into the JSON."""
    _warn(report.notices)
    if as_json:
        counts = {"read": report.read, "playable": report.playable, "dropped": report.dropped}
        notices = [notice._asdict() for notice in report.notices]
        output.print_json(
            {**counts, "mended": report.mended, "notices": notices, "fingerprint": report.fingerprint or None, **more}
        )
        return
    rows: list[tuple[int, Text | str]] = [
        (report.read, Text("Rows read")),
        (report.playable, Text("Playable words")),
        (report.read - report.playable, Text("Rows dropped")),
    ]
    rows += [(count, f"  {reason}: {translate(DROPPED[reason])}") for reason, count in report.dropped.items()]
    rows += [(count, _MENDED[kind]) for kind, count in report.mended.items() if count]
    output.say(output.table(rows, "><"))


def _warn(notices: list[Notice]) -> None:
    seen: Counter[str] = Counter()
    for notice in notices:
        seen[notice.code] += 1
        if seen[notice.code] <= _NOTICES_SHOWN:
            what = NOTICES[notice.code]
            if notice.value:
                what = Text("{what}: “{value}”", what=what, value=clip(notice.value))
            output.warn(located(Text("{what} (rows: {rows}).", what=what, rows=notice.rows), notice.file, notice.line))
    for code, count in seen.items():
        if count > _NOTICES_SHOWN:
            output.warn(
                Text("{what}: {count} more; --json lists all.", what=NOTICES[code], count=count - _NOTICES_SHOWN)
            )
