"""The levels, the rating, the daily game and the daily puzzle."""

import datetime
import re
from itertools import pairwise
from random import Random

import pytest

from dilmar import Game, start_game
from dilmar.analysis.rating import RatedGame, rating_history
from dilmar.bots import LEVELS, RATINGS, level_bot
from dilmar.bots.ladder import SKILLS
from dilmar.bots.skill import Skill
from dilmar.lexicon.personal import PersonalRow
from dilmar.matches.match import play_out
from dilmar.session import daily_game
from dilmar.support import saves_folder

TODAY = datetime.date.today()
WIN = "b2=б бала\n" + "pass\n" * 6


def words_of(level, lexicon):
    games = [Game(lexicon, start) for start in ("қалам", "терек", "орман", "балық")]
    for seed, game in enumerate(games):
        play_out(game, [level_bot(level, nodes=50)] * 2, Random(seed), [0, 0])
    return [word for game in games for word in game.played_words[1:]]


def test_words_grow_longer_and_rarer_up_the_levels(bundled):
    played = {level: words_of(level, bundled) for level in LEVELS}
    assert [level for level, words in played.items() if "rare" in map(bundled.tier, words)] == [10, 11, 12]
    assert all(len("".join(played[low])) < len("".join(played[high])) for low, high in pairwise((1, 4, 7, 11)))
    assert list(RATINGS) == sorted(set(RATINGS))


def test_a_higher_level_knows_all_that_a_lower_one_does(bundled):
    known = [{word for word in bundled.start_words() if Skill(*skill).knows(bundled, word)} for skill in SKILLS]
    assert all(lower <= higher for lower, higher in pairwise(known))


def test_a_name_and_its_number_are_one_level(bundled):
    def replies(name):
        with start_game(bundled, name, seed=3, second=True) as session:
            return session.reply()

    assert replies("master") == replies("12") != replies("1")


@pytest.mark.parametrize("level", [2, 6, 11])
def test_a_player_is_placed_near_their_level_in_twenty_games(level):
    rng, games = Random(level), []
    for number in range(20):
        opponent = rating_history(games)[-1].level
        chance = 1 / (1 + 10 ** ((RATINGS[opponent - 1] - RATINGS[level - 1]) / 400))
        games.append(RatedGame(opponent, number % 2, rng.random() < chance))
    history = rating_history(games)
    assert abs(history[-1].level - level) <= 1
    assert (history[2].is_provisional, history[-1].is_provisional) == (True, False)


@pytest.fixture
def save(write):
    def write_save(headers, moves=WIN):
        number = len(list(saves_folder().glob("*")))
        write(saves_folder() / f"{number:03}.dilmar", f"start: қалам\nhuman: first\n{headers}\n{moves}")

    return write_save


@pytest.mark.parametrize("headers", ["hints: 1", "undos: 2", "added: 1", "taken over: after move 4"])
def test_only_unaided_games_against_a_level_are_rated(dilmar, save, headers):
    save(f"bot: 5\n{headers}")
    save("bot: greedy")
    save("bot: 5", moves="b2=б бала")
    assert dilmar("games", "--json").json["rating"] is None
    save("bot: 5")
    first = dilmar("games", "--json").json["rating"]
    save("bot: 9")
    assert dilmar("games", "--json").json["rating"] > first > RATINGS[4]
    assert re.search(r"Rating: \d+ \(provisional\), from 2 games.*\n\d+ ▁█ \d+", dilmar("games").stdout)


def test_changing_the_bot_in_the_middle_takes_a_game_out_of_the_rating(dilmar):
    dilmar("play", "--start", "қалам", "--bot", 1, stdin="b2=б бала\n")
    dilmar("play", "--resume", "--bot", 12, stdin="/resign\n")
    assert dilmar("games", "--json").json["rating"] is None


def test_auto_follows_the_rating_and_the_end_shows_the_change(dilmar, save):
    for _ in range(4):
        save("bot: 9")
    level = dilmar("games", "--json").json["level"]
    shown = dilmar("play", "--bot", "auto", stdin="/resign\n").stdout
    assert level > 9
    assert f"Opponent: level {level}" in shown
    assert re.search(r"Rating: \d+ \(provisional\), -\d+\nFor an even game, play level", shown)


def test_the_daily_game_is_the_same_for_everyone_and_changes_by_the_day(bundled):
    def dealt(lexicon, day):
        session = daily_game(lexicon, datetime.date(2027, 1, day))
        return session.game.start, session.bot_name, session.saved.seed

    own = bundled.with_personal([PersonalRow("ыыыыы", "noun", tier="common")])
    assert dealt(bundled, 1) == dealt(own, 1)
    assert len({dealt(bundled, day)[0] for day in range(1, 8)}) > 4


def test_the_first_try_counts_and_is_shared_without_its_words(dilmar, bundled):
    def play(moves, *options):
        return dilmar("play", "--daily", *options, stdin=moves, words=bundled).stdout

    for days in (1, 2, 4):
        play("/resign\n", "--date", TODAY - datetime.timedelta(days))
    assert dilmar("games", "--json").json["streak"] == 2
    move = daily_game(bundled, TODAY).game.legal_moves()[0]
    play(f"{move}\n")
    shared = play("pass\n/resign\n").partition(f"Dilmar {TODAY}\n")[2].partition("\n\n")[0]
    assert re.fullmatch(rf"level \d( \(\w+\))? · {move.points}:\d+\n🟩⬜\nDaily streak: 3 days.", shared)
    again = play("/resign\n")
    assert ("practice" in again, "streak" in again) == (True, False)
    assert dilmar("games", "--json").json["streak"] == 3
    assert "its own start word" in dilmar("play", "--daily", "--bot", 1, status=2).stderr


def test_the_daily_puzzle_shows_its_date_and_remembers(dilmar, bundled):
    daily = ("puzzle", "--date", "2027-01-05")
    [puzzle] = dilmar(*daily, "--json", words=bundled).json["puzzles"]
    assert "The puzzle of 2027-01-05\n" in dilmar(*daily, words=bundled, status=1).stdout
    dilmar(*daily, stdin="{cell}={letter} {word}\n".format(**puzzle["answer"]), words=bundled)
    assert "The puzzle of 2027-01-05 (solved)" in dilmar(*daily, words=bundled, status=1).stdout
    assert "(solved)" not in dilmar("puzzle", "--date", "2027-01-06", words=bundled, status=1).stdout
