"""The dialog in which a new game is set up."""

from textual import events
from textual.widgets import OptionList

from dilmar.board import SIZE
from dilmar.kazakh import fold, is_key
from dilmar.lexicon import Lexicon
from dilmar.logs import HUMAN
from dilmar.session import Seating
from dilmar.support import Text
from dilmar_cli.screen.dialogs import Dialog
from dilmar_cli.screen.parts import styled
from dilmar_cli.views import games, sessions

_LONGEST_TYPED = 20


class NewGame(Dialog):
    """Ends with "deal", and then `seating` and `start` are the game chosen."""

    def __init__(self, lexicon: Lexicon, seating: Seating, typed: str = "", error: Text | None = None) -> None:
        self.seating, self.typed, self._lexicon = seating, typed, lexicon
        self._opponents = list(dict.fromkeys([*sessions.LEVEL_CHOICES, HUMAN, sessions.as_choice(str(seating.bot))]))
        lines = [error or Text("Enter or ← → changes a line. Type a start word if you want one.")]
        super().__init__(Text("New game"), lines, self._labels(), chosen="deal")

    @property
    def start(self) -> str | None:
        """The word that was typed, in its Kazakh spelling if it was typed loosely."""
        spelled = [] if self.typed in self._lexicon else self._lexicon.loosely_spelled(self.typed)
        return next((word for word in spelled if len(word) == SIZE), self.typed or None)

    def choose(self, key: str) -> None:
        if key in ("deal", "cancel"):
            self.dismiss(key)
        else:
            self._change(key, 1)

    def on_key(self, event: events.Key) -> None:
        option = self.query_one(OptionList).highlighted_option
        if event.key in ("left", "right") and option:
            self._change(str(option.id), 1 if event.key == "right" else -1)
        elif event.key == "backspace":
            self._update(self.seating, self.typed[:-1])
        elif event.is_printable and event.character and event.character != " " and is_key(event.character):
            self._update(self.seating, (self.typed + fold(event.character))[:_LONGEST_TYPED])

    def _change(self, key: str, step: int) -> None:
        seating = self.seating
        if key == "bot":
            place = self._opponents.index(sessions.as_choice(str(seating.bot))) + step
            self._update(seating.against(self._opponents[place % len(self._opponents)]), self.typed)
        elif key == "side":
            self._update(seating.swapped(), self.typed)
        elif key == "start":
            self._update(seating, "")

    def _update(self, seating: Seating, typed: str) -> None:
        self.seating, self.typed = seating, typed
        for key, label in self._labels().items():
            self.query_one(OptionList).replace_option_prompt(key, styled(self, label))

    def _labels(self) -> dict[str, Text]:
        bot, start = str(self.seating.bot), self.start
        unnamed = Text("First player") if bot == HUMAN else games.BOT if self.seating.second else games.YOU
        return {
            "bot": Text("Opponent: ‹ {name} ›", name=sessions.opponent_in_full(bot)),
            "side": Text("First move: ‹ {name} ›", name=next(iter(self.seating.names), "") or unnamed),
            "start": Text("Start word: {word}", word=start.ljust(SIZE, "_") if start else Text("a random one")),
            "deal": Text("Begin"),
            "cancel": Text("Cancel"),
        }
