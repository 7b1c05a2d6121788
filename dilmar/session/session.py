"""A person's game against a bot or a friend, saved after every change."""

import copy
import threading
import time
from random import Random
from typing import NamedTuple

from dilmar.board import IllegalMoveError, Move, placements
from dilmar.bots import Bot, ForfeitError, fit_moves, make_bot, parse_bot
from dilmar.lexicon import Wish, edit_words
from dilmar.logs import HUMAN, Comment, SavedGame
from dilmar.rules import Game
from dilmar.session.save_file import SaveFile
from dilmar.solver import Poll, Solver, never
from dilmar.support import InputError, Text, personal_file

HINT_STEPS = ("cell", "letter", "word")

NO_HELP = Text("Between two people on a server there are no hints, undos or added words.")

_HINT_NODES = 3000


class Hint(NamedTuple):
    """`steps` says how much of `move` may be told: 1 for its cell, 2 for its letter too, 3 for all of it."""

    move: Move
    steps: int


class Session:
    """`saved` names its bot, its seed and the person's side. With no `save_file`, nothing is written.

    `is_auto` says that the level was chosen by the person's rating.
    """

    link = ""
    """For a game on a server, its address. Such a game has no hints, undos or added words."""
    is_cut_off = False
    """Whether that server has just failed to answer."""

    def __init__(self, saved: SavedGame, save_file: SaveFile | None, *, is_auto: bool = False) -> None:
        assert saved.bot
        assert saved.human is not None
        self.saved, self.save_file, self.is_auto = saved, save_file, is_auto
        self.bot_name, self.human = saved.bot, saved.human
        self.is_saved = bool(save_file and save_file.exists)
        self.save_error: InputError | None = None
        self.forfeit: ForfeitError | None = None
        self.shown_hint: Hint | None = None
        self.start_clock()
        self._bot = self._make_bot()
        self._thinking = threading.Lock()

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def over(self) -> bool:
        return self.saved.outcome is not None

    @property
    def people(self) -> tuple[int, ...]:
        """The sides that no bot plays."""
        return (self.human,) if self._bot else (0, 1)

    @property
    def bots_turn(self) -> bool:
        return not self.over and self.game.turn not in self.people

    @property
    def is_stuck(self) -> bool:
        """Whether the game goes on though no word can be played, now or later."""
        return not (self.over or self.game.finder().count())

    @property
    def seconds_left(self) -> float | None:
        """For the move in hand; None with no clock."""
        if self.over or not self.saved.clock:
            return None
        return max(self.saved.clock - (time.monotonic() - self._turn_began), 0)

    def start_clock(self) -> None:
        self._turn_began = time.monotonic()

    def pass_if_out_of_time(self) -> bool:
        if self.seconds_left != 0:
            return False
        self.game.play(None)
        self.saved.note("out of time")
        self._changed()
        return True

    def pass_to_the_end(self) -> None:
        """For both sides, if the game is stuck."""
        while self.is_stuck:
            self.game.play(None)
        self._changed()

    def play(self, move: str | Move | None) -> Move | None:
        """Make a person's move. Raises IllegalMoveError, and then nothing changes."""
        self._check_turn(of_bot=False)
        made = self.game.play(move)
        self._changed()
        return made

    def reply(self) -> Move | None:
        """Let the bot make its move. None is a pass, or a forfeit if the game is then over."""
        return self.take_answer(self.think())

    def think(self, poll: Poll = never) -> Move | ForfeitError | None:
        """The bot's answer, for `take_answer`. It changes nothing, so it may run in another thread."""
        game = copy.copy(self.game)
        # Seeded by the move's number, so that a resumed game goes on as an unbroken one would.
        rng = Random(f"{self.saved.seed} {len(game.moves)}")
        with self._thinking:
            try:
                return self._bot.choose(game, rng, poll) if self._bot else None
            except ForfeitError as error:
                return error

    def take_answer(self, answer: Move | ForfeitError | None) -> Move | None:
        self._check_turn(of_bot=True)
        made = None
        if isinstance(answer, ForfeitError):
            self.forfeit = answer
            self.saved.forfeit(self.game.turn, str(answer))
        else:
            made = self.game.play(answer)
        self._changed()
        return made

    def hint(self) -> Hint | None:
        """One more step towards the best of the familiar words; None if there is no word to play."""
        self._check_turn(of_bot=False)
        move, steps = self.shown_hint or (self._best_move(), 0)
        if move and steps < len(HINT_STEPS):
            self.shown_hint = Hint(move, steps + 1)
            self.saved.note_help("hints", f"hint: {HINT_STEPS[steps]}")
            self.save()
        return self.shown_hint

    def undo(self) -> list[Move | None]:
        """Go back to before a person's last move. Returns the moves taken back, in the order that they were made."""
        own = [ply for ply in range(len(self.game.moves)) if ply % 2 in self.people]
        if not own:
            return []
        if self.over and self.save_file:  # Its result stands, and play goes on in another file.
            self.save_file = SaveFile()
            if day := self.saved.daily:
                self.saved.mark_daily(day, is_practice=True)
        taken = list(self.game.moves[own[-1] :])
        for _ in taken:
            self.game.undo()
        self.saved.comments = [Comment(min(ply, own[-1]), text) for ply, text in self.saved.comments]
        self.saved.reopen()
        self.forfeit = None
        self.saved.note_help("undos", "undo: " + ", ".join(move.word if move else "pass" for move in taken))
        self._changed()
        return taken

    def resign(self, side: int | None = None) -> None:
        """By default for the person; of two, for the one to move. A game that is over stays as it is."""
        if not self.over:
            self.saved.resign((self.human if self._bot else self.game.turn) if side is None else side)
            self._changed()

    def word_to_add(self, refusal: IllegalMoveError) -> str:
        """The refused word, if it is in no list and would play here once added."""
        return refusal.word if refusal.reason == "unknown" and placements(self.game.board, refusal.word) else ""

    def add_word(self, word: str) -> None:
        """Put a word on the personal list, and go on with the lexicon that has it. Raises InputError."""
        self.saved.game = self.game.with_lexicon(edit_words(self.game.lexicon, personal_file(), [Wish(word)]).lexicon)
        if self._bot:  # A plug-in holds the lexicon that it was given.
            self._bot.close()
            self._bot = self._make_bot()
        self.saved.note_help("added", f"added to the personal list: {word}")
        self._changed()

    def save(self) -> None:
        """A failure does not stop the game: it is kept in `save_error`."""
        if self.save_file:
            try:
                self.save_file.write(self.saved.log)
            except InputError as error:
                self.is_saved, self.save_error = False, error
            else:
                self.is_saved, self.save_error = True, None

    def close(self) -> None:
        if self._bot:
            self._bot.close()
        if self.save_file and not (self.game.moves or self.over or self.saved.comments):
            self.save_file.discard_if_new()

    def _make_bot(self) -> Bot | None:
        return None if self.bot_name == HUMAN else make_bot(parse_bot(self.bot_name), self.game.lexicon)

    def _check_turn(self, *, of_bot: bool) -> None:
        if self.over:
            raise IllegalMoveError("game_over", Text("The game is over."))
        if self.bots_turn != of_bot:
            text = Text("It is not the bot's turn.") if of_bot else Text("It is the bot's turn.")
            raise IllegalMoveError("wrong_turn", text)

    def _best_move(self) -> Move | None:
        fit = fit_moves(self.game)
        familiar = [move for move in fit if self.game.lexicon.is_familiar(move.word)]
        return Solver(self.game, _HINT_NODES, familiar or fit).latest.move

    def _changed(self) -> None:
        self.shown_hint = None
        self.start_clock()
        self.save()
