"""Adding words to a personal list, and removing them."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from dilmar.kazakh import normalise
from dilmar.lexicon.entry import Entry
from dilmar.lexicon.personal import (
    PersonalRow,
    change_personal,
    check_spelling,
    default_pos,
    read_personal,
    undo_personal,
)
from dilmar.lexicon.reader import Lexicon

# Finding what a refused word is a form of is slow, and nobody reads that for a long list.
_MOST_EXPLAINED = 2000


class Edit(NamedTuple):
    before: Entry
    after: Entry


class Edited(NamedTuple):
    lexicon: Lexicon
    """With the list as it now stands."""
    edits: list[Edit]


class Labels(NamedTuple):
    """What to say of a word. One that is None stays as it was."""

    pos: str | None = None
    tier: str | None = None
    vulgar: bool | None = None
    doubtful: bool | None = None
    gloss_kk: str | None = None
    gloss_ru: str | None = None
    gloss_en: str | None = None
    note: str | None = None
    checked_by: str | None = None

    @property
    def given(self) -> dict[str, Any]:
        return {name: value for name, value in zip(self._fields, self, strict=True) if value is not None}


class Wish(NamedTuple):
    """That a word should play, with these labels, or should not."""

    word: str
    plays: bool = True
    labels: Labels = Labels()


def edit_words(lexicon: Lexicon, path: Path, wishes: Iterable[Wish], *, dry_run: bool = False) -> Edited:
    """Through the list at `path`. Of several wishes for a word the last counts; one that is misspelt stops them all."""
    wanted = {normalise(wish.word): wish for wish in wishes}
    for word in wanted:
        check_spelling(word)
    listed = lexicon.as_listed(list(wanted))

    def change(rows: dict[str, PersonalRow]) -> dict[str, PersonalRow | None]:
        return {entry.word: _row(entry, wanted[entry.word], rows.get(entry.word)) for entry in listed}

    if dry_run:
        rows = {row.word: row for row in lexicon.personal_rows}
        changed = lexicon.with_personal(filter(None, (rows | change(rows)).values()))
    else:
        changed = lexicon.with_personal(change_personal(path, change))
    return Edited(changed, _edits(lexicon, changed, listed))


def undo_edit(lexicon: Lexicon, path: Path) -> Edited:
    undo_personal(path)
    changed = lexicon.with_personal(read_personal(path))
    words = list({**lexicon.personal_entries, **changed.personal_entries})
    return Edited(
        changed, [edit for edit in _edits(lexicon, changed, lexicon.as_listed(words)) if edit.before != edit.after]
    )


def _row(listed: Entry, wish: Wish, earlier: PersonalRow | None) -> PersonalRow | None:
    """None if the lexicon itself has the word as it is wished."""
    given = wish.labels.given
    same_kind = earlier if earlier and earlier.active == wish.plays else None
    if not wish.plays:
        # A removal made under another lexicon stays, though this one does not play the word.
        remarks = {name: given[name] for name in ("note", "checked_by") if name in given}
        return (
            (same_kind or PersonalRow(listed.word, active=False))._replace(**remarks)
            if listed.playable or same_kind
            else None
        )
    if listed.playable and not (given or same_kind):
        return None
    # A refused word gets its part of speech in writing, so that the list can serve as a build's corrections.
    row = same_kind or PersonalRow(listed.word, "" if listed.playable else default_pos(listed))
    return row._replace(**given) if given else row


def _edits(old: Lexicon, new: Lexicon, listed: list[Entry]) -> list[Edit]:
    if len(listed) <= _MOST_EXPLAINED:
        words = [entry.word for entry in listed]
        return list(map(Edit, old.lookup_all(words), new.lookup_all(words)))
    return [Edit(old.personal_entries.get(e.word, e), new.personal_entries.get(e.word, e)) for e in listed]
