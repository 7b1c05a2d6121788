import csv
import os
from collections import Counter
from pathlib import Path

import pytest

from dilmar.bots import parse_bot
from dilmar.matches import Match
from dilmar.matches import match as schedule
from dilmar.matches.folder import open_folder


def results(folder):
    return list(csv.DictReader(Path(folder, "results.csv").read_text("utf-8").splitlines()))


def files(folder):
    return {name: Path(folder, name).read_bytes() for name in ("games.dilmar", "results.csv")}


def test_logs_results_and_totals_tell_one_story(dilmar, bundled):
    totals = dilmar("simulate", "greedy", "greedy", "--games", 60, "--out", "run", "--json", words=bundled).json
    games = dilmar("replay", "run/games.dilmar", "--json", words=bundled).json["games"]
    rows = results("run")
    assert totals["games"] == len(games) == 60
    for number, (game, row) in enumerate(zip(games, rows, strict=True), 1):
        expected = [number, game["start"], *game["players"], *game["scores"], game["result"], game["end"]]
        assert list(row.values()) == [*map(str, expected), str(len(game["moves"]))]
    wins = Counter(row.get(row["result"], "draw") for row in rows)
    assert [{key: bot[key] for key in list(bot)[:5]} for bot in totals["bots"]] == [
        {
            "name": a,
            "wins": wins[a],
            "draws": wins["draw"],
            "losses": wins[b],
            "score": (wins[a] + wins["draw"] / 2) / 60,
        }
        for a, b in (("greedy", "greedy#2"), ("greedy#2", "greedy"))
    ]
    own = [
        [int(row[f"{side}_score"]) for side in ("first", "second")][:: -1 if n % 2 else 1] for n, row in enumerate(rows)
    ]
    halves = [(mine > theirs) + (mine >= theirs) for mine, theirs in own]
    pairs = Counter(map(sum, zip(halves[::2], halves[1::2], strict=True)))
    assert totals["pairings"][0]["pairs"] == [pairs[score] for score in range(5)]
    assert totals["bots"][0]["mean_points"] == sum(mine for mine, _ in own) / 60
    assert totals["bots"][0]["mean_spread"] == sum(mine - theirs for mine, theirs in own) / 60
    assert totals["first_player"]["wins"] == sum(row["result"] == "first" for row in rows)


def test_greedy_beats_random(dilmar, bundled):
    assert dilmar("simulate", "greedy", "random", "--games", 50, "--json", words=bundled).json["bots"][0]["score"] > 0.9


def test_the_seed_alone_decides_the_files(dilmar, monkeypatch):
    monkeypatch.setattr(schedule, "_QUICK_BATCH", 3)
    for out, seed, workers in (("one", 1, 1), ("two", 1, 2), ("other", 2, 1)):
        dilmar("simulate", "greedy", "random", "--games", 40, "--seed", seed, "--workers", workers, "--out", out)
    assert files("one") == files("two")
    assert results("one") != results("other")


def test_each_pairing_plays_each_start_word_from_both_sides(dilmar):
    dilmar("simulate", "greedy", "random", "greedy", "--games", 8, "--out", "run")
    games = {(row["start"], row["first"], row["second"]) for row in results("run")}
    assert len(games) == 4 * 6
    assert games == {(start, second, first) for start, first, second in games}


def test_a_folder_takes_only_its_own_match_or_a_longer_run(dilmar, write):
    match = ("simulate", "greedy", "random", "--out", "run", "--games")
    dilmar(*match, 3)
    short = results("run")
    dilmar(*match, 5)
    assert results("run")[:3] == short
    before = files("run")
    assert "seed: 0" in dilmar(*match, 5, "--seed", 9, status=2).stderr
    assert "gauntlet: false ≠ true" in dilmar(*match, 5, "--gauntlet", status=2).stderr
    assert "--games 5 or more" in dilmar(*match, 4, status=2).stderr
    assert files("run") == before
    write("mine/results.csv", "my own table")
    assert "other files" in dilmar("simulate", "greedy", "random", "--out", "mine", status=2).stderr


def test_an_interrupted_match_keeps_its_games_and_goes_on(dilmar, monkeypatch):
    match, play = ("simulate", "greedy", "random", "--games", 9, "--workers", 1, "--json", "--out"), Match.play
    whole = dilmar(*match, "whole").json

    def play_a_few(self, number):
        if number == 6:
            raise KeyboardInterrupt
        return play(self, number)

    with monkeypatch.context() as patch:
        patch.setattr(schedule, "_QUICK_BATCH", 1)
        patch.setattr(Match, "play", play_a_few)
        dilmar(*match[:-2], "--out", "parts", status=130)
    assert results("parts") == results("whole")[:5]
    assert dilmar(*match, "parts").json["pairings"] == whole["pairings"]
    assert files("parts") == files("whole")


def test_a_folder_that_is_busy_damaged_or_newer(dilmar, lexicon, write):
    match = ("simulate", "greedy", "random", "--games", 2, "--out", "run")
    with open_folder(Path("run"), Match(lexicon, [parse_bot("greedy"), parse_bot("random")], 2, 0)) as folder:
        assert "Another run" in dilmar(*match, status=2).stderr
        folder._database.execute("PRAGMA user_version = 2")
    assert "newer Dilmar" in dilmar(*match, status=2).stderr
    write("run/match.sqlite", "not a database, though long enough to be taken for one")
    assert "damaged" in dilmar(*match, status=2).stderr


