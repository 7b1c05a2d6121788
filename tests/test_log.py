import contextlib
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dilmar import Game, InputError, LogError, read_log, write_log
from dilmar.logs import foreign_words, reading

FULL = """\
format: dilmar 1
start: қалам
first: Сіз
second: Ділмар бот
lexicon: {fingerprint}

1. b2=б бала b2-b3-c3-d3 4
2. d4=қ қалақ a3-b3-c3-d3-d4 5
3. pass
4. e4=а балама b2-b3-c3-d3-e3-e4 6
"""
reuses_files = settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=50)


@pytest.fixture
def replay(write, lexicon):
    return lambda text: [record.replay(lexicon) for record in read_log(write("game.dilmar", text))]


@pytest.mark.parametrize(
    "typed",
    [
        "start: қалам\nb2=б бала\nd4=қ қалақ\nпас\ne4=а балама",
        "# Note\nSTART : ҚАЛАМ # mine\n\n1) b2=б бала 4\n2)d4=қ қалақ +5 # good\n3 өткізу 0\n4. e4=а балама (6)\n",
        "Біздің ойын\nstart:\u00a0қалам\n1.\u00a0b2=б бала b2–b3–c3–d3\n2.\td4=қ қалақ\n3. PASS\n4. e4=а балама\n",
    ],
)
def test_a_typed_log_is_written_back_in_the_full_form(replay, lexicon, typed):
    [game] = replay(typed)
    write_log("out.dilmar", game, {"first": "Сіз", "second": "Ділмар бот"})
    assert Path("out.dilmar").read_bytes().decode() == FULL.format(fingerprint=lexicon.fingerprint)


@reuses_files
@given(seed=st.integers(0, 10**6), name=st.text())
def test_any_game_with_any_name_reads_back(bundled, seed, name):
    rng = Random(seed)
    game = Game(bundled, rng.choice(bundled.start_words()))
    while not game.end:
        game.play(rng.choice([*game.legal_moves()[:5], None]))
    write_log("game.dilmar", game, {"first": f"{name}\nstart: балақ"})
    [record] = read_log("game.dilmar")
    assert record.replay(bundled).moves == game.moves
    assert list(record.headers) == ["format", "start", "first", "lexicon"]


def test_unknown_headers_are_kept(write):
    [record] = read_log(write("game.dilmar", "Event: 7 «Б» #2\nstart: қалам\nnote: a\nnote: b: c\n"))
    assert record.headers == {"event": "7 «Б» #2", "start": "қалам", "note": "a; b: c"}


def test_where_the_next_game_begins(write):
    text = "start: қалам\npass\nfirst: A\nstart: ғалам\nstart: балақ\nformat: dilmar 1\nformat: dilmar 1\nstart: қалақ"
    games = [(record.line, record.headers["start"]) for record in read_log(write("games.dilmar", text))]
    assert games == [(1, "қалам"), (3, "ғалам"), (5, "балақ"), (7, "қалақ")]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("2. d4=қ қалақ 6", "wrong_points"),
        ("pass 1", "wrong_points"),
        ("2. b4=б бала", "word_used"),
        ("2. b4=с сал", "word_not_playable"),
        ("b4:д дала", "malformed"),
        ("2.", "malformed"),
    ],
)
def test_an_illegal_move_is_placed_and_the_game_before_it_kept(replay, line, code):
    with pytest.raises(LogError, match=r"game\.dilmar, line 4: Move 2: ") as error:
        replay(f"start: қалам\n\n1. b2=б бала\n{line}\npass\n")
    assert (error.value.code, error.value.line, error.value.game.scores) == (code, 4, (4, 0))
    assert len(error.value.game.moves) == 1


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "no_start"),
        ("1. b2=б бала", "no_start"),
        ("word,pos\nбала,noun", "no_start"),
        ("start: бала", "bad_start"),
        ("start: абвгд", "word_not_playable"),
        ("format: dilmar 2\nstart: қалам", "newer_format"),
        ("format: pgn\nstart: қалам", "bad_format"),
        ("start: қалам\n" + "# a\n" * 2000, "too_large"),
    ],
)
def test_a_log_that_is_no_game(replay, text, code):
    with pytest.raises(InputError) as error:
        replay(text)
    assert (error.value.code, error.value.file) == (code, "game.dilmar")


def test_the_limit_on_games(replay, monkeypatch):
    monkeypatch.setattr(reading, "MAX_GAMES", 2)
    assert len(replay("start: қалам\n" * 2)) == 2
    with pytest.raises(InputError, match="line 3: A log may have at most 2 games"):
        replay("start: қалам\n" * 3)


