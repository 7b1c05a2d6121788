"""A tournament's table, and the analysis and puzzles of a class."""

from pathlib import Path

import pytest

from dilmar import Game, analyze, read_games

PASSES = "pass\n" * 6
MOVES = {"first": "ғалам\nбала\n", "second": "бала\nғалам\n", "draw": "бала\nдала\n", "big": "ғалам\n"}


@pytest.fixture
def played(write):
    def write_game(name, first, second, result, end=PASSES):
        return write(f"class/{name}", f"start: қалам\nfirst: {first}\nsecond: {second}\n{MOVES[result]}{end}")

    return write_game


def table(shown):
    return [(player["rank"], player["name"], player["score"]) for player in shown["players"]]


def test_the_table_and_what_it_leaves_out(dilmar, played, write):
    twice = played("1.dilmar", "айгүл  н", "Дана", "first")
    played("2.txt", "ДАНА", "Ержан", "draw")
    played("3.dilmar", "Ержан", "Айгүл Н", "second")
    played("4.dilmar", "Ержан", "Айгүл Н", "second")
    played("5.dilmar", "Дана", "Ержан", "first", end="")
    played("6.dilmar", "Дана", "Ержан", "first", end="тарс\nresigned: second")
    write("class/7.dilmar", "start: қалам\n" + PASSES)
    shown = dilmar("standings", "class", twice, "--json").json
    assert table(shown) == [(1, "Айгүл Н", 2), (2, "Дана", 0.5), (2, "Ержан", 0.5)]
    fields = {"games": 2, "wins": 2, "draws": 0, "losses": 0, "points_for": 10, "points_against": 8}
    assert fields.items() <= shown["players"][0].items()
    skipped = [(Path(game["file"]).stem, game["code"]) for game in shown["skipped"]]
    assert skipped == [("4", "copy"), ("5", "unfinished"), ("6", "no_placement"), ("7", "no_players")]
    assert len(dilmar("games", "class", "--json").json["games"]) == 7


def test_the_game_between_tied_players_counts_before_points(dilmar, played):
    for number, game in enumerate([("А", "Б", "first"), ("Б", "В", "big"), ("Г", "А", "big"), ("Г", "В", "first")]):
        played(f"{number}.dilmar", *game)
    assert table(dilmar("standings", "class", "--json").json) == [(1, "Г", 2), (2, "А", 1), (3, "Б", 1), (4, "В", 0)]


def test_rounds_pair_those_who_have_not_met_and_rest_each_once(dilmar, played):
    pairs, resting, met = [("А", "Б"), ("В", "Г")], [], set()
    played("late.dilmar", "Д", "А", "first")
    for round_number in range(3):
        for first, second in pairs:
            assert frozenset((first, second)) not in met | {frozenset("АД")}
            met.add(frozenset((first, second)))
            played(f"{round_number}{first}.dilmar", first, second, "first")
        listed = dilmar("standings", "class", "--next-round", "--json").json["next_round"]
        assert sorted(filter(None, (pair[side] for pair in listed for side in ("first", "second")))) == list("АБВГД")
        pairs = [(pair["first"], pair["second"]) for pair in listed if pair["second"]]
        resting += [pair["first"] for pair in listed if not pair["second"]]
    assert len(set(resting)) == 3


def test_the_winners_meet_next(dilmar, played):
    for first, second in ("АБ", "ВГ", "ДЕ", "ЖЗ"):
        played(f"{first}.dilmar", first, second, "first")
    listed = dilmar("standings", "class", "--next-round", "--json").json["next_round"]
    assert [{pair["first"], pair["second"]} <= set("АВДЖ") for pair in listed] == [True, True, False, False]


def test_names_stay_text_in_the_sheet_and_the_page(dilmar, played):
    played("1.dilmar", "=1+1", "<b>Дана", "first")
    for _ in range(2):
        shown = dilmar("standings", "class", "--csv", "table.csv", "--html", "table.html").stdout
    assert "Ties are broken" in shown
    assert Path("table.csv").read_text("utf-8-sig").splitlines()[1] == "1,'=1+1,1,1,0,0,1,5,4"
    assert "&lt;b&gt;Дана" in Path("table.html").read_text("utf-8")
    assert "left as it is" in dilmar("standings", "class", "--csv", "class/1.dilmar", status=2).stderr


