import csv
from pathlib import Path

import pytest

from dilmar import Analysis, Game, SavedGame, read_log, solve
from dilmar.analysis import Verdict, judge_move
from dilmar.bots import fit_moves
from dilmar.solver import Solver

QUICK = ("--nodes", 500, "--workers", 1)
LESSON = "start: қалам\nfirst: Айгүл\nsecond: Дана\ndate: 2026-03-01\nb2=б бала\nb4=т ат\n"


@pytest.fixture
def analysed(dilmar, bundled):
    dilmar("simulate", "medium", "greedy", "--games", 2, "--out", "run", words=bundled)
    return lambda *options: dilmar("analyze", "run", "--json", *options, words=bundled).json["games"]


def test_losses_are_never_negative_and_exact_ones_are_true(analysed, bundled):
    for record, game in zip(read_log("run/games.dilmar"), analysed(*QUICK), strict=True):
        assert [move["exact"] for move in game["moves"]][::19] == [False, True]
        for ply, move in enumerate(game["moves"]):
            assert move["loss"] >= 0
            assert (move["loss"] == 0) == (move["best"] == move["played"]) == (move["label"] == "best")
            if move["exact"]:
                position = record.replay(bundled, ply)
                best = Solver(position, None, fit_moves(position)).solution().value
                reply = solve(record.replay(bundled, ply + 1), exact=True).value
                assert move["loss"] == max(best - (move["played"]["points"] - reply), 0)


def test_a_verdict_is_the_same_alone_and_at_any_workers(analysed, bundled):
    games = analysed(*QUICK)
    assert analysed("--nodes", 500, "--workers", 2) == games
    game = next(read_log("run/games.dilmar")).replay(bundled, 9)
    assert judge_move(bundled, 500, (game.start, game.moves)).loss == games[0]["moves"][8]["loss"]


@pytest.mark.parametrize(
    ("loss", "label", "accuracy"),
    [(0, "best", 100), (1, "good", 75), (2, "inaccuracy", 56), (4, "mistake", 32), (4.125, "blunder", 31)],
)
def test_labels_and_accuracy(game, loss, label, accuracy):
    move = game.legal_moves()[0]
    verdict = Verdict(1, move, move, loss, True, 1, move, None, None, 0, 0)
    assert (verdict.label, round(verdict.accuracy)) == (label, accuracy)


def test_the_words_that_were_there_and_the_reply_that_was_opened(dilmar, write):
    [game] = dilmar("analyze", write("game.dilmar", LESSON), "--json").json["games"]
    first, second = game["moves"]
    assert (first["opened"]["word"], first["longest"]["word"]) == ("балама", "балақ")
    assert (second["longest"]["word"], second["common"]["points"], second["opened"]["word"]) == ("балама", 4, "ата")
    assert (game["mean_length"], [move["lead"] for move in game["moves"]]) == ([4, 2], [4, 2])
    assert "[longest: балақ, missed: ғалам, opens: балама]" in dilmar("analyze", "game.dilmar").stdout


@pytest.mark.parametrize(
    ("losses_and_outlooks", "number"),
    [
        ([(5, -9), (0, -9), (2, 1), (6, 7)], 6),
        ([(3, 4), (5, 9), (1, 10)], 4),
        ([(5, -9)], None),
        ([(1, -5), (2, -3)], None),
    ],
)
def test_the_turning_point_is_the_move_that_threw_the_game_away(game, losses_and_outlooks, number):
    verdicts = []
    for loss, outlook in losses_and_outlooks:
        for lost in (0, loss):
            verdicts.append(Verdict(len(verdicts) + 1, None, None, lost, True, 1, None, None, None, 0, outlook))
    assert Analysis(SavedGame(game), verdicts).performance(1).turning_point == number


def test_accuracy_ranks_the_levels(dilmar, bundled):
    dilmar("simulate", "easy", "medium", "hard", "--games", 1, "--out", "run", words=bundled)
    rows = dilmar("analyze", "run", "--json", *QUICK, words=bundled).json["trends"]["by_opponent"]
    easy, medium, hard = (sum(r["accuracy"] for r in rows if r["player"] == n) for n in ("easy", "medium", "hard"))
    assert easy < medium < hard


def test_an_old_word_a_pass_and_a_bad_game_do_not_stop_it(dilmar, write):
    write(
        "old.dilmar", "start: қалам\nlexicon: 00000000\nb2=ж жала\npass\nstart: қалам\nb2=б бала\nсал\nstart: ғалам\n"
    )
    found = dilmar("analyze", "old.dilmar", "--json", "--html", "page.html", status=1).json
    assert [len(game["moves"]) for game in found["games"]] == [2, 1, 0]
    assert found["games"][0]["moves"][1]["loss"] > 0
    assert [error["line"] for error in found["errors"]] == [7]


