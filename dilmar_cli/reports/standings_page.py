"""A tournament's page, to print."""

from collections.abc import Sequence
from pathlib import Path

from dilmar.analysis import Pair, Standings
from dilmar.support import Language, Text
from dilmar_cli.reports.page import write_page
from dilmar_cli.views import standings as views


def write_standings(path: Path, language: Language, standings: Standings, pairs: Sequence[Pair] | None) -> None:
    write_page(
        path,
        language,
        "standings.html",
        Text("Dilmar: standings"),
        tables=views.tables(standings, pairs),
        tie_break=views.TIE_BREAK,
        not_counted=views.NOT_COUNTED,
        skipped=standings.skipped,
    )
