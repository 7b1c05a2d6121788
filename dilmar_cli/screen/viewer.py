"""Stepping through saved games, with the best moves at any point and an analysis on request."""

import copy
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import ClassVar

from rich.text import Text as Styled
from textual import events
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.message import Message
from textual.widget import Widget

from dilmar.analysis import (
    AFTER_A_GAME,
    ANALYSIS_NODES,
    LABELS,
    WORD_SETS,
    Analysis,
    Verdict,
    histories,
    judge_move,
    measuring_words,
)
from dilmar.board import Move
from dilmar.bots import fit_moves
from dilmar.logs import SavedGame
from dilmar.rules import Game
from dilmar.solver import Poll, Solver
from dilmar.support import Joined, Text
from dilmar_cli.screen.board import BoardView, picture_of
from dilmar_cli.screen.board_screen import BoardScreen
from dilmar_cli.screen.dialogs import Dialog
from dilmar_cli.screen.parts import Action, Label, styled
from dilmar_cli.terminal import progress_line
from dilmar_cli.views import games, moves, verdicts

_BEST_SHOWN = 8
_PAGE = 5
_LABEL_STYLES = {"best": "green", "inaccuracy": "italic", "mistake": "red", "blunder": "bold red"}


class Viewer(BoardScreen):
    MEANING_KEY = "D"
    BINDINGS: ClassVar[list[BindingType]] = [
        ("left,up", "step(-1)"),
        ("right,down,space", "step(1)"),
        ("pageup", f"step(-{_PAGE})"),
        ("pagedown", f"step({_PAGE})"),
        ("home", "step(-1000)"),
        ("end", "step(1000)"),
        ("tab", "turn_to(1)"),
        ("shift+tab", "turn_to(-1)"),
        # Each letter is given for a Latin and for a Cyrillic layout.
        ("f2,enter,b,и", "best"),
        ("f3,a,ф", "analyse"),
        ("f4,p,з", "play_on"),
        ("w,ц", "switch_words"),
        ("d,в", "open_meaning"),
        ("escape,q,й", "dismiss"),
    ]

    class PlayOn(Message):
        def __init__(self, game: Game, bot: str | None) -> None:
            super().__init__()
            self.game, self.bot = game, bot

    def __init__(self, saves: Sequence[SavedGame], link_pattern: str, ply: int = 0, *, analyse: bool = False) -> None:
        super().__init__(link_pattern)
        self._saves, self._place = saves, 0
        self._verdicts: list[Verdict] = []
        self._analysing, self._analyse_at_once = False, analyse
        self._words = AFTER_A_GAME if analyse else "all"
        self._first_ply = ply
        self._digits = ""

    @property
    def _saved(self) -> SavedGame:
        return self._saves[self._place]

    @property
    def _game(self) -> Game:
        return self._saved.game

    @property
    def position(self) -> Game:
        game = copy.copy(self._game)
        for _ in game.moves[self.selected :]:
            game.undo()
        return game

    def compose_below(self) -> Iterable[Widget]:
        yield Label(id="verdict")
        yield Label(id="players")
        with Horizontal(id="steps"):
            yield Action("back", "←", Text("Back"), lambda: self.action_step(-1))
            yield Action("forward", "→", Text("Forward"), lambda: self.action_step(1))
            yield Action("words", "W", Text("Other words"), self.action_switch_words)
            if len(self._saves) > 1:
                yield Action("next", "Tab", Text("Next game"), lambda: self.action_turn_to(1))
        with Horizontal(id="tools"):
            yield Action("best", "B", Text("Best moves"), self.action_best)
            yield Action("analyse", "A", Text("Analysis"), self.action_analyse)
            yield Action("play", "P", Text("Play on from here"), self.action_play_on)
            yield Action("close", "Esc", Text("Close"), self.dismiss)

    def on_mount(self) -> None:
        self.select(self._first_ply)
        if self._analyse_at_once:
            self.action_analyse()

    def redraw(self) -> None:
        self._show_analysis()

    def on_key(self, event: events.Key) -> None:
        """Digits jump to a move: 1 and then 2 is move 12, if the game has one."""
        if event.key.isascii() and event.key.isdecimal():
            digits = self._digits + event.key
            digits = digits if int(digits) <= len(self._game.moves) else event.key
            self.select(int(digits))
            self._digits = digits.lstrip("0")

    def action_step(self, step: int) -> None:
        self.select(self.selected + step)

    def action_turn_to(self, step: int) -> None:
        if len(self._saves) > 1:
            self.stop_background()
            self._place, self._verdicts, self._analysing = (self._place + step) % len(self._saves), [], False
            self.select(0)

    def action_play_on(self) -> None:
        if not (position := self.position).end:
            self.post_message(self.PlayOn(position, self._saved.bot))

    def action_best(self) -> None:
        position, number = self.position.with_lexicon(measuring_words(self._game.lexicon, self._words)), self.selected
        if not (among := fit_moves(position)):
            return

        def offer(ranking: list[tuple[Move, float]]) -> None:
            def chosen(key: str | None) -> None:
                self.select(number, ranking[int(key)][0] if key else None)

            choices = {
                str(place): Joined("{text}", text=f"{moves.signed(value):>5}  {moves.brief(move)}")
                for place, (move, value) in enumerate(ranking[:_BEST_SHOWN])
            }
            self._show_analysis()
            self.app.push_screen(Dialog(Text("Best moves"), choices=choices, beside=self.panel), chosen)

        self.label("verdict").say(Text("thinking…"))
        self.in_background("best", lambda poll: [Solver(position, ANALYSIS_NODES, among, poll=poll).ranking()], offer)

    def action_switch_words(self) -> None:
        sets = list(WORD_SETS)
        self._words, self._analysing = sets[(sets.index(self._words) + 1) % len(sets)], False
        self.action_analyse()
        self.select(self.selected)

    def action_analyse(self) -> None:
        if self._analysing:
            return
        game, lexicon = self._game, measuring_words(self._game.lexicon, self._words)

        def judge(poll: Poll) -> Iterable[Verdict]:
            return (judge_move(lexicon, ANALYSIS_NODES, history, poll) for history in histories(game))

        def add(verdict: Verdict) -> None:
            self._verdicts.append(verdict)
            self._show_analysis()

        self._verdicts, self._analysing = [], True
        self._show_analysis()
        self.in_background("analysis", judge, add)

    def select(self, number: int, trial: Move | None = None) -> None:
        """`trial` is a move to show on the board after that many."""
        self.selected, self._digits = min(max(number, 0), len(self._game.moves)), ""
        position = self.position
        title = Text("Game {number} of {count}", number=self._place + 1, count=len(self._saves))
        about = Joined(
            "{game} · {words}", game=title if len(self._saves) > 1 else position.start, words=WORD_SETS[self._words]
        )
        self.label("title").say(Text("DILMAR · {text}", text=about), "bold")
        self.show_scores(position, games.player_names(self._saved), None if position.end else position.turn, "")
        picture = picture_of(position, self.selected)
        if trial:
            picture = replace(picture, letters={**picture.letters, trial.cell: trial.letter}, chain=trial.path)
        self.query_one(BoardView).show(replace(picture, draft=trial is not None))
        self._show_analysis()

    def _show_analysis(self) -> None:
        game, judged = self._game, self._verdicts
        names, analysis = games.player_names(self._saved), Analysis(self._saved, judged, self._words)
        self.show_history(game, [styled(self, LABELS[v.label], _LABEL_STYLES.get(v.label, "")) for v in judged])
        if 0 < self.selected <= len(judged):
            missed = verdicts.missed_by_move(analysis).get(self.selected)
            self.label("verdict").say(verdicts.in_a_line(judged[self.selected - 1], missed))
        else:
            self.label("verdict").say(games.result_line(self._saved, names) if self.selected == len(game.moves) else "")
        if self._analysing and len(judged) == len(game.moves):
            lines = (
                styled(self, verdicts.of_player(name, analysis.performance(side))) for side, name in enumerate(names)
            )
            self.label("players").update(Styled("\n").join(lines))
        elif self._analysing:
            self.label("players").say(progress_line(Text("Analysing"), len(judged), len(game.moves)))
        else:
            self.label("players").say("")
