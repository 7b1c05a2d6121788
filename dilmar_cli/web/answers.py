"""Answers in the language that a request asks for."""

import json
from collections.abc import Mapping
from urllib.parse import parse_qs

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import Scope

from dilmar.board import IllegalMoveError
from dilmar.support import DilmarError, Language
from dilmar_cli.locale import LANGUAGES
from dilmar_cli.views import moves
from dilmar_cli.web.refusal import RefusalError


def language_of(scope: Scope, default: Language) -> Language:
    """By `?lang=`, or else by the browser's own list."""
    asked = parse_qs(scope.get("query_string", b"").decode("latin-1")).get("lang", [])
    accepted = Headers(scope=scope).get("accept-language", "").split(",")
    codes = (name.strip().replace(";", "-").partition("-")[0].lower() for name in (*asked, *accepted))
    return next((LANGUAGES[code] for code in codes if code in LANGUAGES), default)


def as_json(value: object, language: Language, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    body = json.dumps(value, ensure_ascii=False, default=language.render).encode(errors="replace")
    return Response(body, status, headers, "application/json")


def as_problem(error: DilmarError, language: Language) -> Response:
    if isinstance(error, IllegalMoveError):
        return as_json(moves.refusal_json(error), language, 422)
    status = error.status if isinstance(error, RefusalError) else 422
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "2"}}.get(status)
    return as_json({"code": error.code, "message": error.text}, language, status, headers)
