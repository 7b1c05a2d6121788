import csv
from collections import Counter
from pathlib import Path

import pytest

from dilmar._arena import runner
from dilmar._arena.match import Match


def results(folder):
    return list(csv.DictReader(Path(folder, "results.csv").read_text("utf-8").splitlines()))


def files(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_logs_results_and_totals_tell_one_story(dilmar, bundled):
    totals = dilmar("simulate", "greedy", "greedy", "--games", 60, "--out", "run", "--json", words=bundled).json
    games = dilmar("replay", "run/games.dilmar", "--json", words=bundled).json["games"]
    rows = results("run")
    assert totals["games"] == len(games) == 60
    for number, (game, row) in enumerate(zip(games, rows, strict=True), 1):
        expected = [number, game["start"], *game["players"], *game["scores"], game["result"], game["end"]]
        assert list(row.values()) == [*map(str, expected), str(len(game["moves"]))]
    wins = Counter(row.get(row["result"], "draw") for row in rows)
    assert totals["bots"] == [
        {
            "name": a,
            "wins": wins[a],
            "draws": wins["draw"],
            "losses": wins[b],
            "score": (wins[a] + wins["draw"] / 2) / 60,
        }
        for a, b in (("greedy", "greedy#2"), ("greedy#2", "greedy"))
    ]


def test_greedy_beats_random(dilmar, bundled):
    assert dilmar("simulate", "greedy", "random", "--games", 50, "--json", words=bundled).json["bots"][0]["score"] > 0.9


def test_the_seed_alone_decides_the_files(dilmar, monkeypatch):
    monkeypatch.setattr(runner, "_BATCH", 3)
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
    assert "games: 5" in dilmar(*match, 4, status=2).stderr
    assert files("run") == before
    write("mine/results.csv", "my own table")
    assert "other files" in dilmar("simulate", "greedy", "random", "--out", "mine", status=2).stderr


def test_an_interrupted_match_leaves_the_folder_as_it_was(dilmar, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    dilmar("simulate", "greedy", "random", "--games", 2, "--out", "run")
    before = files("run")
    monkeypatch.setattr(Match, "play", interrupt)
    dilmar("simulate", "greedy", "random", "--games", 4, "--out", "run", status=130)
    assert files("run") == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["greedy"], "at least two"),
        (["greedy", "clever"], "greedy, random"),
        (["greedy", "random:nodes=5"], "no options"),
        (["greedy", "random", "--games", 10**8], "at most"),
    ],
)
def test_a_match_that_cannot_be_played(dilmar, arguments, cause):
    assert cause in dilmar("simulate", *arguments, status=2).stderr
