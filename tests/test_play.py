from pathlib import Path

import pytest

from dilmar import read_log
from dilmar.session import SaveFile
from dilmar.support import saves_folder


@pytest.fixture
def play(dilmar):
    def run(*lines, options=("--start", "қалам", "--seed", 1, "--bot", "greedy", "--save", "game.dilmar"), **how):
        return dilmar("play", "--plain", *options, stdin="".join(f"{line}\n" for line in lines), **how)

    return run


@pytest.fixture
def saved(lexicon):
    return lambda path="game.dilmar": list(read_log(path))[-1].replay(lexicon)


def test_the_screen_has_the_board_the_scores_and_linked_history(play):
    shown = play("b2=б бала").stdout
    assert (
        "1. You: b2=б бала b2-b3-c3-d3 +4\n   noun\n   https://sozdikqor.kz/search?q=%D0%B1%D0%B0%D0%BB%D0%B0\n"
        in shown
    )
    assert "Start word: қалам\n   noun\n   https://sozdikqor.kz/search?q=%D2%9B" in shown
    assert "     a  b  c  d  e\n  1  ·  ·  ·  ·  ·\n" in shown
    assert shown.count("[А]") == 1
    assert "You 4 : 6 Dilmar bot" in shown
    assert "\x1b" not in shown


def test_an_illegal_move_is_explained_and_costs_no_turn(play, saved):
    shown = play("сал", "b1=б бала", "", "?!", "қалам", "b2=б бала").stdout
    for cause in ("it is a verb", "touches no letter", "is not a move", "counts as played"):
        assert cause in shown
    assert saved().moves[0].word == "бала"


@pytest.mark.parametrize("answers", [["б"], ["Б)"], ["2"], ["b4"], ["я", "9", "б"], ["b4=б бала"]])
def test_a_word_that_fits_several_cells_is_picked_from_a_list(play, saved, answers):
    assert "б  2)  b4=б бала b4-b3-c3-d3" in play("бала", *answers).stdout
    assert saved().moves[0].cell == "b4"


def test_commands(play, saved):
    shown = play("b2=б бала", "/тарих", "көмек", "board", "/шығу", "pass").stdout
    assert shown.count("1. You: ") == 2
    assert "Letters: а ә б" in shown
    assert shown.count("You 4 : 6") == 2
    assert len(saved().moves) == 2


def test_a_command_that_is_also_a_word_is_a_move(play, bundled):
    shown = play("тарих", words=bundled).stdout
    assert "“тарих” cannot be traced" in shown


def test_a_whole_game_replays_to_the_same_score(play, dilmar, bundled):
    shown = play(
        *["пас"] * 30, options=("--second", "--bot", "random", "--save", "game.dilmar", "--seed", 4), words=bundled
    )
    [game] = dilmar("replay", "game.dilmar", "--json", words=bundled).json["games"]
    assert (game["players"], game["end"], game["result"]) == (["Dilmar bot", "You"], "board_full", "first")
    assert f"Dilmar bot {game['scores'][0]} : 0 You\nThe board is full. Winner: Dilmar bot." in shown.stdout


def test_a_resumed_game_goes_on_as_an_unbroken_one(play, bundled):
    options = ("--bot", "random", "--second", "--seed", 7, "--save")
    play(*["pass"] * 4, options=(*options, "whole.dilmar"), words=bundled)
    play(*["pass"] * 2, options=(*options, "parts.dilmar"), words=bundled)
    play(*["pass"] * 2, options=("--resume", "parts.dilmar"), words=bundled)
    whole, parts = (next(read_log(name)).replay(bundled) for name in ("whole.dilmar", "parts.dilmar"))
    assert parts.moves == whole.moves
    assert len(parts.moves) == 9


@pytest.mark.parametrize("options", [(), ("--resume",), ("--bot", "medium")])
def test_the_last_autosave_goes_on(play, saved, options):
    play("b2=б бала", options=("--start", "қалам"))
    assert "1. You: b2=б бала" in play("pass", options=options).stdout
    [path] = saves_folder().iterdir()
    assert len(saved(path).moves) == 4


