"""Kazakh endings: enough grammar to tell that a word is a form of another, and of which.

Only inflection counts. A derived word (балалық, сусыз) is a word of its own, and no rule here reaches it.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

_VOWELS = "аәеоөұүыіэя"  # и, у and ю end in a glide, and take endings as consonants do.
_BACK, _FRONT = "аоұыя", "әеөүіэ"
_VOICELESS = "бвгдкқпстфхһцчшщ"  # б, в, г and д lose their voice at the end of a word.
_NASALS = "мнң"
_VOICED = {"қ": "ғ", "к": "г", "п": "б"}
_UNVOICED = {voiced: letter for letter, voiced in _VOICED.items()}
_GLIDES = (("йа", "я"), ("йу", "ю"), ("иу", "ию"), ("иа", "ия"), ("ый", "и"), ("ій", "и"), ("ыу", "у"), ("іу", "у"))
_CLUSTERS = ("кт", "нк", "нг", "нд", "мб", "мп", "фт", "пт", "ск", "рк", "нт", "ст", "нш")
_LONGEST_ENDING = 20

# In an ending, A and I follow vowel harmony, and any other capital changes with the sound before it.
# An ending that begins with I loses it after a vowel.
_OWNERS = ("Iм", "Iң", "IңIз", "IмIз")
_CASES = ("NIң", "GA", "TI", "DA", "QAн", "Mен", "DAй", "Tікі")
_CASES_AFTER_ITS = ("нIң", "нA", "н", "ндA", "нAн", "мен", "ндAй", "нікі")
_CASES_OF_A_COMPOUND = (*_CASES_AFTER_ITS, "ндAGI")
# Not сIз alone: it is nearly always "without", which makes a new word.
_PERSONS = ("MIн", "сIң", "BIз", "сIңдAр", "сIздAр")
_SHORT_PERSONS = ("", "м", "ң", "ңIз", "K", "ңдAр", "ңIздAр")
_MOODS = ("GAлI", "GAншA", "YйIн", "YйIK", "IңдAр", "IңIз", "IңIздAр", "сIн", "GIм", "GIң", "GIсI", "GIмIз", "GIңIз")

Stem = tuple[str, frozenset[str]]
"""The letters that some forms of a word begin with, and all that can follow them."""


def is_form(word: str, base: str, *, verb: bool = False) -> bool:
    """Whether `word` is `base` with endings. A verb's base is its infinitive."""
    for start, tails in _cached_stems(base, verb):
        if word.startswith(start) and word[len(start) :] in tails:
            return word != base
    return False


def is_case_form(word: str, base: str) -> bool:
    """Whether `word` is `base` in the plural or in a case, with no owner: the forms that come first to mind."""
    for back in _harmonies(base):
        for start, stem in [(base, base.removesuffix("ь")), *((stem, stem) for stem in _loan_stems(base, back))]:
            if word.startswith(start) and word[len(start) :] in _case_endings(stem[-1:], back):
                return True
    return False


def unchanging_part(base: str, *, verb: bool = False) -> str:
    """The letters that every form of `base` begins with."""
    return base[:-2] if verb or any(_short_stems(base)) else base[:-1]


@lru_cache(maxsize=100_000)
def _cached_stems(base: str, verb: bool) -> tuple[Stem, ...]:
    return tuple(_stems(base, verb))


def _stems(base: str, verb: bool) -> Iterator[Stem]:
    for back in _harmonies(base):
        if verb:
            yield from ((stem[:-1], _verb_tails(stem[-1], back)) for stem in _verb_stems(base, back))
            continue
        if base.endswith("ь") and len(base) > 1:
            yield base, _endings_after(base[-2], back)
        else:
            yield base[:-1], _noun_tails(base[-1], back)
        for stem in _short_stems(base):
            yield stem[:-1], _owned_tails(stem[-1], back)
        for stem in _loan_stems(base, back):
            yield stem[:-1], _noun_tails(stem[-1], back) - {stem[-1]}
        if len(base) > 5 and base[-1] in "ыі":  # A compound may end in an owner's suffix: отбасында.
            yield base, frozenset(_join(base, ending, back)[len(base) :] for ending in _CASES_OF_A_COMPOUND)


def possible_bases(word: str) -> set[str]:
    """Every base that `word` could be a form of, among many that it could not: `is_form` tells which."""
    bases = set()
    for cut in range(max(1, len(word) - _LONGEST_ENDING), len(word) + 1):
        head, last = word[: cut - 1], word[cut - 1]
        stem = head + last
        bases |= {stem, stem + "у", stem + "ю", head + _VOICED.get(last, last) + "у"}
        bases |= {stem + last, stem + "т", stem + "д"}
        if word[cut : cut + 1] in ("ы", "і"):
            bases |= {stem + "ь", head + _UNVOICED.get(last, last)}
            bases.add(head + word[cut] + last)
    return bases - {word}


def _harmonies(word: str) -> tuple[bool, ...]:
    """True if the word takes back endings, False if front. With и, у or a soft sign, the spelling does not tell."""
    # After a back vowel these mark a loan or a surname, which may take either: банкі, Бейсеновтің.
    if word.endswith(("к", "г", "кт", "х", "ль", "ов", "ев", "ова", "ева")):
        return True, False
    for letter in reversed(word):
        if letter in _BACK + _FRONT:
            return (letter in _BACK,) if letter != "ә" else (True, False)
        if letter in "иуюь":
            break
    return True, False


