"""Wiktionary as kaikki.org exports it: an entry a line, with its senses."""

from typing import Any

from pipeline.formats.glosses import gloss_cells
from pipeline.formats.json_items import Items
from pipeline.formats.layout import SourceTable
from pipeline.vocabulary import GLOSSES, key

_COLUMNS = ("word", "pos", "active", "tier", "vulgar", *GLOSSES, "gloss_by")
_NOT_WORDS = ("phrase", "proverb", "prep_phrase", "suffix", "prefix", "affix", "infix", "character", "symbol", "punct")
_OTHER_READINGS = {"form-of": "inflected", **dict.fromkeys(("abbreviation", "initialism", "acronym"), "abbreviation")}
# Wiktionary calls these forms, but they are words of their own.
_DERIVED = frozenset(("agent", "diminutive", "endearing", "augmentative", "feminine", "abstract-noun", "relational"))
_INACTIVE = frozenset(("misspelling", "obsolete"))
_RARE = frozenset(("alt-of", "archaic", "dated", "dialectal", "rare"))


def is_kaikki(item: object) -> bool:
    return isinstance(item, dict) and ("senses" in item or "lang_code" in item)


def read_kaikki(name: str, items: Items) -> SourceTable:
    rows = ((line, _row(item if isinstance(item, dict) else {})) for line, item in items)
    return SourceTable.of(name, _COLUMNS, rows, is_list=True)


def _row(entry: dict[str, Any]) -> list[str]:
    """An entry is judged by its best senses: one that is in use, and is not a form of another word, is enough."""
    word, pos = str(entry.get("word") or entry.get("title") or ""), str(entry.get("pos") or "")
    if key(str(entry.get("lang_code") or "kk")) not in ("kk", "kaz"):
        return [word, "other_language", "1"]
    if pos == "unknown":  # It takes the bundled labels, as a word of a plain list does.
        pos = ""
    if pos in _NOT_WORDS or "redirect" in pos:
        return [word, "not_a_word" if pos in _NOT_WORDS else "", "1"]
    shared = _tags(entry)
    senses = [(shared | _tags(sense), sense) for sense in _list(entry, "senses", dict)] or [(shared, {})]
    own = [(tags, sense) for tags, sense in senses if tags.isdisjoint(_OTHER_READINGS)]
    if not own:
        reading = next(reading for tag, reading in _OTHER_READINGS.items() if tag in senses[0][0])
        return [word, pos if pos == "verb" else reading, "1"]
    live = [(tags, sense) for tags, sense in own if tags.isdisjoint(_INACTIVE)]
    if not live:
        return [word, pos, "0"]
    tier = "rare" if all(tags & _RARE for tags, _ in live) else ""
    vulgar = "1" if "vulgar" in live[0][0] else ""
    gloss = next((glosses[-1] for _, sense in live if (glosses := _list(sense, "glosses", str))), "")
    return [word, pos, "1" if pos else "", tier, vulgar, *gloss_cells(gloss), "Wiktionary" if gloss else ""]


def _tags(holder: dict[str, Any]) -> set[str]:
    tags = set(_list(holder, "tags", str)) if "tags" in holder else set()
    if tags & _DERIVED:
        return tags - {"form-of"}
    return tags | {"form-of"} if holder.get("form_of") else tags


def _list(holder: dict[str, Any], name: str, kind: type) -> list[Any]:
    value = holder.get(name)
    return [item for item in value if isinstance(item, kind)] if isinstance(value, list) else []
