"""Running a game in either mode, and parting from it however it ends."""

from typing import Protocol

from dilmar_cli import output
from dilmar_cli.play import telling
from dilmar_cli.play.controller import Controller


class Mode(Protocol):
    @property
    def controller(self) -> Controller | None:
        """That of the game in hand, which may not be the first."""

    def play(self) -> None:
        """Returns when the player leaves; Ctrl-C raises KeyboardInterrupt."""


def run(mode: Mode) -> None:
    try:
        mode.play()
    finally:
        if controller := mode.controller:
            controller.close()
            output.say_lines(telling.farewell(controller))
