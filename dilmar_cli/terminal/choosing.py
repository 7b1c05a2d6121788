"""Showing the moves that a line may mean, and taking the player's pick."""

import re
from collections.abc import Iterator, Sequence

from dilmar.board import Move
from dilmar.kazakh import normalise_letter
from dilmar.support import Joined, Text

# Letters that both Cyrillic layouts have.
_LETTERS = "абвгдежзиклмнопрстуфхцчшэюя"
_LIKE_A_PICK = re.compile(r"\w\d*[.)]?|\d+[.)]?")


class Offer:
    """Moves that wait for a pick. One alone waits for Enter."""

    def __init__(self, moves: Sequence[Move | None]) -> None:
        self._moves = [move for move in moves if move]
        self._picks: dict[str, Move] = {"": self._moves[0]} if len(self._moves) == 1 else {}
        for number, move in enumerate(self._moves, 1):
            self._picks[str(number)] = self._picks[_LETTERS[number - 1 : number] or str(number)] = move
            if sum(other.cell == move.cell for other in self._moves) == 1:
                self._picks[normalise_letter(move.cell)] = move

    @property
    def prompt(self) -> Text:
        return Text("Which one?") if len(self._moves) > 1 else Text("Press Enter to play it, or type another move:")

    def lines(self) -> Iterator[Text | str]:
        first, *others = self._moves
        if not others:
            yield Joined("  {word}: {move} +{points}", word=first.word.upper(), move=first, points=first.points)
            return
        is_one_word = all(move.word == first.word for move in others)
        yield Text("“{word}” fits in several ways:", word=first.word) if is_one_word else Text("Several words fit:")
        for number, move in enumerate(self._moves, 1):
            yield f"  {_LETTERS[number - 1 : number] or ' '} {number:>2})  {move}"

    def pick(self, answer: str) -> Move | None:
        return self._picks.get(normalise_letter(answer.rstrip(".)")))

    def is_slip(self, answer: str) -> bool:
        """Whether an answer that picks nothing was meant to."""
        return len(self._moves) > 1 and (not answer or bool(_LIKE_A_PICK.fullmatch(answer)))
