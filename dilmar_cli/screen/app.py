"""The application: which screen is up, and the menus that lead from one game to the next."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.worker import WorkerFailed

from dilmar.analysis import HUMAN
from dilmar.bots import BUILT_IN
from dilmar.support import DilmarError, InputError, Text
from dilmar_cli import drawing
from dilmar_cli.play import Controller, Request, play_on, set_up, telling
from dilmar_cli.screen.dialogs import Dialog, NewGame
from dilmar_cli.screen.game import GameScreen
from dilmar_cli.screen.viewer import Saved, Viewer

_HOW_TO_PLAY = (
    Text("Mouse: click an empty cell, a letter, then the word's cells in order. A click on the last one steps back."),
    Text("Keys: type the word and press Enter. Or go to a cell with the arrows, type a letter, and trace with Space."),
    Text("Page Up and Page Down, or a click, go through the history and its meanings."),
)


class DilmarApp(App[None]):
    """Plays the controller's game, or steps through those in `viewing`. With `offer`, it first asks to go on."""

    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "interrupt", priority=True)]

    def __init__(
        self,
        link_pattern: str,
        controller: Controller | None = None,
        *,
        offer: bool = False,
        viewing: Sequence[Saved] = (),
        ply: int = 0,
    ) -> None:
        # The terminal's own background and text colours, whether it is light or dark.
        super().__init__(ansi_color=True)
        self.theme = "ansi-dark"
        self._link_pattern = link_pattern
        self._table = GameScreen(controller, link_pattern) if controller else None
        self._viewer = Viewer(viewing, link_pattern, ply) if viewing else None
        self._offer = offer
        self._stopped_by: BaseException | None = None

    @property
    def controller(self) -> Controller | None:
        return self._table.controller if self._table else None

    @property
    def table(self) -> GameScreen:
        assert self._table
        return self._table

    def play(self) -> None:
        self.run()
        if self._stopped_by:
            raise self._stopped_by
        if self.return_code:
            raise SystemExit(self.return_code)

    def _handle_exception(self, error: Exception) -> None:
        """An error of Dilmar's own, such as a lexicon that has gone, is a message and not Textual's traceback."""
        cause = error.error if isinstance(error, WorkerFailed) else error
        if isinstance(cause, DilmarError):
            self._stopped_by = cause
            self.exit()
        else:
            super()._handle_exception(error)

    async def on_mount(self) -> None:
        if self._viewer:
            self.push_screen(self._viewer, lambda _: self.exit())
            return
        await self.push_screen(self.table)
        if self._offer:
            choices = {"go_on": Text("Go on"), "new": Text("New game")}
            self._ask(Dialog(Text("Dilmar"), [telling.unfinished(self.table.controller)], choices))
        else:
            self.table.begin(self.table.controller)

    async def on_viewer_play_on(self, event: Viewer.PlayOn) -> None:
        # Only a built-in bot is taken from the log: it may be a stranger's.
        bot = event.headers.get("bot", "")
        controller = play_on(event.game, bot if bot in (*BUILT_IN, HUMAN) else None)
        await self.pop_screen()
        if self._table is None:
            self._table = GameScreen(controller, self._link_pattern)
            await self.push_screen(self._table)
        self._begin(controller)

    def action_interrupt(self) -> None:
        self._stopped_by = KeyboardInterrupt()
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
        for key in ("hint", "pass", "resign") if self.table.controller.over else ():
            del choices[key]
        self._ask(Dialog(Text("Menu"), choices=choices))

    def on_game_screen_ended(self) -> None:
        controller = self.table.controller
        lines: list[Text | str] = [
            drawing.result_line(controller.game, controller.names, controller.headers),
            drawing.score_line(controller.game, controller.names),
            "",
            *telling.summary(controller),
        ]
        choices = {
            "new": Text("Play again"),
            "analyse": Text("Analysis"),
            "close": Text("Look at the board"),
            "quit": Text("Quit"),
        }
        self._ask(Dialog(Text("The game is over."), lines, choices))

    def _ask(self, dialog: Dialog) -> None:
        self.push_screen(dialog, self._act)

    def _act(self, key: str | None) -> None:
        table, offered, self._offer = self.table, self._offer, False
        if offered:
            table.begin(self.table.controller)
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
            "new": lambda: self._choose_game(
                Request(self.table.controller.bot_name, second=bool(self.table.controller.human))
            ),
            "analyse": lambda: self.push_screen(
                Viewer([(table.controller.game, table.controller.headers)], self._link_pattern, 1, analyse=True)
            ),
            "quit": self.exit,
        }
        if key in actions:
            actions[key]()

    def _resign(self) -> None:
        if not self.table.controller.over:
            self.table.controller.resign()
            self.table.changed()

    def _choose_game(self, request: Request, error: Text | None = None) -> None:
        dialog = NewGame(request, error)

        def deal(key: str | None) -> None:
            if key == "deal":
                try:
                    self._begin(set_up(self.table.controller.game.lexicon, dialog.request))
                except InputError as refusal:
                    self._choose_game(dialog.request, refusal.text)

        self.push_screen(dialog, deal)

    def _begin(self, controller: Controller) -> None:
        if controller is not self.table.controller:
            self.table.controller.close()
        controller.save()
        self.table.begin(controller)
