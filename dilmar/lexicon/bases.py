"""Of which word a refused one is a form."""

from collections.abc import Collection

from dilmar.kazakh import is_form
from dilmar.lexicon.entry import Entry
from dilmar.lexicon.labels import PLAYING, TIERS

_DECLINING = frozenset((*PLAYING, "pronoun", "proper_noun", "abbreviation")) - {"ideophone", "interjection"}
# Two letters begin too many words by chance: only a base that plays and is not rare may be so short.
_SHORT = 2
_PERSONS = ("ңыз", "ңіз", "ңдар", "ңдер", "мын", "мін")
_PAST = ("ды", "ді", "ты", "ті")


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
