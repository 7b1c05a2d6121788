import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dilmar import AmbiguousMoveError, Game, IllegalMoveError, InputError, MalformedMoveError, Move

BALA = Move("b2", "б", "бала", ("b2", "b3", "c3", "d3"))


@pytest.mark.parametrize(
    "text",
    [
        "b2=б бала b2-b3-c3-d3",
        "b2=б бала",
        "B2=Б БАЛА B2-B3-C3-D3",
        "  b2 = б\tбала  b2 - b3 - с3 - d3 ",
        "b2=б\u00a0бaлa b2–b3—c3−d3",
        Move("b2", "Б", "Бала", ["b2", "b3", "c3", "d3"]),
    ],
)
def test_forms_of_one_move(game, text):
    assert game.check(text) == BALA


def test_cyrillic_and_latin_look_alikes_serve_for_each_other(game):
    assert game.check("а2=a ақ а2-а3") == Move("a2", "а", "ақ", ("a2", "a3"))


@pytest.mark.parametrize("text", ["pass", "PASS", "пас", "Пас", "өткізу", " пaс "])
def test_forms_of_a_pass(game, text):
    assert game.check(text) is None


def test_the_word_that_is_spelled_like_a_pass_can_be_played(lexicon):
    game = Game.from_board(lexicon, "...../ьпььь/қалам/...../.....")
    assert game.check('"пас"') == game.check("b4=с пас") == Move("b4", "с", "пас", ("b2", "b3", "b4"))


# Where a move has several faults, the comment names the later one that must not be reported.
@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "malformed"),
        ("b2", "malformed"),
        ("b2=б", "malformed"),
        ("f2=б бала", "malformed"),
        ("b2=б бала b2-b3-c3-d6", "malformed"),
        ("бала қала", "malformed"),
        (Move("z9", "б", "бала", ()), "malformed"),
        ("b3=q бала", "bad_letter"),  # cell_occupied
        ("b2=бб бала", "bad_letter"),
        ("b3=б б", "cell_occupied"),  # too_short
        ("a1=б б", "cell_not_adjacent"),  # too_short
        ("б", "too_short"),
        ("b2=б бала b2", "too_short"),  # word_mismatch
        ("b2=б бала b2-c3-d3-c3", "broken_chain"),  # cell_reused
        ("b2=б бала b2-b3-d3", "broken_chain"),
        ("b2=б бала b2-c2-c3", "broken_chain"),
        ("b2=б ала b3-c3-b3", "cell_reused"),  # new_letter_unused
        ("b2=б бала b2-b2-b3", "cell_reused"),
        ("b2=б бала b3-c3-d3", "new_letter_unused"),  # word_mismatch
        ("b2=б қалам b2-b3-c3-d3", "word_mismatch"),  # word_used
        ("қалам", "word_used"),
        ("кел", "word_not_playable"),  # no_placement
        ("сал", "word_not_playable"),  # ambiguous
        ("ата-ана", "word_not_playable"),
        ("тарс", "no_placement"),
        ("c2=б бала", "no_placement"),
        ("b2=б қала", "no_placement"),
        ("бала", "ambiguous"),
    ],
)
def test_the_first_fault_is_reported_and_nothing_changes(game, text, code):
    with pytest.raises(IllegalMoveError) as refusal:
        game.play(text)
    assert refusal.value.code == code
    assert isinstance(refusal.value, MalformedMoveError) == (code == "malformed")
    assert (game.moves, str(game)) == ((), "...../...../қалам/...../.....")


@pytest.mark.parametrize(("text", "code"), [("b2", "malformed"), ("b2=q бала", "game_over"), ("pass", "game_over")])
def test_only_malformed_comes_before_game_over(game, text, code):
    for _ in range(6):
        game.play("pass")
    with pytest.raises(IllegalMoveError) as refusal:
        game.check(text)
    assert refusal.value.code == code


def test_an_ambiguous_word_lists_its_cells(game):
    with pytest.raises(AmbiguousMoveError, match="b2=б, b4=б, d2=б, d4=б") as refusal:
        game.check("бала")
    assert refusal.value.options[0] == BALA


def test_one_cell_with_two_letters_is_two_moves(lexicon):
    game = Game.from_board(lexicon, "ьаььь/а.таь/ььььь/ььььь/ььььь")
    with pytest.raises(AmbiguousMoveError, match="b2=а, b2=т"):
        game.check("ата")
    assert [move.letter for move in game.legal_moves() if move.word == "ата"] == ["а", "т"]


def test_several_chains_through_one_cell_are_one_move(lexicon):
    game = Game.from_board(lexicon, "ьаььь/а.аьь/ььььь/ььььь/ььььь")
    assert game.check("ара").path == ("a2", "b2", "b1")
    assert game.check("b2=р ара c2-b2-a2").path == ("c2", "b2", "a2")


@pytest.mark.parametrize(
    ("diagram", "cause"),
    [
        ("қалам", "five rows"),
        ("...../...../қалам/...../......", "five rows"),
        ("...../.q.../қалам/...../.....", "b2"),
        ("...../...../қала./...../.....", "Row 3"),
    ],
)
def test_a_bad_board_is_explained(lexicon, diagram, cause):
    with pytest.raises(InputError, match=cause):
        Game.from_board(lexicon, diagram)


@given(st.text() | st.text("abcde12345=- балқм"))
def test_any_text_is_a_move_or_a_refusal(lexicon, text):
    game = Game(lexicon, "қалам")
    with contextlib.suppress(IllegalMoveError):
        move = game.check(text)
        assert move is None or move.word in lexicon
