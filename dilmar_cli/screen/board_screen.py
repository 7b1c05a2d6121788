"""What the game and the viewer both show: the board, the scores, the history and a word's meaning."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import ClassVar, TypeVar

from rich.text import Text as Styled
from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import OptionList
from textual.worker import WorkerCancelled, get_current_worker

from dilmar.lexicon import Entry
from dilmar.rules import Game
from dilmar.solver import Poll
from dilmar.support import Text
from dilmar_cli.screen.board import BoardView
from dilmar_cli.screen.browser import open_in_browser
from dilmar_cli.screen.dialogs import Dialog
from dilmar_cli.screen.parts import Action, Choices, Label, styled
from dilmar_cli.views import games, sessions, words

T = TypeVar("T")

_PANEL_WIDTH = 30
_ROWS_AROUND_BOARD = 8
_PANEL_WIDTH = 40
_NAME_WIDTH = 16
_WIDEST_PANEL = 84
_TALLEST = 30
_ROOMY = 32
_LEAST = (56, 16)


Actions = Mapping[str, tuple[Text | str, Callable[[], object]]]
"""By a choice's key: its label, and what it does."""


class History(Choices, can_focus=False):
    """The start word and then the moves, so an option's place is a number of moves."""


class BoardScreen(Screen[None]):
    """`selected` is the number of the move in view, or 0 for the start word."""

    BINDINGS: ClassVar[list[BindingType]] = [("f5", "open_meaning")]
    AUTO_FOCUS = ""
    MEANING_KEY = "F5"

    def __init__(self, link_pattern: str) -> None:
        super().__init__()
        self.link_pattern = link_pattern
        self.selected = 0
        self._word = ""
        self._jobs: dict[str, object] = {}
        self._rows: list[Styled] = []

    def compose(self) -> ComposeResult:
        with Vertical(id="frame"):
            yield Label(id="cramped")
            yield Label(id="title")
            with Horizontal(id="top"):
                yield BoardView()
                with Vertical(id="panel"):
                    yield Label(id="scores")
                    yield History()
                    yield Label(id="earlier")
                    yield Label(id="meaning")
                    yield Action("link", self.MEANING_KEY, Text("Open in the dictionary"), self.action_open_meaning)
            yield from self.compose_below()

    def compose_below(self) -> Iterable[Widget]:
        raise NotImplementedError

    def redraw(self) -> None:
        """After a change of size or of language."""
        raise NotImplementedError

    def select(self, number: int) -> None:
        raise NotImplementedError

    def on_resize(self, event: events.Resize) -> None:
        self.set_class(event.size.width < _LEAST[0] or event.size.height < _LEAST[1], "cramped")
        self.label("cramped").say(Text("Make the window larger, or play with --plain."), "bold")
        self.set_class(event.size.height >= _ROOMY, "roomy")
        self.query_one(BoardView).fit(
            event.size.width - max(_PANEL_WIDTH, event.size.width // 3), event.size.height - _ROWS_AROUND_BOARD + 1
        )
        board = self.query_one(BoardView).styles
        if board.width and board.height:
            self.query_one("#top").styles.height = max(min(_TALLEST, event.size.height - 8), int(board.height.value))
            self.query_one("#frame").styles.width = min(event.size.width, int(board.width.value) + _WIDEST_PANEL)
        self.call_after_refresh(self.redraw)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.select(event.option_index)

    def in_background(self, job: str, work: Callable[[Poll], Iterable[T]], take: Callable[[T], object]) -> None:
        """Run `work` in a thread, and hand what it yields to `take` here. A new job stops the last of its name."""

        def run() -> None:
            worker = get_current_worker()

            def poll() -> None:
                if worker.is_cancelled or self._jobs.get(job) is not run:
                    raise WorkerCancelled

            def deliver(result: T) -> None:
                if self._jobs.get(job) is run:
                    take(result)

            with suppress(WorkerCancelled):
                for result in work(poll):
                    poll()
                    self.post_message(events.Callback(partial(deliver, result)))

        self._jobs[job] = run
        self.run_worker(run, thread=True)

    def stop_background(self) -> None:
        self._jobs.clear()

    @property
    def panel(self) -> Widget:
        """Where a dialog may stand and leave the board in view."""
        return self.query_one("#panel")

    def ask(
        self, title: Text, actions: Actions, lines: Sequence[Text | Styled | str] = (), chosen: str | None = None
    ) -> Dialog:
        """A menu beside the board."""
        labels = {key: label for key, (label, _) in actions.items()}
        dialog = Dialog(title, lines, labels, chosen=chosen, beside=self.panel)

        def act(key: str | None) -> None:
            if key and key in actions:
                actions[key][1]()

        self.app.push_screen(dialog, act)
        return dialog

    def label(self, name: str) -> Label:
        return self.query_one(f"#{name}", Label)

    def show_scores(self, game: Game, names: games.Names, turn: int | None, doing: Text | str) -> None:
        """`doing` stands beside the side whose turn it is."""
        lines = []
        for side, (name, score) in enumerate(zip(names, game.scores, strict=True)):
            shown = styled(self, name)
            shown.truncate(_NAME_WIDTH, overflow="ellipsis", pad=True)
            line = Styled.assemble("▶ " if side == turn else "  ", shown, f"{score:>4}", style="bold")
            lines.append(line + Styled("  ") + styled(self, doing if side == turn else "", "not bold"))
        self.label("scores").update(
            Content.from_rich_text(Styled("\n").join([*lines, styled(self, sessions.counts(game))]))
        )

    def show_history(self, game: Game, notes: Sequence[Styled] = ()) -> None:
        """Lists all the moves of `game`, and tells the meanings of the selected word and of the one before it."""
        entries = dict(zip(game.played_words, game.lexicon.lookup_all(game.played_words), strict=True))
        rows = [styled(self, Text("Start word: {word}", word=game.start))]
        for number, move in enumerate(game.moves, 1):
            indent = "" if number % 2 else "    "
            word = styled(self, f"{move.word} +{move.points}" if move else Text("pass"))
            rows.append(Styled.assemble(f"{number:>2}. {indent}", word))
            if number <= len(notes):
                rows[-1] += Styled(" ") + notes[number - 1]
            if move and self.has_class("roomy"):
                rows[-1] += Styled("  ") + styled(self, words.Gloss(entries[move.word]), "italic")
        history = self.query_one(History)
        if rows != self._rows:
            self._rows = rows
            history.set_options(rows)
        history.highlighted = self.selected
        history.call_after_refresh(history.scroll_to_highlight)
        *earlier, self._word = game.start, *(move.word for move in game.moves[: self.selected] if move)
        self.label("meaning").update(self._meaning(entries[self._word]))
        self.label("earlier").update(self._meaning(entries[earlier[-1]]) if earlier else "")
        self.label("earlier").display = bool(earlier)

    def _meaning(self, entry: Entry) -> Styled:
        meaning = words.with_notes(words.meaning(entry), words.gloss_credits([entry]))
        line = Styled.assemble((entry.word, "bold"), " — " if entry.playable else "", styled(self, meaning))
        # The style sheet gives it so many rows, and would cut the rest with no sign.
        width, most = self.panel.size.width or _PANEL_WIDTH, 4 if self.has_class("roomy") else 2
        if len(rows := line.wrap(self.app.console, width)) <= most:
            return line
        line = line[: sum(map(len, rows[:most]))]
        line.rstrip()
        return line[: len(line) - (len(rows[most - 1].plain.rstrip()) >= width)] + Styled("…")

    def action_open_meaning(self) -> None:
        address = words.link(self.link_pattern, self._word)
        if not open_in_browser(address):
            self.app.copy_to_clipboard(address)
            note = Text("No browser can open here. The address, also copied if your terminal allows it:")
            self.app.push_screen(Dialog(self._word, [note, address]))
