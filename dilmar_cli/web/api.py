"""The routes under /api. docs/server.md describes them."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from dilmar.logs import HUMAN
from dilmar.session import Seating
from dilmar.support import not_one_of
from dilmar_cli.web import schemas
from dilmar_cli.web.seats import new_token
from dilmar_cli.web.site import Site
from dilmar_cli.web.state import game_state, readings_json
from dilmar_cli.web.table import Table

_LONGEST_WAIT = 25
_PROBLEMS: dict[int | str, dict[str, Any]] = {
    status: {"model": schemas.Problem} for status in (400, 401, 403, 404, 409, 413, 422, 429, 503)
}


async def _token(
    sent: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    return sent.credentials if sent else None


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


Token = Annotated[str | None, Depends(_token)]
TheSite = Annotated[Site, Depends(_site)]

router = APIRouter(prefix="/api/games", responses=_PROBLEMS)


async def _changed(
    site: Site, request: Request, game: str, token: str | None, change: Callable[[Table, int], object]
) -> Response:
    """Let a player change a game, and answer with the game."""

    def work(table: Table) -> Response:
        change(table, table.side_of(token))
        return site.answer(request, game_state(table, token, site.link_pattern))

    return await site.hall.at(game, work)


@router.post("", response_model=schemas.Seated)
async def start_a_game(site: TheSite, request: Request, asked: schemas.NewGame) -> Response:
    bot, token, name = asked.bot.strip().lower(), new_token(), asked.name or ""
    if bot not in schemas.OPPONENTS:
        raise not_one_of(bot, schemas.OPPONENTS)
    second = asked.second and not asked.daily
    seating = Seating(bot, None, second, ("", name) if second else (name, ""), asked.clock)
    game = await site.hall.open(seating, asked.start, token, asked.daily, asked.practice)
    invite = {"invite": site.link(request, game)} if bot == HUMAN and not asked.daily else {}
    return site.answer(request, {"id": game, "seat": token, **invite})


@router.get("/{id}", response_model=schemas.GameState)
async def get_a_game(
    site: TheSite,
    request: Request,
    id: str,
    token: Token,
    wait: Annotated[str, Query(description="A `tag`. The answer waits until the game has another.")] = "",
    seconds: Annotated[int, Query(ge=0, le=_LONGEST_WAIT, description="The longest wait.")] = _LONGEST_WAIT,
) -> Response:
    if wait:
        await site.hall.news(id, wait, seconds)

    def work(table: Table) -> Response:
        invite = site.link(request, id) if table.is_waiting else None
        return site.answer(request, {**game_state(table, token, site.link_pattern), "invite": invite})

    return await site.hall.at(id, work)


@router.post("/{id}/seats", response_model=schemas.Seated)
async def take_the_free_seat(site: TheSite, request: Request, id: str, asked: schemas.Joining) -> Response:
    token = asked.seat or new_token()
    await site.hall.at(id, lambda table: table.join(asked.name or "", token))
    return site.answer(request, {"id": id, "seat": token})


@router.post("/{id}/moves", response_model=schemas.GameState)
async def make_a_move(site: TheSite, request: Request, id: str, token: Token, sent: schemas.NewMove) -> Response:
    """The answer does not wait for a bot's reply."""
    return await _changed(site, request, id, token, lambda table, side: table.play(side, sent.move, sent.number))


@router.post("/{id}/readings", response_model=schemas.Readings)
async def read_a_loose_spelling(
    site: TheSite, request: Request, id: str, token: Token, sent: schemas.Typed
) -> Response:
    """The legal moves that some text may mean. None is played."""
    found = await site.hall.at(id, lambda table: table.readings(table.side_of(token), sent.text))
    return site.answer(request, readings_json(found))


@router.post("/{id}/hint", response_model=schemas.GameState)
async def take_a_hint(site: TheSite, request: Request, id: str, token: Token) -> Response:
    return await _changed(site, request, id, token, lambda table, _: table.hint())


@router.post("/{id}/undo", response_model=schemas.GameState)
async def take_back_a_move(site: TheSite, request: Request, id: str, token: Token, sent: schemas.Undoing) -> Response:
    return await _changed(site, request, id, token, lambda table, _: table.undo(sent.number))


@router.post("/{id}/resign", response_model=schemas.GameState)
async def resign(site: TheSite, request: Request, id: str, token: Token) -> Response:
    return await _changed(site, request, id, token, lambda table, side: table.session.resign(side))


@router.post("/{id}/end", response_model=schemas.GameState)
async def end_a_game_that_has_no_word_left(site: TheSite, request: Request, id: str, token: Token) -> Response:
    return await _changed(site, request, id, token, lambda table, _: table.end_if_stuck())


@router.post("/{id}/rematch", response_model=schemas.Seated)
async def play_again(site: TheSite, request: Request, id: str, token: Token) -> Response:
    """With sides swapped. Both players keep their seats' tokens."""

    def work(table: Table) -> str:
        table.side_of(token)
        return site.hall.rematch(table)

    return site.answer(request, {"id": await site.hall.at(id, work), "seat": token})
