"""The twelve levels by number and by name."""

from dilmar.bots.ladder import SKILLS

LEVELS = range(1, len(SKILLS) + 1)
NAMED_LEVELS = {"easy": 2, "medium": 6, "hard": 11, "master": 12}
LEVEL_BY_NAME = {str(level): level for level in LEVELS} | NAMED_LEVELS


def level_name(level: int) -> str:
    """Its word if it has one, and otherwise its number."""
    return next((name for name, named in NAMED_LEVELS.items() if named == level), str(level))


def level_of(bot: str | None) -> int | None:
    return LEVEL_BY_NAME.get(bot or "")
