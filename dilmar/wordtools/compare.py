"""A lexicon in figures, and the differences between two."""

from collections import Counter
from typing import NamedTuple

from dilmar.kazakh import ALPHABET
from dilmar.lexicon import PLAYING, TIERS, Entry, Lexicon

_LABELS = ("pos", "tier", "vulgar", "doubtful", "gloss_kk", "gloss_ru", "gloss_en")


class Stats(NamedTuple):
    playable: int
    fingerprint: str
    glossed: int
    vulgar: int
    doubtful: int
    checked: int
    personal: int
    by_length: dict[int, int]
    by_pos: dict[str, int]
    """A word counts under each of its parts of speech that play."""
    by_tier: dict[str, int]
    by_first_letter: dict[str, int]
    dropped: dict[str, int]


class Change(NamedTuple):
    word: str
    label: str
    old: object
    new: object


class Difference(NamedTuple):
    added: list[Entry]
    removed: list[Entry]
    """As the new lexicon has them, so each has its reason."""
    changed: list[Change]


def stats_of(lexicon: Lexicon) -> Stats:
    entries = lexicon.entries()
    lengths = Counter(map(len, lexicon))
    parts = Counter(pos for entry in entries for pos in entry.pos)
    tiers = Counter(entry.tier or "none" for entry in entries)
    letters = Counter(word[0] for word in lexicon)
    return Stats(
        playable=len(entries),
        fingerprint=lexicon.fingerprint,
        glossed=sum(bool(entry.glosses) for entry in entries),
        vulgar=sum(entry.vulgar for entry in entries),
        doubtful=sum(entry.doubtful for entry in entries),
        checked=sum(bool(entry.checked_by) for entry in entries),
        personal=len(lexicon.personal_entries),
        by_length=dict(sorted(lengths.items())),
        by_pos={pos: parts[pos] for pos in PLAYING if parts[pos]},
        by_tier={tier: tiers[tier] for tier in (*TIERS, "none") if tiers[tier]},
        by_first_letter={letter: letters[letter] for letter in ALPHABET if letters[letter]},
        dropped=dict(lexicon.file.query("SELECT reason, count(*) FROM refused GROUP BY 1 ORDER BY 2 DESC, 1")),
    )


def difference(old: Lexicon, new: Lexicon) -> Difference:
    before, after = {entry.word: entry for entry in old.entries()}, new.entries()
    return Difference(
        added=[entry for entry in after if entry.word not in before],
        removed=new.lookup_all(word for word in old if word not in new.playable),
        changed=[
            Change(entry.word, label, getattr(before[entry.word], label), getattr(entry, label))
            for entry in after
            if before.get(entry.word, entry) != entry
            for label in _LABELS
            if getattr(before[entry.word], label) != getattr(entry, label)
        ],
    )
