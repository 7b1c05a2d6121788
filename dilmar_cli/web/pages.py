"""The routes that a browser opens: the page and its parts, a game's analysis, and the standings."""

import asyncio
import copy
import io
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from types import SimpleNamespace
from typing import Annotated

import segno
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse

from dilmar.analysis import (
    AFTER_A_GAME,
    ANALYSIS_NODES,
    WORD_SETS,
    Analysis,
    Standings,
    Verdict,
    judge_move,
    measuring_words,
)
from dilmar.board import Move
from dilmar.bots import LEVELS, level_name
from dilmar.kazakh import ALPHABET
from dilmar.logs import SUFFIX, SavedGame, replay_logs
from dilmar.support import QUIET, InputError, Language, Text, not_one_of
from dilmar_cli.reports import analysis_page, page
from dilmar_cli.views import games, sessions, standings, words
from dilmar_cli.web.api import TheSite
from dilmar_cli.web.hall import Hall, give_way
from dilmar_cli.web.labels import PAGE_LABELS
from dilmar_cli.web.refusal import RefusalError, too_busy
from dilmar_cli.web.schemas import LONGEST_NAME
from dilmar_cli.web.table import Table

MAX_ANALYSES_WAITING = 60

_HERE = Path(__file__).parent
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_PARTS = {
    file.name: file
    for file in (*(_HERE / "static").iterdir(), page.TEMPLATES / "board.js", page.TEMPLATES / "style.css")
}
_REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; frame-ancestors 'none'"

router = APIRouter(include_in_schema=False)
_analyst, _counter = (ThreadPoolExecutor(1, initializer=give_way) for _ in range(2))
_analyses = asyncio.Semaphore(MAX_ANALYSES_WAITING)


@router.get("/")
@router.get("/standings")
@router.get("/games/{id}")
async def the_page(site: TheSite, request: Request) -> Response:
    return HTMLResponse(_the_page(site.language_of(request)))


@cache
def _the_page(language: Language) -> str:
    levels = {level_name(level): sessions.opponent(str(level)) for level in LEVELS}
    labels = {name: language.render(text) for name, text in PAGE_LABELS.items()}
    return page.render_page(
        language,
        "app.html",
        Text("Dilmar"),
        folder=_HERE / "templates",
        labels=SimpleNamespace(**labels),  # Of a dict, `labels.copy` would be its method.
        labels_for_scripts=labels,
        rules=[*sessions.RULES, sessions.LOOSE_SPELLING, words.MODEL_NOTE],
        alphabet=ALPHABET,
        levels=levels,
        longest_name=LONGEST_NAME,
    )


@router.get("/static/{name}")
async def a_part(name: str) -> Response:
    if name not in _PARTS:
        return Response(status_code=404)
    return Response(_PARTS[name].read_bytes(), media_type=_TYPES[_PARTS[name].suffix])


@router.get("/games/{id}/qr.svg")
async def the_invitation(site: TheSite, request: Request, id: str) -> Response:
    def draw(_: Table) -> bytes:
        drawn = io.BytesIO()
        segno.make(site.link(request, id), micro=False).save(drawn, "svg", scale=6, light="white")
        return drawn.getvalue()

    return Response(await site.hall.at(id, draw), media_type=_TYPES[".svg"])


@router.get("/games/{id}/analysis")
async def the_analysis(
    site: TheSite, request: Request, id: str, word_set: Annotated[str, Query(alias="words")] = AFTER_A_GAME
) -> Response:
    """Only of a game that is over, or it would be a hint."""
    saved = await site.hall.at(id, lambda table: copy.deepcopy(table.session.saved))
    if word_set not in WORD_SETS:
        raise not_one_of(word_set, WORD_SETS)
    if not saved.outcome:
        raise RefusalError(409, "not_over", Text("The game is not finished."))
    if _analyses.locked():
        raise too_busy()
    language = site.language_of(request)
    links = {f"/games/{id}?lang={language.code}": Text("Back to the game")}
    links |= {f"?words={name}&lang={language.code}": text for name, text in WORD_SETS.items() if name != word_set}

    def write() -> str:
        verdicts = _verdicts(site.hall, word_set, saved.game.start, saved.game.moves)
        return analysis_page.render_analysis(
            language, [Analysis(saved, verdicts, word_set)], site.link_pattern, [], links
        )

    async with _analyses:
        written = await asyncio.get_running_loop().run_in_executor(_analyst, write)
    return HTMLResponse(written, headers={"Content-Security-Policy": _REPORT_POLICY})


@lru_cache(maxsize=200)
def _verdicts(hall: Hall, word_set: str, start: str, moves: tuple[Move | None, ...]) -> list[Verdict]:
    lexicon = measuring_words(hall.lexicon, word_set)
    return [judge_move(lexicon, ANALYSIS_NODES, (start, moves[:n]), hall.poll) for n in range(1, len(moves) + 1)]


@router.get("/api/standings")
async def the_standings(site: TheSite, request: Request) -> Response:
    """It names no file, since a file's name is its game's link, and a free seat would be anyone's."""
    ranked = await asyncio.get_running_loop().run_in_executor(_counter, _standings, site.hall)
    in_play = [
        {"id": table.id, "score": games.score_line(table.session.game, sessions.names_in(table.session))}
        for table in site.hall.in_play()
    ]
    tables = [table._asdict() for table in standings.tables(ranked, None)]
    return site.answer(request, {"tables": tables, "note": standings.TIE_BREAK, "in_play": in_play})


_read: dict[Path, tuple[tuple[int, int], list[SavedGame | InputError]]] = {}


def _standings(hall: Hall) -> Standings:
    """A log is read again only when it has changed."""
    results = []
    for path in sorted(hall.folder.glob(f"*{SUFFIX}")):
        with suppress(OSError):
            state = (found := os.stat(path)).st_mtime_ns, found.st_size  # noqa: PTH116
            if path not in _read or _read[path][0] != state:
                _read[path] = state, list(replay_logs([str(path)], hall.lexicon, QUIET))
            results += _read[path][1]
    return Standings(results)
