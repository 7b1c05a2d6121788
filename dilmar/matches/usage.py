"""How often the bots play each word, which tells which words most need a person's eye."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress

from dilmar.lexicon import Entry, Lexicon
from dilmar.matches.running import run_match
from dilmar.support import InputError

# Seeded games, about two seconds of them, by bots that know few words, many, and all.
_GAMES = {("3", "7"): 200, ("greedy", "greedy"): 600}


def played_words(lexicon: Lexicon) -> Counter[str]:
    played = Counter[str]()
    with suppress(InputError):  # With no start word there is no game.
        for bots, games in _GAMES.items():
            for bot in run_match(lexicon, bots, games=games).bots.values():
                played.update(bot.words)
    del played[""]
    return played


def checked_share(lexicon: Lexicon) -> float:
    """Of the moves in those games, the share whose word a person has checked."""
    played = played_words(lexicon)
    return sum(played[entry.word] for entry in lexicon.lookup_all(played) if entry.checked_by) / max(played.total(), 1)


def to_review(lexicon: Lexicon, done: Collection[str]) -> list[Entry]:
    """The playable words that nobody has checked: the most played first, and then the short ones."""
    played = played_words(lexicon)
    waiting = [entry for entry in lexicon.entries() if not entry.checked_by and entry.word not in done]
    return sorted(waiting, key=lambda entry: (-played[entry.word], len(entry.word)))
