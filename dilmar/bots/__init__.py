"""The built-in bots, the names that users give them, and the host of plug-ins."""

from dilmar.bots.builtin import BOTS_VERSION, BUILT_IN, Bot, ForfeitError, GreedyBot, fit_moves, level_bot
from dilmar.bots.ladder import FIRST_MOVE_EDGE, RATINGS
from dilmar.bots.levels import LEVEL_BY_NAME, LEVELS, level_name, level_of
from dilmar.bots.names import BOT_NAMES, MOVE_SECONDS, BotName, make_bot, parse_bot

__all__ = [
    "BOTS_VERSION",
    "BOT_NAMES",
    "BUILT_IN",
    "FIRST_MOVE_EDGE",
    "LEVELS",
    "LEVEL_BY_NAME",
    "MOVE_SECONDS",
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
    "parse_bot",
]
