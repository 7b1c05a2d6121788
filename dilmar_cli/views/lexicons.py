"""A lexicon in figures, and the differences between two."""

from collections.abc import Iterable, Iterator

from dilmar.lexicon import PLAYING, TIER_NAMES, why_refused
from dilmar.support import Joined, Text, clip
from dilmar.wordtools import WORD_KINDS, Difference, Scan, Stats, Unknown
from dilmar_cli.views.tables import Columns
from dilmar_cli.views.words import playing_pos

_BAR_WIDTH = 40


def stats_lines(stats: Stats, checked_moves: float) -> Iterator[Text | str]:
    totals = [
        (Text("Playable words"), stats.playable),
        (Text("With a gloss"), stats.glossed),
        (Text("Vulgar"), stats.vulgar),
        (Text("Doubtful"), stats.doubtful),
        (Text("Checked by a person"), stats.checked),
        (Text("Share of the bots' moves that is checked"), f"{checked_moves:.1%}"),
        (Text("Changed by the personal list"), stats.personal),
        (Text("Fingerprint"), stats.fingerprint),
    ]
    yield Columns(totals, "<>")
    yield from _chart(Text("By length"), stats.by_length.items())
    yield from _chart(Text("By part of speech"), ((PLAYING[pos], count) for pos, count in stats.by_pos.items()))
    yield from _chart(Text("By tier"), ((TIER_NAMES.get(tier, "—"), count) for tier, count in stats.by_tier.items()))
    yield from _chart(Text("By first letter"), stats.by_first_letter.items())
    yield from _chart(Text("Rows dropped"), stats.dropped.items())


def difference_json(difference: Difference) -> dict[str, object]:
    added, removed, changed = difference
    return {
        "added": [entry.word for entry in added],
        "removed": [entry.word for entry in removed],
        "reasons": {entry.word: entry.reason for entry in removed},
        "changed": [change._asdict() for change in changed],
    }


def difference_lines(difference: Difference) -> Iterator[Text]:
    added, removed, changed = difference
    yield from (Joined("+ {word} ({why})", word=entry.word, why=playing_pos(entry)) for entry in added)
    yield from (Joined("- {word} ({why})", word=entry.word, why=why_refused(entry)) for entry in removed)
    for word, label, old, new in changed:
        yield Joined("~ {word} ({label}: {old} → {new})", word=word, label=label, old=_shown(old), new=_shown(new))
    yield Text(
        "Added: {added}. Removed: {removed}. Relabelled: {changed}.",
        added=len(added),
        removed=len(removed),
        changed=len({change.word for change in changed}),
    )


def scan_json(scan: Scan, top: int | None) -> dict[str, object]:
    return {
        "words": scan.total,
        "distinct": sum(scan.distinct.values()),
        "coverage": scan.covered / scan.total,
        "kinds": {kind: {"words": count, "distinct": scan.distinct[kind]} for kind, count in scan.occurrences.items()},
        "unknown": list(map(_unknown_json, scan.unknown[:top])),
        "names": list(map(_unknown_json, [word for word in scan.unknown if word.likely_name][:top])),
    }


def _unknown_json(unknown: Unknown) -> dict[str, object]:
    word, count, forms, example, likely_name = unknown
    return {"word": word, "count": count, "forms": forms, "example": example, "likely_name": likely_name}


def unknown_lines(scan: Scan, top: int | None) -> Iterator[Text | str]:
    for title, are_names in ((Text("Unknown words"), False), (Text("Likely names"), True)):
        if some := [word for word in scan.unknown if word.likely_name == are_names][:top]:
            examples = {place: Joined("      {text}", text=word.example) for place, word in enumerate(some)}
            yield ""
            yield from (title, Columns([(w.occurrences, w.word, " ".join(w.forms)) for w in some], "><<", examples))


def scan_summary(scan: Scan) -> Columns:
    shares = [(WORD_KINDS[kind], count) for kind, count in scan.occurrences.items()]
    shares.append((Text("Covered by the lexicon"), scan.covered))
    rows = [(name, count, f"{count / scan.total:.1%}") for name, count in shares]
    return Columns([(Text("Words in the text"), scan.total, ""), *rows], "<>>")


def _chart(title: Text, counts: Iterable[tuple[object, int]]) -> list[Text | str]:
    rows = list(counts)
    most = max((count for _, count in rows), default=0)
    bars = [("", name, count, "█" * round(_BAR_WIDTH * count / most) or "▏") for name, count in rows]
    return ["", title, Columns(bars, "<<><")] if rows else []


def _shown(label: object) -> str:
    if isinstance(label, bool):
        return str(int(label))
    return ", ".join(label) if isinstance(label, tuple) else clip(str(label or "—"))
