"""Finding the bases of many words at once."""

from collections.abc import Collection, Iterable, Iterator

import ahocorasick

from dilmar.kazakh import unchanging_part
from dilmar.lexicon import Entry, Lexicon, conjugates, declines


def known_words(lexicon: Lexicon) -> dict[str, Entry]:
    """Every word that the lexicon has a verdict on."""
    known = {entry.word: entry for entry in lexicon.file.refused_entries()}
    return known | {entry.word: entry for entry in lexicon.entries()} | lexicon.personal_entries


def with_possible_bases(words: Collection[str], entries: Iterable[Entry]) -> Iterator[tuple[str, list[Entry]]]:
    """Each word, with the entries whose stem begins it. One pass of an automaton over all the words finds them."""
    by_stem: dict[str, list[Entry]] = {}
    for entry in entries:
        if declines(entry) or conjugates(entry):
            by_stem.setdefault(unchanging_part(entry.word, verb=conjugates(entry)), []).append(entry)
    automaton = ahocorasick.Automaton()
    # The space ties a stem to the start of a word, and on its own it marks where the next word begins.
    for stem, bases in {"": [], **by_stem}.items():
        automaton.add_word(" " + stem, (not stem, bases))
    automaton.make_automaton()
    queue = iter(words)
    found: list[Entry] | None = None
    for _, (is_next_word, bases) in automaton.iter(" " + " ".join(words) + " ") if words else ():
        if is_next_word:
            if found is not None:
                yield next(queue), found
            found = []
        assert found is not None
        found += bases
