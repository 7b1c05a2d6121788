"""The page of a match."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from dilmar.lexicon import TIER_NAMES
from dilmar.matches import Pairing, Results, Tally, describe_fault, interval, mean_score
from dilmar.rules import Game
from dilmar.support import Joined, Language, Text
from dilmar_cli.reports.charts import Chart
from dilmar_cli.reports.page import write_page
from dilmar_cli.views import Table, matches, moves, words

_MOST_CHARTED = 28
_MOST_WORDS = 30
_MOST_STARTS = 12
# Level games added to each start word's own, so that two lucky ones do not put it at the top.
_DOUBT = 4


def write_match(path: Path, language: Language, tally: Tally) -> None:
    lengths = {name: Counter[int]() for name in tally.bots}
    played = Counter[str]()
    for name, bot in tally.bots.items():
        played.update(bot.words)
        for word, count in bot.words.items():
            lengths[name][len(word)] += count
    del played[""]
    longest = max(map(len, played), default=2)
    write_page(
        path,
        language,
        "match.html",
        Text("Dilmar: match"),
        about=matches.heading(tally),
        findings=[*matches.findings(tally), *map(describe_fault, tally.faults)],
        tables=[matches.bot_table(tally), matches.cross_table(tally)],
        pairings=[_pairing(tally, *entry) for entry in list(tally.pairings.items())[:_MOST_CHARTED] if entry[1].games],
        lengths={name: _bars(counts, 0, longest) for name, counts in lengths.items() if counts},
        keeper=[*_word_tables(tally, played), *_start_tables(tally)],
        words={
            "score": Text("Score and its 95% interval as the games go by, in %"),
            "spreads": Text("Final spreads, in % of games"),
            "lengths": Text("Word lengths, in % of moves; 0 is a pass"),
            "keeper": Text("For the keeper of the word list"),
        },
    )


def _pairing(tally: Tally, names: tuple[str, str], pairing: Pairing) -> dict[str, object]:
    samples = list(filter(any, dict.fromkeys([*pairing.snapshots, tuple(pairing.pairs)])))
    games = [2 * sum(pairs) for pairs in samples]
    scores = [100 * mean_score(pairs) for pairs in samples]
    intervals = list(map(interval, samples))
    lows, highs = ([100 * bounds[side] for bounds in intervals] for side in (0, 1))
    return {
        "names": names,
        "conclusion": matches.conclusion(tally, *names),
        "chart": Chart([0, max(games, default=1)], [45, 55, *lows, *highs]),
        "line": list(zip(games, scores, strict=True)),
        "band": [*zip(games, lows, strict=True), *reversed(list(zip(games, highs, strict=True)))],
        "spreads": _bars(pairing.spreads, min(0, *pairing.spreads), max(0, *pairing.spreads)),
    }


def _bars(counts: Mapping[int, int], low: int, high: int) -> tuple[Chart, list[tuple[int, float]]]:
    total = sum(counts.values())
    bars = [(value, 100 * count / total) for value, count in sorted(counts.items())]
    return Chart([low - 0.5, high + 0.5], [0, *(share for _, share in bars)]), bars


def _word_tables(tally: Tally, played: Counter[str]) -> list[Table]:
    lexicon, ranked = tally.match.lexicon, [word for word, _ in played.most_common()]
    rare = [word for word in ranked if lexicon.tier(word) == "rare"]

    def table(title: Text, chosen: list[str]) -> Table:
        rows = [
            (
                entry.word,
                played[entry.word],
                TIER_NAMES[lexicon.tier(entry.word)],
                Joined("{text}", text=words.playing_pos(entry)),
            )
            for entry in lexicon.lookup_all(chosen[:_MOST_WORDS])
        ]
        return Table(title, [(Text("Word"), Text("Times"), Text("Tier"), ""), *rows], "<><<")

    return [table(Text("Words played most"), ranked), table(Text("Rare words played most: check these first"), rare)]


def _start_tables(tally: Tally) -> list[Table]:
    choices = {word: Game(tally.match.lexicon, word, any_word=True).finder().count() for word in tally.starts}

    def table(title: Text, ranked: list[tuple[str, Results]]) -> Table:
        heading = (Text("Start word"), Text("Games"), Text("First player"), Text("Spread"), Text("First moves"))
        rows = [
            (w, r.games, f"{r.score:.0%}", moves.signed(r.mean_spread), choices[w]) for w, r in ranked[:_MOST_STARTS]
        ]
        return Table(title, [heading, *rows], "<>>>>")

    starts = list(tally.starts.items())
    unfair = sorted(starts, key=lambda start: -abs(start[1].spread) / (start[1].games + _DOUBT))
    return [
        table(Text("Start words that favour one side most"), unfair),
        table(Text("Start words with the fewest moves"), sorted(starts, key=lambda start: choices[start[0]])),
    ]
