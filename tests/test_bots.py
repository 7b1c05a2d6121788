from contextlib import closing
from random import Random

import pytest
from conftest import ROOT

from dilmar import Game, InputError
from dilmar.bots import BUILT_IN, ForfeitError, level_bot, make_bot, parse_bot
from dilmar.matches.match import play_out

QUICK = ["easy", "medium", "hard", "master:nodes=300", "greedy", "random"]


def bot(name, lexicon, **options):
    return make_bot(parse_bot(name), lexicon, **options)


def self_play(name, lexicon, seed):
    game = Game(lexicon, "қалам")
    play_out(game, (bot(name, lexicon),) * 2, Random(seed), [0, 0])
    return game


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_referee_accepts_every_move_that_a_match_takes_on_trust(bundled, name):
    played, judged = self_play(name, bundled, 1), Game(bundled, "қалам")
    assert tuple(map(judged.play, played.moves)) == played.moves
    assert (judged.board, judged.scores, judged.end) == (played.board, played.scores, played.end)


@pytest.mark.parametrize("name", QUICK)
def test_games_vary_with_the_seed_and_repeat_with_it(bundled, name):
    games = [self_play(name, bundled, seed).moves for seed in (1, 1, 2, 3, 4)]
    assert games[0] == games[1]
    assert len(set(games)) > 1


@pytest.mark.parametrize("name", BUILT_IN)
def test_no_bot_plays_a_vulgar_word(lexicon, name):
    game = Game.from_board(lexicon, "ььььь/ь.ььь/ьалап/ььььь/ььььь")
    assert game.legal_moves()[0].word == "жалап"
    assert "жалап" not in {bot(name, lexicon).choose(game, Random(seed)).word for seed in range(30)}


def test_the_lower_levels_keep_to_their_words(bundled):
    easy, medium = (
        [move.word for seed in range(10) for move in self_play(name, bundled, seed).moves if move]
        for name in ("easy", "medium")
    )
    assert sum(bundled.lookup(word).tier == "common" and len(word) <= 5 for word in easy) > 0.9 * len(easy)
    assert {bundled.lookup(word).tier for word in medium} == {"common", "standard"}


def test_a_low_level_passes_rather_than_play_a_rare_word(lexicon):
    game = Game.from_board(lexicon, "ььььь/ь.ььь/ьалақ/ььььь/ььььь", set(lexicon) - {"балақ"})
    assert bot("easy", lexicon).choose(game, Random(1)) is None
    assert bot("hard", lexicon).choose(game, Random(1)).word == "балақ"


@pytest.mark.parametrize("name", ["medium", "hard", "master"])
def test_a_bot_ends_the_game_with_the_sixth_pass_only_when_it_leads(lexicon, name):
    def choice(*moves):
        game = Game(lexicon, "қалам")
        for move in (*moves, *[None] * 5):
            game.play(move)
        return bot(name, lexicon).choose(game, Random(1))

    assert choice("b2=б бала") is None
    assert choice("b2=б бала", "b4=т ат") is not None


def test_master_passes_when_every_word_loses(lexicon):
    game = Game.from_board(lexicon, "ььььь/ььььь/ььььь/бал../ььььа", set(lexicon) - {"бала", "балама"})
    assert bot("master", lexicon).choose(game, Random(1)) is None


@pytest.mark.parametrize(("stronger", "weaker"), [("medium", "easy"), ("hard", "medium"), (QUICK[3], "greedy")])
def test_the_ladder_is_in_order(dilmar, bundled, stronger, weaker):
    assert dilmar("simulate", stronger, weaker, "--games", 20, "--json", words=bundled).json["bots"][0]["score"] >= 0.7


