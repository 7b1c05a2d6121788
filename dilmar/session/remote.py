"""A seat in a game on a server, as a session. The server judges and keeps the game; this follows it."""

import hashlib
import json
import re
import secrets
import time
from contextlib import suppress
from typing import Any

from dilmar.board import IllegalMoveError, Move
from dilmar.lexicon import Lexicon
from dilmar.logs import HUMAN, SavedGame
from dilmar.rules import SIDES, Game
from dilmar.session.session import Session
from dilmar.solver import Poll, never
from dilmar.support import DilmarError, InputError, Joined, Text, clip, seats_folder, write_text

_LINK = re.compile(r"(?:(https?)://)?([^/\s?#@]+)/games/([\w-]+)/?(?:[?#]\S*)?", re.ASCII)
_PATIENCE_SECONDS = 10
_LONGEST_ANSWER = 1_000_000


class RemoteSession(Session):
    """The other player stands where a bot would: `think` waits for their move."""

    def __init__(self, lexicon: Lexicon, base: str, game: str, seat: str, language: str) -> None:
        self._lexicon, self._base, self._seat, self._language = lexicon, base, seat, language
        self._address, self.link = f"{base}/api/games/{game}", f"{base}/games/{game}"
        self._state = self._ask("")
        super().__init__(self._as_saved(self._state), None)

    @property
    def people(self) -> tuple[int, ...]:
        return (self.human,)

    @property
    def seconds_left(self) -> float | None:
        left = self._state.get("seconds_left")
        return max(left - (time.monotonic() - self._heard), 0) if isinstance(left, int | float) else None

    def pass_if_out_of_time(self) -> bool:
        if self.seconds_left != 0 or self.bots_turn:
            return False
        before = self.game.moves
        with suppress(InputError):
            self._follow(self._ask(f"?wait={self._state['tag']}&seconds=1", patience=0))
        return self.game.moves != before

    def pass_to_the_end(self) -> None:
        self._follow(self._ask("/end", {}))

    def play(self, move: str | Move | None) -> Move | None:
        number = len(self.game.moves) + 1
        try:
            self._follow(self._ask("/moves", {"move": str(move or "pass"), "number": number}, patience=0), until=number)
        except IllegalMoveError:
            self._follow(self._ask(""))
            raise
        except InputError as error:  # The game stays open, and the move's number makes it safe to send again.
            raise IllegalMoveError(error.code, error.text) from error
        return self.game.moves[number - 1]

    def think(self, poll: Poll = never) -> None:
        """Returns when the game has changed, however long the server is away."""
        tag = self._state["tag"] if len(self._state["moves"]) == len(self.game.moves) else ""
        while (state := self._ask(f"?wait={tag}&seconds=1", poll=poll))["tag"] == tag:
            poll()
        self._news = state

    def take_answer(self, answer: object) -> Move | None:
        self._follow(self._news)
        return self.game.moves[-1] if self.game.moves else None

    def resign(self, side: int | None = None) -> None:
        self._follow(self._ask("/resign", {}))

    def word_to_add(self, refusal: IllegalMoveError) -> str:
        return ""

    def rematch(self) -> "RemoteSession":
        game = str(self._ask("/rematch", {}).get("id"))
        _keep_seat(f"{self._base}/games/{game}", self._seat)
        return RemoteSession(self._lexicon, self._base, game, self._seat, self._language)

    def _make_bot(self) -> None:
        return None

    def _follow(self, state: dict[str, Any], until: int | None = None) -> None:
        """With `until`, later moves are left for `think` to find, so that each is shown."""
        self.saved = self._as_saved(state, until)
        self._state = state

    def _as_saved(self, state: dict[str, Any], until: int | None = None) -> SavedGame:
        self._heard = time.monotonic()
        try:
            game, _ = Game(self._lexicon, state["start"], any_word=True), state["tag"]
            for move in state["moves"][:until]:
                game.play(
                    move["word"] and Move(move["cell"], move["letter"], move["word"], move["path"]), any_word=True
                )
            headers = {
                name: str(state["headers"][name]) for name in (*SIDES, "date", "resigned") if name in state["headers"]
            }
            return SavedGame(game, {**headers, "bot": HUMAN, "human": SIDES[state["side"]]})
        except (LookupError, TypeError, AttributeError, DilmarError) as error:
            raise _not_a_server(self._base) from error

    def _ask(
        self, path: str, body: object = None, poll: Poll | None = None, patience: float = _PATIENCE_SECONDS
    ) -> dict[str, Any]:
        """Tries again while the server is away: for `patience` seconds, or with `poll` until that raises."""
        deadline = time.monotonic() + patience
        while True:
            try:
                answer, self.is_cut_off = _ask(self._address + path, body, self._seat, self._language), False
                return answer
            except InputError as error:
                self.is_cut_off = error.code == "no_server"
                if not self.is_cut_off or (poll is None and time.monotonic() >= deadline):
                    raise
            (poll or never)()
            time.sleep(0.5)


def join(lexicon: Lexicon, link: str, name: str, language: str) -> RemoteSession:
    """Take the free seat of the game at `link`, or go back to the one that was taken from here before."""
    if not (parts := _LINK.fullmatch(link.strip())):
        raise InputError(
            "usage", Text("This is not the link of a game, which is like {example}", example="http://HOST:8000/games/…")
        )
    base, game = f"{parts[1] or 'http'}://{parts[2]}", parts[3]
    seat = _keep_seat(f"{base}/games/{game}", secrets.token_urlsafe(24))
    try:
        _ask(f"{base}/api/games/{game}/seats", {"name": name, "seat": seat}, "", language)
    except IllegalMoveError as error:
        raise InputError(error.code, error.text) from error
    return RemoteSession(lexicon, base, game, seat, language)


def _keep_seat(link: str, seat: str) -> str:
    """Returns the one that was kept before, if any. It is kept before it is sent, so no lost answer can lose it."""
    path = seats_folder() / hashlib.sha256(link.encode()).hexdigest()[:32]
    with suppress(OSError, ValueError):
        return path.read_text("ascii")
    write_text(path, seat)
    path.chmod(0o600)
    return seat


def _ask(address: str, body: object, seat: str, language: str) -> dict[str, Any]:
    from http.client import HTTPException
    from urllib.error import HTTPError
    from urllib.request import ProxyHandler, Request, build_opener

    request = Request(
        address,
        None if body is None else json.dumps(body).encode(),
        {"Content-Type": "application/json", "Accept-Language": language},
    )
    request.add_unredirected_header("Authorization", f"Bearer {seat}")
    # A server with no TLS is on the local network, which a proxy cannot reach.
    opener = build_opener(ProxyHandler(None if address.startswith("https") else {}))
    try:
        with opener.open(request, timeout=10) as answer:
            return _decoded(answer.read(_LONGEST_ANSWER), address)
    except HTTPError as refusal:
        with refusal:
            if refusal.code < 500 and refusal.code != 429:
                problem = _decoded(refusal.read(_LONGEST_ANSWER), address)
                text = Joined("{text}", text=clip(str(problem.get("message")), 500))
                kind = IllegalMoveError if refusal.code in (409, 422) else InputError
                raise kind(clip(str(problem.get("code"))), text) from None
        cause: object = refusal.code
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", error)
    raise InputError("no_server", Text("The server does not answer ({cause}).", cause=cause))


def _decoded(answer: bytes, address: str) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(value := json.loads(answer), dict):
            return value
    raise _not_a_server(address.partition("/api/")[0])


def _not_a_server(base: str) -> InputError:
    return InputError("no_server", Text("{address} does not answer as a Dilmar server does.", address=base))
