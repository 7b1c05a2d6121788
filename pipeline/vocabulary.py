"""The words that people put in a table's header and label cells, in Kazakh, Russian and English."""

import re
import unicodedata
from functools import lru_cache

from dilmar.kazakh import normalise
from dilmar.lexicon import GLOSS_LANGUAGES

_SEPARATORS = re.compile(r"[,;/|+]")
_FILLERS = re.compile(r"[\s._-]+")
_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)?(e[+-]?\d+)?")


@lru_cache(maxsize=1000)
def key(cell: str) -> str:
    """A cell without its case, spaces and dots: `Зат есім` and `зат_есім.` are one name."""
    name = normalise(unicodedata.normalize("NFKC", cell))
    if _NUMBER.fullmatch(name):
        return f"{float(name.replace(',', '.')):g}"
    return name if name == "-" else _FILLERS.sub("", name)


def _names(**spellings: str) -> dict[str, str]:
    return {key(name): meaning for meaning, names in spellings.items() for name in names.split(",")}


MARKS = ("vulgar", "doubtful")
GLOSSES = tuple(f"gloss_{code}" for code in GLOSS_LANGUAGES)
GLOSS_ROLES = (*GLOSSES, "gloss_by")
ROLES = (
    "word",
    "pos",
    "active",
    "tier",
    "vulgar",
    "gloss_ru",
    "gloss_en",
    "gloss_by",
    "doubtful",
    "gloss_kk",
    "checked_by",
)

COLUMN_ROLES = _names(
    word="word, words, lemma, headword, term, сөз, сөздер, лемма, слово, слова, лексема, термин",
    pos="pos, upos, part of speech, parts of speech, word class, tag, сөз табы, сөз таптары, табы, часть речи, "
    "части речи, ч. р.",
    active="active, is active, enabled, белсенді, белсенділік, белсенділігі, активно, активный, активное, активен, "
    "активна, активность, актив",
    tier="tier, деңгей, деңгейі, уровень",
    vulgar="vulgar, is vulgar, дөрекі, боқауыз, грубое, бранное",
    doubtful="doubtful, is doubtful, күмәнді, сомнительное",
    gloss_kk="gloss kk, мағынасы, түсіндірме, түсіндірмесі, анықтамасы",
    gloss_ru="gloss ru, russian, орысша, по-русски, перевод",
    gloss_en="gloss en, english, ағылшынша, по-английски",
    gloss_by="gloss by",
    checked_by="checked by, тексерген, проверил",
)

# Columns for people to read, which a build need not warn of.
REMARKS = _names(
    note="note, notes, comment, ескерту, примечание",
    count="count, freq, frequency, жиілік, жиілігі, частота",
    other="forms, example, rank",
)

READINGS = _names(
    noun="noun, n, nn, зат есім, зат, зт, з. е., существительное, имя существительное, сущ, сущест",
    adjective="adjective, adj, a, сын есім, сын, сн, прилагательное, имя прилагательное, прил, прилаг",
    numeral="numeral, num, number, сан есім, сан, са, числительное, имя числительное, числ, числит",
    adverb="adverb, adv, үстеу, үст, үс, наречие, нареч, нар",
    ideophone="ideophone, ideo, ideoph, onomatopoeia, onomatopeia, onom, еліктеуіш, еліктеуіш сөз, еліктеу, "
    "еліктеу сөз, елік, еліктеуші, ел, идеофон, звукоподражание, звукоподражательное, "
    "звукоподражательное слово, звукоподр, "
    "подражательное, подражательное слово, подр",
    interjection="interjection, intj, ij, interj, int, одағай, одағ, од, междометие, междом, межд",
    verb="verb, v, vb, vblex, vaux, cop, aux, auxiliary, participle, converb, етістік, етіс, ет, есімше, көсемше, "
    "глагол, глаг, гл, причастие, прич, деепричастие, дееприч",
    pronoun="pronoun, pron, prn, det, determiner, есімдік, есімд, ес, местоимение, местоим, мест",
    function_word="function word, function, func, adp, adposition, postposition, postp, post, preposition, prep, "
    "conjunction, conj, cconj, sconj, cnjcoo, cnjsub, cnjadv, postadv, mod, qst, "
    "particle, part, modal, шылау, шыл, жалғаулық, септеулік, демеулік, модаль, модаль сөз, служебное, "
    "служебное слово, служ, послелог, предлог, предл, союз, частица, част, модальное слово",
    proper_noun="proper noun, proper, proper name, propn, np, prop, name, жалқы есім, жалқы, имя собственное, "
    "собственное, собственное имя, собств, имя собств, имя",
    abbreviation="abbreviation, abbrev, abbr, acronym, қысқарту, қысқарған сөз, қысқартылған сөз, қысқ, "
    "аббревиатура, аббр, сокращение, сокр",
    inflected="inflected, inflected form, infl, form, түрленген, түрленген сөз, сөзформа, словоформа, форма",
    not_a_word="not a word, x, sym, punct, сөз емес, не слово",
    other_language="other language",
    unlabelled="unlabelled, unlabeled, unknown",
)

FLAGS = _names(
    yes="1, +, yes, y, true, t, on, active, иә, ия, иа, шын, ақиқат, белсенді, да, д, истина, активно, активный, "
    "активен, ✓, ✔",
    no="0, -, –, —, no, n, false, f, off, inactive, жоқ, жок, жалған, белсенді емес, нет, н, ложь, неактивно, "
    "неактивный, неактивен, ✗",
)

TIER_SPELLINGS = _names(
    common="common, таныс, жиі, частое, обиходное",
    standard="standard, әдеби, қалыпты, обычное, литературное, стандартное",
    rare="rare, сирек, редкое",
)


# Apertium's continuation classes. The first that matches counts.
_APERTIUM_CLASSES = {
    r".*ABBR.*": "abbreviation",
    r"NP(-.*)?": "proper_noun",
    r"V(-.*)?|Vinfl.*|VAUX.*": "verb",
    r"(PRON|DET|ADV-ITG).*": "pronoun",
    r"(POST|MOD).*|(CC|CS|CA|QST|EMPH)(-.*)?": "function_word",
    r"N-.*PX.*": "inflected",
    r"N(\d.*|-.*)?": "noun",
    r"A\d.*": "adjective",
    r"ADV.*": "adverb",
    r"NUM.*": "numeral",
    r"INTERJ.*": "interjection",
    r"IDEO.*": "ideophone",
}


def read_tags(cell: str) -> tuple[list[str], list[str]]:
    """The readings that a part-of-speech cell names, and the tags in it that are unknown."""
    tags = {tag.strip(): _reading(tag.strip()) for tag in _SEPARATORS.split(cell) if key(tag)}
    readings = dict.fromkeys(name for name in tags.values() if name not in ("", "unlabelled"))
    return list(readings), [tag for tag, name in tags.items() if not name]


@lru_cache(maxsize=1000)
def _reading(tag: str) -> str:
    by_class = (reading for pattern, reading in _APERTIUM_CLASSES.items() if re.fullmatch(pattern, tag))
    return READINGS.get(key(tag)) or next(by_class, "")


def is_remark(title: str) -> bool:
    return key(title) in REMARKS


def is_tag(cell: str) -> bool:
    return bool(read_tags(cell)[0])
