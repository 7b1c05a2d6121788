"""The game as a dialogue, a line at a time. Russian letters alone are enough for it, and so are Latin ones."""

from collections.abc import Callable

from dilmar.analysis import AFTER_A_GAME, ANALYSIS_NODES, analyze_all
from dilmar.board import IllegalMoveError, Move
from dilmar.kazakh import ALPHABET, normalise
from dilmar.logs import foreign_words
from dilmar.session import NO_HELP, SaveFile, Session, advance_of, deal, moves_meant, rematch, seating_of
from dilmar.support import InputError, Joined, Plural, Text
from dilmar_cli.terminal.choosing import Offer
from dilmar_cli.terminal.modes import leave
from dilmar_cli.terminal.output import Terminal, in_colour
from dilmar_cli.terminal.progress import ProgressBar
from dilmar_cli.terminal.prompt import ask, confirm
from dilmar_cli.terminal.typed_commands import COMMAND_MARKS, command_named
from dilmar_cli.views import games, ratings, sessions, verdicts, words

# These change the game, so a refused word that happens to be their name must not set them off.
_NEED_A_MARK = ("undo", "add", "resign", "new")
# Players find words of this length, so they should know if the lexicon has none.
_LONG_WORD = 8

_COMMAND_HELP = Text("Commands: /hint, /undo, /meaning WORD, /add WORD, /board, /history, /resign, /new, /help, /quit.")
_HELP = (
    *sessions.RULES,
    Text("A move: бала, or b2=б бала, or b2=б бала b2-b3-c3-d3. To skip your turn: pass."),
    sessions.LOOSE_SPELLING,
    _COMMAND_HELP,
    words.MODEL_NOTE,
    Text("Letters: {letters}", letters=" ".join(ALPHABET)),
)


