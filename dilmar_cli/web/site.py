"""What all the routes share."""

from typing import NamedTuple

from fastapi import Request, Response

from dilmar.support import Language
from dilmar_cli.web.answers import as_json, language_of
from dilmar_cli.web.hall import Hall
from dilmar_cli.web.listening import Address


class Site(NamedTuple):
    hall: Hall
    address: Address
    language: Language
    link_pattern: str

    def language_of(self, request: Request) -> Language:
        return language_of(request.scope, self.language)

    def answer(self, request: Request, value: object) -> Response:
        return as_json(value, self.language_of(request))

    def link(self, request: Request, game: str) -> str:
        """For another device: by the address that the request came to, unless that means nothing elsewhere."""
        is_own = request.url.hostname in ("localhost", "127.0.0.1", "::1") and not self.address.is_loopback
        base = self.address.url if is_own or self.address.is_named else str(request.base_url).rstrip("/")
        return f"{base}/games/{game}"