def test_a_gauntlet_has_only_the_first_bots_games(dilmar):
    shown = dilmar("simulate", "easy", "greedy", "random", "--gauntlet", "--games", 2, "--json").json
    assert [pairing["bots"] for pairing in shown["pairings"]] == [["easy", "greedy"], ["easy", "random"]]
    assert shown["games"] == 4


def test_start_words_come_again_only_when_all_are_used(dilmar, write):
    dilmar("simulate", "greedy", "random", "--games", 10, "--out", "dealt")
    starts = [row["start"] for row in results("dealt")][::2]
    assert (len(set(starts[:4])), starts[4]) == (4, starts[0])
    write("mine.txt", "Бастапқы сөздер тізімі\nсөз\nҒАЛАМ,\n\nқалам\nғалам\n".encode("utf-16"))
    dilmar("simulate", "greedy", "random", "--games", 6, "--starts", "mine.txt", "--out", "own")
    assert [row["start"] for row in results("own")][::2] == ["ғалам", "қалам", "ғалам"]
    for word, cause in (("бала", "five Kazakh letters"), ("балам", "does not play"), ("жалап", "vulgar")):
        refusal = dilmar(
            "simulate", "greedy", "random", "--starts", write("bad.txt", f"қалам\n{word}"), status=2
        ).stderr
        assert "line 2" in refusal
        assert cause in refusal


def test_a_clean_sweep_gives_a_bound_and_few_games_give_no_verdict(dilmar, bundled):
    match = ("simulate", "random", "greedy", "--games")
    [pairing] = dilmar(*match, 20, "--json", words=bundled).json["pairings"]
    assert (pairing["elo"], pairing["elo_interval"][0], pairing["stronger"]) == (None, None, "greedy")
    assert "greedy is stronger than random (Elo at least +166," in dilmar(*match, 20, words=bundled).stdout
    for games in (1, 2, 3):
        assert "too early" in dilmar(*match, games, "--out", games, words=bundled).stdout


@pytest.mark.parametrize(("bots", "decision"), [(("greedy", "random"), "H1"), (("random", "greedy"), "H0")])
def test_the_sequential_test_stops_at_the_same_game_however_it_is_run(dilmar, bundled, bots, decision):
    runs = [
        dilmar("simulate", *bots, "--sprt", "--workers", workers, "--out", out, "--json", words=bundled).json
        for workers, out in ((1, "one"), (2, "two"), (2, "two"))
    ]
    assert [(run["games"], run["sprt"]["decision"]) for run in runs] == [(len(results("one")), decision)] * 3
    assert 90 < runs[0]["games"] < 120
    assert files("one") == files("two")


def test_a_plug_in_that_fails_or_hangs_loses_only_that_game(dilmar, write):
    code = """
class Bot:
    def choose(self, game, rng):
        if game.start == "қалам":
            while game.turn:
                pass
            raise KeyError("oops")
        if game.end:
            import helper
"""
    write("=bot.py", code)
    match = ("simulate", "=bot.py:Bot", "random", "--games", 4, "--move-time", 1, "--workers", 1, "--out", "run")
    run = dilmar(*match, "--starts", write("starts.txt", "қалам\nғалам"), "--json")
    assert "Game 1. Forfeit by =bot.py:Bot: it raised KeyError: 'oops' (=bot.py, line 7)" in run.stderr
    assert "Game 2. Forfeit by =bot.py:Bot: it gave no answer within 1 s." in run.stderr
    assert run.json["bots"][0]["forfeits"] == 2
    assert [row["end"] for row in results("run")] == ["forfeit", "forfeit", "passes", "passes"]
    assert results("run")[0]["first"] == "'=bot.py:Bot"
    replayed = dilmar("replay", "run", "--json").json["games"]
    assert [game["result"] for game in replayed] == [row["result"] for row in results("run")]
    assert "move_time: 1.0 ≠ 2.0" in dilmar(*match, "--starts", "starts.txt", "--move-time", 2, status=2).stderr
    write("helper.py", "")
    assert "plug_in_code" in dilmar(*match, "--starts", "starts.txt", status=2).stderr


@pytest.mark.skipif(os.name != "posix", reason="the bot kills its parent by a signal")
def test_a_game_that_kills_every_worker_is_left_out(dilmar, write):
    write(
        "bot.py", "import os\nclass Bot:\n  def choose(self, game, rng):\n    if game.start == 'қалам' and game.turn:"
    )
    with Path("bot.py").open("a") as file:
        file.write("\n      os.kill(os.getppid(), 9)\n")
    options = ("--games", 4, "--workers", 2, "--starts", write("starts.txt", "қалам\nғалам"), "--out", "run", "--json")
    run = dilmar("simulate", "bot.py:Bot", "random", *options)
    assert "A worker was lost" in run.stderr
    assert [row["end"] for row in results("run")] == ["passes", "lost", "passes", "passes"]
    assert (run.json["lost"], sum(run.json["pairings"][0]["pairs"])) == (1, 1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["greedy"], "name it twice"),
        (["greedy", "clever"], "greedy, random"),
        (["greedy", "random:nodes=5"], "no options"),
        (["greedy", "random", "--games", 10**8], "at most"),
        (["greedy", "random", "easy", "--sprt"], "two bots"),
        (["greedy", "random", "--move-time", "nan"], "nan"),
        (["greedy", "random", "--elo0", 30], "above --elo0"),
    ],
)
def test_a_match_that_cannot_be_played(dilmar, arguments, cause):
    assert cause in dilmar("simulate", *arguments, status=2).stderr
