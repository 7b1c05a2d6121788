"""What a lexicon knows of one word."""

from dataclasses import dataclass

from dilmar.lexicon.labels import REASONS
from dilmar.support import Text


@dataclass(frozen=True)
class Entry:
    """`reason` is None if the word plays. `pos` lists all its parts of speech, those that play first."""

    word: str
    playable: bool
    pos: tuple[str, ...] = ()
    reason: str | None = None
    tier: str | None = None
    vulgar: bool = False
    gloss_ru: str | None = None
    gloss_en: str | None = None
    gloss_by: str | None = None
    base: str | None = None
    """For a form of another word, that word: a verb's is its infinitive."""
    personal: bool = False
    """Whether the verdict comes from the personal list."""


def split_names(*lists: object) -> tuple[str, ...]:
    """The names in comma-separated lists, once each."""
    return tuple(dict.fromkeys(name for names in lists for name in str(names).split(",") if name))


def why_refused(entry: Entry) -> Text:
    if entry.personal:
        return Text("your personal list removes it")
    if entry.base and entry.reason == "verb":
        return Text("it is a form of the verb “{base}”", base=entry.base)
    if entry.base:
        return Text("it is an inflected form of “{base}”", base=entry.base)
    return REASONS[entry.reason or "unknown"]


def with_suggestions(text: Text, words: list[str]) -> Text:
    return Text("{text} Did you mean {words}?", text=text, words=words) if words else text
