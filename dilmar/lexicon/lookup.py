"""From the tables of a lexicon file to the verdict on a word."""

import sqlite3
from collections.abc import Collection, Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any

from dilmar.kazakh import is_form
from dilmar.lexicon.entry import Entry, split_names
from dilmar.lexicon.labels import PLAYING, REASONS, TIERS, spelling_fault

_PLAYABLE = "SELECT word, pos, tier, vulgar, ru, en, written_by FROM words LEFT JOIN glosses USING (word)"
_DECLINING = frozenset((*PLAYING, "pronoun", "proper_noun", "abbreviation")) - {"ideophone", "interjection"}
# Two letters begin too many words by chance: only a base that plays and is not rare may be so short.
_SHORT = 2
_PERSONS = ("ңыз", "ңіз", "ңдар", "ңдер", "мын", "мін")
_PAST = ("ды", "ді", "ты", "ті")


def playable_entries(database: sqlite3.Connection) -> Iterator[Entry]:
    return map(_playable, database.execute(f"{_PLAYABLE} ORDER BY id"))


def listed(database: sqlite3.Connection, word: str) -> Entry:
    """What the sources say of a normalised word."""
    if fault := spelling_fault(word):
        return Entry(word, False, reason=fault)
    for row in database.execute(f"{_PLAYABLE} WHERE word = ?", (word,)):
        return _playable(row)
    return _refused(word, database.execute("SELECT word, reason, pos FROM refused WHERE word = ?", (word,)))


def refused_entries(database: sqlite3.Connection) -> Iterator[Entry]:
    """The verdict of the refused rows on each word that has some. A row that plays would overrule it."""
    rows = database.execute("SELECT word, reason, pos FROM refused ORDER BY word, rowid")
    entries = (_refused(word, own) for word, own in groupby(rows, key=itemgetter(0)) if not spelling_fault(word))
    return (entry for entry in entries if entry.reason != "unknown")


def refused_among(database: sqlite3.Connection, words: Collection[str]) -> set[str]:
    marks = ",".join("?" * len(words))
    return {word for (word,) in database.execute(f"SELECT word FROM refused WHERE word IN ({marks})", tuple(words))}


def declines(entry: Entry) -> bool:
    """Whether the word is a base that takes noun endings."""
    if len(entry.word) <= _SHORT and (not entry.playable or entry.tier == "rare"):
        return False
    return not _DECLINING.isdisjoint(entry.pos) and (entry.playable or entry.personal or entry.reason in _DECLINING)


def conjugates(entry: Entry) -> bool:
    """Whether the word is an infinitive."""
    return entry.word[-1:] in "ую" and "verb" in entry.pos


def likeliest_base(word: str, bases: Collection[Entry]) -> tuple[str, str] | None:
    """The reason (`inflected` or `verb`) and the base, if `word` is a form of one of `bases`."""
    readings = [("inflected", base) for base in bases if is_form(word, base.word) and declines(base)]
    verbs = [base for base in bases if conjugates(base) and is_form(word, base.word, verb=True)]
    # A source may list a negative infinitive, but келмеді is a form of келу and not of келмеу.
    readings += [("verb", verb) for verb in verbs if not any(is_form(verb.word, v.word, verb=True) for v in verbs)]

    def rank(reading: tuple[str, Entry]) -> tuple[int, bool, int, str]:
        reason, base = reading
        familiar = base.playable and base.tier != TIERS[-1]
        # These endings fit nouns too, but келіңіз is "come" far more often than "your mortar".
        more_like_verb = word.endswith(_PERSONS) or (
            word.endswith(_PAST) and ("verb" in base.pos or base.tier != TIERS[0])
        )
        place = 1 if reason == "verb" else 0 if familiar and not more_like_verb else 2 if familiar else 3
        return place, "noun" not in base.pos, -len(base.word), base.word

    return next(((reason, base.word) for reason, base in sorted(readings, key=rank)), None)


def _refused(word: str, rows: Iterable[tuple[str, str, str]]) -> Entry:
    verdicts = [(reason, pos) for _, reason, pos in rows if reason in REASONS]
    reasons = {reason for reason, _ in verdicts}
    reason = next((reason for reason in REASONS if reason in reasons), "unknown")
    return Entry(word, False, split_names(*(pos for _, pos in verdicts)), reason)


def _playable(row: tuple[Any, ...]) -> Entry:
    word, pos, tier, vulgar, ru, en, written_by = row
    return Entry(word, True, split_names(pos), None, tier, bool(vulgar), ru, en, written_by)
