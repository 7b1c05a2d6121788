"""A tab dictionary, as StarDict's tools write it: `word|form|form`, a tab, and a definition in HTML."""

import html
import re
from collections.abc import Iterator, Sequence

from dilmar.support import clip
from pipeline.formats.delimited import has_content
from pipeline.formats.glosses import gloss_cells
from pipeline.formats.layout import Lines, Row, SourceTable
from pipeline.vocabulary import GLOSSES, is_tag, read_tags

_ENTRY = re.compile(r"[^\t]+\t(?:[^\t]*<[a-z][^\t]*>[^\t]*)|[^\t|]+\|[^\t]+\t[^\t]+")
_TAG = re.compile(r"<[^<>]*>|\\n")
_FORM_OF = re.compile(
    r"(?:\b(?:plural|singular|inflection|possessive|genitive|dative|accusative|locative|ablative|instrumental|"
    r"participle|converb)(?: form)? of|\bпадеж\w*|\bформа \w+ числа) .*[\u0400-\u04ff]",
    re.IGNORECASE,
)
_LONGEST_GLOSS = 200


def is_tabfile(lines: Sequence[str]) -> bool:
    return sum(bool(_ENTRY.fullmatch(line[:5000])) for line in lines) > len(lines) / 4


def read_tabfile(name: str, lines: Lines) -> SourceTable:
    return SourceTable.of(name, ("word", "pos", *GLOSSES), _records(lines), is_list=True)


def _records(lines: Lines) -> Iterator[Row]:
    """A row for each part of speech that a definition names, with the first sense under it."""
    for number, line in lines:
        if not has_content(line):
            continue
        headwords, _, definition = line.partition("\t")
        senses: dict[str, list[str]] = {"": []}
        tag = ""
        for part in filter(None, (html.unescape(part).strip() for part in _blocks(definition))):
            # What follows a tag is a sense, even if it is a word like `name` or `number`.
            if is_tag(part) and not read_tags(part)[1] and (not tag or senses[tag]) and definition.strip() != part:
                senses.setdefault(tag := part, [])
            else:
                senses[tag].append(part)
        for tag, texts in list(senses.items())[len(senses) > 1 :]:
            own = [text for text in texts if not _FORM_OF.search(text[:_LONGEST_GLOSS])]
            reading = "inflected" if texts and not own and "verb" not in read_tags(tag)[0] else tag
            yield number, [headwords.partition("|")[0], reading, *gloss_cells(clip("".join(own[:1]), _LONGEST_GLOSS))]


def _blocks(definition: str) -> list[str]:
    """Its text, parted at the ends of lines and of list items, and after a leading part in italics."""
    marked = re.sub(r"</?(?:br|li|ol|ul|p|div|h\d|dd|dt)\b[^<>]*>|\\n", "\t", definition)
    marked = re.sub(r"(^|\t)\s*<(i|b|em|abbr|span|font)\b[^<>]*>([^<>]*)</\2>", _set_apart, marked)
    return _TAG.sub("", marked).split("\t")


def _set_apart(found: re.Match[str]) -> str:
    return f"\t{found[3]}\t" if is_tag(found[3]) else found[0]
