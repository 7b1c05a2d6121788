import shutil
import sqlite3
import struct
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dilmar import AmbiguousMoveError, Game, IllegalMoveError, Lexicon
from dilmar.board import CELLS, START_CELLS
from dilmar.bots import BUILT_IN
from dilmar.engine import index as engine_index
from dilmar.engine.plain import PlainIndex
from dilmar.kazakh import alphabet_key

Graph = pytest.importorskip("dilmar.engine.compiled", reason="no C compiler").Graph

BOARD = dict(zip(START_CELLS, "қалам", strict=True))


@pytest.fixture(scope="module")
def plain(bundled):
    return PlainIndex(bundled, bundled.withheld)


def test_a_lexicon_uses_the_compiled_finder(lexicon):
    assert isinstance(lexicon.index, Graph)


@settings(max_examples=40)
@given(seed=st.integers(0, 10**6))
def test_the_finders_agree_on_whole_random_games(bundled, plain, seed):
    rng = Random(seed)
    game = Game(bundled, rng.choice(bundled.start_words()))
    oracle = plain.finder(game.board, [game.start])
    while not game.end:
        moves = oracle.moves()
        assert game.legal_moves() == moves
        assert bundled.index.finder(game.board, game.played_words).moves() == moves
        if move := game.play(rng.choice([*moves, None])):
            oracle.advance(move)


@settings(max_examples=100)
@given(
    words=st.sets(st.text("аәя", min_size=2, max_size=7), max_size=30),
    board=st.dictionaries(st.sampled_from(CELLS), st.sampled_from("аәя"), min_size=1),
    fraction=st.floats(0, 1, exclude_max=True),
)
def test_the_finders_agree_where_chains_tangle(words, board, fraction):
    words = sorted(words, key=alphabet_key)
    finders = [index(words, words[::4]).finder(board, words[1::5]) for index in (Graph, PlainIndex)]
    for _ in range(3):
        compiled, oracle = ((f.moves(), f.draw(fraction, True), f.draw(fraction, False)) for f in finders)
        assert compiled == oracle
        if move := oracle[2]:
            for finder in finders:
                finder.advance(move)


def test_a_word_can_fill_the_board():
    snake = [column + row for column in "abcde" for row in ("12345" if column in "ace" else "54321")]
    word = "аәбвгғдежзийкқлмнңоөпрсту"
    board = dict(zip(snake, word, strict=True))
    del board["c3"]
    assert Graph([word], []).finder(board, []).moves() == [("c3", word[12], word, tuple(snake))]


def test_the_referee_accepts_just_the_moves_found(bundled):
    game, rng = Game(bundled, "кітап"), Random(2)
    for _ in range(8):
        game.play(rng.choice(game.legal_moves()))
    accepted = []
    for word in bundled:
        try:
            accepted.append(game.check(f'"{word}"'))
        except AmbiguousMoveError as error:
            accepted += error.options
        except IllegalMoveError:
            continue
    assert sorted(accepted) == sorted(game.legal_moves())


def test_the_moves_of_a_small_position(lexicon):
    game = Game.from_board(lexicon, "ььььь/ь.ььь/қалам/ььььь/ььььь")
    assert [str(move) for move in game.legal_moves()] == [
        "b2=ғ ғалам b2-b3-c3-d3-e3",
        "b2=б бала b2-b3-c3-d3",
        "b2=д дала b2-b3-c3-d3",
        "b2=қ қала b2-b3-c3-d3",
        "b2=м мал b2-b3-c3",
        "b2=қ ақ b3-b2",
        "b2=т ат b3-b2",
        "b2=у ау b3-b2",
    ]


def test_a_bot_plays_no_vulgar_word_though_a_player_may(lexicon):
    game = Game.from_board(lexicon, "ььььь/ь.ььь/ьалап/ььььь/ььььь")
    assert game.legal_moves()[0].word == "жалап"
    words = {name: {BUILT_IN[name]().choose(game, Random(n)).word for n in range(100)} for name in ("greedy", "random")}
    assert words["greedy"] == {"бала", "дала", "қала"}
    assert words["random"] == {move.word for move in game.legal_moves()} - {"жалап"}


@given(st.data())
def test_a_damaged_graph_is_refused_or_harmless(lexicon, data):
    stored = bytearray(b"".join(Graph(lexicon, []).dump()))
    for _ in range(data.draw(st.integers(1, 4))):
        value = data.draw(st.integers(0, 300) | st.integers(0, 2**32 - 1))
        struct.pack_into("I", stored, 4 * data.draw(st.integers(0, len(stored) // 4 - 1)), value)
    with suppress(ValueError):
        assert all(move.word in lexicon for move in Graph(lexicon, [], bytes(stored)).finder(BOARD, []).moves())


@pytest.mark.parametrize("damage", ["DELETE FROM graph", "UPDATE graph SET data = zeroblob(length(data))"])
def test_a_lexicon_with_a_damaged_graph_still_finds_its_moves(lexicon, game, damage):
    path = shutil.copy(lexicon.path, "damaged.sqlite")
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(damage)
    assert Game(Lexicon(path), "қалам").legal_moves() == game.legal_moves()


def test_a_stored_graph_loads_whole(lexicon):
    stored = b"".join(data for (data,) in lexicon.file.query("SELECT data FROM graph ORDER BY part"))
    assert b"".join(Graph(lexicon, [], stored).dump()) == stored
    with pytest.raises(ValueError, match="header"):
        Graph(lexicon, [], stored[:-16])


def test_the_plain_finder_stands_in_with_a_notice_and_the_same_games(dilmar, bundled, monkeypatch):
    match = ("simulate", "greedy", "random", "--games", 4, "--workers", 1, "--out")
    assert "slower" not in dilmar(*match, "compiled", words=bundled).stderr
    monkeypatch.setattr(engine_index, "COMPILED", False)
    monkeypatch.setattr("dilmar.engine.COMPILED", False)
    assert "slower" in dilmar(*match, "plain", words=bundled).stderr
    assert Path("plain/games.dilmar").read_bytes() == Path("compiled/games.dilmar").read_bytes()