def test_a_report_begins_with_the_results_and_sets_the_rest_apart(dilmar, played):
    played("1.dilmar", "Айгүл", "Дана", "first")
    played("2.dilmar", "Айгүл", "Дана", "draw", end="")
    played("3.dilmar", "Айгүл", "Дана", "draw", end="тарс")
    shown = dilmar("analyze", "class", "--nodes", 50, "--workers", 1, "--html", "page.html", status=1).stdout
    results, apart = shown.split("\n\n")[:2]
    assert (results.splitlines()[0], results.count("қалам"), apart.count("қалам")) == ("Results", 1, 2)
    assert "an error in the log" in apart
    page = Path("page.html").read_text("utf-8")
    assert page.index("Points so far") < page.index('id="choice"')


def test_a_pass_that_wins_is_no_mistake(lexicon):
    game = Game(lexicon, "қалам")
    for move in ("b4=б бала", *[None] * 6):
        game.play(move)
    *_, missed_chance, last = analyze(game, nodes=20).verdicts
    assert (last.loss > 2, last.wins, last.label) == (True, True, "good")
    assert (missed_chance.wins, missed_chance.label in ("mistake", "blunder")) == (False, True)


@pytest.mark.parametrize(("words", "tiers"), [("common", {"common"}), ("standard", {"common", "standard"})])
def test_moves_are_measured_against_the_words_that_a_person_knows(dilmar, bundled, words, tiers):
    dilmar("simulate", "easy", "easy", "--games", 1, "--out", "run", words=bundled)
    [shown] = dilmar("analyze", "run", "--words", words, "--nodes", 200, "--json", words=bundled).json["games"]
    offered = [move[name] for move in shown["moves"] for name in ("best", "longest", "opened") if move["loss"]]
    assert {bundled.tier(move["word"]) for move in offered if move} == tiers
    [saved] = read_games("run/games.dilmar", bundled)
    narrow, wide = (analyze(saved, nodes=200, words=some) for some in (words, "all"))
    assert narrow.performance(0).accuracy > wide.performance(0).accuracy
    assert {bundled.tier(move.word) for _, move in narrow.missed(0)} <= tiers


def test_the_trend_of_the_lead_has_no_sawtooth(game):
    for move in ("b4=б бала", "b2=д дала", "d2=қ қалақ", "e2=а балама"):
        game.play(move)
    assert analyze(game, nodes=1).trend == [0, 0, -0.5, -1]


def test_puzzles_for_a_teachers_words(dilmar, write, bundled):
    lesson = ["мектеп", "оқушы", "дәптер", "су", "мұғалім"]
    listed = write("lesson.txt", "\n".join([*lesson, "бару", "ойнас"]))
    result = dilmar("puzzle", "--answers", listed, "--seed", 1, "--json", words=bundled)
    assert ([puzzle["answer"]["word"] for puzzle in result.json["puzzles"]], result.json["not_found"]) == (
        lesson,
        ["бару", "ойнас"],
    )
    assert "бару, ойнас" in result.stderr
    for puzzle in result.json["puzzles"]:
        game, answer = Game.from_board(bundled, puzzle["board"], puzzle["used"]), puzzle["answer"]
        assert game.check("{cell}={letter} {word}".format(**answer))
        assert all(bundled.is_familiar(word) and word not in lesson for word in puzzle["used"])


@pytest.mark.parametrize(("level", "lengths"), [("easy", {5, 6}), ("medium", range(6, 25)), ("hard", range(7, 25))])
def test_the_levels_of_puzzles(dilmar, bundled, level, lengths):
    options = ("--level", level, "--kind", "long", "--count", 5, "--seed", 1, "--json")
    assert all(p["answer"]["points"] in lengths for p in dilmar("puzzle", *options, words=bundled).json["puzzles"])


def test_the_default_sheet_suits_a_class(dilmar, bundled):
    shown = dilmar("puzzle", "--html", "sheet.html", "--blank", 2, "--seed", 1, "--json", words=bundled).json
    assert {(puzzle["kind"], bundled.tier(puzzle["answer"]["word"])) for puzzle in shown["puzzles"]} == {
        ("long", "common")
    }
    assert Path("sheet.html").read_text("utf-8").count('class="scoresheet"') == 2
