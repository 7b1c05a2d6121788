"""A match: its schedule and its games. A game depends only on the settings and its own number."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from dilmar._bots import MOVE_SECONDS, Bot, make_bot, parse_bot
from dilmar._concession import CAUSE, FORFEIT, result_of
from dilmar._errors import ForfeitError, InputError
from dilmar._game import SIDES, Game
from dilmar._lexicon import Lexicon
from dilmar._log import MAX_GAMES, format_log
from dilmar._text import Text


class Outcome(NamedTuple):
    """A finished game. Every field but `log` is a column of results.csv."""

    game: int
    start: str
    first: str
    second: str
    first_score: int
    second_score: int
    result: str
    end: str
    moves: int
    log: str


class Match:
    """A round robin of `games` games a pairing. Each start word is played twice, once from each side."""

    def __init__(self, lexicon: Lexicon, bots: Sequence[str], games: int, seed: int) -> None:
        self.lexicon = lexicon
        self.bots = [str(parse_bot(spec)) for spec in bots]
        self._players: dict[int, Bot] = {}
        self.games = games
        self.seed = seed
        self.names = _told_apart(self.bots)
        self._pairings = list(combinations(range(len(bots)), 2))
        self.total = games * len(self._pairings)
        if not self._pairings:
            raise InputError("bad_match", Text("A match needs at least two bots."))
        if self.total > MAX_GAMES:
            raise InputError("too_large", Text("A match may have at most {limit} games.", limit=MAX_GAMES))
        rng = Random(f"starts {seed}")
        self._starts = sorted(lexicon._start_words(), key=lambda _: rng.random())

    def play(self, number: int) -> Outcome:
        """Play game `number`, from 1. Pairings take turns, so a longer match begins with a shorter one's games."""
        lap, pairing = divmod(number - 1, len(self._pairings))
        first, second = self._pairings[pairing][:: -1 if lap % 2 else 1]
        game = Game(self.lexicon, self._starts[lap // 2 % len(self._starts)])
        names = self.names[first], self.names[second]
        headers = {"first": names[0], "second": names[1], "game": str(number), "seed": str(self.seed)}
        try:
            play_out(game, (self._player(first), self._player(second)), Random(f"{self.seed} {number}"))
        except ForfeitError as error:
            headers |= {FORFEIT: SIDES[game.turn], CAUSE: str(error)}
        result, log = str(result_of(game, headers)), format_log(game, headers)
        return Outcome(number, game.start, *names, *game.scores, result, game.end or FORFEIT, len(game.moves), log)

    def _player(self, place: int) -> Bot:
        if place not in self._players:
            self._players[place] = make_bot(parse_bot(self.bots[place]), self.lexicon, MOVE_SECONDS)
        return self._players[place]


def play_out(game: Game, bots: tuple[Bot, Bot], rng: Random) -> None:
    for bot in bots:
        bot.new_game()
    while not game.end:
        game.play(bots[game.turn].choose(game, rng))


def _told_apart(bots: Sequence[str]) -> list[str]:
    """Names for the results: a bot that enters twice is `greedy` and `greedy#2`."""
    entries = [bots[: place + 1].count(bot) for place, bot in enumerate(bots)]
    return [bot if entry == 1 else f"{bot}#{entry}" for bot, entry in zip(bots, entries, strict=True)]
