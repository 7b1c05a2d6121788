"""One test for each rule in docs/rules.md."""

import copy
import pickle
from random import Random

import pytest

from dilmar import ALPHABET, Game, IllegalMoveError, InputError, Move
from dilmar.bots.builtin import GreedyBot
from dilmar.matches.match import play_out


def code(game, move):
    with pytest.raises(IllegalMoveError) as refusal:
        game.check(move)
    return refusal.value.code


def test_rule_1_the_middle_row_holds_a_playable_five_letter_word_worth_nothing(game, lexicon):
    assert str(game) == "...../...../қалам/...../....."
    assert game.scores == (0, 0)
    assert lexicon.start_words() == ["балақ", "ғалам", "қалақ", "қалам"]
    for start in ("бала", "балама", "абвгд", "qalam"):
        with pytest.raises(InputError):
            Game(lexicon, start)


def test_rule_2_any_letter_goes_in_an_empty_cell_beside_a_letter(game):
    assert code(game, "b3=б бала") == "cell_occupied"
    assert code(game, "b1=б бала") == "cell_not_adjacent"
    game.play("b2=б бала")
    assert code(game, "a1=б балақ") == "cell_not_adjacent"  # It touches b2 only by a corner.
    game.play("d2=б балақ")
    assert list(game.board.values()).count("б") == 2


def test_rule_3_the_new_letter_is_anywhere_in_a_chain_read_in_order(game):
    assert game.check("b2=б бала").path[0] == "b2"
    assert game.check("d4=қ қалақ a3-b3-c3-d3-d4").path[-1] == "d4"
    assert code(game, "b2=б бала d3-c3-b3-b2") == "word_mismatch"
    assert code(game, "b2=б ала b3-c3-d3") == "new_letter_unused"
    assert code(game, "b2=б б b2") == "too_short"
    middle = Game.from_board(game.lexicon, "...../а..../қалам/...../.....")
    assert middle.check("b2=т ата a2-b2-b3").path[1] == "b2"


def test_rule_4_a_chain_turns_but_takes_no_diagonal_and_no_cell_twice(game):
    assert game.check("b2=б бала b2-b3-c3-d3").word == "бала"
    assert code(game, "a2=б бала a2-b3-c3-d3") == "broken_chain"
    assert code(game, "b2=т ата b3-b2-b3") == "cell_reused"
    assert code(game, "ата") == "no_placement"


def test_rule_5_only_the_traced_chain_is_checked(game):
    game.play("b2=б бала")
    game.play("a2=а ақ a2-a3")
    assert str(game) == "...../аб.../қалам/...../....."
    assert "аб" not in game.lexicon


def test_rule_6_a_word_is_played_once_and_cells_serve_again(game):
    assert code(game, "a2=қ қалам") == "word_used"
    game.play("b2=б бала")
    assert code(game, "b4=б бала") == "word_used"
    assert game.play("b4=д дала").path == ("b4", "b3", "c3", "d3")
    assert code(game, "d4=б бала") == "word_used"


def test_rule_7_a_word_scores_a_point_a_letter(game):
    for move in ("b2=б бала", "d4=қ қалақ", "pass", "e4=а балама"):
        game.play(move)
    assert game.scores == (4, 11)


def test_rule_8_a_pass_is_free_and_a_word_resets_the_count(game):
    for _ in range(5):
        game.play("pass")
    assert (game.passes, game.scores, game.turn) == (5, (0, 0), 1)
    assert code(game, "b2=с сал") == "word_not_playable"
    assert game.passes == 5
    game.play("b2=б бала")
    assert (game.passes, game.end) == (0, None)


def test_rule_9_six_passes_or_a_full_board_end_the_game(game):
    for _ in range(6):
        assert game.end is None
        game.play(None)
    assert game.end == "passes"
    assert game.legal_moves() == []
    last = Game.from_board(game.lexicon, "ььььь/ь.ььь/қалам/ььььь/ььььь")
    last.play("бала")
    assert last.end == "board_full"


@pytest.mark.parametrize(
    ("moves", "scores", "result"),
    [
        (["b2=б бала"], (4, 0), "first"),
        (["b2=б бала", "d4=қ қалақ"], (4, 5), "second"),
        (["b2=б бала", "b4=д дала"], (4, 4), "draw"),
    ],
)
def test_rule_10_the_higher_score_wins_with_nothing_added(game, moves, scores, result):
    for move in moves + ["pass"] * 6:
        assert game.result is None
        game.play(move)
    assert (game.scores, game.result) == (scores, result)


def test_rule_11_six_parts_of_speech_play(lexicon):
    entries = [lexicon.lookup(word) for word in ("бала", "ала", "алты", "әлі", "тарс", "ау")]
    assert all(entry.playable for entry in entries)
    assert [e.pos[0] for e in entries] == ["noun", "adjective", "numeral", "adverb", "ideophone", "interjection"]


@pytest.mark.parametrize(
    ("word", "reason"),
    [("сал", "verb"), ("ол", "pronoun"), ("ма", "function_word"), ("алаш", "proper_noun"), ("ақш", "abbreviation")],
)
def test_rule_12_other_words_do_not(game, word, reason):
    with pytest.raises(IllegalMoveError) as refusal:
        game.check(word)
    assert (refusal.value.code, refusal.value.reason) == ("word_not_playable", reason)


@pytest.mark.parametrize(("word", "reason"), [("қалада", "inflected"), ("шала", "inactive"), ("лала", "unknown")])
def test_rule_13_a_word_is_an_active_base_form(game, word, reason):
    with pytest.raises(IllegalMoveError) as refusal:
        game.check(word)
    assert refusal.value.reason == reason


def test_rule_14_yo_is_ye_everywhere(lexicon):
    assert ALPHABET == "аәбвгғдежзийкқлмнңоөпрстуұүфхһцчшщъыіьэюя"
    assert len(set(ALPHABET)) == 41
    assert "елка" in list(lexicon)
    game = Game.from_board(lexicon, "...../...../Ёлкиш/...../.....")
    assert game.start == "елкиш"
    assert game.check("c2=а ёлка") == Move("c2", "а", "елка", ("a3", "b3", "c3", "c2"))
    assert game.check("b2=Ё ЕЛКИ", any_word=True).letter == "е"


def test_undo_walks_back_through_every_position(bundled):
    game, rng, seen = Game(bundled, "қалам"), Random(1), []
    while not game.end:
        seen.append((str(game), game.scores, game.turn, game.passes, game.legal_moves()))
        game.play(None if rng.random() < 0.3 else GreedyBot().choose(game, rng))
    while seen:
        game.undo()
        assert (str(game), game.scores, game.turn, game.passes, game.legal_moves()) == seen.pop()
    with pytest.raises(IndexError):
        game.undo()


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_is_a_game_of_its_own(game, clone):
    moves = game.legal_moves()
    other = clone(game)
    play_out(other, (GreedyBot(), GreedyBot()), Random(1), [0, 0])
    assert other.end
    assert (game.moves, game.legal_moves()) == ((), moves)