@pytest.mark.parametrize("options", [("--new",), ("--start", "ғалам"), ("--bot", "random"), ("--seed", 0)])
def test_a_new_game_leaves_the_old_one(play, options):
    play("b2=б бала", options=("--start", "қалам"))
    [old] = saves_folder().iterdir()
    before = old.read_bytes()
    assert "1. You: b2" not in play("pass", options=options).stdout
    assert (len(list(saves_folder().iterdir())), old.read_bytes()) == (2, before)


def test_save_does_not_replace_another_file(play, write):
    path = write("game.dilmar", "my notes")
    assert "--resume" in play(status=2).stderr
    assert path.read_text() == "my notes"


def test_resuming_a_typed_log_keeps_its_comments_and_headers(play, write):
    path = write("typed.dilmar", "# Lesson 3\nstart: қалам\nfirst: Айгүл\nclass: 7\nb2=б бала # good\n")
    play("b4=д дала", options=("--resume", path))
    text = path.read_text("utf-8")
    assert text.startswith("# Lesson 3\nformat: dilmar 1\nstart: қалам\nfirst: Айгүл\nsecond: You\n")
    assert "class: 7\n" in text
    assert "1. b2=б бала b2-b3-c3-d3 4\n# good\n2. b4=д дала" in text


@pytest.mark.parametrize("text", ["start: ғалам\nstart: қалам\n", "start: қалам\n" + "pass\n" * 6])
def test_a_log_of_many_games_or_a_finished_one_is_left_as_it_is(play, write, text):
    path = write("old.dilmar", text)
    assert "Start word: қалам" in play("pass", options=("--resume", path)).stdout
    assert path.read_text("utf-8") == text


def test_two_windows_on_one_save_both_keep_their_moves(write):
    path = write("game.dilmar", "start")
    one, other = SaveFile(path), SaveFile(path)
    one.write("one")
    other.write("other")
    assert (one.path.read_text(), other.path.read_text()) == ("one", "other")


def test_a_game_that_cannot_be_saved_goes_on_and_prints_its_log(play, write):
    write("home", "a file in the way")
    result = play("b2=б бала", options=("--start", "қалам"))
    assert "will not be saved" in result.stderr
    assert "\n1. b2=б бала b2-b3-c3-d3 4\n" in result.stdout
    assert "Cannot write" in play(options=("--save", "home/game.dilmar"), status=2).stderr


def test_there_may_be_nothing_to_resume(play):
    assert "no unfinished game" in play(options=("--resume",), status=2).stderr


def test_another_dictionary(play):
    assert (
        "https://example.org/%D2%9B"
        in play(options=("--start", "қалам", "--dictionary", "https://example.org/{word}")).stdout
    )
    assert "wiktionary" in play(options=("--dictionary", "oxford"), status=2).stderr


def test_a_game_is_dealt_a_common_word(play):
    starts = {play(options=("--seed", seed)).stdout.split("Start word: ")[1][:5] for seed in range(20)}
    assert starts == {"қалам"}


def test_a_slip_keeps_the_choices_and_an_unknown_command_is_named(dilmar):
    shown = dilmar("play", "--start", "қалам", stdin="/шыг\nбала\nc2\n1\n").stdout
    assert "There is no such command" in shown
    assert "1. You: b2=б бала" in shown


def test_a_game_that_was_never_begun_leaves_no_file(play):
    play(options=())
    assert list(saves_folder().iterdir()) == []


def test_hints_come_in_steps_and_are_noted(play):
    hints = [line for line in play("/hint", "кеңес", "/подсказка", "/hint").stdout.splitlines() if "Hint" in line]
    assert hints[0].startswith("Hint: a word of 5 letters goes through")
    assert hints[1].startswith("Hint: put “")
    assert hints[2] == hints[3]
    assert "“балақ”" not in hints[2]  # As long as any, but rare.
    log = Path("game.dilmar").read_text("utf-8")
    assert log.endswith("hints: 3\n\n# hint: cell\n# hint: letter\n# hint: word\n")


