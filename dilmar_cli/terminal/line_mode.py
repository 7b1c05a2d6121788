"""The game as a dialogue, a line at a time. Nothing in it needs a Latin letter or a digit."""

import re
from collections.abc import Callable

from dilmar.analysis import ANALYSIS_NODES, analyze_all
from dilmar.board import AmbiguousMoveError, IllegalMoveError, Move
from dilmar.kazakh import ALPHABET, normalise, normalise_letter
from dilmar.logs import foreign_words
from dilmar.session import Session, rematch
from dilmar.support import InputError, Joined, Plural, Text
from dilmar_cli.terminal.modes import leave
from dilmar_cli.terminal.output import Terminal, in_colour
from dilmar_cli.terminal.progress import ProgressBar
from dilmar_cli.terminal.prompt import ask, confirm
from dilmar_cli.terminal.typed_commands import COMMAND_MARKS, command_named
from dilmar_cli.views import games, sessions, verdicts, words

# These change the game, so a refused word that happens to be their name must not set them off.
_NEED_A_MARK = ("undo", "add", "resign", "new")
# Players find words of this length, so they should know if the lexicon has none.
_LONG_WORD = 8
# Letters that both Cyrillic layouts have.
_CHOICES = "абвгдежзиклмнопрстуфхцчшэюя"
_LIKE_A_CHOICE = re.compile(r"\w\d*[.)]?")

_COMMAND_HELP = Text("Commands: /hint, /undo, /meaning WORD, /add WORD, /board, /history, /resign, /new, /help, /quit.")
_HELP = (
    *sessions.RULES,
    Text("A move: бала, or b2=б бала, or b2=б бала b2-b3-c3-d3. To skip your turn: pass."),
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
                if not confirm(self._terminal, Text("Play again?"), default=False):
                    return
                self._new()
        except EOFError:
            self._terminal.say()
        except KeyboardInterrupt:
            self._terminal.say()
            raise

    def _introduce(self) -> None:
        game = self.session.game
        opponent = sessions.opponent(self.session.bot_name)
        self._terminal.say(Text("Dilmar: add one letter, find a new word. Opponent: {bot}.", bot=opponent))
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
        for word in foreign_words(game):
            self._terminal.warn(games.foreign_word_note(word))

    def _play_to_the_end(self) -> None:
        while not self.session.over:
            if self.session.bots_turn:
                self.session.reply()
                has_moved = not self.session.forfeit
            else:
                self._board()
                has_moved = self._take_turn()
            if has_moved:
                self._show_move(len(self.session.game.moves))
            if self.session.save_error:
                self._terminal.warn(sessions.not_saved(self.session.save_error))

    def _take_turn(self) -> bool:
        """Ask until a move is made (True) or a command changes the game. Quitting raises EOFError."""
        session, choices = self.session, dict[str, Move]()
        before = session.game.moves
        while session is self.session and session.game.moves == before and not session.over:
            answer = ask(self._terminal, Text("Which one?") if choices else self._prompt())
            chosen = choices.get(normalise_letter(answer.rstrip(".)")))
            if choices and not chosen and _LIKE_A_CHOICE.fullmatch(answer) and not command_named(answer):
                self._terminal.say(Text("Type a letter or a number from the list, or another move."))
                continue
            choices = {}
            if not chosen and (not answer or self._run_command(answer)):
                continue
            try:
                session.play(chosen or answer)
            except AmbiguousMoveError as error:
                choices = self._show_choices(error.options)
            except IllegalMoveError as error:
                self._terminal.say_wrapped(error.text)
                self._unknown = session.word_to_add(error)
                if self._unknown:
                    self._terminal.say(Text("If it is a real word, /add puts it on your personal list."))
            else:
                return True
        return False

    def _prompt(self) -> Text:
        if len(self.session.people) == 1:
            return Text("Your move:")
        return Text("{name}, your move:", name=sessions.names_in(self.session)[self.session.game.turn])

    def _run_command(self, answer: str) -> bool:
        """Run the command that `answer` names, if any. Without its mark, a word that plays (тарих) is a move."""
        name, _, word = answer.lstrip(COMMAND_MARKS).strip().partition(" ")
        command, word = command_named(name), normalise(word)
        is_move = not command or word or answer in self.session.game.lexicon
        if answer[0] not in COMMAND_MARKS and (is_move or (command in _NEED_A_MARK and not answer.isascii())):
            return False
        if command == "quit":
            raise EOFError
        actions: dict[str, Callable[[], None]] = {
            "help": lambda: self._terminal.say_wrapped(*_HELP),
            "board": self._board,
            "history": self._history,
            "hint": lambda: self._terminal.say(sessions.hint_text(self.session.hint())),
            "undo": lambda: self._terminal.say(sessions.taken_back(self.session.undo())),
            "meaning": lambda: self._meaning(word),
            "add": lambda: self._add(word or self._unknown),
            "resign": self.session.resign,
            "new": self._new,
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

    def _new(self) -> None:
        leave(self._terminal, self.session)
        self.session = rematch(self.session)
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
        self._terminal.say_wrapped(*sessions.summary(self.session))
        if self.session.game.moves and confirm(self._terminal, Text("Analyse the game?"), default=False):
            with ProgressBar(self._terminal) as progress:
                [analysis] = analyze_all([self.session.saved], ANALYSIS_NODES, progress=progress)
            self._terminal.say_lines(verdicts.analysis_lines(analysis, sessions.names_in(self.session)))

    def _show_choices(self, options: tuple[Move, ...]) -> dict[str, Move]:
        self._terminal.say(Text("“{word}” fits in several ways:", word=options[0].word))
        choices = {}
        for number, option in enumerate(options, 1):
            letter = _CHOICES[number - 1 : number]
            self._terminal.say(f"  {letter or ' '} {number:>2})  {option}")
            choices[str(number)] = choices[letter or str(number)] = option
            if sum(other.cell == option.cell for other in options) == 1:
                choices[normalise_letter(option.cell)] = option
        return choices
