"""The application: which screen is up, and how it ends."""

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.message_pump import CallbackError
from textual.worker import WorkerFailed

from dilmar.logs import SavedGame
from dilmar.session import Attempt, Session, play_on
from dilmar.support import DilmarError, Language
from dilmar_cli.screen.board_screen import BoardScreen
from dilmar_cli.screen.game import GameScreen
from dilmar_cli.screen.menus import Menus
from dilmar_cli.screen.parts import SpeakingApp
from dilmar_cli.screen.puzzle import PuzzleScreen
from dilmar_cli.screen.viewer import Viewer


class DilmarApp(SpeakingApp):
    """Plays the session's game, steps through those in `viewing`, or poses `puzzles`.

    With `offer`, it first asks whether to go on with the game.
    """

    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        # Some terminals name the key by its letter in the layout: с and й are where c and q are.
        Binding("ctrl+c,ctrl+с", "interrupt", priority=True),
        Binding("ctrl+й", "quit", priority=True),
    ]

    def __init__(
        self,
        language: Language,
        link_pattern: str,
        session: Session | None = None,
        *,
        offer: bool = False,
        viewing: Sequence[SavedGame] = (),
        ply: int = 0,
        puzzles: Sequence[Attempt] = (),
    ) -> None:
        # The terminal's own background and text colours, whether it is light or dark.
        super().__init__(ansi_color=True)
        self.language = language
        self.theme = "ansi-dark"
        self._link_pattern = link_pattern
        self._game_screen = GameScreen(session, link_pattern) if session else None
        self._only_screen: BoardScreen | None = None
        if viewing or puzzles:
            self._only_screen = Viewer(viewing, link_pattern, ply) if viewing else PuzzleScreen(puzzles, link_pattern)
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
        cause = cause.__cause__ or cause if isinstance(cause, CallbackError) else cause
        if isinstance(cause, DilmarError):
            self._stopped_by = cause
            self.exit()
        else:
            super()._handle_exception(error)

    async def on_mount(self) -> None:
        if self._only_screen:
            self.push_screen(self._only_screen, lambda _: self.exit())
            return
        await self.push_screen(self.game_screen)
        if self._offer:
            self._menus.offer_to_go_on()
        else:
            self.game_screen.begin(self.game_screen.session)

    async def on_viewer_play_on(self, event: Viewer.PlayOn) -> None:
        session = play_on(event.game, event.bot)
        await self.pop_screen()
        if self._game_screen is None:
            self._game_screen = GameScreen(session, self._link_pattern)
            await self.push_screen(self._game_screen)
        self._menus.begin(session)

    def action_interrupt(self) -> None:
        self._stopped_by = KeyboardInterrupt()
        self.exit()

    def action_rules(self) -> None:
        self._menus.show_rules()

    def on_game_screen_menu_wanted(self) -> None:
        self._menus.show_menu()

    def on_game_screen_ended(self) -> None:
        self._menus.show_end()

    @cached_property
    def _menus(self) -> Menus:
        return Menus(self, self.game_screen)
