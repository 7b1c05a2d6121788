"""The built-in bots, the names that users give them, and the host of plug-ins."""

from dilmar.bots.builtin import BUILT_IN, LEVELS, Bot, ForfeitError, GreedyBot, MasterBot, MediumBot, fit_moves
from dilmar.bots.names import MOVE_SECONDS, BotName, make_bot, parse_bot

__all__ = [
    "BUILT_IN",
    "LEVELS",
    "MOVE_SECONDS",
    "Bot",
    "BotName",
    "ForfeitError",
    "GreedyBot",
    "MasterBot",
    "MediumBot",
    "fit_moves",
    "make_bot",
    "parse_bot",
]
