"""A game in play and a saved game, from Python."""

import datetime
from pathlib import Path

import pytest

from dilmar import Game, IllegalMoveError, InputError, analyze, read_games, run_match, start_game


def test_a_session_keeps_the_turns_and_writes_nothing_unasked(lexicon):
    session = start_game(lexicon, "greedy", start="қалам", seed=1)
    with pytest.raises(IllegalMoveError, match="not the bot's turn"):
        session.reply()
    assert [session.hint().steps for _ in range(4)] == [1, 2, 3, 3]
    played = session.play("b2=б бала")
    with pytest.raises(IllegalMoveError, match="It is the bot's turn"):
        session.play("b4=д дала")
    reply = session.reply()
    assert (reply.word, session.undo(), session.undo()) == ("балама", [played, reply], [])
    session.resign()
    with pytest.raises(IllegalMoveError, match="over"):
        session.play("b2=б бала")
    assert (session.saved.outcome, session.saved.help) == ((1, "resigned", ""), (3, 1, 0))
    assert list(Path().iterdir()) == []


def test_a_save_reads_back_as_its_type(lexicon):
    session = start_game(lexicon, "easy", start="қалам", second=True, save="game.dilmar")
    session.reply()
    [saved] = read_games("game.dilmar", lexicon)
    assert saved.players == ((0, "", "bot"), (1, "", "you"))
    assert (saved.bot, saved.outcome, saved.game.moves) == ("easy", None, session.game.moves)
    assert abs(saved.date - datetime.date.today()).days <= 1


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        ("first: Сіз\nsecond: Ділмар бот\nbot: easy", "Вы 4 : 0 Бот Ділмар"),
        ("first: You\nsecond: Dilmar bot\nbot: easy", "Вы 4 : 0 Бот Ділмар"),
        ("first: Айгүл\nsecond: Бот Ділмар\nbot: easy", "Айгүл 4 : 0 Бот Ділмар"),
        ("first: Бірінші ойыншы\nsecond: Second player\nbot: human", "Первый игрок 4 : 0 Второй игрок"),
    ],
)
def test_players_are_known_by_role_whatever_language_the_save_is_in(dilmar, names, shown):
    assert shown in dilmar("replay", "-", stdin=f"start: қалам\n{names}\nhuman: first\nb2=б бала", lang="ru").stdout


def test_a_save_is_the_same_in_every_language(dilmar):
    for code in ("kk", "en"):
        dilmar("play", "--start", "қалам", "--seed", 1, "--save", code, stdin="b2=б бала\n", lang=code)
    assert Path("kk").read_bytes() == Path("en").read_bytes()
    dilmar("analyze", "kk", "--player", "Сіз")


def test_the_end_of_a_game_and_its_analysis_miss_the_same_words(dilmar, lexicon):
    shown = dilmar("play", "--start", "қалам", "--save", "game.dilmar", stdin="b2=т ат\n/resign\n").stdout
    assert "Best words missed: ғалам (move 1, +5)." in shown
    trends = dilmar("analyze", "game.dilmar", "--study", "cards.csv", "--json").json["trends"]
    assert trends["missed"] == [{"word": "ғалам", "count": 1}]
    [saved] = read_games("game.dilmar", lexicon)
    assert [(number, move.word) for number, move in analyze(saved).missed(0)] == [(1, "ғалам")]


def test_a_match_from_python_is_the_commands_match(dilmar, lexicon):
    assert run_match(lexicon, ["greedy", "random"], games=2, seed=3, out="run").stronger("random", "greedy") is None
    assert run_match(lexicon, ["greedy", "random"], games=6, seed=3, out="run").games == 6
    dilmar("simulate", "greedy", "random", "--games", 6, "--seed", 3, "--out", "command")
    assert Path("run/games.dilmar").read_bytes() == Path("command/games.dilmar").read_bytes()


def test_what_cannot_be_done_is_an_input_error(lexicon):
    for attempt in (
        lambda: analyze(Game.from_board(lexicon, "...../.б.../қалам/...../.....")),
        lambda: run_match(lexicon, "greedy"),
        lambda: run_match(lexicon, ["greedy", "random"], games=0),
        lambda: start_game(lexicon, "wise"),
    ):
        with pytest.raises(InputError):
            attempt()


def test_plain_names_of_a_game(game):
    game.play("b2=б бала")
    assert (game.lead, game.played_words, len(game.empty_cells)) == (-4, ("қалам", "бала"), 19)
    assert "b2" not in game.empty_cells
    assert [game.lexicon.tier(word) for word in ("бала", "балақ")] == ["common", "rare"]