@pytest.mark.parametrize(
    ("written", "usual"),
    [
        (" Master:NODES=50_000", "master:nodes=50000"),
        (r"C:\менің боттарым\bot.py:Bot", r"C:\менің боттарым\bot.py:Bot"),
        ("bots.mine:Bot:depth = 2:sizes=[1,2],file=C:/w.json", "bots.mine:Bot:depth=2,sizes=[1,2],file=C:/w.json"),
    ],
)
def test_names_of_bots(written, usual):
    assert str(parse_bot(written)) == usual


@pytest.mark.parametrize("written", ["wise", "bot.py", "easy:nodes=5", "master:nodes=0", "master:depth=3", "master:5"])
def test_wrong_names_of_bots(written):
    with pytest.raises(InputError) as raised:
        parse_bot(written)
    assert raised.value.code == "unknown_bot"


@pytest.fixture
def plug_in(write, lexicon):
    def make(body, **options):
        write("mine.py", f"import os, random\nclass Bot:\n    def choose(self, game, rng):\n        {body}\n")
        return closing(bot("mine.py:Bot", lexicon, **options))

    return make


def test_the_example_plays_as_a_file_and_as_a_module(lexicon, monkeypatch):
    monkeypatch.chdir(ROOT)
    for name in ("examples/cautious.py:Cautious", "examples.cautious:Cautious:width=3"):
        with closing(bot(name, lexicon)) as example:
            game = Game(lexicon, "қалам")
            play_out(game, (example, example), Random(1), [0, 0])
            assert min(game.scores) > 0


def test_a_plug_in_cannot_touch_the_game_or_standard_output(plug_in, game, capfd):
    with plug_in("print('thinking'); game.play('b4=д дала'); return 'b2=б бала'") as mine:
        assert str(mine.choose(game, Random(1))) == "b2=б бала b2-b3-c3-d3"
    assert game.moves == ()
    assert capfd.readouterr() == ("", "thinking\n")


def test_a_plug_in_repeats_even_with_the_random_module(plug_in, game):
    with plug_in("return random.choice(game.legal_moves())") as mine:
        moves = [mine.choose(game, Random(seed)) for seed in (1, 2, 3, 1, 2, 3)]
    assert moves[:3] == moves[3:]


@pytest.mark.parametrize(
    ("body", "code", "report"),
    [
        ("return 1 / 0", "exception", "ZeroDivisionError: division by zero (mine.py, line 5)"),
        ("raise SystemExit", "exception", "SystemExit"),
        ("return object()", "exception", "it returned <object object>,"),
        ("return 'b2=с сал'", "illegal_move", "it is a verb"),
        ("os._exit(1)", "crash", "process ended"),
        ("while True: pass", "timeout", "no answer within 1 s"),
    ],
)
def test_a_plug_in_forfeits_and_then_plays_again(plug_in, game, body, code, report):
    with plug_in(f"if game.moves: return None\n        {body}", move_seconds=1) as mine:
        with pytest.raises(ForfeitError) as raised:
            mine.choose(game, Random(1))
        assert raised.value.code == code
        assert report in str(raised.value)
        game.play(None)
        assert mine.choose(game, Random(1)) is None


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("absent.py:Bot", "no such file"),
        ("absent:Bot", "No module named 'absent'"),
        ("fine.py:Other", "no class Other"),
        ("fine.py:Bot:depth=2", "TypeError"),
        ("broken.py:Bot", "broken.py, line 1"),
    ],
)
def test_a_plug_in_that_cannot_be_loaded(dilmar, write, name, cause):
    write("fine.py", "class Bot:\n    def choose(self, game, rng): pass\n")
    write("broken.py", "class Bot(:\n")
    assert cause in dilmar("simulate", name, "greedy", status=2).stderr


def test_a_bot_does_not_count_on_a_word_that_it_will_not_play(bundled):
    with_them, without = Game(bundled, "қалам"), Game(bundled.up_to("rare"), "қалам")
    while not with_them.end:
        one, other = (level_bot(12, nodes=2000).choose(game, Random(1)) for game in (with_them, without))
        assert with_them.play(one) == without.play(other)
