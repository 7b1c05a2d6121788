"""The words that play: a lexicon file, with a personal list laid over it."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from dilmar.board import SIZE
from dilmar.kazakh import LooseIndex, Speller, alphabet_key, is_plain, normalise, possible_bases, unlikeness
from dilmar.lexicon.bases import MAY_BE_FORMS, explained
from dilmar.lexicon.entry import Entry
from dilmar.lexicon.file import LexiconFile, Repair, fingerprint_of
from dilmar.lexicon.labels import TIERS, spelling_fault
from dilmar.lexicon.personal import PersonalRow, read_personal
from dilmar.support import InputError, Text

if TYPE_CHECKING:
    from dilmar.engine import WordIndex

_State = tuple[tuple[PersonalRow, ...], str, Repair | None]

_SUGGESTIONS = 5
_REMEMBERED = 50_000
# For these the word may be a slip of any kind. Otherwise it is a word, and may only stand for a common one that
# needs Kazakh letters: соз for сөз.
_MAYBE_MISSPELT = ("unknown", "inactive", "not_a_word", "unlabelled", "bad_characters")


class Lexicon:
    """The words that play, and why others do not. It needs no closing.

    `personal` is the path of a personal list, which overrules the file. One that does not exist is empty.
    """

    _words: tuple[str, ...]

    def __init__(self, path: str | os.PathLike[str], *, personal: str | os.PathLike[str] | None = None) -> None:
        self._lay_over(LexiconFile(path), () if personal is None else read_personal(Path(personal)))

    def with_personal(self, rows: Iterable[PersonalRow]) -> Lexicon:
        """The same file with these rows for its personal list."""
        other = Lexicon.__new__(Lexicon)
        other._lay_over(self.file, rows, self._verdicts)
        return other

    def up_to(self, tier: str) -> Lexicon:
        """The words that someone who knows this tier would think of: none is rarer, and none is withheld."""
        if tier not in self._narrowed:
            self._narrowed[tier] = other = self.with_personal(self.personal_rows)
            other._narrow(tier)
        return self._narrowed[tier]

    def _narrow(self, tier: str) -> None:
        known = TIERS[: TIERS.index(tier) + 1]
        self._words = tuple(word for word in self._words if self.tier(word) in known and word not in self.withheld)
        self.fingerprint, self._top_tier = fingerprint_of(self._words), tier

    def _lay_over(
        self, file: LexiconFile, rows: Iterable[PersonalRow], known: dict[PersonalRow, Entry] | None = None
    ) -> None:
        """`known` has rows that were laid over this file before, so that a long list is not worked through twice."""
        self._verdicts = dict(known or {})
        self._narrowed: dict[str, Lexicon] = {}
        self._top_tier = ""
        self.file, self.fingerprint = file, file.fingerprint
        self._looked_up: dict[str, Entry] = {}
        self.personal_rows = tuple(rows)
        self.personal_entries: dict[str, Entry] = {}
        self._words = file.words
        if not self.personal_rows:
            return
        new = [row for row in self.personal_rows if row not in self._verdicts]
        listed = self.as_listed([row.word for row in new])
        self._verdicts.update(zip(new, map(PersonalRow.applied_to, new, listed), strict=True))
        verdicts = (self._verdicts[row] for row in self.personal_rows)
        self.personal_entries = {entry.word: entry for entry in verdicts if entry.personal}
        added = {word for word, entry in self.personal_entries.items() if entry.playable}
        removed = self.personal_entries.keys() - added
        words = [*(word for word in file.words if word not in removed), *added.difference(file.words)]
        self._words = tuple(sorted(words, key=alphabet_key))
        self.fingerprint = fingerprint_of(self._words)

    @property
    def path(self) -> Path:
        return self.file.path

    @cached_property
    def playable(self) -> frozenset[str]:
        """The words in the game's own spelling. Unlike `in`, it normalises nothing."""
        return frozenset(self._words)

    def __contains__(self, word: object) -> bool:
        return word in self.playable or (isinstance(word, str) and normalise(word) in self.playable)

    def __iter__(self) -> Iterator[str]:
        """The playable words in alphabet order."""
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)

    def __reduce__(self) -> tuple[type[Lexicon], tuple[Path], _State]:
        # The rows travel with it: the list may have changed by the time that a worker starts.
        return Lexicon, (self.path,), (self.personal_rows, self._top_tier, self.file.repair)

    def __setstate__(self, state: _State) -> None:
        rows, top_tier, self.file.repair = state
        self._lay_over(self.file, rows)
        if top_tier:
            self._narrow(top_tier)

    def __deepcopy__(self, memo: object) -> Lexicon:
        return self

    def __repr__(self) -> str:
        return f"<Lexicon {self.fingerprint}, {len(self)} words>"

    def lookup(self, word: str) -> Entry:
        if (entry := self._looked_up.get(word)) is None:
            if len(self._looked_up) >= _REMEMBERED:
                self._looked_up.clear()
            self._looked_up[word] = entry = self.lookup_all([word])[0]
        return entry

    def lookup_all(self, words: Iterable[str]) -> list[Entry]:
        return list(map(self._with_base, self._listed(list(map(normalise, words)))))

    def as_listed(self, words: Sequence[str]) -> list[Entry]:
        """What the file says of normalised words: with no personal list, and with no look at their endings."""
        faults = {word: fault for word in words if (fault := spelling_fault(word))}
        found = self.file.listed([word for word in words if word not in faults])
        return [found.get(word) or Entry(word, False, reason=faults.get(word, "unknown")) for word in words]

    def entries(self) -> list[Entry]:
        """The playable words in alphabet order."""
        entries = {entry.word: entry for entry in self.file.playable_entries()} | self.personal_entries
        return [entries[word] for word in self._words]

    def _listed(self, words: Sequence[str]) -> list[Entry]:
        return [self.personal_entries.get(entry.word, entry) for entry in self.as_listed(words)]

    def _with_base(self, entry: Entry) -> Entry:
        """Name the base of an inflected form, and tell the forms that no source lists from unknown words."""
        if entry.reason not in MAY_BE_FORMS or entry.personal or (entry.removed and entry.reason == "inactive"):
            return entry
        words = possible_bases(entry.word)
        personal = {word: self.personal_entries[word] for word in words if word in self.personal_entries}
        return explained(entry, (self.file.listed(words) | personal).values())

    def suggest(self, word: str) -> list[str]:
        """For a refused word that may be misspelt, up to five near spellings that play, the likeliest first."""
        return self.suggestions_for(self.lookup(word))

    def suggestions_for(self, entry: Entry) -> list[str]:
        any_slip = entry.reason in _MAYBE_MISSPELT
        if entry.playable or entry.personal or entry.removed or not (any_slip or is_plain(entry.word)):
            return []
        if entry.reason == "bad_characters":
            return self.loosely_spelled(entry.word)[:_SUGGESTIONS]
        twins = self._speller.twins(entry.word)
        words = twins or (self._speller.neighbours(entry.word) if any_slip else [])

        def rank(near: Entry) -> tuple[int, int, str]:
            return unlikeness(entry.word, near.word), TIERS.index(near.tier or "standard"), alphabet_key(near.word)

        def is_fit(near: Entry) -> bool:
            # A doubtful word is not offered, but one that was typed whole may be spelled right.
            return not near.vulgar and bool(twins or not near.doubtful) and (any_slip or near.tier == "common")

        nearest = sorted(self.lookup_all(words), key=rank) if words else []
        return [near.word for near in nearest if is_fit(near)][:_SUGGESTIONS]

    def loosely_spelled(self, typed: str) -> list[str]:
        """The words that `typed` may be, on a keyboard with no Kazakh letters; the likeliest first. None is vulgar."""
        guesses = self._loose_index.matches(typed)

        def rank(entry: Entry) -> tuple[bool, int, int, str]:
            return entry.doubtful, guesses[entry.word], TIERS.index(entry.tier or "standard"), alphabet_key(entry.word)

        entries = sorted(self.lookup_all(guesses), key=rank) if guesses else []
        return [entry.word for entry in entries if not entry.vulgar]

    @cached_property
    def _loose_index(self) -> LooseIndex:
        return LooseIndex(self._words)

    @cached_property
    def _speller(self) -> Speller:
        return Speller(self._words)

    def start_words(self, *, familiar: bool = False) -> list[str]:
        """The words that a game may be dealt. `familiar` leaves out the rare ones, unless all are rare."""
        words = [word for word in self._words if len(word) == SIZE and word not in self.withheld]
        if not words:
            text = Text("The lexicon has no five-letter word to start with.")
            raise InputError("no_start_word", text, self.file.name)
        return [word for word in words if not familiar or self.is_familiar(word)] or words

    def is_familiar(self, word: str) -> bool:
        """Whether a word is fit to deal, hint at or teach: neither rare nor withheld."""
        return self.tier(word) != "rare" and word not in self.withheld

    def tier(self, word: str) -> str:
        """Of a playable word, in the game's own spelling. A word that has none counts as standard."""
        return self._tiers.get(word) or "standard"

    @cached_property
    def _tiers(self) -> dict[str, str | None]:
        listed = dict(self.file.query("SELECT word, tier FROM words WHERE tier != 'standard'"))
        return listed | {word: entry.tier for word, entry in self.personal_entries.items()}

    @cached_property
    def withheld(self) -> frozenset[str]:
        """The vulgar and the doubtful words. A person may play them, but the game itself never offers one."""
        personal = {word for word, entry in self.personal_entries.items() if entry.vulgar or entry.doubtful}
        return frozenset(self.file.withheld_words() - self.personal_entries.keys() | personal)

    @cached_property
    def index(self) -> WordIndex:
        from dilmar.engine import open_index  # Checking a move needs no engine.

        # The stored graph is of the file's own words, which a personal list may have changed.
        is_of_file = self.fingerprint == self.file.fingerprint
        stored = self.file.query("SELECT checksum, data FROM graph ORDER BY part") if is_of_file else []
        return open_index(self._words, self.withheld, self.fingerprint, stored)
