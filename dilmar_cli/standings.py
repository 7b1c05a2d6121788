"""A match's totals as tables, in words and as JSON, for the terminal and the page."""

from collections.abc import Iterator

from dilmar.matches import LOST, Pairing, PlayedGame, Results, Standing, Tally, elo
from dilmar.support import Text
from dilmar_cli.drawing import signed
from dilmar_cli.output import Table


def bot_table(tally: Tally) -> Table:
    heading = (Text("Bot"), Text("Wins"), Text("Draws"), Text("Losses"), Text("Score"))
    means = (Text("Points"), Text("Spread"), Text("ms a move"))
    rows = [
        (name, bot.wins, bot.draws, bot.losses, f"{bot.score:.1%}", f"{points:.1f}", signed(spread), f"{1e3 * t:.2f}")
        for name, bot in sorted(tally.bots.items(), key=lambda entry: -entry[1].score)
        for points, spread, t in [_means(bot)]
    ]
    return Table(Text("Standings"), [(*heading, *means), *rows], "<>>>>>>>")


def cross_table(tally: Tally) -> Table:
    scores = {names: pairing.score for names, pairing in tally.pairings.items() if pairing.games}
    scores |= {(other, one): 1 - score for (one, other), score in scores.items()}
    rows = [
        (one, *(f"{scores[one, other]:.1%}" if (one, other) in scores else "–" for other in tally.bots))
        for one in tally.bots
    ]
    return Table(Text("Each row's score against each column"), [("", *tally.bots), *rows], "<" + ">" * len(rows))


def conclusion(names: tuple[str, str], pairing: Pairing) -> Text:
    """Told from the side of the stronger bot, if one is."""
    stronger = _stronger(names, pairing)
    pairs = pairing.pairs[:: -1 if stronger == names[1] else 1]
    one, other = names[:: -1 if stronger == names[1] else 1]
    if not any(pairs):
        return Text("{one} and {other}: it is too early to tell.", one=one, other=other)
    difference, low, high = _elos(pairs)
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
        low, high = (f"{bound:.1%}" for bound in elo.interval(first.pairs))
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


def fault(outcome: PlayedGame) -> Text:
    if outcome.end == LOST:
        return Text("Game {number} killed every worker that tried it, and is left out.", number=outcome.game)
    name = outcome.second if outcome.result == "first" else outcome.first
    text = Text("Forfeit by {name}: {cause}", name=name, cause=outcome.cause)
    return Text("Game {number}. {text}", number=outcome.game, text=text)


def running_score(tally: Tally) -> str:
    bot = tally.bots[tally.match.names[0]]
    return f"+{bot.wins} ={bot.draws} -{bot.losses} {bot.score:.1%}" + (f" LLR {tally.ratio:.2f}" if tally.test else "")


def tally_json(tally: Tally) -> dict[str, object]:
    test, fields = tally.test, ("mean_points", "mean_spread", "seconds_per_move")
    return {
        "games": tally.games,
        "seed": tally.match.seed,
        "lexicon": tally.match.fingerprint,
        "bots": [
            {"name": name, **_results(bot), **dict(zip(fields, _means(bot), strict=True)), "forfeits": bot.forfeits}
            for name, bot in tally.bots.items()
        ],
        "pairings": [
            {"bots": names, **_paired(pairing), "stronger": _stronger(names, pairing)}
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


def _test_line(tally: Tally, test: elo.Sprt) -> Text:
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


def _means(bot: Standing) -> tuple[float, float, float]:
    return bot.points / max(bot.games, 1), bot.mean_spread, bot.seconds / max(bot.moves, 1)


def _elos(pairs: elo.Pairs) -> list[float | None]:
    """The difference and its interval, each None if it has no finite value."""
    return [elo.elo(score) for score in (elo.mean(pairs), *elo.interval(pairs))] if any(pairs) else [None] * 3


def _elo(value: float | None) -> str:
    return f"{round(value or 0):+}"


def _stronger(names: tuple[str, str], pairing: Pairing) -> str | None:
    low, high = elo.interval(pairing.pairs)
    return names[0] if low > 0.5 else names[1] if high < 0.5 else None


def _results(results: Results) -> dict[str, object]:
    return {"wins": results.wins, "draws": results.draws, "losses": results.losses, "score": results.score}


def _paired(results: Results) -> dict[str, object]:
    difference, *bounds = _elos(results.pairs)
    return {
        **_results(results),
        "mean_spread": results.mean_spread,
        "pairs": results.pairs,
        "score_interval": elo.interval(results.pairs),
        "elo": difference,
        "elo_interval": bounds,
    }