class LineMode:
    """With `spoken`, the board is told in words and a link is given only when asked for, for a screen reader."""

    def __init__(self, terminal: Terminal, session: Session, link_pattern: str, spoken: bool) -> None:
        self._terminal = terminal
        self.session = session
        self._link_pattern = link_pattern
        self._spoken = spoken
        self._unknown = ""

    def play(self) -> None:
        self._introduce()
        try:
            while True:
                self._play_to_the_end()
                self._show_end()
                if not confirm(self._terminal, Text("Play again, with sides swapped?"), default=False):
                    return
                self._begin(rematch(self.session))
        except EOFError:
            self._terminal.say()
        except KeyboardInterrupt:
            self._terminal.say()
            raise

    def _introduce(self) -> None:
        game = self.session.game
        opponent = sessions.opponent_in_full(self.session.bot_name)
        self._terminal.say(Text("Dilmar: add one letter, find a new word. Opponent: {bot}.", bot=opponent))
        if self.session.saved.daily:
            self._terminal.say(sessions.title(self.session))
        self._terminal.say(Text("Type a word, pass or /help."))
        if (longest := max(map(len, game.lexicon), default=0)) < _LONG_WORD:
            self._terminal.say(
                Plural(
                    "This lexicon has no word of more than {count} letter.",
                    "This lexicon has no word of more than {count} letters.",
                    count=longest,
                )
            )
        self._terminal.say()
        self._history()
        self.session.start_clock()
        for word in foreign_words(game):
            self._terminal.warn(games.foreign_word_note(word))

    def _play_to_the_end(self) -> None:
        while not self.session.over:
            before = len(self.session.game.moves)
            if self.session.bots_turn:
                if self.session.link:
                    self._terminal.say(
                        Joined(
                            "{name}: {doing}", name=sessions.names_in(self.session)[before % 2], doing=Text("thinking…")
                        )
                    )
                self.session.reply()
                has_moved = True
            else:
                self._board()
                has_moved = self._take_turn()
            for number in range(before + 1, len(self.session.game.moves) + 1) if has_moved else ():
                self._show_move(number)
            if self.session.save_error:
                self._terminal.warn(sessions.not_saved(self.session.save_error))

    def _take_turn(self) -> bool:
        """Ask until a move is made (True) or something else changes the game. Quitting raises EOFError."""
        session, before = self.session, self.session.game.moves
        offer: Offer | None = None
        if session.is_stuck:
            self._terminal.say(sessions.STUCK)
        while session is self.session and session.game.moves == before and not session.over:
            answer = ask(self._terminal, offer.prompt if offer else self._prompt(), session.seconds_left)
            if session.pass_if_out_of_time():
                self._terminal.say(sessions.out_of_time(session))
            elif offer and (picked := offer.pick(answer)):
                return self._play(picked)
            elif offer and offer.is_slip(answer) and not command_named(answer):
                self._terminal.say(Text("Type a letter or a number from the list, or another move."))
            elif not answer and session.is_stuck:
                session.pass_to_the_end()
            elif not answer or self._run_command(answer):
                offer = None
            else:
                offer = self._try_move(answer)
                if session.game.moves != before:
                    return True
        return False

    def _try_move(self, answer: str) -> Offer | None:
        """Play it if it is one move as it stands; otherwise show what it may be, or why it is none."""
        try:
            meant = moves_meant(self.session.game, answer)
        except IllegalMoveError as error:
            self._terminal.say_wrapped(error.text)
            self._unknown = self.session.word_to_add(error)
            if self._unknown:
                self._terminal.say(Text("If it is a real word, /add puts it on your personal list."))
            return None
        if meant.as_typed and len(meant.moves) == 1:
            self._play(meant.moves[0])
            return None
        offer = Offer(meant.moves)
        self._terminal.say_lines(offer.lines())
        return offer

    def _play(self, move: Move | None) -> bool:
        """A server may refuse a move that is legal here, as when its time has run out."""
        try:
            self.session.play(move)
        except IllegalMoveError as error:
            self._terminal.say_wrapped(error.text)
            return False
        return True

    def _prompt(self) -> Text:
        session = self.session
        name = sessions.names_in(session)[session.game.turn]
        prompt = Text("Your move:") if len(session.people) == 1 else Text("{name}, your move:", name=name)
        left = session.seconds_left
        return prompt if left is None else Joined("[{clock}] {prompt}", clock=sessions.clock(left), prompt=prompt)

    def _run_command(self, answer: str) -> bool:
        """Run the command that `answer` names, if any. Without its mark, a word that plays (тарих) is a move."""
        name, _, word = answer.lstrip(COMMAND_MARKS).strip().partition(" ")
        command, word = command_named(name), normalise(word)
        is_move = not command or word or answer in self.session.game.lexicon
        if answer[0] not in COMMAND_MARKS and (is_move or (command in _NEED_A_MARK and not answer.isascii())):
            return False
        if command == "quit":
            raise EOFError
        if self.session.link and command in ("hint", "undo", "add"):
            self._terminal.say(NO_HELP)
            return True
        actions: dict[str, Callable[[], None]] = {
            "help": lambda: self._terminal.say_wrapped(*_HELP),
            "board": self._board,
            "history": self._history,
            "hint": lambda: self._terminal.say(sessions.hint_text(self.session.hint())),
            "undo": lambda: self._terminal.say(sessions.taken_back(self.session.undo())),
            "meaning": lambda: self._meaning(word),
            "add": lambda: self._add(word or self._unknown),
            "resign": self.session.resign,
            "new": lambda: self._begin(deal(self.session.game.lexicon, seating_of(self.session), None, SaveFile())),
            "": lambda: self._terminal.say_wrapped(Text("There is no such command. {text}", text=_COMMAND_HELP)),
        }
        actions[command]()
        return True

    def _board(self) -> None:
        game = self.session.game
        self._terminal.say_lines(
            games.board_in_words(game) if self._spoken else ["", games.draw_board(game, in_colour()), ""]
        )
        self._terminal.say(games.score_line(game, sessions.names_in(self.session)))
        if not self.session.over:
            self._terminal.say(sessions.counts(game))

    def _history(self) -> None:
        game = self.session.game
        self._terminal.say(Text("Start word: {word}", word=game.start))
        self._show_meaning(game.start, with_link=not self._spoken)
        for number in range(1, len(game.moves) + 1):
            self._show_move(number)

    def _meaning(self, word: str) -> None:
        game = self.session.game
        entry = game.lexicon.lookup(word or game.played_words[-1])
        if entry.reason in ("unknown", "bad_characters") and (spelled := game.lexicon.loosely_spelled(word)):
            entry = game.lexicon.lookup(spelled[0])
        if entry.playable:
            self._terminal.say(words.with_notes(entry.word, words.gloss_credits([entry])))
        else:
            self._terminal.say(words.refusal(entry))
        self._show_meaning(entry.word, with_link=True)

    def _add(self, word: str) -> None:
        if not word:
            self._terminal.say(Text("Name the word after the command."))
        elif word in self.session.game.lexicon:
            self._terminal.say(Joined("{word}: {outcome}.", word=word, outcome=Text("it plays already")))
        else:
            try:
                self.session.add_word(word)
                self._terminal.say(sessions.added(word))
            except InputError as error:
                self._terminal.say_wrapped(error.text)

    def _begin(self, session: Session) -> None:
        leave(self._terminal, self.session)
        self.session = session
        self.session.save()
        self._introduce()

    def _show_move(self, number: int) -> None:
        move = self.session.game.moves[number - 1]
        self._terminal.say(games.move_line(number, move, sessions.names_in(self.session)))
        if move:
            self._show_meaning(move.word, with_link=not self._spoken)

    def _show_meaning(self, word: str, with_link: bool) -> None:
        if (entry := self.session.game.lexicon.lookup(word)).playable:
            self._terminal.say(Joined("   {text}", text=words.meaning(entry)))
        if with_link:
            self._terminal.say(f"   {words.link(self._link_pattern, word)}")

    def _show_end(self) -> None:
        self._board()
        self._terminal.say(sessions.result(self.session))
        headline, is_won = sessions.headline(self.session)
        if is_won:
            self._terminal.say(headline)
        self._terminal.say_wrapped(*sessions.summary(self.session))
        advance = advance_of(self.session)
        self._terminal.say_lines(ratings.advance_lines(advance._replace(streak=0)))  # The lines to share have it.
        if advance.after:
            self._terminal.say(ratings.suggestion(advance.after.level))
        if self.session.game.moves and confirm(self._terminal, Text("Analyse the game?"), default=False):
            with ProgressBar(self._terminal) as progress:
                [analysis] = analyze_all([self.session.saved], ANALYSIS_NODES, AFTER_A_GAME, progress=progress)
            self._terminal.say_lines(verdicts.analysis_lines(analysis, sessions.names_in(self.session)))
            if self.session.is_saved:
                command = f"{self._terminal.program} analyze last --words all"
                self._terminal.say(Text("To measure against all words: {command}", command=command))
