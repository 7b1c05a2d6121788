"""Who may move in a game. A seat is a secret token, and only its digest is kept, apart from the log."""

import hashlib
import json
import secrets
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from dilmar.rules import SIDES
from dilmar.support import write_text


@dataclass
class Seats:
    """`digests` has one for each side: None for a seat that is free, and BOTS_SEAT for the bot's."""

    digests: list[str | None]
    rematch: str | None = None

    @classmethod
    def read(cls, path: Path) -> "Seats | None":
        with suppress(OSError, ValueError, TypeError):
            seats = cls(**json.loads(path.read_bytes()))
            return seats if len(seats.digests) == len(SIDES) else None
        return None

    def write(self, path: Path) -> None:
        write_text(path, json.dumps(asdict(self)))

    @property
    def free_side(self) -> int | None:
        return self.digests.index(None) if None in self.digests else None

    def side_of(self, token: str | None) -> int | None:
        return self.digests.index(digest) if token and (digest := digest_of(token)) in self.digests else None


BOTS_SEAT = "bot"


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
