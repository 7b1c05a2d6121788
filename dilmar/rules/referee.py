"""The one referee: is this move legal on this board? The checks run in the order of their codes."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import pairwise
from operator import itemgetter

from dilmar.board import NEIGHBOURS, AmbiguousMoveError, Board, Chain, IllegalMoveError, Move, placements
from dilmar.kazakh import LETTERS
from dilmar.lexicon import MIN_LENGTH, Lexicon, spelling_fault, why_refused, with_suggestions
from dilmar.support import Text, clip

Played = Mapping[str, int]
"""The number of the move that played each word; 0 for a word that was played before the first move."""


def judge(move: Move, board: Board, played: Played, lexicon: Lexicon, any_word: bool) -> Move:
    """Return `move` with its missing parts filled in, or raise the first fault that it has."""
    cell, letter, word, path = move
    if cell:
        _check_new_letter(cell, letter, board)
    if len(path or word) < MIN_LENGTH:
        raise IllegalMoveError("too_short", Text("A word needs at least two letters."))
    if path:
        _check_chain(move, board)
    if word in played:
        raise _word_used(word, played[word])
    if spelling_fault(word) if any_word else word not in lexicon.playable:
        raise not_playable(word, lexicon)
    return move if path else _place(move, board)


def is_plainly_legal(move: Move, board: Board, played: Played, lexicon: Lexicon) -> bool:
    """A quick yes for a legal move in full, which nearly all are. If not, `judge` has the last word."""
    cell, letter, word, path = move
    try:
        spell = _speller(path)
        return (
            spell is not None
            and "".join(spell({**board, cell: letter})) == word
            and len(letter) == 1
            and cell in path
            and cell not in board
            and word not in played
            and word in lexicon.playable
        )
    except (KeyError, TypeError):
        return False


@lru_cache(maxsize=100_000)
def _speller(path: Chain) -> Callable[[Board], tuple[str, ...]] | None:
    """What reads a chain's letters off a board; None unless it steps by sides, and to no cell twice."""
    is_sound = all(step in NEIGHBOURS[last] for last, step in pairwise(path)) and len({*path}) == len(path) > 1
    return itemgetter(*path) if is_sound else None


def not_playable(word: str, lexicon: Lexicon) -> IllegalMoveError:
    entry = lexicon.lookup(word)
    text = Text("“{word}” does not play: {reason}.", word=clip(word), reason=why_refused(entry))
    suggestions = lexicon.suggestions_for(entry)
    error = IllegalMoveError("word_not_playable", with_suggestions(text, suggestions), entry.reason)
    error.word, error.base, error.suggestions = word, entry.base, tuple(suggestions)
    return error


def not_adjacent(cell: str) -> Text:
    return Text("Cell {cell} touches no letter by a side.", cell=cell)


def no_step(last: str, step: str) -> Text:
    return Text("The chain cannot step from {last} to {step}: they share no side.", last=last, step=step)


def ways_to_place(move: Move, board: Board) -> list[Move]:
    """The full moves that spell the move's word, through its cell and letter if it has them."""
    cell, letter, word, _ = move
    found = placements(board, word).items()
    return sorted(Move(*new, word, chain) for new, chain in found if not cell or new == (cell, letter))


def _check_new_letter(cell: str, letter: str, board: Board) -> None:
    if letter not in LETTERS:
        text = Text("“{letter}” is not a letter of the Kazakh alphabet.", letter=clip(letter))
        raise IllegalMoveError("bad_letter", text)
    if cell in board:
        text = Text("Cell {cell} already holds “{letter}”.", cell=cell, letter=board[cell])
        raise IllegalMoveError("cell_occupied", text)
    if board.keys().isdisjoint(NEIGHBOURS[cell]):
        raise IllegalMoveError("cell_not_adjacent", not_adjacent(cell))


def _check_chain(move: Move, board: Board) -> None:
    cell, letter, word, path = move
    spelled, last = "", path[0]
    for step in path:
        # Staying on a cell is no jump: it is reported below, as a cell used twice.
        if step != last and step not in NEIGHBOURS[last]:
            raise IllegalMoveError("broken_chain", no_step(last, step))
        if step in board:
            spelled += board[step]
        elif step == cell:
            spelled += letter
        else:
            raise IllegalMoveError("broken_chain", Text("The chain crosses the empty cell {cell}.", cell=step))
        last = step
    if len(set(path)) < len(path):
        twice = next(step for step in path if path.count(step) > 1)
        raise IllegalMoveError("cell_reused", Text("The chain uses cell {cell} twice.", cell=twice))
    if cell not in path:
        text = Text("The chain must pass through the new letter at {cell}.", cell=cell)
        raise IllegalMoveError("new_letter_unused", text)
    if spelled != word:
        text = Text("The chain spells “{spelled}”, not “{word}”.", spelled=spelled, word=clip(word))
        raise IllegalMoveError("word_mismatch", text)


def _word_used(word: str, number: int) -> IllegalMoveError:
    if number:
        text = Text("“{word}” was already played on move {number}.", word=word, number=number)
    else:
        text = Text("“{word}” counts as played from the start.", word=word)
    return IllegalMoveError("word_used", text)


def _place(move: Move, board: Board) -> Move:
    cell, letter, word, _ = move
    options = ways_to_place(move, board)
    if len(options) == 1:
        return options[0]
    if options:
        places = [f"{option.cell}={option.letter}" for option in options]
        error = AmbiguousMoveError("ambiguous", Text("“{word}” fits in several ways: {ways}.", word=word, ways=places))
        error.options = tuple(options)
        raise error
    if cell:
        text = Text("“{word}” cannot be traced through {cell}={letter}.", word=word, cell=cell, letter=letter)
    else:
        text = Text("“{word}” cannot be traced on this board with one new letter.", word=word)
    raise IllegalMoveError("no_placement", text)
