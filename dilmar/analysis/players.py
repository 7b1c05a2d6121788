"""Who played a game, from its headers."""

from collections.abc import Mapping

from dilmar.rules import SIDES

YOU = "you"
"""The name of whoever played from the keyboard, in whatever language the log has it."""
HUMAN = "human"
"""In place of a bot: two people played at one keyboard."""


def own_side(headers: Mapping[str, str]) -> int | None:
    """The side that played from the keyboard against a bot, if one did."""
    side = headers.get("human", "").lower()
    return SIDES.index(side) if side in SIDES and headers.get("bot", HUMAN) != HUMAN else None


def written_names(headers: Mapping[str, str]) -> list[str]:
    return [headers.get(side) or side for side in SIDES]


def names_of(headers: Mapping[str, str]) -> list[str]:
    if (own := own_side(headers)) is not None:
        return [YOU, headers["bot"]][:: -1 if own else 1]
    return written_names(headers)


def sides_of(headers: Mapping[str, str], player: str | None) -> list[int]:
    """Those that `player` had; with None, both."""
    aliases = (
        (name.casefold(), headers.get(side, "").casefold()) for name, side in zip(names_of(headers), SIDES, strict=True)
    )
    return [side for side, names in enumerate(aliases) if player is None or player.strip().casefold() in names]
