"""The menus of a game, and what leads from one game to the next."""

import datetime
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice

from rich.text import Text as Styled

from dilmar.analysis import MIXED, Puzzle, daily_puzzles, practice_puzzles, without_clashes
from dilmar.bots import level_name, level_of
from dilmar.logs import own_games
from dilmar.session import AUTO, Attempt, SaveFile, Seating, Session, advance_of, daily_game, deal, rematch, seating_of
from dilmar.support import InputError, Language, Text, remember
from dilmar_cli.locale import LANGUAGES, own_name
from dilmar_cli.screen.dialogs import Dialog
from dilmar_cli.screen.game import GameScreen
from dilmar_cli.screen.new_game import NewGame
from dilmar_cli.screen.parts import SpeakingApp, styled
from dilmar_cli.screen.puzzle import PuzzleScreen
from dilmar_cli.screen.viewer import Viewer
from dilmar_cli.views import games, ratings, sessions, words

_HOW_TO_PLAY = (
    Text("Mouse: click an empty cell, a letter, then the word's cells in order. A click on the last one steps back."),
    Text("Keys: type the word and press Enter. Or go to a cell with the arrows, type a letter, and trace with Space."),
    sessions.LOOSE_SPELLING,
    Text("Page Up and Page Down, or a click, go through the history and its meanings."),
    Text("Esc opens the menu, which has all that the F-keys do."),
)


_PUZZLES = 5
_GAMES_FOR_PUZZLES = 10

# Translators: keep the word in the other languages too, for a player who cannot read this one.
_LANGUAGE = Text("Language / Тіл / Язык")


