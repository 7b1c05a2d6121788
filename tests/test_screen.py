"""The full screen, driven by Textual's pilot."""

import asyncio
import re
import webbrowser
from itertools import islice
from pathlib import Path

import pytest
from textual import events

from dilmar import SavedGame, read_log
from dilmar.analysis import PUZZLE_LEVELS, practice_puzzles
from dilmar.session import Attempt, SaveFile, Seating, deal, resume
from dilmar.support import ENGLISH, saves_folder
from dilmar.support.folders import preferences_file
from dilmar_cli.locale import LANGUAGES
from dilmar_cli.screen import DilmarApp
from dilmar_cli.screen import game as game_screen
from dilmar_cli.screen.board import BoardView
from dilmar_cli.screen.parts import Alphabet, Choices


class Player:
    def __init__(self, pilot):
        self.pilot, self.app, self.press = pilot, pilot.app, pilot.press

    @property
    def game(self):
        return self.app.session.game

    @property
    def shown(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def cells(self, *cells):
        for cell in cells:
            await self.pilot.click(BoardView, self.app.screen.query_one(BoardView).offset_of(cell))

    async def letter(self, letter):
        await self.pilot.click(Alphabet, self.app.screen.query_one(Alphabet).offset_of(letter))

    async def choose(self, label):
        choices = self.app.screen.query_one(Choices)
        labels = [option.prompt.plain for option in choices.options]
        places = [place for place, shown in enumerate(labels) if shown.startswith(label)]
        assert len(places) == 1, labels
        [place] = places
        await self.pilot.click(choices, offset=(3, place))
        await self.settle()

    async def settle(self):
        await self.pilot.pause()
        await self.app.workers.wait_for_complete()
        await self.pilot.pause()


@pytest.fixture
def on_screen(lexicon, monkeypatch):
    """Decorates a script, and runs it at once."""
    monkeypatch.setattr(game_screen, "BOT_PAUSE", 0)

    def decorate(size=(80, 24), words=lexicon, app=None, language="en", log=None, save=None, start="қалам", **options):
        async def run(script):
            seating = Seating(**{"bot": "greedy", "seed": 1, **options})
            session = resume(words, Path(log), seating) if log else deal(words, seating, start, SaveFile.unused(save))
            shown = app or DilmarApp(LANGUAGES[language], "https://example.org/{word}", session)
            async with shown.run_test(size=size) as pilot:
                await pilot.pause()
                await script(Player(pilot))

        return lambda script: asyncio.run(run(script))

    return decorate


def saved(lexicon):
    [path] = saves_folder().iterdir()
    return next(read_log(path)).replay(lexicon)


def test_a_whole_game_by_clicks(on_screen, bundled):
    @on_screen(words=bundled)
    async def _(player):
        while not player.game.end:
            move = player.game.legal_moves()[-1]
            await player.cells(move.cell)
            await player.letter(move.letter)
            await player.cells(*move.path)
            assert f"{move.word.upper()}  +{move.points}" in player.shown
            await player.pilot.click("#confirm")
            await player.settle()
            assert move in player.game.moves
        for part in ("Winner: Dilmar bot.", "Longest words (You)", "Best words missed", "20. Dilmar bot:", "▐¹"):
            assert part in player.shown
        assert not player.app.screen.query_one("Vertical").region.overlaps(
            player.app.game_screen.query_one(BoardView).region
        )
        assert saved(bundled).scores == player.game.scores
        await player.choose("Words of the game")
        assert f"{player.game.start} — " in player.shown
        await player.press("escape")
        await player.choose("Play again")
        assert (player.app.session.human, len(player.game.moves)) == (1, 1)
        assert len(list(saves_folder().iterdir())) == 2


def test_a_whole_game_by_typing_words(on_screen, bundled):
    @on_screen(words=bundled, second=True, bot="easy")
    async def _(player):
        await player.settle()
        while not player.game.end:
            await player.press(*player.game.legal_moves()[0].word, "enter")
            await player.settle()
        assert "★ You win! ★" in player.shown
        assert saved(bundled).moves == player.game.moves


def test_a_move_by_the_arrows_alone(on_screen):
    @on_screen()
    async def _(player):
        await player.press("%")
        assert "Kazakh, Russian or Latin letters" in player.shown
        await player.press("up", "left", "space", "right", "right", "enter")  # б in b2
        await player.press("space", "down", "space", "right", "space", "right", "space", "enter")
        assert str(player.game.moves[0]) == "b2=б бала b2-b3-c3-d3"


@pytest.mark.parametrize("keys", [["left", "down", *"бала"], ["left", "down", "б", *"бала"], [*"БАЛА", "right"]])
def test_keys_choose_where_a_word_goes(on_screen, keys):
    @on_screen()
    async def _(player):
        await player.press(*keys, "enter")
        assert str(player.game.moves[0]) == "b4=б бала b4-b3-c3-d3"


def test_the_chain_is_numbered_and_the_last_cell_steps_back(on_screen):
    @on_screen()
    async def _(player):
        await player.cells("a1")
        assert "touches no letter" in player.shown
        await player.cells("b2")
        await player.letter("б")
        await player.cells("b2", "b3", "c3", "e3")
        assert all(part in player.shown for part in ("¹ Б", "² А", "³ Л", "БАЛ  +3", "share no side"))
        await player.cells("c3")
        assert "БА  +2" in player.shown
        assert "³" not in player.shown


def test_a_refused_word_keeps_its_letter_and_an_unknown_one_can_be_added(on_screen):
    @on_screen(save=Path("game.dilmar"))
    async def _(player):
        await player.cells("b2")
        await player.letter("с")
        await player.cells("b2", "b3", "c3")
        await player.press("enter")
        assert "it is a verb" in player.shown
        assert "¹ С" in player.shown
        assert "Add to my list" not in player.shown
        await player.letter("ж")
        await player.press("enter")
        await player.pilot.click("#add")
        await player.press("enter")
        assert player.game.moves[0].word == "жал"
        assert "# added to the personal list: жал" in Path("game.dilmar").read_text("utf-8")


def test_hint_undo_pass_and_resign(on_screen):
    @on_screen()
    async def _(player):
        await player.press("f2")
        assert "│  ?  │" in player.shown
        await player.press("f4")
        await player.settle()
        assert len(player.game.moves) == 2
        assert "⁵" in player.shown
        await player.press("f3")
        assert player.game.moves == ()
        await player.press("escape")
        await player.choose("Resign")
        await player.choose("Yes, I resign")
        assert "You resigned." in player.shown


def test_the_screen_is_alive_while_the_bot_thinks_and_undo_stops_it(on_screen, bundled):
    @on_screen(words=bundled, bot="master:nodes=1000000000")
    async def _(player):
        await player.press("f4")
        assert "thinking…" in player.shown
        await player.press("f3")
        assert "Taken back: pass." in player.shown
        assert await asyncio.to_thread(player.app.session._thinking.acquire, timeout=60)
        assert player.game.moves == ()


def test_a_new_game_takes_a_level_a_side_and_a_start_word(on_screen):
    @on_screen(bot="easy")
    async def _(player):
        await player.press("escape")
        await player.choose("New game")
        await player.choose("Opponent")
        await player.choose("First move")
        await player.press(*"балам")
        await player.choose("Begin")
        assert "“балам” does not play" in player.shown
        await player.press(*["backspace"] * 5, *"ғалам", "enter")
        await player.settle()
        assert (player.app.session.bot_name, player.game.start, len(player.game.moves)) == ("3", "ғалам", 1)


def test_a_meaning_opens_in_a_browser_or_shows_its_address(on_screen, bundled, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", lambda address: opened.append(address) or True)
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.delenv("SSH_TTY", raising=False)
    monkeypatch.delenv("SSH_CONNECTION", raising=False)

    @on_screen(words=bundled, bot="human")
    async def _(player):
        await player.press(*"ат", "enter", "f5", "pageup")
        assert opened == ["https://example.org/%D0%B0%D1%82"]
        assert "қалам — noun: pen" in player.shown
        monkeypatch.setenv("SSH_CONNECTION", "1")
        await player.pilot.click("#link")
        assert "https://example.org/%D2%9B" in player.shown
        assert len(opened) == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_fits_and_follows_a_resize(on_screen, language):
    @on_screen(language=language)
    async def _(player):
        for size in ((80, 24), (130, 45), (80, 23), (70, 18), (80, 24)):
            await player.pilot.resize_terminal(*size)
            await player.pilot.pause()
            screen = player.app.screen
            for part in screen.query("BoardView, Alphabet, History, #scores, #actions Action"):
                assert screen.region.contains_region(part.region), (size, part)
            await player.cells("e4")
            assert screen.draft.cell == "e4"
            await player.press("escape")


def test_with_no_colour_the_last_letter_has_a_double_frame_and_names_stay_text(on_screen, lexicon, write, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    write("game.dilmar", "start: қалам\nbot: human\nfirst: [b]x[/i]\x1b[0m\nb2=б бала\n")

    @on_screen(bot=None, log="game.dilmar")
    async def _(player):
        assert "║¹ Б  ║" in player.shown
        assert "[b]x[/i]\ufffd[0m" in player.shown


def test_the_viewer_steps_jumps_ranks_and_plays_on(on_screen, game, lexicon):
    for move in ("b2=б бала", "d4=қ қалақ", "pass"):
        game.play(move)

    @on_screen(app=DilmarApp(ENGLISH, "{word}", viewing=[SavedGame(game, {"first": "Айгүл", "bot": "evil.py:Bot"})]))
    async def _(player):
        async def after(*keys):
            await player.press(*keys)
            await player.settle()
            return len(player.app.screen.position.moves)

        assert [await after(key) for key in ("right", "end", "left", "home", "1")] == [1, 3, 2, 0, 1]
        await player.press("b")
        await player.settle()
        assert "› " in player.shown
        assert "e2=а балама" in player.shown
        await after("enter", "f3", "right")
        assert "Best was e2=а балама" in player.shown
        assert "Айгүл: accuracy" in player.shown
        judged = player.app.screen._verdicts
        await player.press("f3", "ф")
        assert player.app.screen._verdicts is judged
        await player.press("left", "p")
        await player.press(*"балама", "enter")
        await player.settle()
        assert player.app.session.bot_name == "medium"
        assert [move.word for move in saved(lexicon).moves[:2]] == ["бала", "балама"]


def test_the_end_of_a_game_leads_to_its_analysis_and_back(on_screen):
    @on_screen(bot="human")
    async def _(player):
        await player.press(*"ат", "enter", *["f4"] * 6)
        await player.choose("Analysis")
        assert "ат +2" in player.shown
        assert "First player: accuracy" in player.shown
        await player.press("escape")
        assert "six passes in a row" in player.shown


def test_letters_typed_while_the_bot_thinks_are_kept(on_screen):
    @on_screen()
    async def _(player):
        with player.app.session._thinking:
            await player.press("f4", *"ба", "enter")
        await player.settle()
        await player.press(*"ла", "enter")
        assert player.game.moves[2].word == "бала"


def test_undo_after_the_end_leaves_the_finished_game(on_screen, dilmar):
    @on_screen(bot="human")
    async def _(player):
        await player.press(*"ат", "enter", *["f4"] * 6, "escape", "f3", *"ьььь", "enter")
        assert "Add to my list" not in player.shown
        assert {game["outcome"] for game in dilmar("games", "--json").json["games"]} == {"win", None}


@pytest.mark.parametrize(
    ("keys", "move"),
    [
        ([*"galam"], "b2=ғ ғалам b2-b3-c3-d3-e3"),
        ([*"5алам", "right"], "b4=ғ ғалам b4-b3-c3-d3-e3"),
        (["left", "down", *"ghalam"], "b4=ғ ғалам b4-b3-c3-d3-e3"),
        (
            ["left", "down", "г", "space", "up", "space", "right", "space", "right", "space", "right", "space"],
            "b4=ғ ғалам b4-b3-c3-d3-e3",
        ),
        (
            ["left", "down", "g", "h", "space", "up", "space", "right", "space", "right", "space", "right", "space"],
            "b4=ғ ғалам b4-b3-c3-d3-e3",
        ),
        (["right", "down", *"qalaq"], "d4=қ қалақ a3-b3-c3-d3-d4"),
        ([*"d4=q", "space", *"qala"], "d4=қ қала d4-d3-c3-b3"),
    ],
)
def test_a_loosely_typed_move_is_shown_and_then_played(on_screen, keys, move):
    @on_screen(bot="human")
    async def _(player):
        await player.press(*keys)
        assert f"{move.split()[1].upper()}  +" in player.shown
        assert player.game.moves == ()
        await player.press("enter")
        assert str(player.game.moves[0]) == move


def test_a_word_is_not_given_away_and_of_several_the_player_picks(on_screen, build):
    @on_screen(bot="human", words=build("қалам,noun\nкала,noun\nқала,noun\nғалам,noun")[1])
    async def _(player):
        await player.press(*"gala")
        assert "ҒАЛА" not in player.shown
        await player.press("escape", *"kala")
        assert "Several words fit: кала, қала." in player.shown
        await player.press("left", "enter")
        assert player.game.moves[0].word == "қала"


def test_a_pasted_move_is_that_move(on_screen):
    @on_screen(bot="human")
    async def _(player):
        await player.press("а")
        player.app.post_message(events.Paste("b4=ғ ғалам\n"))
        await player.settle()
        await player.press("enter")
        assert str(player.game.moves[0]) == "b4=ғ ғалам b4-b3-c3-d3-e3"


def test_the_players_own_meaning_stays_when_the_bot_replies(on_screen, bundled):
    @on_screen(words=bundled)
    async def _(player):
        await player.press(*"бала", "enter")
        await player.settle()
        assert "бала — noun: child" in player.shown
        assert f"{player.game.moves[1].word} — " in player.shown


def test_the_menu_adds_a_refused_word(on_screen):
    @on_screen(bot="human")
    async def _(player):
        await player.press(*"жала", "enter", "escape", "escape")
        await player.choose("Add “жала”")
        assert "жала" in player.game.lexicon


def test_the_language_and_the_level_are_changed_in_the_menu_and_remembered(on_screen, dilmar, monkeypatch):
    @on_screen(bot="medium")
    async def _(player):
        await player.press("escape")
        await player.choose("Level")
        await player.choose("level 11")
        assert (player.app.session.bot_name, player.game.start) == ("hard", "қалам")
        await player.press("escape")
        await player.choose("Language")
        await player.choose("Русский")
        assert all(part in player.shown for part in ("Подсказка", "Бот Ділмар", "Начальное слово"))

    assert "уровень 11 (сложный)" in dilmar("play", lang=None).stdout
    assert "level 2 (easy)" in dilmar("play", "--bot", "easy").stdout
    monkeypatch.setenv("DILMAR_LANG", "kk")
    assert "11-деңгей (қиын)" in dilmar("play", lang=None).stdout
    preferences_file().write_text("[")
    assert "level 6 (medium)" in dilmar("play").stdout


def test_running_out_of_time_is_a_pass(on_screen):
    @on_screen(bot="human", clock=600, names=("Айгүл", "Дана"), save=Path("game.dilmar"))
    async def _(player):
        assert re.search(r"Айгүл +0  \d+:\d\d", player.shown)
        player.app.session._turn_began -= 600
        while not player.game.moves:
            await player.pilot.pause(0.05)
        assert "Time ran out for Айгүл" in player.shown
        assert Path("game.dilmar").read_text("utf-8").endswith("1. pass\n# out of time\n")


def test_with_no_word_left_enter_ends_the_game(on_screen, build):
    @on_screen(bot="human", words=build("қалам,noun\nбала,noun")[1])
    async def _(player):
        await player.press(*"бала", "enter")
        assert "No word can be played any more" in player.shown
        await player.press("enter")
        assert "★ First player wins! ★" in player.shown


def test_puzzles_on_the_board(on_screen, bundled):
    first, second = attempts = list(
        map(Attempt, islice(practice_puzzles(bundled, [], None, PUZZLE_LEVELS["easy"], 1, top_up=True), 2))
    )

    @on_screen(app=DilmarApp(ENGLISH, "{word}", puzzles=attempts))
    async def _(player):
        answer, short = first.puzzle.answer, first.puzzle.game.legal_moves()[-1]
        assert "Puzzle 1 of 2" in player.shown
        assert answer.word not in player.shown
        await player.press(*short.word, "enter")
        assert "There is a longer word." in player.shown
        await player.press("escape")
        await player.choose("Hint")
        assert f"goes through {answer.cell}" in player.shown
        await player.cells(answer.cell)
        await player.letter(answer.letter)
        await player.cells(*answer.path)
        await player.press("enter")
        assert "★ Right! ★" in player.shown
        await player.press("enter", "f4")
        assert f"Answer: {second.puzzle.answer}" in player.shown

    assert (first.is_solved, second.is_solved) == (True, False)


def test_the_daily_game_and_puzzle_are_in_the_menu(on_screen, bundled):
    @on_screen(words=bundled)
    async def _(player):
        for choice, title in (("The daily puzzle", "The puzzle of 20"), ("The daily game", "the game of 20")):
            await player.press("escape")
            await player.choose("Daily game and puzzles")
            await player.choose(choice)
            assert title in player.shown
            await player.press("escape")
            await player.choose("Leave the puzzles" if "puzzle" in choice else "Resign")
        await player.choose("Yes")
        for part in ("Rating: ", "Daily streak: 1 day.", "an even game"):
            assert part in player.shown
        await player.choose("Analysis")
        assert "common and standard words" in player.shown
        await player.press("w")
        assert "all words" in player.shown
