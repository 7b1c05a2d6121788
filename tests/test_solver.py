"""The search, proved against a minimax that knows only the referee."""

import copy
from itertools import product
from random import Random

import pytest

from dilmar import AmbiguousMoveError, Game, IllegalMoveError, Lexicon, solve
from dilmar.board import CELLS
from dilmar.engine.plain import PlainIndex
from dilmar.solver import Solver
from pipeline import build_lexicon


class Minimax:
    """Offers every word to the referee, and plays out passes one by one."""

    def __init__(self):
        self.values, self.words = {}, {}

    def moves(self, game):
        key = str(game), frozenset(game.played_words)
        if key not in self.words:
            self.words[key] = []
            for word in game.lexicon:
                try:
                    self.words[key].append(game.check(f'"{word}"'))
                except AmbiguousMoveError as error:
                    self.words[key] += error.options
                except IllegalMoveError:
                    continue
        return self.words[key]

    def after(self, game, move):
        game.play(move)
        value = (move.points if move else 0) - self.value(game)
        game.undo()
        return value

    def value(self, game):
        key = str(game), frozenset(game.played_words), game.passes
        if key not in self.values:
            self.values[key] = 0 if game.end else max(self.after(game, move) for move in [*self.moves(game), None])
        return self.values[key]


@pytest.fixture(scope="module")
def tangled(tmp_path_factory):
    """Few words of few letters, so that they compete for cells and the minimax can try them all."""
    rng, folder = Random(1), tmp_path_factory.mktemp("tangled")
    words = {"".join(rng.choices("алмт", k=rng.randint(2, 7))) for _ in range(14)}
    (folder / "words.txt").write_text("\n".join(sorted(words)), "utf-8")
    build_lexicon(folder / "words.txt", folder / "lexicon.sqlite", assume_pos="noun", format="table")
    return Lexicon(folder / "lexicon.sqlite")


def tangled_position(lexicon, seed):
    rng = Random(seed)
    empty = rng.sample([cell for cell in CELLS if cell[1] != "3"], 1 + seed % 4)
    rows = ("".join("." if column + row in empty else rng.choice("алмтьь") for column in "abcde") for row in "12345")
    game = Game.from_board(lexicon, "/".join(rows), rng.sample(list(lexicon), 2))
    for _ in range(rng.choice([0, 0, 1, 4, 5])):
        game.play(None)
    return game


def played_out(lexicon, seed, empty):
    rng = Random(seed)
    game = Game(lexicon, rng.choice(lexicon.start_words()))
    while len(game.empty_cells) > empty:
        game.play(rng.choice(game.legal_moves()[:10]))
    return game


def line_value(game, line):
    game = copy.copy(game)
    points = [getattr(game.play(move), "points", 0) for move in line]
    assert game.end
    return sum(points[::2]) - sum(points[1::2])


def test_exact_values_are_those_of_a_plain_minimax(tangled):
    passes_best = words_in_two_cells = 0
    games = [tangled_position(tangled, seed) for seed in range(2000)]
    # A pass is seldom best, so the search names more positions for the minimax to judge.
    for game in games[:100] + [game for game in games[100:] if game.legal_moves() and not solve(game).move]:
        minimax = Minimax()
        solution, solver, moves = solve(game, exact=True), Solver(game, None), minimax.moves(game)
        assert solution.exact
        assert solution.value == minimax.value(game) == minimax.after(game, solution.move)
        assert solution.value == line_value(game, solution.line)
        assert [solver.value(move) for move in [*moves, None]] == [minimax.after(game, m) for m in [*moves, None]]
        passes_best += bool(moves) and solution.move is None
        words_in_two_cells += len({(move.word, move.cell) for move in moves}) > len({move.word for move in moves})
    assert passes_best >= 10
    assert words_in_two_cells >= 30


@pytest.mark.parametrize("seed", range(6))
def test_exact_values_on_the_bundled_words(bundled, seed):
    """Here the finder gives the minimax its moves: the referee would take minutes over 38,000 words."""
    game, minimax = played_out(bundled, seed, 2), Minimax()
    minimax.moves = Game.legal_moves
    assert solve(game).value == minimax.value(game)


def test_a_pass_is_best_when_every_word_opens_a_longer_one(lexicon):
    others = set(lexicon) - {"бала", "балама"}
    game = Game.from_board(lexicon, "ььььь/ььььь/ььььь/бал../ььььа", others)
    assert Solver(game, None).ranking() == [(game.check("d4=а бала"), 4 - len("балама"))]
    assert solve(game)[:4] == (None, 0, True, (None,) * 6)