class Menus:
    def __init__(self, app: SpeakingApp, screen: GameScreen) -> None:
        self._app, self._screen = app, screen
        self._next_level: str | None = None

    @property
    def _session(self) -> Session:
        return self._screen.session

    def offer_to_go_on(self) -> None:
        def chosen(key: str | None) -> None:
            self._screen.begin(self._session)
            if key == "new":
                self._choose_game(self._next_seating())

        choices = {"go_on": Text("Go on"), "new": Text("New game")}
        self._app.push_screen(Dialog(Text("Dilmar"), [sessions.unfinished(self._session)], choices), chosen)

    def show_rules(self) -> None:
        self._app.push_screen(Dialog(Text("Rules"), [*sessions.RULES, words.MODEL_NOTE, "", *_HOW_TO_PLAY]))

    def show_menu(self) -> None:
        screen, in_play = self._screen, not self._session.over
        level = sessions.opponent(self._next_level or self._session.bot_name)
        actions = {
            "close": (Text("Back to the game"), _nothing),
            "add": (Text("Add “{word}” to my list", word=screen.unknown), screen.action_add_word),
            "hint": (Text("Hint"), screen.action_hint),
            "undo": (Text("Undo"), screen.action_undo),
            "pass": (Text("Pass"), screen.action_skip),
            "meaning": (Text("Open in the dictionary"), screen.action_open_meaning),
            "glossary": (Text("Words of the game"), self._show_glossary),
            "rules": (Text("Rules"), self.show_rules),
            "more": (Text("Daily game and puzzles"), self._show_more),
            "level": (Text("Level: {level}", level=level), self._choose_level),
            "language": (_LANGUAGE, self._choose_language),
            "resign": (Text("Resign"), self._confirm_resigning),
            "new": (Text("New game"), lambda: self._choose_game(self._next_seating())),
            "quit": (Text("Quit"), self._app.exit),
        }
        unwanted = [*([] if screen.unknown else ["add"]), *([] if in_play else ["hint", "pass", "resign"])]
        unwanted += ["hint", "undo", "level"] if self._session.link else []
        self._screen.ask(Text("Menu"), {key: action for key, action in actions.items() if key not in unwanted})

    def show_end(self) -> None:
        session = self._session
        headline, is_won = sessions.headline(session)
        advance, seating = advance_of(session), self._next_seating().swapped()
        level = advance.after.level if advance.after else None
        actions: dict[str, tuple[Text, Callable[[], object]]] = {}
        if session.saved.is_first_try:
            actions["share"] = Text("Share the result"), partial(self._share, advance.streak)
        if level and level != level_of(session.bot_name) and seating.bot != AUTO:
            label = Text("Play level {level}, an even game", level=level)
            actions["even"] = label, partial(self._move_to, level_name(level), seating)
        actions |= {
            "again": (Text("Play again, sides swapped"), lambda: self.begin(rematch(session, self._next_seating()))),
            "glossary": (Text("Words of the game"), lambda: self._show_glossary(then=self.show_end)),
            "analyse": (Text("Analysis"), self._analyse),
            "new": (Text("New game"), lambda: self._choose_game(self._next_seating())),
            "close": (Text("Back to the game"), _nothing),
            "quit": (Text("Quit"), self._app.exit),
        }
        banner = styled(self._screen, headline, "bold yellow" if is_won else "bold")
        lines: list[Text | Styled | str] = [banner, games.score_line(session.game, sessions.names_in(session))]
        self._screen.ask(Text("Dilmar"), actions, [*lines, *ratings.advance_lines(advance)]).set_class(is_won, "won")

    def begin(self, session: Session) -> None:
        if session is not self._session:
            self._session.close()
        self._next_level = None
        session.save()
        self._screen.begin(session)

    def _move_to(self, level: str, seating: Seating) -> None:
        self._deal(seating.against(level), None)
        self._remember("level", level)

    def _share(self, days: int) -> None:
        lines = ratings.to_share(self._session.saved, days)
        self._app.copy_to_clipboard("\n".join(map(self._app.language.render, lines)))
        note = Text("Copied, if your terminal allows it. It is also printed when you quit.")
        self._app.push_screen(Dialog(Text("Share the result"), [*lines, "", note]), lambda _: self.show_end())

    def _show_more(self) -> None:
        lexicon, today = self._session.game.lexicon, datetime.date.today()

        def pose(puzzles: Iterable[Puzzle]) -> None:
            if attempts := list(map(Attempt, puzzles)):
                self._app.push_screen(PuzzleScreen(attempts, self._screen.link_pattern))
            else:
                self._screen.tell(Text("This lexicon gives no puzzle."), is_fault=True)

        def practice() -> Iterator[Puzzle]:
            own = list(islice(own_games(lexicon), _GAMES_FOR_PUZZLES))
            found = practice_puzzles(lexicon, own, None, MIXED, None, top_up=True)
            return islice(without_clashes(found), _PUZZLES)

        actions = {
            "game": (Text("The daily game"), lambda: self.begin(daily_game(lexicon, today))),
            "puzzle": (Text("The daily puzzle"), lambda: pose(islice(daily_puzzles(lexicon, today), 1))),
            "practice": (Text("Puzzles from my games"), lambda: pose(practice())),
        }
        self._screen.ask(Text("Daily game and puzzles"), actions)

    def _show_glossary(self, then: Callable[[], None] | None = None) -> None:
        rows = sessions.glossary(self._session.game)
        lines = [Styled.assemble((word, "bold"), " — ", styled(self._screen, meaning)) for word, meaning in rows]
        self._app.push_screen(Dialog(Text("Words of the game"), lines), lambda _: then() if then else None)

    def _analyse(self) -> None:
        self._app.push_screen(Viewer([self._session.saved], self._screen.link_pattern, 1, analyse=True))

    def _confirm_resigning(self) -> None:
        def resign() -> None:
            self._session.resign()
            self._screen.changed()

        self._screen.ask(
            Text("Resign"), {"close": (Text("Back to the game"), _nothing), "yes": (Text("Yes, I resign"), resign)}
        )

    def _choose_language(self) -> None:
        def choose(language: Language) -> None:
            self._app.language = language
            self._screen.redraw()
            self._remember("language", language.code)

        actions = {code: (own_name(language), partial(choose, language)) for code, language in LANGUAGES.items()}
        self._screen.ask(_LANGUAGE, actions, chosen=self._app.language.code)

    def _choose_level(self) -> None:
        def choose(level: str) -> None:
            session = self._session
            self._next_level = level
            if (
                session.over
                or session.saved.daily
                or any(ply % 2 in session.people for ply in range(len(session.game.moves)))
            ):
                self._screen.tell(Text("From the next game on, the level is {level}.", level=sessions.opponent(level)))
            else:
                self._deal(self._next_seating(), session.game.start)
            self._remember("level", level)

        actions = {
            level: (sessions.opponent_in_full(level), partial(choose, level)) for level in sessions.LEVEL_CHOICES
        }
        self._screen.ask(Text("Opponent"), actions, chosen=sessions.as_choice(str(self._next_seating().bot)))

    def _remember(self, name: str, value: str) -> None:
        try:
            remember(name, value)
        except InputError as error:
            self._screen.tell(error.text, is_fault=True)

    def _next_seating(self) -> Seating:
        seating = seating_of(self._session)
        return seating.against(self._next_level) if self._next_level else seating

    def _choose_game(self, seating: Seating, typed: str = "", error: Text | None = None) -> None:
        dialog = NewGame(self._session.game.lexicon, seating, typed, error)

        def chosen(key: str | None) -> None:
            if key != "deal":
                return
            try:
                self.begin(deal(self._session.game.lexicon, dialog.seating, dialog.start, SaveFile()))
            except InputError as refusal:
                self._choose_game(dialog.seating, dialog.typed, refusal.text)
                return
            if dialog.seating.bot != seating.bot and dialog.seating.bot in sessions.LEVEL_CHOICES:
                self._remember("level", str(dialog.seating.bot))

        self._app.push_screen(dialog, chosen)

    def _deal(self, seating: Seating, start: str | None) -> None:
        try:
            self.begin(deal(self._session.game.lexicon, seating, start, SaveFile()))
        except InputError as refusal:
            self._screen.tell(refusal.text, is_fault=True)


def _nothing() -> None:
    pass
