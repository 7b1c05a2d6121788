"""A word: whether it plays, what it means, and a link to a dictionary."""

from collections.abc import Iterable
from urllib.parse import quote

from dilmar.lexicon import OTHER_READINGS, PLAYING, TIER_NAMES, Edit, Entry, Labels, why_refused
from dilmar.support import InputError, Joined, Language, Text, clip, printable
from dilmar_cli.views.tables import Columns

DICTIONARIES = {
    "sozdikqor": "https://sozdikqor.kz/search?q={word}",
    "sozdik": "https://sozdik.kz/ru/dictionary/translate/kk/ru/{word}/",
    "wiktionary": "https://en.wiktionary.org/wiki/{word}#Kazakh",
}
_GLOSS_IN_A_TABLE = 60
MODEL = "model"
"""The `gloss_by` of a model-written gloss."""
MODEL_NOTE = Text("The meanings that come with Dilmar are model-written, and some may be wrong.")


def link_pattern(dictionary: str) -> str:
    """The pattern of a named dictionary, or the user's own."""
    pattern = DICTIONARIES.get(dictionary.lower(), dictionary)
    if "{word}" not in pattern:
        text = Text(
            "“{name}” is not a dictionary. Give one of {names}, or an address with {{word}} in it.",
            name=clip(dictionary),
            names=list(DICTIONARIES),
        )
        raise InputError("usage", text)
    return printable(pattern)


def link(pattern: str, word: str) -> str:
    return pattern.replace("{word}", quote(word))


def playing_pos(entry: Entry) -> list[Text]:
    return [PLAYING[pos] for pos in entry.pos if pos in PLAYING]


class Gloss(Text):
    """A word's glosses, with the one in the reader's language first."""

    def __init__(self, entry: Entry, longest: int | None = None) -> None:
        super().__init__("")
        self._entry, self._longest = entry, longest

    def __bool__(self) -> bool:
        return bool(self._entry.glosses)

    def render(self, language: Language) -> str:
        glosses = self._entry.glosses
        text = " / ".join(glosses[code] for code in sorted(glosses, key=lambda code: code != language.code))
        return printable(clip(text, self._longest or len(text)))


def gloss_credits(entries: Iterable[Entry]) -> list[Text]:
    """For the people and the sources that wrote some glosses. Of the model's, MODEL_NOTE tells once."""
    return [Text("gloss by {writer}", writer=name) for name in sorted(_writers(entries) - {MODEL})]


def model_notes(entries: Iterable[Entry]) -> list[Text]:
    return [MODEL_NOTE] if MODEL in _writers(entries) else []


def _writers(entries: Iterable[Entry]) -> set[str]:
    return {writer for entry in entries if entry.gloss_by for writer in entry.gloss_by.split(" + ")}


def meaning(entry: Entry) -> Text:
    """Like `noun: child / ребёнок`."""
    pos, gloss = playing_pos(entry), Gloss(entry)
    return Joined("{pos}: {gloss}", pos=pos, gloss=gloss) if gloss else Joined("{pos}", pos=pos)


def with_notes(text: Text | str, notes: list[Text]) -> Text:
    return Joined("{text} [{notes}]", text=text, notes=notes) if notes else Joined("{text}", text=text)


def refusal(entry: Entry) -> Text:
    return Text("{word}: does not play: {reason}.", word=clip(entry.word), reason=why_refused(entry))


def verdict_line(entry: Entry) -> Text:
    if not entry.playable:
        return refusal(entry)
    text = Text("{word}: plays ({pos})", word=entry.word, pos=playing_pos(entry))
    if gloss := Gloss(entry):
        text = Joined("{text}: {gloss}", text=text, gloss=gloss)
    return text


def provenance(entry: Entry) -> list[Text]:
    """A word's tier and marks, who has a hand in it, and the row that decided."""
    notes = [TIER_NAMES[entry.tier]] if entry.tier in TIER_NAMES else []
    notes += [*_marks(entry), *gloss_credits([entry])]
    notes += [Text("checked by {name}", name=entry.checked_by)] if entry.checked_by else []
    notes += [Joined("“{note}”", note=entry.note)] if entry.note else []
    if entry.source and not entry.base:
        notes.append(Joined("{file}:{line}", file=entry.source, line=entry.line))
    return notes


def entry_table(entries: Iterable[Entry]) -> Columns:
    rows = [
        (e.word, _parts_of_speech(e), TIER_NAMES.get(e.tier or "", ""), Gloss(e, _GLOSS_IN_A_TABLE)) for e in entries
    ]
    return Columns(rows, "<<<<")


def edit_line(edit: Edit) -> Text:
    old, new = edit
    if not new.playable:
        outcome = Text("it no longer plays") if old.playable else Text("it did not play before either")
    elif old.playable:
        changed = [name for name in Labels._fields if getattr(old, name) != getattr(new, name)]
        outcome = Text("its labels are changed") if changed else Text("it plays already")
        outcome = Joined("{text} ({names})", text=outcome, names=changed) if changed else outcome
    else:
        outcome = Text("added to your personal list") if new.personal else Text("it plays again")
    if new.playable and new.personal and old.reason not in (None, "unknown"):
        outcome = Text("{text}, though {reason}", text=outcome, reason=why_refused(old))
    return Joined("{word}: {outcome}.", word=new.word, outcome=outcome)


def _marks(entry: Entry) -> list[Text]:
    marks = (
        (entry.vulgar, Text("vulgar")),
        (entry.doubtful, Text("doubtful")),
        (entry.personal, Text("personal list")),
    )
    return [name for is_set, name in marks if is_set]


def _parts_of_speech(entry: Entry) -> Text:
    """Those that do not play stand in brackets."""
    if others := [OTHER_READINGS[pos] for pos in entry.pos if pos in OTHER_READINGS]:
        return Joined("{playing} ({others})", playing=playing_pos(entry), others=others)
    return Joined("{playing}", playing=playing_pos(entry))
