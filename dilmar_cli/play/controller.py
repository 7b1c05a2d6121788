"""A game at the keyboard, saved after every change. Line mode and the full screen share it; it knows no screen."""

import copy
import threading
import time
from collections.abc import Sequence
from random import Random

from dilmar.analysis import HUMAN
from dilmar.board import IllegalMoveError, Move, placements
from dilmar.bots import ForfeitError, make_bot, parse_bot, polite_moves
from dilmar.lexicon import add_words
from dilmar.logs import CAUSE, FORFEIT, RESIGNED, Comment, concession, format_log, without_concession
from dilmar.rules import SIDES, Game
from dilmar.solver import Poll, Solver, never
from dilmar.support import InputError, Text, personal_file
from dilmar_cli import drawing
from dilmar_cli.messages import translate
from dilmar_cli.play.saves import SaveFile

HINT_STEPS = ("cell", "letter", "word")

_HINT_NODES = 3000
_MOST_COMMENTS = 1000


class Controller:
    """`headers` go into the log. Among them, `bot`, `seed` and `human` (first or second) set the game up."""

    def __init__(self, game: Game, headers: dict[str, str], save: SaveFile, comments: Sequence[Comment] = ()) -> None:
        self.game = game
        self.save_file = save
        self.saved = save.exists
        self.save_error: Text | None = None
        self.bot_name = headers["bot"]
        self.human = SIDES.index(headers["human"])
        self.hint: Move | None = None
        self.hint_steps = 0
        self._bot = None if self.bot_name == HUMAN else make_bot(parse_bot(self.bot_name), game.lexicon)
        self._thinking = threading.Lock()
        self._comments = list(comments)
        self.names: drawing.Names = [drawing.YOU, drawing.BOT][:: -1 if self.human else 1]
        if self._bot is None:
            self.names = drawing.player_names(headers)
        self.headers = dict(zip(SIDES, map(translate, self.names), strict=True))
        self.headers |= {"date": time.strftime("%Y-%m-%d"), **headers}

    @property
    def log(self) -> str:
        return format_log(self.game, self.headers, self._comments)

    @property
    def over(self) -> bool:
        return bool(self.game.end or concession(self.game, self.headers))

    @property
    def people(self) -> tuple[int, ...]:
        """The sides that are played from the keyboard."""
        return (self.human,) if self._bot else (0, 1)

    @property
    def bots_turn(self) -> bool:
        return not self.over and self.game.turn not in self.people

    def play(self, move: str | Move | None) -> Move | None:
        """Make a move for the side to move. Raises IllegalMoveError, and then nothing changes."""
        made = self.game.play(move)
        self._changed()
        return made

    def think(self, poll: Poll = never) -> Move | ForfeitError | None:
        """The bot's answer, for `bot_plays`. It changes nothing, so it may run in another thread."""
        game = copy.copy(self.game)
        # Seeded by the move's number, so that a resumed game goes on as an unbroken one would.
        rng = Random(f"{self.headers['seed']} {len(game.moves)}")
        with self._thinking:
            try:
                return self._bot.choose(game, rng, poll) if self._bot else None
            except ForfeitError as error:
                return error

    def bot_plays(self, answer: Move | ForfeitError | None) -> bool:
        """Whether it has moved, and not forfeited."""
        if isinstance(answer, ForfeitError):
            self.headers |= {FORFEIT: SIDES[self.game.turn], CAUSE: translate(answer.text)}
            self._changed()
            return False
        self.play(answer)
        return True

    def next_hint(self) -> Text:
        """One more step of the hint: the cell, the letter, the word. It is the best of the familiar words."""
        if self.hint is None:
            polite = polite_moves(self.game)
            familiar = [move for move in polite if self.game.lexicon.is_familiar(move.word)]
            self.hint = Solver(self.game, _HINT_NODES, familiar or polite).latest.move
        if self.hint is None:
            return Text("No word can be played; a pass is the only move.")
        if self.hint_steps < len(HINT_STEPS):
            self._note("hints", f"hint: {HINT_STEPS[self.hint_steps]}")
            self.hint_steps += 1
            self.save()
        return hint_text(self.hint, self.hint_steps)

    def undo(self) -> Text:
        """Go back to before the last move that was made from the keyboard."""
        own = [ply for ply in range(len(self.game.moves)) if ply % 2 in self.people]
        if not own:
            return Text("There is no move of yours to take back.")
        if self.over:  # Its result stands, and play goes on in another file.
            self.save_file = SaveFile()
        taken = [self.game.undo() for _ in self.game.moves[own[-1] :]][::-1]
        self._comments = [Comment(min(ply, own[-1]), text) for ply, text in self._comments]
        self.headers = without_concession(self.headers)
        self._note("undos", "undo: " + ", ".join(move.word if move else "pass" for move in taken))
        self._changed()
        return Text("Taken back: {words}.", words=[move.word if move else Text("pass") for move in taken])

    def resign(self) -> None:
        self.headers[RESIGNED] = SIDES[self.human if self._bot else self.game.turn]
        self._changed()

    def word_to_add(self, refusal: IllegalMoveError) -> str:
        """The refused word, if it is in no list and would play here once added."""
        return refusal.word if refusal.reason == "unknown" and placements(self.game.board, refusal.word) else ""

    def add_word(self, word: str) -> Text:
        """Put a noun on the personal list, and go on with the lexicon that has it. Raises InputError."""
        game = self.game = self.game.with_lexicon(add_words(self.game.lexicon, personal_file(), [word]).lexicon)
        if self._bot:  # A plug-in holds the lexicon that it was given.
            self._bot.close()
            self._bot = make_bot(parse_bot(self.bot_name), game.lexicon)
        self._note("added", f"added to the personal list: {word}")
        self._changed()
        return Text("Added to your personal list. To take it out: {command}", command=f"dilmar lexicon remove {word}")

    def save(self) -> None:
        try:
            self.save_file.write(self.log)
        except InputError as error:
            self.saved, self.save_error = False, error.text
        else:
            self.saved, self.save_error = True, None

    def close(self) -> None:
        if self._bot:
            self._bot.close()
        if not (self.game.moves or self.over or self._comments):
            self.save_file.discard_if_new()

    def _changed(self) -> None:
        self.hint, self.hint_steps = None, 0
        self.save()

    def _note(self, header: str, comment: str) -> None:
        """Count some help in a header, and say where it was taken in a comment."""
        count = self.headers.get(header, "")
        self.headers[header] = str(int(count) + 1 if count.isdecimal() and len(count) < 10 else 1)
        # A log has a limit on its lines, which endless hints and undos must not take it past.
        if len(self._comments) < _MOST_COMMENTS:
            self._comments.append(Comment(len(self.game.moves), comment))


def hint_text(move: Move, steps: int) -> Text:
    cell, letter, word, _ = move
    return (
        Text("Hint: a word of {count} letters goes through {cell}.", count=len(word), cell=cell),
        Text("Hint: put “{letter}” in {cell}.", letter=letter, cell=cell),
        Text("Hint: “{word}”, with “{letter}” in {cell}.", word=word, letter=letter, cell=cell),
    )[steps - 1]
