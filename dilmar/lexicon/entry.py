"""What a lexicon knows of one word."""

from dataclasses import dataclass, field
from functools import lru_cache

from dilmar.lexicon.labels import GLOSS_LANGUAGES, REASONS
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
    doubtful: bool = False
    gloss_kk: str | None = None
    other_reason: str | None = None
    other_base: str | None = None
    """With `other_reason`, a second likely reading of a refused word."""
    removed: bool = field(default=False, compare=False)
    """Whether it would play, but for a correction or the personal list."""
    checked_by: str | None = None
    """The person who has checked its labels."""
    note: str | None = None
    source: str | None = field(default=None, compare=False)
    line: int | None = field(default=None, compare=False)
    """With `source`, the row that decided."""

    @property
    def glosses(self) -> dict[str, str]:
        """Those that it has, by language."""
        return {code: gloss for code in GLOSS_LANGUAGES if (gloss := getattr(self, f"gloss_{code}"))}


@lru_cache(maxsize=1000)
def split_names(*lists: object) -> tuple[str, ...]:
    """The names in comma-separated lists, once each."""
    return tuple(dict.fromkeys(name for names in lists for name in str(names).split(",") if name))


def why_refused(entry: Entry) -> Text:
    if entry.personal:
        return Text("your personal list removes it")
    if entry.removed and entry.reason == "inactive":
        return Text("a correction removes it from the lexicon")
    text = _reading(entry.reason or "unknown", entry.base)
    if entry.other_reason:
        return Text("{reading}, or else {other}", reading=text, other=_reading(entry.other_reason, entry.other_base))
    if entry.word.endswith(("у", "ю")) and entry.reason in ("verb", "unknown"):
        return Text(
            "{reason}, and a word in -у plays only if it names a thing, a process, a trade or a sport, as жүгіру does",
            reason=text,
        )
    return text


def _reading(reason: str, base: str | None) -> Text:
    if base and reason == "verb":
        return Text("it is a form of the verb “{base}”", base=base)
    return Text("it is an inflected form of “{base}”", base=base) if base else REASONS[reason]


def with_suggestions(text: Text, words: list[str]) -> Text:
    if not words:
        return text
    if len(words) == 1:
        return Text("{text} Did you mean {words}?", text=text, words=words)
    return Text("{text} Did you mean one of these: {words}?", text=text, words=words)
