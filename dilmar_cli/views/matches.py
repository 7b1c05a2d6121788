"""A match's totals as tables, in words and as JSON, for the terminal and the page."""

from collections.abc import Iterator

from dilmar.matches import Results, Sprt, Tally, elo_gap
from dilmar.support import Text
from dilmar_cli.views.moves import signed
from dilmar_cli.views.tables import Table


def bot_table(tally: Tally) -> Table:
    titles = (Text("Bot"), Text("Wins"), Text("Draws"), Text("Losses"), Text("Score"))
    means = (Text("Points"), Text("Spread"), Text("ms a move"))
    rows = [
        (
            name,
            bot.wins,
            bot.draws,
            bot.losses,
            f"{bot.score:.1%}",
            f"{bot.mean_points:.1f}",
            signed(bot.mean_spread),
            f"{1e3 * bot.seconds_per_move:.2f}",
        )
        for name, bot in sorted(tally.bots.items(), key=lambda entry: -entry[1].score)
    ]
    return Table(Text("Standings"), [(*titles, *means), *rows], "<>>>>>>>")


def cross_table(tally: Tally) -> Table:
    scores = {names: pairing.score for names, pairing in tally.pairings.items() if pairing.games}
    scores |= {(other, one): 1 - score for (one, other), score in scores.items()}
    rows = [
        (one, *(f"{scores[one, other]:.1%}" if (one, other) in scores else "–" for other in tally.bots))
        for one in tally.bots
    ]
    return Table(Text("Each row's score against each column"), [("", *tally.bots), *rows], "<" + ">" * len(rows))


def conclusion(tally: Tally, one: str, other: str) -> Text:
    """Told from the side of the stronger bot, if one is."""
    stronger, pairs = tally.stronger(one, other), tally.pairings[one, other].pairs
    if stronger == other:
        one, other, pairs = other, one, list(reversed(pairs))
    if not any(pairs):
        return Text("{one} and {other}: it is too early to tell.", one=one, other=other)
    difference, low, high = elo_gap(pairs)
    if low is not None and high is not None:
        size = Text("Elo {elo}, 95% interval {low} to {high}", elo=_elo(difference), low=_elo(low), high=_elo(high))
    elif low is not None:
        size = Text("Elo at least {low}, with 95% confidence", low=_elo(low))
    else:
        size = Text("Elo at most {high}, with 95% confidence", high=_elo(high))
    if stronger:
        return Text("{one} is stronger than {other} ({size}).", one=one, other=other, size=size)
    return Text("{one} and {other}: it is too early to tell ({size}).", one=one, other=other, size=size)


def findings(tally: Tally) -> Iterator[Text]:
    """What is not of one pairing."""
    first = tally.first_player
    if any(first.pairs):
        low, high = (f"{bound:.1%}" for bound in first.score_interval)
        yield Text(
            "The first player scores {score} (95% interval {low} to {high}), with a mean spread of {spread}.",
            score=f"{first.score:.1%}",
            low=low,
            high=high,
            spread=f"{first.mean_spread:+.2f}",
        )
    if tally.test:
        yield _test_line(tally, tally.test)
    for name, bot in tally.bots.items():
        if bot.forfeits:
            yield Text("Games forfeited by {name}: {count}.", name=name, count=bot.forfeits)
    if tally.lost:
        yield Text("Games lost with their workers, and not counted: {count}.", count=tally.lost)


def heading(tally: Tally) -> Text:
    return Text("Games: {games}. Seed: {seed}.", games=tally.games, seed=tally.match.seed)


def tally_json(tally: Tally) -> dict[str, object]:
    test, fields = tally.test, ("mean_points", "mean_spread", "seconds_per_move", "forfeits")
    return {
        "games": tally.games,
        "seed": tally.match.seed,
        "lexicon": tally.fingerprint,
        "bots": [
            {"name": name, **_results(bot), **{field: getattr(bot, field) for field in fields}}
            for name, bot in tally.bots.items()
        ],
        "pairings": [
            {"bots": names, **_paired(pairing), "stronger": tally.stronger(*names)}
            for names, pairing in tally.pairings.items()
        ],
        "first_player": _paired(tally.first_player),
        "sprt": test
        and {
            **test._asdict(),
            "games": tally.tested,
            "llr": tally.ratio,
            "bounds": test.bounds,
            "decision": tally.decision,
        },
        "lost": tally.lost,
    }


def _test_line(tally: Tally, test: Sprt) -> Text:
    name, elo0, elo1 = tally.match.names[0], f"{test.elo0:+g}", f"{test.elo1:+g}"
    outcomes = {
        "H1": Text("{name} is ahead by more than {elo} Elo (H1)", name=name, elo=elo0),
        "H0": Text("{name} is not ahead by {elo} Elo (H0)", name=name, elo=elo1),
        None: Text("not decided yet"),
    }
    bounds = "{:.2f}…{:.2f}".format(*test.bounds)
    return Text(
        "SPRT, at game {number}: {text}. LLR {ratio} ({bounds}).",
        number=tally.tested,
        text=outcomes[tally.decision],
        ratio=f"{tally.ratio:.2f}",
        bounds=bounds,
    )


def _elo(value: float | None) -> str:
    return f"{round(value or 0):+}"


def _results(results: Results) -> dict[str, object]:
    return {"wins": results.wins, "draws": results.draws, "losses": results.losses, "score": results.score}


def _paired(results: Results) -> dict[str, object]:
    difference, *bounds = elo_gap(results.pairs)
    return {
        **_results(results),
        "mean_spread": results.mean_spread,
        "pairs": results.pairs,
        "score_interval": results.score_interval,
        "elo": difference,
        "elo_interval": bounds,
    }
