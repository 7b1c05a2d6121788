"""Running a game in either mode, and parting from it however it ends."""

from typing import Protocol

from dilmar.session import Session, advance_of
from dilmar_cli.terminal.output import Terminal
from dilmar_cli.views import ratings, sessions


class Mode(Protocol):
    @property
    def session(self) -> Session | None:
        """That of the game in hand, which may not be the first."""

    def play(self) -> None:
        """Returns when the player leaves; Ctrl-C raises KeyboardInterrupt."""


def run(terminal: Terminal, mode: Mode) -> None:
    try:
        mode.play()
    finally:
        if mode.session:
            leave(terminal, mode.session)


def leave(terminal: Terminal, session: Session) -> None:
    session.close()
    if session.over and session.saved.is_first_try:
        terminal.say_lines(["", *ratings.to_share(session.saved, advance_of(session).streak), ""])
    terminal.say_lines(sessions.farewell(session, terminal.program))