def test_undo_goes_back_to_the_players_own_turn(play, saved):
    shown = play("/undo", "b2=б бала", "қайтару", "/қайтару", "b4=д дала").stdout
    assert "no move of yours" in shown
    assert shown.count("Taken back: бала, балама.") == 1
    assert saved().moves[0].word == "дала"
    assert "undos: 1\n\n# undo: бала, балама\n1. b4=д" in Path("game.dilmar").read_text("utf-8")


def test_an_unknown_word_is_added_and_played(play, dilmar):
    assert "/add puts it" in play("b2=ж жала", "/add", "b2=ж жала").stdout
    assert "# added to the personal list: жала\n1. b2=ж жала" in Path("game.dilmar").read_text("utf-8")
    dilmar("lexicon", "check", "жала")
    dilmar("lexicon", "remove", "жала")
    assert dilmar("replay", "game.dilmar", "--json").json["games"][0]["scores"][0] == 4


def test_meanings(play, bundled):
    shown = play("/meaning кітап", "/мағына бару", words=bundled).stdout
    assert "кітап\n   noun: book / книга / " in shown
    assert "бару: does not play: it is a verb" in shown


def test_resigning_ends_the_game_everywhere(play, dilmar):
    shown = play("b2=т ат", "/resign", options=("--start", "қалам")).stdout
    assert "You resigned. Winner: Dilmar bot.\nLongest words (You): ат." in shown
    assert "Best words missed: ғалам (move 1, +5)." in shown
    [game] = dilmar("replay", "last", "--json").json["games"]
    assert (game["end"], game["result"]) == (None, "second")
    assert "no unfinished game" in play(options=("--resume",), status=2).stderr


def test_two_people_at_one_keyboard(play, saved):
    options = ("--bot", "human", "--start", "қалам", "--save", "game.dilmar")
    assert "Second player, your move:" in play("b2=б бала", "b4=д дала", "/undo", "b4=т ат", options=options).stdout
    assert saved().scores == (4, 2)


def test_a_screen_reader_gets_words_and_no_links(play):
    shown = play("/new", options=("--screen-reader", "--start", "қалам")).stdout
    assert "Row 2: empty.\nRow 3: a3 қ, b3 а, c3 л, d3 а, e3 м.\n" in shown
    assert shown.count("Start word") == 2
    assert "http" not in shown


def test_games_lists_saves_and_the_record(play, dilmar, write):
    assert "no saved game" in dilmar("replay", "last", status=2).stderr
    play("/hint", "b2=б бала", "/resign", options=("--start", "қалам", "--bot", "easy"))
    play("b2=ғ ғалам", options=("--start", "қалам", "--bot", "greedy"))
    write(saves_folder() / "broken.dilmar", "start: қалам\nxyz\n")
    listed = dilmar("games", "--json").json
    assert [(game["bot"], game["outcome"], game["helped"]) for game in listed["games"]] == [
        ("greedy", None, False),
        ("easy", "loss", True),
    ]
    assert listed["record"] == [{"bot": "easy", "wins": 0, "draws": 0, "losses": 1}]
    assert len(listed["errors"]) == 1
    assert "resigned*" in dilmar("games").stdout


def test_a_plug_in_that_fails_forfeits_but_a_strangers_log_does_not_run_it(play, write):
    write("mine.py", "class Bot:\n    def choose(self, game, rng):\n        raise ValueError('oops')\n")
    shown = play("b2=б бала", options=("--start", "қалам", "--bot", "mine.py:Bot")).stdout
    assert "Forfeit by Dilmar bot: it raised ValueError: oops (mine.py, line 3). Winner: You." in shown
    write("sent.dilmar", "start: қалам\nbot: mine.py:Bot\n")
    assert "give --bot" in play(options=("--resume", "sent.dilmar"), status=2).stderr
