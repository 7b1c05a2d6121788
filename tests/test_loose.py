"""Words typed on a keyboard with no Kazakh letters."""

from pathlib import Path

import pytest

from dilmar import ALPHABET, Game, IllegalMoveError, normalise, read_games
from dilmar.kazakh import LooseIndex
from dilmar.session import moves_meant

LATIN = "a ä b v g ğ d e j z i i k q l m n ñ o ö p r s t u ū ü f h h ts ç ş şş _ y ı _ e iu ia"
TO_LATIN = str.maketrans({letter: keys.strip("_") for letter, keys in zip(ALPHABET, LATIN.split(), strict=True)})
NO_MARKS = str.maketrans("äğñöūüçşı", "agnouucsi")


@pytest.mark.parametrize(
    ("word", "spellings"),
    [
        ("сүйек", "суйек с8йек süiek SÜİEK súıek su'i'ek suiek suyek"),
        ("қоңырау", "конырау 0о4ырау qoñyrau qońyraý qon’yray’ kongyraw"),
        ("өлшеуіш", "олшеуиш -лшеу3ш олшеуыш ölşeuış ólsheýish olsheuish"),
        ("гауһар", "гаухар гау=ар gauhar gaukhar"),
        ("жұлдыз", "жулдыз ж9лдыз jūldyz zhuldyz"),
        ("ғасыр", "5асыр ğasyr ǵasyr ghasyr g'asyr"),
        ("аю", "aiu ayu aü"),
        ("химия", "himia himiä khimiya ximiia"),
        ("щетка", "şşetka shchetka"),
        ("субъект", "subekt sub'ekt"),
        ("фильм", "film"),
    ],
)
def test_every_habit_finds_the_word_and_a_part_of_it_does_not(word, spellings):
    index = LooseIndex([word, "бала"])
    for typed in spellings.split():
        assert list(index.matches(typed)) == [word], typed
    assert index.matches(word[:-1]) == index.matches(word + "а") == index.matches("") == {}


def test_a_marked_letter_stands_for_no_other():
    index = LooseIndex(["қол", "көл", "сан", "сән"])
    assert (index.matches("kol"), index.matches("qol"), index.matches("sän")) == (
        {"қол": 1, "көл": 1},
        {"қол": 0},
        {"сән": 0},
    )


def test_look_alikes_of_other_alphabets_are_mended_everywhere():
    assert [normalise(word) for word in ("кɵл", "Ҡала", "ӄала", "кıтап")] == ["көл", "қала", "қала", "кітап"]


def test_a_word_in_latin_letters_is_suggested(bundled):
    words = list(bundled)[::20]
    marked = [word in bundled.suggest(word.translate(TO_LATIN)) for word in words]
    bare = [word in bundled.suggest(word.translate(TO_LATIN).translate(NO_MARKS)) for word in words]
    assert (sum(marked) / len(words) > 0.97, sum(bare) / len(words) > 0.95) == (True, True)


def test_checking_stays_strict_and_suggests(dilmar):
    for arguments in (("validate", "qala", "--start", "қалам"), ("lexicon", "check", "0ала")):
        assert "Did you mean қала?" in dilmar(*arguments, status=1).stdout
    dilmar("replay", "-", stdin="start: қалам\nb2=b bala", status=1)


def test_a_word_that_plays_as_typed_is_taken_as_typed(build):
    game = Game(build("қалам,noun\nкала,noun\nқала,noun\nғалам,noun\nжалап,noun")[1], "қалам")
    assert ({move.word for move in moves_meant(game, "кала").moves}, moves_meant(game, "кала").as_typed) == (
        {"кала"},
        True,
    )
    assert list(dict.fromkeys(move.word for move in moves_meant(game, "kala").moves)) == ["кала", "қала"]
    assert moves_meant(game, "b4=g galam") == ([game.check("b4=ғ ғалам")], False)
    with pytest.raises(IllegalMoveError, match=r"“qalam” is read as “қалам”\. “қалам” counts as played"):
        moves_meant(game, "qalam")


@pytest.fixture
def play(dilmar, lexicon):
    def run(*lines, options=("--bot", "human"), **how):
        typed = "".join(f"{line}\n" for line in lines)
        shown = dilmar("play", "--start", "қалам", "--save", "game.dilmar", *options, stdin=typed, **how).stdout
        [saved] = read_games("game.dilmar", lexicon)
        return shown, [str(move) for move in saved.game.moves]

    return run


def test_line_mode_shows_the_move_and_enter_plays_it(play):
    shown, moves = play("b2=b bala", "", "e2=a balama")
    assert "БАЛА: b2=б бала b2-b3-c3-d3 +4\nPress Enter to play it" in shown
    assert moves == ["b2=б бала b2-b3-c3-d3"]


def test_line_mode_lets_the_player_pick(play):
    shown, moves = play("галам", "", "б", "/meaning qala")
    assert "Type a letter or a number" in shown
    assert "қала\n   noun" in shown
    assert moves == ["b4=ғ ғалам b4-b3-c3-d3-e3"]


def test_a_puzzle_takes_a_loose_answer_once_it_is_seen(dilmar, write):
    log = write("game.dilmar", "start: қалам\nb2=б бала\nb4=т ат\n")
    assert "Right!" not in dilmar("puzzle", log, stdin="balama\n", status=1).stdout
    assert "БАЛАМА: e2=а балама" in dilmar("puzzle", log, stdin="balama\n\n").stdout


def test_names_and_a_clock_are_kept_in_the_log(play, dilmar):
    shown, _ = play("b2=б бала", options=("--bot", "human", "--names", "Айгүл, Дана", "--clock", 600))
    assert "[10:00] Айгүл, your move:" in shown
    assert "[10:00] Дана, your move:" in dilmar("play", "--resume", "game.dilmar", stdin="").stdout
    assert "no clock against a bot" in dilmar("play", "--clock", 30, status=2).stderr
    assert "two names" in dilmar("play", "--names", "a,b,c", status=2).stderr
    assert (
        "Dilmar bot 5 : 0 Айгүл"
        in dilmar("play", "--start", "қалам", "--second", "--bot", "greedy", "--names", "Айгүл").stdout
    )


def test_with_no_word_left_one_key_ends_the_game(dilmar, build):
    words = build("қалам,noun\nбала,noun")[1]
    shown = dilmar("play", "--start", "қалам", "--save", "game.dilmar", stdin="b2=б бала\n\n", words=words).stdout
    assert "No word can be played any more" in shown
    assert "★ You win! ★" in shown
    assert Path("game.dilmar").read_text("utf-8").count("pass") == 6
