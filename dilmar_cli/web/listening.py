"""The socket, the address that others reach it by, and running the server on it."""

import io
import ipaddress
import os
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

import segno
import uvicorn
from starlette.types import ASGIApp

from dilmar.support import InputError, Text, clip

MAX_CONNECTIONS = 3000


class Address(NamedTuple):
    """`url` is for others to open. `names` are the host names that the server answers to."""

    url: str
    names: frozenset[str]
    is_loopback: bool
    is_named: bool = False
    """Whether the user gave the URL, so that every link must use it."""


def listen(host: str, port: int, public_url: str | None) -> tuple[socket.socket, Address]:
    try:
        family, *_, place = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(place[:2], family=family, backlog=1024)
    except (OSError, UnicodeError) as error:
        cause = (
            os.strerror(error.errno)
            if isinstance(error, OSError) and (error.errno or 0) > 0 and error.errno
            else str(error)
        )
        text = Text(
            "Cannot listen on {host}, port {port}: {cause}. Try another --host or --port.",
            host=clip(host),
            port=port,
            cause=cause,
        )
        raise InputError("cannot_listen", text) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    bound, port = ipaddress.ip_address(listener.getsockname()[0]), listener.getsockname()[1]
    own = socket.gethostname().lower()
    names = {"localhost", *([] if bound.is_loopback else [host.lower(), own, f"{own}.local"])}
    shown = _outward_address() if bound.is_unspecified else f"[{bound}]" if bound.version == 6 else str(bound)
    if public_url is None:
        return listener, Address(f"http://{shown}:{port}", frozenset(names), bound.is_loopback)
    with suppress(ValueError):
        parts = urlsplit(public_url)
        if parts.scheme in ("http", "https") and parts.hostname and not parts.path.strip("/"):
            return listener, Address(
                f"{parts.scheme}://{parts.netloc}", frozenset({*names, parts.hostname}), bound.is_loopback, True
            )
    listener.close()
    raise InputError("usage", Text("--public-url is an address with no path, like https://dilmar.example.org"))


def _outward_address() -> str:
    """That of the network which this machine would send by. Connecting a datagram socket sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return socket.gethostname()


def qr_in_text(url: str) -> str:
    drawn = io.StringIO()
    segno.make(url, micro=False).terminal(drawn, compact=True, border=2)
    return drawn.getvalue()


def run(app: ASGIApp, listener: socket.socket, on_stop: Callable[[], None]) -> None:
    """Until Ctrl-C. Requests are not logged, as their paths are the games' links."""

    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            on_stop()
            await super().shutdown(sockets)

    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 2 * MAX_CONNECTIONS
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(wanted, hard if hard > 0 else wanted)), hard))
    config = uvicorn.Config(
        app,
        log_level="error",
        access_log=False,
        server_header=False,
        lifespan="off",
        ws="none",
        limit_concurrency=MAX_CONNECTIONS,
        timeout_keep_alive=30,
        timeout_graceful_shutdown=3,
    )
    Server(config).run([listener])