def test_another_lexicon_excuses_words_and_nothing_else(replay, lexicon):
    [game] = replay("start: салам\nlexicon: 00000000\nb2=с сал\n")
    assert foreign_words(game) == ["салам", "сал"]
    with pytest.raises(LogError, match="verb"):
        replay(f"start: қалам\nlexicon: {lexicon.fingerprint.upper()}\nb2=с сал\n")
    with pytest.raises(LogError, match="touches no letter"):
        replay("start: қалам\nlexicon: 00000000\nb1=с сал\n")


def test_a_game_played_under_two_lexicons_replays_under_each(build, lexicon):
    _, old = build("қалам,noun\nсал,noun")
    game = Game(old, "қалам")
    game.play("b2=с сал")
    write_log("game.dilmar", game)
    [record] = read_log("game.dilmar")
    game = record.replay(lexicon)
    game.play("b4=б бала")
    write_log("game.dilmar", game, record.headers)
    [record] = read_log("game.dilmar")
    assert record.replay(old).scores == record.replay(lexicon).scores == (3, 4)


def test_what_cannot_be_read_back_is_not_written(game, lexicon):
    with pytest.raises(InputError, match="header"):
        write_log("game.dilmar", game, {"a\nstart": "b"})
    with pytest.raises(InputError, match="no history"):
        write_log("game.dilmar", Game.from_board(lexicon, "...../.б.../қалам/...../....."))
    assert not Path("game.dilmar").exists()


@reuses_files
@given(st.binary() | st.lists(st.sampled_from([*FULL.split(" "), "\n", "#", ":"])).map(" ".join))
def test_any_file_is_games_or_a_clear_error(replay, content):
    with contextlib.suppress(InputError):
        assert all(len(game.start) == 5 for game in replay(content))


@pytest.mark.parametrize(
    "log",
    [
        "start: қалам\nАйгүл: b2=б бала\nЕрлан: пас",
        "first: Айгүл\nБастапқы сөз: қалам\nАйгүл: b2=б бала, 4\n2. Ерлан: pass",
        "start: қалам\n1. Сіз: b2=б бала b2-b3-c3-d3 +4\n2. Ділмар бот: pass",
        "start: қалам\n1. b2=б Бала - 4\n2. pass (0)",
        "start: қалам\n1. b2=б бала b2 b3 c3 d3 4 ұпай\n2. pass",
        "start: қалам\n1.b2=б бала(4)\n2.pass",
    ],
)
def test_moves_with_names_and_points_as_people_write_them(write, lexicon, log):
    [record] = read_log(write("typed.dilmar", log))
    game = record.replay(lexicon)
    assert (len(game.moves), game.scores) == (2, (4, 0))


def test_a_header_that_looks_like_a_move_reads_back(game):
    write_log("game.dilmar", game, {"opening": "b2=б бала", "seed": 1})
    [record] = read_log("game.dilmar")
    assert (record.headers["opening"], record.headers["seed"], record.written_moves) == ("b2=б бала", "1", [])


@pytest.mark.parametrize(
    "text",
    [
        "[25.12.2026, 10:01] Айгүл: start: қалам\n[25.12.2026, 10:01] Айгүл: b2=б бала.\n"
        "[10:02, 25.12.2026] Дана: b4=т ат 👍🏽",
        "12/25/26, 9:01 PM - Айгүл: бастапқы сөз: қалам\n12/25/26, 9:01 PM - Айгүл: b2=б бала\n9:02 - Дана: b4=т ат",
        "start: қалам\n1) Айгүл — b2=б — бала — b2–b3–c3–d3 — 4 балла\n2)\xa0Дана – b4=т - ат!",
        "start: қалам\nБірінші: Айгүл\nекінші: Дана\nайгүл: b2=б бала\nДана : b4=т ат: 2",
    ],
)
def test_a_game_pasted_from_a_chat(write, lexicon, text):
    [record] = read_log(write("chat.dilmar", text))
    assert (record.headers["first"], record.headers["second"]) == ("Айгүл", "Дана")
    assert record.replay(lexicon).scores == (4, 2)


@pytest.mark.parametrize("names", ["first: Айгүл\nsecond: Дана\n", ""])
def test_a_move_out_of_turn_is_not_credited_to_the_other_player(write, lexicon, names):
    [record] = read_log(write("game.dilmar", f"start: қалам\n{names}Айгүл: b2=б бала\nАйгүл: b4=т ат"))
    with pytest.raises(LogError) as raised:
        record.replay(lexicon)
    assert (raised.value.code, raised.value.game.scores) == ("wrong_turn", (4, 0))