def _short_stems(base: str) -> Iterator[str]:
    """What a base may shrink to before a vowel: рөлі, класы, съезі, орны."""
    if len(base) > 2 and (base[-1] in ("ь", base[-2]) or base.endswith(("ст", "зд"))):
        yield base[:-1]
    if len(base) > 3 and base[-2] in "ыі" and base[-3] in "йлру" and base[-1] not in _VOWELS:
        yield base[:-2] + base[-1]


def _loan_stems(base: str, back: bool) -> Iterator[str]:
    """What a loan that ends in two consonants takes its endings on: класты, туристер, субъектілер."""
    if len(base) > 2 and (base[-1] == base[-2] or base.endswith(("ст", "зд"))) and base[-1] not in _VOWELS:
        yield base[:-1]
    if base.endswith(_CLUSTERS):
        yield base + ("ы" if back else "і")


def _verb_stems(infinitive: str, back: bool) -> list[str]:
    """Its own, and the passive's."""
    stem = infinitive[:-1]
    if not stem or infinitive[-1] not in "ую":
        return []
    if infinitive[-1] == "ю":
        return [stem if stem[-1] == "и" else stem + "й"]
    if stem[-1] in _VOWELS:
        return [stem, infinitive, stem + "л", stem + "н"]
    linked = stem + ("ы" if back else "і")
    return [stem[:-1] + _UNVOICED.get(stem[-1], stem[-1]), linked, linked + ("н" if stem[-1] == "л" else "л")]


def _join(stem: str, ending: str, back: bool) -> str:
    for letter in ending:
        stem += _sound(letter, stem[-1], back) if letter.isupper() else letter
    return stem


@cache
def _sound(symbol: str, last: str, back: bool) -> str:
    vowel, voiceless = last in _VOWELS, last in _VOICELESS
    d = "т" if voiceless else "д"
    return {
        "A": "а" if back else "е",
        "Y": "" if vowel else "а" if back else "е",
        "I": "" if vowel else "ы" if back else "і",
        "K": "қ" if back else "к",
        "G": ("қ" if voiceless else "ғ") if back else ("к" if voiceless else "г"),
        "D": d,
        "L": "л" if vowel or last in "ийрую" else d,
        "N": "н" if vowel or last in _NASALS else d,
        "Q": "н" if last in _NASALS else d,
        "T": "н" if vowel else d,
        "M": "п" if voiceless else "б" if last in "жз" else "м",
        "B": "п" if voiceless else "б" if last in "жз" + _NASALS else "м",
    }[symbol]


def _each(forms: set[str], endings: tuple[str, ...], back: bool) -> set[str]:
    return {_join(form, ending, back) for form in forms for ending in endings}


def _declined(stem: str, back: bool) -> set[str]:
    """Number, owner, case and person, in the order that they attach; and the comparative."""
    numbers = {stem, _join(stem, "LAр", back)}
    its = {_join(form, "сI" if form[-1] in _VOWELS else "I", back) for form in numbers}
    owned = _each(numbers, _OWNERS, back)
    places = _each(numbers | owned, ("DA",), back) | _each(its, ("ндA",), back)
    within = _each(places, ("GI", "GIлAр"), back)
    cases = _each(numbers | owned | within, _CASES, back) | _each(its, _CASES_AFTER_ITS, back)
    persons = _each(numbers | its | owned | places, _PERSONS, back)
    return (
        numbers
        | its
        | owned
        | within
        | cases
        | persons
        | _each(numbers, ("IмA", "IңA"), back)
        | {_join(stem, "IрAK", back)}
    )


def _voiced(forms: set[str]) -> set[str]:
    """Forms of a one-letter stem, with қ, к and п voiced before a vowel."""
    return {_VOICED.get(form[0], form[0]) + form[1:] if form[1:2] in tuple("аеыіу") else form for form in forms}


@cache
def _noun_tails(last: str, back: bool) -> frozenset[str]:
    forms = _declined(last, back)
    # Some loans keep their consonant: банкі.
    return frozenset(_voiced(forms) | (forms if last != "қ" else set()))


@cache
def _case_endings(last: str, back: bool) -> frozenset[str]:
    numbers = {last, _join(last, "LAр", back)} if last else set()
    return frozenset(form[1:] for form in numbers | _each(numbers, _CASES[:6], back)) - {""}


@cache
def _endings_after(last: str, back: bool) -> frozenset[str]:
    return frozenset(form[1:] for form in _declined(last, back))


@cache
def _owned_tails(last: str, back: bool) -> frozenset[str]:
    return frozenset(form for form in _declined(last, back) if form[1:2] in ("ы", "і"))


@cache
def _verb_tails(last: str, back: bool) -> frozenset[str]:
    forms = set()
    negative = _join(last, "BA", back)
    for stem in (last, negative):
        present = _join(stem, "й" if stem[-1] in _VOWELS else "A", back)
        future = _join(stem, "с" if stem == negative else "Yр", back)
        for participle in (_join(stem, "GAн", back), _join(present, "тIн", back), future, stem + "у"):
            forms |= _declined(participle, back)
        forms |= _each({present, _join(stem, "Iп", back), _join(last, "BAK", back)}, ("", "DI", "сIз", *_PERSONS), back)
        forms |= _each(_each({stem}, ("DI", "сA"), back), _SHORT_PERSONS, back)
        forms |= _each({stem}, _MOODS, back)
    # The bare negative is left out: most words in -ма that are typed are nouns.
    return frozenset(map(_spelled, _voiced(forms | {last})))


def _spelled(form: str) -> str:
    for sounds, letter in _GLIDES:
        if form.startswith(sounds):
            return letter + form[2:]
    return form
