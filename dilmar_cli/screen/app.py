"""The application: which screen is up, and the menus that lead from one game to the next."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from dilmar import InputError
from dilmar._text import Text
from dilmar_cli import drawing
from dilmar_cli.play import telling
from dilmar_cli.play.controller import Controller
from dilmar_cli.play.setup import Request, set_up
from dilmar_cli.screen.dialogs import Dialog, NewGame
from dilmar_cli.screen.game import GameScreen

_HOW_TO_PLAY = (
    Text("Mouse: click an empty cell, a letter, then the word's cells in order. A click on the last one steps back."),
    Text("Keys: type the word and press Enter. Or go to a cell with the arrows, type a letter, and trace with Space."),
    Text("Page Up and Page Down, or a click, go through the history and its meanings."),
)


class DilmarApp(App[None]):
    """With `offer`, it first asks whether to go on with the controller's game."""

    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "interrupt", priority=True)]

    def __init__(self, link_pattern: str, controller: Controller, *, offer: bool = False) -> None:
        # The terminal's own background and text colours, whether it is light or dark.
        super().__init__(ansi_color=True)
        self.theme = "ansi-dark"
        self._interrupted = False
        self.controller = controller
        self._link_pattern = link_pattern
        self._offer = offer

    def play(self) -> None:
        self.run()
        if self._interrupted:
            raise KeyboardInterrupt

    async def on_mount(self) -> None:
        self._table = GameScreen(self.controller, self._link_pattern)
        await self.push_screen(self._table)
        if self._offer:
            choices = {"go_on": Text("Go on"), "new": Text("New game")}
            self._ask(Dialog(Text("Dilmar"), [telling.unfinished(self.controller)], choices))
        else:
            self._table.begin(self.controller)

    def action_interrupt(self) -> None:
        self._interrupted = True
        self.exit()

    def action_rules(self) -> None:
        self.push_screen(Dialog(Text("Rules"), [*telling.RULES, "", *_HOW_TO_PLAY]))

    def on_game_screen_menu_wanted(self) -> None:
        choices = {
            "close": Text("Back to the game"),
            "hint": Text("Hint"),
            "undo": Text("Undo"),
            "pass": Text("Pass"),
            "meaning": Text("Open in the dictionary"),
            "rules": Text("Rules"),
            "resign": Text("Resign"),
            "new": Text("New game"),
            "quit": Text("Quit"),
        }
        for key in ("hint", "pass", "resign") if self.controller.over else ():
            del choices[key]
        self._ask(Dialog(Text("Menu"), choices=choices))

    def on_game_screen_ended(self) -> None:
        controller = self.controller
        lines: list[Text | str] = [
            drawing.result_line(controller.game, controller.names, controller.headers),
            drawing.score_line(controller.game, controller.names),
            "",
            *telling.summary(controller),
        ]
        choices = {"new": Text("Play again"), "close": Text("Look at the board"), "quit": Text("Quit")}
        self._ask(Dialog(Text("The game is over."), lines, choices))

    def _ask(self, dialog: Dialog) -> None:
        self.push_screen(dialog, self._act)

    def _act(self, key: str | None) -> None:
        table, offered, self._offer = self._table, self._offer, False
        if offered:
            table.begin(self.controller)
        actions: dict[str, Callable[[], object]] = {
            "hint": table.action_hint,
            "undo": table.action_undo,
            "pass": table.action_skip,
            "meaning": table.action_open_meaning,
            "rules": self.action_rules,
            "resign": lambda: self._ask(
                Dialog(Text("Resign"), choices={"close": Text("Back to the game"), "resigned": Text("Yes, I resign")})
            ),
            "resigned": self._resign,
            "new": lambda: self._choose_game(Request(self.controller.bot_name, second=bool(self.controller.human))),
            "quit": self.exit,
        }
        if key in actions:
            actions[key]()

    def _resign(self) -> None:
        if not self.controller.over:
            self.controller.resign()
            self._table.changed()

    def _choose_game(self, request: Request, error: Text | None = None) -> None:
        dialog = NewGame(request, error)

        def deal(key: str | None) -> None:
            if key == "deal":
                try:
                    self._begin(set_up(self.controller.game.lexicon, dialog.request))
                except InputError as refusal:
                    self._choose_game(dialog.request, refusal.text)

        self.push_screen(dialog, deal)

    def _begin(self, controller: Controller) -> None:
        self.controller.close()
        self.controller = controller
        controller.save()
        self._table.begin(controller)
