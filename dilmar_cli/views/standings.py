"""A tournament's tables, for the terminal, the page and a spreadsheet."""

from collections.abc import Iterator, Sequence

from dilmar.analysis import Entrant, Pair, Standings
from dilmar.support import Text, clip
from dilmar_cli.views.tables import Table

TIE_BREAK = Text(
    "A win scores 1 and a draw ½. Ties are broken by the games among the tied, then by the difference of points, "
    "then by the points made."
)
NOT_COUNTED = Text("Not counted")
FIELDS = ("rank", "name", "games", "wins", "draws", "losses", "score", "points_for", "points_against")

_MOST_CROSSED = 40


def rows(standings: Standings) -> list[tuple[object, ...]]:
    """Of FIELDS."""
    return [
        (
            p.rank,
            p.name,
            p.games,
            p.count(1),
            p.count(0.5),
            p.count(0),
            int(p.score) if p.score % 1 == 0 else p.score,
            p.points_for,
            p.points_against,
        )
        for p in standings.players
    ]


def tables(standings: Standings, pairs: Sequence[Pair] | None) -> list[Table]:
    counts = (Text("Games"), Text("Wins"), Text("Draws"), Text("Losses"), Text("Score"), Text("For"), Text("Against"))
    ranked = [(rank, clip(str(name)), *rest) for rank, name, *rest in rows(standings)]
    every = [
        Table(Text("Standings"), [("", Text("Player"), *counts), *ranked], "><>>>>>>>"),
        _cross_table(standings.players if len(standings.players) <= _MOST_CROSSED else []),
        Table(
            Text("Next round"),
            [("", Text("First player"), Text("Second player"), ""), *_pair_rows(pairs or [])],
            "><<<",
        ),
    ]
    return [table for table in every if len(table.rows) > 1]


def standings_lines(standings: Standings, pairs: Sequence[Pair] | None) -> Iterator[Text | str]:
    for table in tables(standings, pairs):
        yield from (table.title, table.columns)
        yield ""
    yield TIE_BREAK if standings.players else Text("There is no finished game between two named players.")
    if standings.skipped:
        yield ""
        yield from (NOT_COUNTED, *(skipped.message for skipped in standings.skipped))


def standings_json(standings: Standings, pairs: Sequence[Pair] | None) -> dict[str, object]:
    names = {player.key: player.name for player in standings.players}
    return {
        "players": [
            {**dict(zip(FIELDS, row, strict=True)), "results": {names[key]: s for key, s in player.results.items()}}
            for row, player in zip(rows(standings), standings.players, strict=True)
        ],
        "skipped": [skipped._asdict() for skipped in standings.skipped],
        "next_round": pairs
        and [{"first": p.first.name, "second": p.second and p.second.name, "rematch": p.is_rematch} for p in pairs],
    }


def _cross_table(players: Sequence[Entrant]) -> Table:
    def cell(player: Entrant, other: Entrant) -> str:
        scores = player.results.get(other.key)
        return "×" if other is player else "·" if scores is None else _in_halves(sum(scores))

    heading = ("", "", *range(1, len(players) + 1))
    lines = [(place, clip(p.name), *(cell(p, other) for other in players)) for place, p in enumerate(players, 1)]
    return Table(Text("Each row's score against each column"), [heading, *lines], "><" + ">" * len(players))


def _pair_rows(pairs: Sequence[Pair]) -> Iterator[tuple[object, ...]]:
    for board, pair in enumerate(pairs, 1):
        if pair.second is None:
            yield "", clip(pair.first.name), "", Text("sits this round out")
        else:
            yield board, clip(pair.first.name), clip(pair.second.name), Text("they have met") if pair.is_rematch else ""


def _in_halves(score: float) -> str:
    return f"{int(score) or ''}½" if score % 1 else str(int(score))