@pytest.mark.parametrize(("seed", "empty", "deepest"), [(1, 3, 9), (2, 12, 2), (3, 6, 3), (4, 19, 1)])
def test_the_plain_search_agrees_at_each_depth(bundled, seed, empty, deepest):
    game = played_out(bundled, seed, empty)
    among = game.legal_moves()[:5]
    compiled = Solver(game, None, among, deepest=deepest)
    game.lexicon = Lexicon(bundled.path)
    game.lexicon.index = PlainIndex(bundled, ())
    plain = Solver(game, None, among, deepest=deepest)
    assert (plain.settled, plain.ranking()) == (compiled.settled, compiled.ranking())


def test_a_search_keeps_to_its_nodes_and_repeats(bundled):
    game = played_out(bundled, 1, 15)
    solution = solve(game, nodes=3000)
    assert solution == solve(game, nodes=3000)
    assert not solution.exact
    assert 3000 <= solution.nodes < 4000
    assert solution.line[0] == solution.move or solution.move is None


def test_a_poll_stops_a_search(bundled):
    def stop():
        raise TimeoutError

    with pytest.raises(TimeoutError):
        Solver(Game(bundled, "қалам"), None, poll=stop)


def test_solve_and_rank_agree(dilmar, bundled):
    game = played_out(bundled, 5, 5)
    position = ("--board", game, "--used", ",".join(game.played_words))
    solved = dilmar("solve", *position, "--exact", "--json", words=bundled).json
    ranked = dilmar("moves", *position, "--rank", "--json", words=bundled).json
    assert ranked[0] == {**solved["move"], "value": solved["value"], "exact": True}
    assert [move["value"] for move in ranked] == sorted((move["value"] for move in ranked), reverse=True)
    assert len(ranked) == len(game.legal_moves())
    assert f"Value: {solved['value']:+} (exact)" in dilmar("solve", *position, words=bundled).stdout


def test_solving_with_no_word_or_no_game_left(dilmar):
    stuck = dilmar("solve", "--board", "ььььь/ььььь/ььььь/ььььь/ьььь.", "--json").json
    assert (stuck["move"], stuck["value"], stuck["exact"], stuck["line"]) == (None, 0, True, [None] * 6)
    assert dilmar("solve", "--start", "қалам", *["--after", "pass"] * 6).stdout == "The game is over.\n"


class WordMinimax:
    """Exact values from the finder's moves, remembered by the letters and the words together."""

    def __init__(self):
        self.values = {}

    def value(self, game):
        if (key := game.key) not in self.values:
            self.values[key] = max([0, *(self.after(game, move) for move in game.legal_moves())])
        return self.values[key]

    def after(self, game, move):
        game.play(move)
        value = move.points - self.value(game)
        game.undo()
        return value


@pytest.mark.parametrize("seed", range(12))
def test_deep_values_where_words_block_one_another(build, seed):
    """With a handful of words, nearly every proof rests on which of them have been played."""
    rng = Random(seed)
    words = {"".join(rng.choices("алм", k=rng.randint(2, 9))) for _ in range(rng.randint(5, 9))}
    _, lexicon = build("".join(f"{word},noun\n" for word in sorted(words)))
    for _ in range(8):
        empty = rng.sample([cell for cell in CELLS if cell[1] != "3"], rng.randint(4, 6))
        rows = (
            "".join("." if column + row in empty else rng.choice("алмалмь") for column in "abcde") for row in "12345"
        )
        game, minimax = Game.from_board(lexicon, "/".join(rows)), WordMinimax()
        solver = Solver(game, None)
        assert [solver.value(move) for move in solver.moves] == [minimax.after(game, move) for move in solver.moves]


def test_nodes_bound_the_work_with_thousands_of_moves(build):
    _, lexicon = build(
        "".join("".join(word) + ",noun\n" for length in range(2, 8) for word in product("алмқ", repeat=length))
    )
    game = Game.from_board(lexicon, "...../лқма./қалам/.мқал/.....")
    assert len(game.legal_moves()) > 2000
    solution = solve(game, nodes=500)
    assert (game.check(solution.move or game.legal_moves()[0]) is not None, solution.nodes < 2500) == (True, True)
