"""The application: its routes, its guard, and its errors as answers."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Scope

from dilmar import __version__
from dilmar.support import DilmarError, Language, Text
from dilmar_cli.web import api, pages
from dilmar_cli.web.answers import as_json, as_problem, language_of
from dilmar_cli.web.guard import Guard
from dilmar_cli.web.hall import Hall
from dilmar_cli.web.listening import Address
from dilmar_cli.web.refusal import RefusalError
from dilmar_cli.web.site import Site


def make_app(hall: Hall, address: Address, language: Language, link_pattern: str) -> ASGIApp:
    # The interactive docs would fetch their scripts from elsewhere.
    app = FastAPI(title="Dilmar", version=__version__, docs_url=None, redoc_url=None, redirect_slashes=False)
    app.state.site = Site(hall, address, language, link_pattern)
    app.include_router(api.router)
    app.include_router(pages.router)

    def refuse(scope: Scope, error: DilmarError) -> Response:
        return as_problem(error, language_of(scope, language))

    @app.exception_handler(DilmarError)
    async def refused(request: Request, error: DilmarError) -> Response:
        return refuse(request.scope, error)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        [first, *_] = error.errors()
        text = Text(
            "The request is wrong at {place}: {cause}", place=".".join(map(str, first["loc"])), cause=first["msg"]
        )
        return refuse(request.scope, RefusalError(422, "bad_request", text))

    @app.exception_handler(HTTPException)
    async def unserved(request: Request, error: HTTPException) -> Response:
        return as_json({"code": "bad_request", "message": error.detail}, language, error.status_code, error.headers)

    return Guard(app, address.names, not address.is_loopback, refuse)
