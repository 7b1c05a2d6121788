"""The built-in bots, the names that users give them, and the host of plug-ins."""

from dilmar.bots.asking import move_of
from dilmar.bots.builtin import BOTS_VERSION, BUILT_IN, Bot, ForfeitError, GreedyBot, fit_moves, level_bot
from dilmar.bots.ladder import FIRST_MOVE_EDGE, RATINGS
from dilmar.bots.levels import LEVEL_BY_NAME, LEVELS, level_name, level_of
from dilmar.bots.names import BOT_NAMES, MOVE_SECONDS, PROGRAM, BotName, make_bot, parse_bot
from dilmar.bots.program import LONGEST_REQUEST, read_request

__all__ = [
    "BOTS_VERSION",
    "BOT_NAMES",
    "BUILT_IN",
    "FIRST_MOVE_EDGE",
    "LEVELS",
    "LEVEL_BY_NAME",
    "LONGEST_REQUEST",
    "MOVE_SECONDS",
    "PROGRAM",
    "RATINGS",
    "Bot",
    "BotName",
    "ForfeitError",
    "GreedyBot",
    "fit_moves",
    "ladder",
    "level_bot",
    "level_name",
    "level_of",
    "make_bot",
    "move_of",
    "parse_bot",
    "read_request",
]
