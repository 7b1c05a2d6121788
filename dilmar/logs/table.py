"""A game kept as a table: the heading says what each column holds, and each row becomes a line of moves."""

from collections.abc import Callable
from itertools import zip_longest
from typing import NamedTuple

from dilmar.kazakh import normalise
from dilmar.rules import SIDES
from dilmar.support import split_row

_TITLES = {
    "number": "№, #, n, no, no., nr, number, р/с, номер, № п/п",
    "player": "ойыншы, аты, оқушы, игрок, имя, ученик, player, name, pupil",
    "cell": "ұяшық, тор, клетка, ячейка, cell, square",
    "letter": "әріп, буква, letter",
    "word": "сөз, слово, word",
    "move": "жүріс, ход, move",
    "chain": "тізбек, цепочка, путь, chain, path",
    "points": "ұпай, очки, баллы, балл, points, pts",
    "total": "есеп, барлығы, счет, итого, всего, score, total",
}
_ROLES = {title: role for role, titles in _TITLES.items() for title in titles.split(", ")}
_DELIMITERS = "\t;|,"


class Heading(NamedTuple):
    """`players` names the columns that hold one player's words, by their places."""

    delimiter: str
    roles: list[str]
    players: dict[int, str]

    def line(self, row: str) -> tuple[str, str]:
        """The row as moves in the usual order, and what it has in other columns."""
        moves: list[dict[str, str]] = [{}]
        others = []
        for place, (role, cell) in enumerate(zip_longest(self.roles, _cells(row, self.delimiter), fillvalue="")):
            if role == "number" or (role == "move" and cell.strip(".").isdecimal()):
                continue
            if not role:
                others += [cell] if cell else []
                continue
            role = "word" if role == "move" else role
            if role in moves[-1] and role != "total":
                moves.append({})
            moves[-1] |= {role: cell, **({"player": self.players[place]} if place in self.players else {})}
        return " ".join(map(_written, moves)).strip(), "; ".join(others)


def as_heading(text: str, is_first_move: Callable[[str], bool]) -> Heading | None:
    """It has two titles that Dilmar knows; or it is two names, of which the first cannot be the first move."""
    if not (delimiter := next((mark for mark in _DELIMITERS if mark in text), "")):
        return None
    titles = _cells(text, delimiter)
    roles = [_ROLES.get(normalise(title), "") for title in titles]
    others = {place: title for place, title in enumerate(titles) if title and not roles[place]}
    known = sum(map(bool, roles))
    if any(title[:1].isdecimal() or "=" in title for title in others.values()):
        return None
    if known > 1 and ("word" in roles or ("move" in roles and len(others) != len(SIDES))):
        return Heading(delimiter, roles, {})
    are_names = len(others) == len(SIDES) and all(title[0].isupper() and ":" not in title for title in others.values())
    if are_names and (known or not is_first_move(next(iter(others.values())))):
        return Heading(delimiter, ["word" if place in others else role for place, role in enumerate(roles)], others)
    return None


def _cells(row: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in split_row(row, delimiter)]


def _written(move: dict[str, str]) -> str:
    player, cell, letter, word, chain = (move.get(role, "") for role in ("player", "cell", "letter", "word", "chain"))
    if not (word or cell or letter or move.get("points")):
        return ""
    word = word if word.strip("–—-") or cell.strip("–—-") else "pass"
    place = f"{cell}={letter}" if cell and letter else cell if "=" in cell else ""
    parts = [f"{player}:" if player else "", place, word, chain if place else "", move.get("points"), move.get("total")]
    return " ".join(filter(None, parts))
