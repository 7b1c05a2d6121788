"""The game as a dialogue, a line at a time. Nothing in it needs a Latin letter or a digit."""

import io
import re
import sys
from contextlib import suppress

from dilmar import ALPHABET, AmbiguousMoveError, IllegalMoveError, Move, normalise
from dilmar._alphabet import normalise_letter
from dilmar._board import CELLS
from dilmar._game import PASSES_TO_END
from dilmar._log import foreign_words
from dilmar._text import Text, printable
from dilmar_cli import drawing
from dilmar_cli.links import link
from dilmar_cli.messages import translate
from dilmar_cli.output import say, say_wrapped, shell_word, warn
from dilmar_cli.play.controller import Controller

_COMMANDS = {
    **dict.fromkeys(("help", "?", "көмек", "комек", "помощь"), "help"),
    **dict.fromkeys(("board", "тақта", "такта", "доска"), "board"),
    **dict.fromkeys(("history", "тарих", "история"), "history"),
    **dict.fromkeys(("quit", "exit", "q", "шығу", "шыгу", "выход"), "quit"),
}
_COMMAND_MARKS = "/.:"
# Players find words of this length, so they should know if the lexicon has none.
_LONG_WORD = 8
_NO = ("n", "no", "ж", "жоқ", "жок", "н", "нет")
# Letters that both Cyrillic layouts have.
_CHOICES = "абвгдежзиклмнопрстуфхцчшэюя"
_LIKE_A_CHOICE = re.compile(r"\w\d*[.)]?")

_COMMAND_HELP = Text("Commands: /board, /history, /help, /quit. The game is saved after every move.")
_HELP = (
    Text("Add one letter beside another, and trace a new word through it, stepping up, down, left or right."),
    Text("Nouns, adjectives, numerals, adverbs, ideophones and interjections play, in their base form."),
    Text("A letter is a point. The game ends when the board is full, or after six passes in a row."),
    Text("A move: бала, or b2=б бала, or b2=б бала b2-b3-c3-d3. To skip your turn: pass."),
    _COMMAND_HELP,
    Text("Letters: {letters}", letters=" ".join(ALPHABET)),
)


def prepare_input() -> None:
    if not isinstance(sys.stdin, io.TextIOWrapper):
        return
    if sys.stdin.isatty():
        sys.stdin.reconfigure(errors="replace")
        # With readline, Backspace removes a whole Cyrillic letter and not one byte of it.
        with suppress(ImportError):
            import readline  # noqa: F401
    else:
        sys.stdin.reconfigure(encoding="utf-8", errors="replace")


def ask(prompt: Text) -> str:
    """Raises EOFError when the input ends."""
    answer = input(translate(prompt) + " ").strip()
    if not sys.stdin.isatty():
        say(printable(answer))
    return answer


def offer_to_go_on(controller: Controller) -> bool:
    """Moves that come from a pipe are not for a question to swallow, so there the game just goes on."""
    if not sys.stdin.isatty():
        return True
    game = controller.game
    say(Text("Unfinished game: {word}, {score}.", word=game.start, score=drawing.score_line(game, controller.names)))
    try:
        return normalise(ask(Text("Go on with it? (yes/no)"))) not in _NO
    except EOFError:
        return True


