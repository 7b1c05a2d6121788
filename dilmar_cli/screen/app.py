"""The application: which screen is up, and the menus that lead from one game to the next."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.worker import WorkerFailed

from dilmar.logs import SavedGame
from dilmar.session import SaveFile, Seating, Session, deal, play_on
from dilmar.support import DilmarError, InputError, Language, Text
from dilmar_cli.screen.dialogs import Dialog, GameChoice, NewGame
from dilmar_cli.screen.game import GameScreen
from dilmar_cli.screen.parts import SpeakingApp
from dilmar_cli.screen.viewer import Viewer
from dilmar_cli.views import games, sessions, words

_HOW_TO_PLAY = (
    Text("Mouse: click an empty cell, a letter, then the word's cells in order. A click on the last one steps back."),
    Text("Keys: type the word and press Enter. Or go to a cell with the arrows, type a letter, and trace with Space."),
    Text("Page Up and Page Down, or a click, go through the history and its meanings."),
)


class DilmarApp(SpeakingApp):
    """Plays the session's game, or steps through those in `viewing`. With `offer`, it first asks to go on."""

    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "interrupt", priority=True)]

    def __init__(
        self,
        language: Language,
        link_pattern: str,
        session: Session | None = None,
        *,
        offer: bool = False,
        viewing: Sequence[SavedGame] = (),
        ply: int = 0,
    ) -> None:
        # The terminal's own background and text colours, whether it is light or dark.
        super().__init__(ansi_color=True)
        self.language = language
        self.theme = "ansi-dark"
        self._link_pattern = link_pattern
        self._game_screen = GameScreen(session, link_pattern) if session else None
        self._viewer = Viewer(viewing, link_pattern, ply) if viewing else None
        self._offer = offer
        self._stopped_by: BaseException | None = None

    @property
    def session(self) -> Session | None:
        return self._game_screen.session if self._game_screen else None

    @property
    def game_screen(self) -> GameScreen:
        assert self._game_screen
        return self._game_screen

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
        await self.push_screen(self.game_screen)
        if self._offer:
            choices = {"go_on": Text("Go on"), "new": Text("New game")}
            self._ask(Dialog(Text("Dilmar"), [sessions.unfinished(self.game_screen.session)], choices))
        else:
            self.game_screen.begin(self.game_screen.session)

    async def on_viewer_play_on(self, event: Viewer.PlayOn) -> None:
        session = play_on(event.game, event.bot)
        await self.pop_screen()
        if self._game_screen is None:
            self._game_screen = GameScreen(session, self._link_pattern)
            await self.push_screen(self._game_screen)
        self._begin(session)

    def action_interrupt(self) -> None:
        self._stopped_by = KeyboardInterrupt()
        self.exit()

    def action_rules(self) -> None:
        self.push_screen(Dialog(Text("Rules"), [*sessions.RULES, "", *_HOW_TO_PLAY, "", words.MODEL_NOTE]))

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
        for key in ("hint", "pass", "resign") if self.game_screen.session.over else ():
            del choices[key]
        self._ask(Dialog(Text("Menu"), choices=choices))

    def on_game_screen_ended(self) -> None:
        session = self.game_screen.session
        lines: list[Text | str] = [
            sessions.result(session),
            games.score_line(session.game, sessions.names_in(session)),
            "",
            *sessions.summary(session),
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
        screen, offered, self._offer = self.game_screen, self._offer, False
        if offered:
            screen.begin(self.game_screen.session)
        actions: dict[str, Callable[[], object]] = {
            "hint": screen.action_hint,
            "undo": screen.action_undo,
            "pass": screen.action_skip,
            "meaning": screen.action_open_meaning,
            "rules": self.action_rules,
            "resign": lambda: self._ask(
                Dialog(Text("Resign"), choices={"close": Text("Back to the game"), "resigned": Text("Yes, I resign")})
            ),
            "resigned": self._resign,
            "new": lambda: self._choose_game(GameChoice(screen.session.bot_name, second=bool(screen.session.human))),
            "analyse": lambda: self.push_screen(Viewer([screen.session.saved], self._link_pattern, 1, analyse=True)),
            "quit": self.exit,
        }
        if key in actions:
            actions[key]()

    def _resign(self) -> None:
        if not self.game_screen.session.over:
            self.game_screen.session.resign()
            self.game_screen.changed()

    def _choose_game(self, choice: GameChoice, error: Text | None = None) -> None:
        dialog = NewGame(choice, error)

        def chosen(key: str | None) -> None:
            if key == "deal":
                bot, second, start = dialog.choice
                try:
                    self._begin(
                        deal(self.game_screen.session.game.lexicon, Seating(bot, second=second), start, SaveFile())
                    )
                except InputError as refusal:
                    self._choose_game(dialog.choice, refusal.text)

        self.push_screen(dialog, chosen)

    def _begin(self, session: Session) -> None:
        if session is not self.game_screen.session:
            self.game_screen.session.close()
        session.save()
        self.game_screen.begin(session)