def test_trends_and_the_study_list(dilmar, write):
    write("class/1.dilmar", LESSON)
    write("class/2.dilmar", LESSON.replace("2026-03-01", "09.04.2026").replace("Дана", "дана") + "pass\n" * 6)
    trends = dilmar("analyze", "class", "--player", "дана", "--study", "words.csv", "--json").json["trends"]
    assert [(row["month"], row["games"], row["losses"]) for row in trends["by_month"]] == [
        ("2026-03", 1, 0),
        ("2026-04", 1, 1),
    ]
    assert [(row["player"], row["opponent"], row["games"]) for row in trends["by_opponent"]] == [("Дана", "Айгүл", 2)]
    assert trends["words"] == [{"word": "ат", "count": 2}]
    lines = Path("words.csv").read_text("utf-8-sig").splitlines()
    assert lines[:3] == ["#separator:Comma", "#html:false", "#tags column:3"]
    missed = [(row[0], int(row[3])) for row in csv.reader(lines[3:]) if "missed" in row[2]]
    assert missed == [tuple(row.values()) for row in trends["missed"]] != []
    assert (
        "The players are: Айгүл"
        in dilmar("analyze", "class", "--player", "Дан", "--study", "words.csv", status=2).stderr
    )
    dilmar("analyze", "absent", "--study", "words.csv", status=2)
    assert Path("words.csv").read_text("utf-8-sig").splitlines() == lines
    assert "By month" in dilmar("analyze", "class", "--study", "words.csv").stdout


def test_a_report_replaces_only_a_report(dilmar, write):
    log = write("game.dilmar", LESSON)
    for _ in range(2):
        dilmar("analyze", log, "--html", "page.html")
    for option in ("--html", "--study"):
        assert "left as it is" in dilmar("analyze", log, option, log, status=2).stderr
    assert log.read_text("utf-8") == LESSON


@pytest.fixture
def puzzle(dilmar, bundled):
    return lambda *options, **how: dilmar("puzzle", *options, words=bundled, **how)


def position(bundled, found):
    return Game.from_board(bundled, found["board"], found["used"])


def test_the_daily_puzzle_depends_on_the_date_alone(puzzle, dilmar, bundled):
    daily = ("--kind", "long", "--json", "--date")
    [one] = puzzle(*daily, "2027-01-01").json["puzzles"]
    dilmar("lexicon", "add", "лайфхакк", words=bundled)
    assert puzzle(*daily, "2027-01-01").json["puzzles"] == [one] != puzzle(*daily, "2027-01-02").json["puzzles"]
    assert puzzle(*daily, "2027-01-01", "--answer", one["answer"]["word"]).json["solved"]
    short = position(bundled, one).legal_moves()[-1]
    assert "longer word" in puzzle(*daily, "2027-01-01", "--answer", short, status=1).json["message"]


def test_a_winning_move_is_the_only_one(puzzle, bundled):
    options = ("--kind", "win", "--seed", 2)
    [found] = puzzle(*options, "--json").json["puzzles"]
    game, wins = position(bundled, found), []
    for move in game.legal_moves():
        game.play(move)
        wins += [move] * (found["lead"] + move.points - solve(game, exact=True).value > 0)
        game.undo()
    assert [move.word for move in wins] == [found["answer"]["word"]]
    shown = puzzle(*options, stdin=f"pass\nxyz\n{wins[0]}\n").stdout
    assert all(part in shown for part in ("does not win", "does not play", "Right!"))


def test_a_puzzle_from_ones_own_mistake_takes_any_place_for_the_word(dilmar):
    dilmar("play", "--start", "қалам", "--bot", "human", stdin="b2=б бала\nb4=т ат\n")
    shown = dilmar("puzzle", stdin="балама\n").stdout
    assert all(part in shown for part in ("a word of 6 letters", "Right!", "the game was b4=т ат"))
    assert "Answer: e2=а балама" in dilmar("puzzle", "last", stdin="\n", status=1).stdout
    assert "No position" in dilmar("puzzle", "last", "--kind", "win", status=2).stderr


def test_no_answer_on_a_sheet_comes_twice_or_is_given_away(dilmar, puzzle, bundled):
    dilmar("simulate", "easy", "easy", "--games", 2, "--out", "run", words=bundled)
    found = puzzle("run", "--kind", "long", "--count", 20, "--json").json["puzzles"]
    answers = [one["answer"]["word"] for one in found]
    assert len(set(answers)) == len(answers) > 1
    assert not set(answers) & {word for one in found for word in one["used"]}


@pytest.mark.filterwarnings("ignore")
def test_anki_imports_the_study_list_with_both_sides(dilmar, write, bundled):
    from anki.collection import Collection, ImportCsvRequest

    dilmar("analyze", write("game.dilmar", LESSON), "--study", "words.csv", *QUICK, words=bundled)
    collection, path = Collection(str(Path("deck.anki2").absolute())), str(Path("words.csv").absolute())
    collection.import_csv(ImportCsvRequest(path=path, metadata=collection.get_csv_metadata(path, None)))
    notes = {note.fields[0]: note for note in map(collection.get_note, collection.find_notes(""))}
    collection.close()
    assert "child" in notes["бала"].fields[1]
    assert "met" in notes["бала"].tags
    assert all(note.fields[1] for note in notes.values())
