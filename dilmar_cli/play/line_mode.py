"""The game as a dialogue, a line at a time. Nothing in it needs a Latin letter or a digit."""

import re
from collections.abc import Callable

from dilmar.analysis import ANALYSIS_NODES, Review, review_games
from dilmar.board import AmbiguousMoveError, IllegalMoveError, Move
from dilmar.kazakh import ALPHABET, normalise, normalise_letter
from dilmar.lexicon import why_refused
from dilmar.logs import foreign_words
from dilmar.support import InputError, Text
from dilmar_cli import drawing, meanings, reviews
from dilmar_cli.output import say, say_lines, say_wrapped, warn
from dilmar_cli.play import telling
from dilmar_cli.play.controller import Controller
from dilmar_cli.play.setup import rematch
from dilmar_cli.progress import progress_bar
from dilmar_cli.prompt import ask, confirm

_NAMES = {
    "help": "? rules көмек комек ереже помощь правила",
    "board": "тақта такта доска",
    "history": "тарих история",
    "hint": "кеңес кенес подсказка",
    "undo": "қайтару кайтару отмена",
    "meaning": "мағына магына значение",
    "add": "қосу косу добавить",
    "resign": "берілу берилу сдаться",
    "new": "жаңа жана новая",
    "quit": "exit q шығу шыгу выход",
}
COMMANDS = {name: command for command, names in _NAMES.items() for name in (command, *names.split())}
COMMAND_MARKS = "/.:"
# These change the game, so a refused word that happens to be their name must not set them off.
_NEED_A_MARK = ("undo", "add", "resign", "new")
# Players find words of this length, so they should know if the lexicon has none.
_LONG_WORD = 8
# Letters that both Cyrillic layouts have.
_CHOICES = "абвгдежзиклмнопрстуфхцчшэюя"
_LIKE_A_CHOICE = re.compile(r"\w\d*[.)]?")

_COMMAND_HELP = Text("Commands: /hint, /undo, /meaning WORD, /add WORD, /board, /history, /resign, /new, /help, /quit.")
_HELP = (
    *telling.RULES,
    Text("A move: бала, or b2=б бала, or b2=б бала b2-b3-c3-d3. To skip your turn: pass."),
    _COMMAND_HELP,
    Text("Letters: {letters}", letters=" ".join(ALPHABET)),
)


