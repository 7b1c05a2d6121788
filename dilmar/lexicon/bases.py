"""What a refused word is most likely meant as: a form of which word, or what its source says."""

from collections.abc import Collection
from dataclasses import replace
from enum import IntEnum, auto
from typing import NamedTuple

from dilmar.kazakh import is_case_form, is_form
from dilmar.lexicon.entry import Entry
from dilmar.lexicon.labels import PLAYING

_DECLINING = frozenset((*PLAYING, "pronoun", "proper_noun", "abbreviation")) - {"ideophone", "interjection"}
# Two letters begin too many words by chance: only a base that plays and is not rare may be so short.
_SHORT = 2
# These endings fit nouns too, but келіңіз is "come" far more often than "your mortar".
_PERSONS = ("ңыз", "ңіз", "ңдар", "ңдер", "мын", "мін")
_PAST = ("ды", "ді", "ты", "ті")
_PLURALS = ("лар", "лер", "дар", "дер", "тар", "тер")
# The lexicon gives verbs no tier. These are so usual that барды is "went" before it is a form of бар.
_EVERYDAY_VERBS = frozenset(
    (
        "айту",
        "алу",
        "ашу",
        "бару",
        "беру",
        "білу",
        "болу",
        "жату",
        "жүру",
        "келу",
        "кету",
        "кіру",
        "көру",
        "қалу",
        "салу",
        "тұру",
        "түсу",
        "шығу",
        "ішу",
        "өту",
    )
)


class Likelihood(IntEnum):
    """The likeliest kind of reading comes first."""

    SMALL_WORD = auto()
    EVERYDAY_VERB = auto()
    COMMON_IN_A_CASE = auto()
    STANDARD_IN_A_CASE = auto()
    LISTED_VERB = auto()
    COMMON_FORM = auto()
    NAME = auto()
    VERB_FORM = auto()
    STANDARD_FORM = auto()
    RARE_IN_A_CASE = auto()
    RARE_FORM = auto()
    NO_WORD = auto()
    OTHER_FORM = auto()


_LISTED = {
    "pronoun": Likelihood.SMALL_WORD,
    "function_word": Likelihood.SMALL_WORD,
    "verb": Likelihood.LISTED_VERB,
    "proper_noun": Likelihood.NAME,
    "abbreviation": Likelihood.NAME,
    "inactive": Likelihood.NO_WORD,
    "not_a_word": Likelihood.NO_WORD,
}
_IN_A_CASE = {
    "common": Likelihood.COMMON_IN_A_CASE,
    "standard": Likelihood.STANDARD_IN_A_CASE,
    "rare": Likelihood.RARE_IN_A_CASE,
}
_FORM = {"common": Likelihood.COMMON_FORM, "standard": Likelihood.STANDARD_FORM, "rare": Likelihood.RARE_FORM}
MAY_BE_FORMS = ("unknown", "inflected", *_LISTED)
"""The reasons for which a word's endings are looked at."""


class Reading(NamedTuple):
    likelihood: Likelihood
    reason: str
    base: str | None = None


def declines(entry: Entry) -> bool:
    """Whether the word is a base that takes noun endings."""
    if len(entry.word) <= _SHORT and not entry.playable:
        return False
    return not _DECLINING.isdisjoint(entry.pos) and (entry.playable or entry.personal or entry.reason in _DECLINING)


def conjugates(entry: Entry) -> bool:
    """Whether the word is an infinitive."""
    return entry.word[-1:] in "ую" and "verb" in entry.pos


def readings_of(word: str, bases: Collection[Entry]) -> list[Reading]:
    """`word` as a form of any of `bases`, the likeliest first."""
    nouns = [base for base in bases if is_form(word, base.word) and declines(base)]
    verbs = [base.word for base in bases if conjugates(base) and is_form(word, base.word, verb=True)]
    nouns.sort(key=lambda base: ("noun" not in base.pos, -len(base.word), base.word))
    readings = [Reading(_likelihood(word, base), "inflected", base.word) for base in nouns]
    # A source may list a negative infinitive, but келмеді is a form of келу and not of келмеу.
    for verb in sorted(verbs, key=lambda verb: (-len(verb), verb)):
        if not any(is_form(verb, other, verb=True) for other in verbs):
            is_everyday = verb in _EVERYDAY_VERBS and word.startswith(verb[:-1]) and word[len(verb) - 1 :] in _PAST
            readings.append(Reading(Likelihood.EVERYDAY_VERB if is_everyday else Likelihood.VERB_FORM, "verb", verb))
    return sorted(readings, key=lambda reading: reading.likelihood)


def explained(entry: Entry, bases: Collection[Entry]) -> Entry:
    """A refused word with its likeliest reading, and a second if that is likely too."""
    readings = readings_of(entry.word, bases)
    if entry.reason == "inflected":
        readings = readings if any(reading.reason == "inflected" for reading in readings) else []
    elif entry.reason in _LISTED:
        alike = [reading.likelihood for reading in readings if reading.reason == entry.reason]
        listed = Reading(min([_LISTED[entry.reason], *alike]), entry.reason)
        readings = sorted([listed, *(r for r in readings if r.reason != entry.reason)], key=lambda r: r.likelihood)
    if not readings:
        return entry
    first, *others = readings
    second = next((other for other in others if _is_worth_telling(entry.word, other, first)), None)
    entry = replace(entry, reason=first.reason, base=first.base)
    return replace(entry, other_reason=second.reason, other_base=second.base) if second else entry


def _likelihood(word: str, base: Entry) -> Likelihood:
    if not base.playable:
        return Likelihood.OTHER_FORM
    tier = "rare" if base.doubtful else base.tier or "standard"
    if "noun" in base.pos and is_case_form(word, base.word):
        return _IN_A_CASE[tier]
    return _FORM["standard" if tier == "common" and word.endswith(_PERSONS) else tier]


def _is_worth_telling(word: str, other: Reading, first: Reading) -> bool:
    if first.likelihood == Likelihood.SMALL_WORD or other.base == first.base:
        return False
    is_plural = word.endswith(_PLURALS) or word.removeprefix(first.base or "").startswith(_PLURALS)
    if other.reason == "verb" and is_plural:  # балалар could be "will give birth", but never is.
        return False
    return other.likelihood <= Likelihood.VERB_FORM or other.likelihood <= first.likelihood <= Likelihood.STANDARD_FORM
