"""What every request passes first: the host, the origin, the rate and the size. It also sets the answers' headers."""

import asyncio
import ipaddress
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dilmar.support import Text
from dilmar_cli.web.refusal import RefusalError, too_busy

MAX_BODY = 4096
# A second, and in one burst. A whole school may come from one address.
REQUESTS = 500, 3000
NEW_GAMES = 2, 600

_BODY_SECONDS = 10
_MOST_CLIENTS = 10_000
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Rate:
    """A bucket of tokens for each client."""

    def __init__(self, a_second: float, burst: int) -> None:
        self._a_second, self._burst = a_second, burst
        self._left: dict[str, tuple[float, float]] = {}

    def take(self, client: str) -> None:
        now = time.monotonic()
        tokens, then = self._left.pop(client, (self._burst, now))
        tokens = min(tokens + (now - then) * self._a_second, self._burst)
        self._left[client] = max(tokens - 1, 0) if tokens >= 1 else tokens, now
        if len(self._left) > _MOST_CLIENTS:
            del self._left[next(iter(self._left))]
        if tokens < 1:
            raise too_busy()


class Guard:
    """`names` are the host names that it answers to. With `any_address`, so it does to any IP address."""

    def __init__(
        self, app: ASGIApp, names: Collection[str], any_address: bool, refuse: Callable[[Scope, RefusalError], Response]
    ) -> None:
        self._app, self._names, self._any_address, self._refuse = app, names, any_address, refuse
        self._requests, self._new_games = Rate(*REQUESTS), Rate(*NEW_GAMES)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in _HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        try:
            self._check(scope)
            waiting = [await _whole_body(receive)]
        except RefusalError as refusal:
            await self._refuse(scope, refusal)(scope, receive, with_headers)
            return

        async def again() -> Message:
            return waiting.pop() if waiting else await receive()

        await self._app(scope, again, with_headers)

    def _check(self, scope: Scope) -> None:
        headers, client = Headers(scope=scope), (scope.get("client") or [""])[0]
        self._requests.take(client)
        host = headers.get("host", "").lower()
        # Another site's name that has been pointed at this machine is refused here.
        if not self._is_ours(host):
            raise RefusalError(400, "wrong_host", Text("This server does not answer to that name. See --public-url."))
        if (origin := headers.get("origin")) is not None and origin.lower().partition("://")[2] != host:
            raise RefusalError(403, "wrong_origin", Text("Another site's page cannot use this server."))
        if scope["method"] == "POST" and scope["path"].rstrip("/").endswith(("/games", "/rematch")):
            self._new_games.take(client)

    def _is_ours(self, host: str) -> bool:
        with suppress(ValueError):
            parts = urlsplit(f"//{host}")
            if parts.netloc != host or "@" in host or parts.port == 0:
                return False
            return parts.hostname in self._names or (
                ipaddress.ip_address(parts.hostname or "").is_loopback or self._any_address
            )
        return False


async def _whole_body(receive: Receive) -> Message:
    body, deadline = b"", time.monotonic() + _BODY_SECONDS
    while True:
        try:
            message = await asyncio.wait_for(receive(), deadline - time.monotonic())
        except asyncio.TimeoutError:
            raise RefusalError(408, "too_slow", Text("The request did not arrive in time.")) from None
        body += message.get("body", b"")
        if len(body) > MAX_BODY:
            raise RefusalError(413, "too_large", Text("A request may have at most {limit} bytes.", limit=MAX_BODY))
        if not message.get("more_body"):
            return {**message, "body": body}