class LineMode:
    """With `spoken`, the board is told in words and a link is given only when asked for, for a screen reader."""

    def __init__(self, controller: Controller, link_pattern: str, spoken: bool) -> None:
        self.controller = controller
        self._link_pattern = link_pattern
        self._spoken = spoken
        self._unknown = ""

    def play(self) -> None:
        self._introduce()
        try:
            while True:
                self._play_to_the_end()
                self._show_end()
                if not confirm(Text("Play again?"), default=False):
                    return
                self._new()
        except EOFError:
            say()
        except KeyboardInterrupt:
            say()
            raise

    def _introduce(self) -> None:
        game = self.controller.game
        opponent = telling.opponent(self.controller.bot_name)
        say(Text("Dilmar: add one letter, find a new word. Opponent: {bot}.", bot=opponent))
        say(Text("Type a word, pass or /help."))
        if (longest := max(map(len, game.lexicon), default=0)) < _LONG_WORD:
            say(Text("This lexicon has no word of more than {count} letters.", count=longest))
        say()
        self._history()
        for word in foreign_words(game):
            warn(drawing.foreign_word_note(word))

    def _play_to_the_end(self) -> None:
        while not self.controller.over:
            if self.controller.bots_turn:
                has_moved = self.controller.bot_plays(self.controller.think())
            else:
                self._board()
                has_moved = self._take_turn()
            if has_moved:
                self._show_move(len(self.controller.game.moves))
            if self.controller.save_error:
                warn(telling.not_saved(self.controller))

    def _take_turn(self) -> bool:
        """Ask until a move is made (True) or a command changes the game. Quitting raises EOFError."""
        controller, choices = self.controller, dict[str, Move]()
        before = controller.game.moves
        while controller is self.controller and controller.game.moves == before and not controller.over:
            answer = ask(Text("Which one?") if choices else self._prompt())
            chosen = choices.get(normalise_letter(answer.rstrip(".)")))
            if choices and not chosen and _LIKE_A_CHOICE.fullmatch(answer) and answer not in COMMANDS:
                say(Text("Type a letter or a number from the list, or another move."))
                continue
            choices = {}
            if not chosen and (not answer or self._run_command(answer)):
                continue
            try:
                controller.play(chosen or answer)
            except AmbiguousMoveError as error:
                choices = _show_choices(error.options)
            except IllegalMoveError as error:
                say_wrapped(error.text)
                self._unknown = controller.word_to_add(error)
                if self._unknown:
                    say(Text("If it is a real word, /add puts it on your personal list."))
            else:
                return True
        return False

    def _prompt(self) -> Text:
        if len(self.controller.people) == 1:
            return Text("Your move:")
        return Text("{name}, your move:", name=self.controller.names[self.controller.game.turn])

    def _run_command(self, answer: str) -> bool:
        """Run the command that `answer` names, if any. Without its mark, a word that plays (тарих) is a move."""
        name, _, word = answer.lstrip(COMMAND_MARKS).strip().partition(" ")
        command, word = COMMANDS.get(normalise(name), ""), normalise(word)
        is_move = not command or word or answer in self.controller.game.lexicon
        if answer[0] not in COMMAND_MARKS and (is_move or (command in _NEED_A_MARK and not answer.isascii())):
            return False
        if command == "quit":
            raise EOFError
        actions: dict[str, Callable[[], None]] = {
            "help": lambda: say_wrapped(*_HELP),
            "board": self._board,
            "history": self._history,
            "hint": lambda: say(self.controller.next_hint()),
            "undo": lambda: say(self.controller.undo()),
            "meaning": lambda: self._meaning(word),
            "add": lambda: self._add(word or self._unknown),
            "resign": self.controller.resign,
            "new": self._new,
            "": lambda: say_wrapped(Text("There is no such command. {text}", text=_COMMAND_HELP)),
        }
        actions[command]()
        return True

    def _board(self) -> None:
        game = self.controller.game
        say(drawing.tell_board(game) if self._spoken else f"\n{drawing.draw_board(game)}\n")
        say(drawing.score_line(game, self.controller.names))
        if not self.controller.over:
            say(telling.counts(game))

    def _history(self) -> None:
        game = self.controller.game
        say(Text("Start word: {word}", word=game.start))
        self._show_meaning(game.start, with_link=not self._spoken)
        for number in range(1, len(game.moves) + 1):
            self._show_move(number)

    def _meaning(self, word: str) -> None:
        game = self.controller.game
        entry = game.lexicon.lookup(word or game.played_words[-1])
        if entry.playable:
            credits = meanings.gloss_credits([entry])
            say(Text("{text} [{notes}]", text=entry.word, notes=credits) if credits else entry.word)
        else:
            say(Text("{word}: does not play: {reason}.", word=entry.word, reason=why_refused(entry)))
        self._show_meaning(entry.word, with_link=True)

    def _add(self, word: str) -> None:
        if not word:
            say(Text("Name the word after the command."))
        elif word in self.controller.game.lexicon:
            say(Text("{word}: {outcome}.", word=word, outcome=Text("it plays already")))
        else:
            try:
                say(self.controller.add_word(word))
            except InputError as error:
                say_wrapped(error.text)

    def _new(self) -> None:
        self.controller.close()
        say_lines(telling.farewell(self.controller))
        self.controller = rematch(self.controller)
        self.controller.save()
        self._introduce()

    def _show_move(self, number: int) -> None:
        move = self.controller.game.moves[number - 1]
        say(drawing.move_line(number, move, self.controller.names))
        if move:
            self._show_meaning(move.word, with_link=not self._spoken)

    def _show_meaning(self, word: str, with_link: bool) -> None:
        if (entry := self.controller.game.lexicon.lookup(word)).playable:
            say(Text("   {text}", text=meanings.meaning(entry)))
        if with_link:
            say(f"   {meanings.link(self._link_pattern, word)}")

    def _show_end(self) -> None:
        self._board()
        say(drawing.result_line(self.controller.game, self.controller.names, self.controller.headers))
        say_wrapped(*telling.summary(self.controller))
        if self.controller.game.moves and confirm(Text("Analyse the game?"), default=False):
            game = self.controller.game
            with progress_bar(Text("Analysing"), len(game.moves)) as bar:
                [review] = review_games([Review(game, self.controller.headers)], ANALYSIS_NODES, 1, bar.advance)
            say_lines(reviews.review_lines(review, self.controller.names))


def _show_choices(options: tuple[Move, ...]) -> dict[str, Move]:
    say(Text("“{word}” fits in several ways:", word=options[0].word))
    choices = {}
    for number, option in enumerate(options, 1):
        letter = _CHOICES[number - 1 : number]
        say(f"  {letter or ' '} {number:>2})  {option}")
        choices[str(number)] = choices[letter or str(number)] = option
        if sum(other.cell == option.cell for other in options) == 1:
            choices[normalise_letter(option.cell)] = option
    return choices