class LineMode:
    def __init__(self, controller: Controller, link_pattern: str) -> None:
        self._controller = controller
        self._game = controller.game
        self._link_pattern = link_pattern

    def run(self) -> None:
        say(Text("Dilmar: add one letter, find a new word. Opponent: {bot}.", bot=self._controller.bot_name))
        say(Text("Type a word, pass or /help."))
        if (longest := max(map(len, self._game.lexicon), default=0)) < _LONG_WORD:
            say(Text("This lexicon has no word of more than {count} letters.", count=longest))
        say()
        self._show_history()
        for word in foreign_words(self._game):
            warn(drawing.foreign_word_note(word))
        try:
            self._play_to_the_end()
        except EOFError:
            say()
        except KeyboardInterrupt:
            say()
            self._say_where_saved()
            raise
        self._say_where_saved()

    def _play_to_the_end(self) -> None:
        while not self._game.end:
            if self._game.turn == self._controller.human:
                self._show_position()
                move = self._ask_for_move()
            else:
                move = self._controller.bot_move()
            self._controller.play(move, warn)
            self._show_move(len(self._game.moves), move)
        self._show_position()
        say(drawing.result_line(self._game, self._controller.names))

    def _ask_for_move(self) -> Move | None:
        """Ask until a move is legal. Quitting raises EOFError, as the end of the input does."""
        choices: dict[str, Move] = {}
        while True:
            answer = ask(Text("Which one?") if choices else Text("Your move:"))
            if chosen := choices.get(normalise_letter(answer.rstrip(".)"))):
                return chosen
            if choices and _LIKE_A_CHOICE.fullmatch(answer) and answer not in _COMMANDS:
                say(Text("Type a letter or a number from the list, or another move."))
                continue
            choices = {}
            if not answer or self._run_command(answer):
                continue
            try:
                return self._game.check(answer)
            except AmbiguousMoveError as error:
                choices = self._show_choices(error.options)
            except IllegalMoveError as error:
                say_wrapped(error.text)

    def _run_command(self, answer: str) -> bool:
        """Run the command that `answer` names, if any. Without its mark, a word that plays (тарих) is a move."""
        marked = answer[0] in _COMMAND_MARKS
        command = _COMMANDS.get(normalise(answer.lstrip(_COMMAND_MARKS)))
        if not marked and (not command or answer in self._game.lexicon):
            return False
        if command == "quit":
            raise EOFError
        if command == "board":
            self._show_position()
        elif command == "history":
            self._show_history()
        elif command == "help":
            for line in _HELP:
                say_wrapped(line)
        else:
            say_wrapped(Text("There is no such command. {text}", text=_COMMAND_HELP))
        return True

    def _show_choices(self, options: tuple[Move, ...]) -> dict[str, Move]:
        say(Text("“{word}” fits in several ways:", word=options[0].word))
        choices = {}
        for number, option in enumerate(options, 1):
            letter = _CHOICES[number - 1 : number]
            say(f"  {letter or ' '} {number:>2})  {option}")
            choices[str(number)] = choices[letter or str(number)] = option
            if sum(other.cell == option.cell for other in options) == 1:
                choices[normalise_letter(option.cell)] = option
        return choices

    def _show_position(self) -> None:
        game = self._game
        say(f"\n{drawing.draw_board(game)}\n")
        say(drawing.score_line(game, self._controller.names))
        if not game.end:
            empty = len(CELLS) - len(game.board)
            say(
                Text(
                    "Empty cells: {empty}. Passes: {passes}/{most}.",
                    empty=empty,
                    passes=game.passes,
                    most=PASSES_TO_END,
                )
            )

    def _show_history(self) -> None:
        say(Text("Start word: {word}", word=self._game.start))
        self._show_link(self._game.start)
        for number, move in enumerate(self._game.moves, 1):
            self._show_move(number, move)

    def _show_move(self, number: int, move: Move | None) -> None:
        say(drawing.move_line(number, move, self._controller.names))
        if move:
            self._show_link(move.word)

    def _show_link(self, word: str) -> None:
        say(f"   {printable(link(self._link_pattern, word))}")

    def _say_where_saved(self) -> None:
        file = shell_word(self._controller.save_file.path)
        if not self._controller.saved:
            say(Text("The game could not be saved. Copy its log to keep it:"))
            say(self._controller.log)
        elif self._game.end:
            say(Text("To see the game again: dilmar replay {file}", file=file))
        else:
            say(Text("Saved. To go on: dilmar play --resume {file}", file=file))
