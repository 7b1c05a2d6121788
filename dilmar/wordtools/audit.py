"""Rules that flag playable words for a second reading. A flag is a doubt, not a verdict."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from dilmar.kazakh import is_form
from dilmar.lexicon import Entry, Lexicon, conjugates, declines
from dilmar.support import Text
from dilmar.wordtools.bases import known_words, with_possible_bases

AUDIT_RULES = {
    "inflection": Text("looks like a form of another word"),
    "infinitive": Text("looks like the infinitive of a known verb"),
    "verb_form": Text("looks like a form of a known verb"),
    "surname": Text("ends like a surname"),
    "unseen": Text("is short, and the texts have no form of it"),
}

SURNAME = re.compile(r".{3,}(ов|ев|ова|ева|ович|евич|овна|евна|ұлы|қызы|ский|ская)")
_SHORT = 5


class Flag(NamedTuple):
    word: str
    rule: str
    base: str | None = None


def audit_words(lexicon: Lexicon, seen: Collection[str] | None = None) -> Iterator[Flag]:
    """`seen` holds the words of some texts. Without it, no word is flagged as unseen."""
    known = known_words(lexicon)
    unseen = _unseen([entry for entry in known.values() if entry.playable and len(entry.word) <= _SHORT], seen)
    for word, bases in with_possible_bases(list(lexicon), known.values()):
        nouns = [base.word for base in bases if base.playable and declines(base) and is_form(word, base.word)]
        verbs = [base.word for base in bases if conjugates(base) and is_form(word, base.word, verb=True)]
        if nouns:
            yield Flag(word, "inflection", max(nouns, key=len))
        if word.endswith(("у", "ю")):
            stems = [word[:-1] + last for last in ("", "ы", "і", "й")]
            if verb := next((stem for stem in [*stems, word] if stem in known and "verb" in known[stem].pos), None):
                yield Flag(word, "infinitive", verb)
        elif verbs:
            yield Flag(word, "verb_form", max(verbs, key=len))
        if SURNAME.fullmatch(word):
            yield Flag(word, "surname")
        if word in unseen:
            yield Flag(word, "unseen")


def _unseen(entries: list[Entry], seen: Collection[str] | None) -> set[str]:
    if seen is None:
        return set()
    missing = {entry.word: entry for entry in entries if entry.word not in seen}
    for word, bases in with_possible_bases(seen, list(missing.values())):
        for base in bases:
            if base.word in missing and is_form(word, base.word):
                del missing[base.word]
    return set(missing)
