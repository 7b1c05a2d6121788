"""Playing a game: the controller, its saves, and the line-mode screen."""

from dilmar_cli.play.controller import Controller, hint_text
from dilmar_cli.play.draft import Draft
from dilmar_cli.play.line_mode import COMMAND_MARKS, COMMANDS, LineMode
from dilmar_cli.play.saves import LAST, autosaves, begun_games, find_log, last_game
from dilmar_cli.play.setup import DEFAULT_BOT, LATEST, Request, play_on, set_up, unfinished_game
from dilmar_cli.play.telling import RULES

__all__ = [
    "COMMANDS",
    "COMMAND_MARKS",
    "DEFAULT_BOT",
    "LAST",
    "LATEST",
    "RULES",
    "Controller",
    "Draft",
    "LineMode",
    "Request",
    "autosaves",
    "begun_games",
    "find_log",
    "hint_text",
    "last_game",
    "play_on",
    "session",
    "set_up",
    "telling",
    "unfinished_game",
]
