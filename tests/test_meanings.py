"""Glosses in three languages, and the words that the game itself never offers."""

from pathlib import Path
from random import Random

import pytest

from dilmar import Game, Lexicon, analyze, start_game
from dilmar.bots import BUILT_IN
from dilmar.session.dealing import is_good_start
from dilmar.support import personal_file
from pipeline import build_lexicon

TABLE = """word,pos,tier,doubtful,gloss_ru,gloss_en,gloss_kk,gloss_by
қалам,noun,common,,ручка,pen,жазу құралы,model
ғалам,noun,common,иә,вселенная,universe,әлем,model
балама,noun,common,1
бала,noun,common,,,,сәби,Айгүл
ат,noun,common
"""


@pytest.fixture
def words(build):
    return build(TABLE)[1]


@pytest.mark.parametrize(("code", "first"), [("kk", "жазу құралы / "), ("ru", "ручка / "), ("en", "pen / ")])
def test_the_meaning_comes_first_in_the_language_of_the_messages(dilmar, words, code, first):
    assert f"): {first}" in dilmar("lexicon", "check", "қалам", words=words, lang=code).stdout
    assert f": {first}" in dilmar("play", stdin="", words=words, lang=code).stdout


def test_the_model_is_named_once_and_other_writers_beside_their_glosses(dilmar, words, write):
    checked = dilmar("lexicon", "check", "қалам", "ғалам", "бала", words=words)
    assert checked.output.count("model-written") == checked.stderr.count("model-written") == 1
    assert "әлем [common, doubtful, table.csv:3]\nбала: plays (noun): сәби [common, gloss by Айгүл," in checked.stdout
    assert "model-written" not in dilmar("play", stdin="/meaning\nb2=ғ ғалам\n", words=words).output
    assert dilmar("play", stdin="/help\n", words=words).output.count("model-written") == 1
    dilmar("analyze", write("games.dilmar", "start: қалам\nb2=ғ ғалам\n" * 2), "--html", "page.html", words=words)
    page = Path("page.html").read_text("utf-8")
    assert page.count("model-written") == page.partition("<footer>")[2].count("model-written") == 1


def test_search_and_export_know_the_new_labels(dilmar, words):
    def found(*options):
        return dilmar("lexicon", "export", *options, words=words).stdout.split()

    assert (found("--doubtful"), found("--no-doubtful")) == (["балама", "ғалам"], ["ат", "бала", "қалам"])
    assert found("--gloss", "ҚҰРАЛ*") == ["қалам"]
    for name in ("words.csv", "words.json"):
        found("--out", name)
        build_lexicon(name, "again.sqlite")
        assert Lexicon("again.sqlite").entries() == words.entries()


def test_the_personal_list_sets_them_too(dilmar, words):
    dilmar("lexicon", "add", "ғалам", "--no-doubtful", words=words)
    dilmar("lexicon", "add", "бала", "--doubtful", "--gloss-kk", '"=кіші"; адам', "--gloss-en", "=child", words=words)
    mine = Lexicon(words.path, personal=personal_file())
    child = mine.lookup("бала")
    assert (child.gloss_kk, child.gloss_en, child.gloss_by) == ('"=кіші"; адам', "=child", None)
    assert "\t=" not in personal_file().read_text("utf-8")
    assert (mine.withheld, mine.lookup("ғалам").gloss_by) == ({"бала", "балама"}, "model")
    build_lexicon("table.csv", "same.sqlite", corrections=personal_file())
    assert Lexicon("same.sqlite").withheld == mine.withheld


@pytest.mark.parametrize("name", BUILT_IN)
def test_no_bot_plays_a_doubtful_word_though_a_person_may(words, name):
    game = Game(words, "қалам")
    assert game.legal_moves()[0].word == "ғалам"
    assert "ғалам" not in {BUILT_IN[name]().choose(game, Random(seed)).word for seed in range(20)}


def test_no_start_word_hint_analysis_or_puzzle_offers_one(dilmar, words):
    assert words.start_words() == ["қалам"]
    session = start_game(words, "human", save="game.dilmar")
    assert session.hint().move.word == "бала"
    session.play("b2=б бала")
    session.play("b4=т ат")
    analysis = analyze(session.saved)
    offered = [move for v in analysis.verdicts for move in (v.best, v.longest, v.common, v.opened) if move]
    assert {move.word for move in offered} <= {"бала", "ат"}
    assert analysis.missed(0) == analysis.missed(1) == []
    assert "No position" in dilmar("puzzle", "game.dilmar", words=words, status=2).stderr
    assert (words.suggest("балма"), words.suggest("галам")) == (["бала"], ["ғалам"])


def test_a_puzzle_does_not_come_from_a_board_with_a_vulgar_word(dilmar, write):
    log = write("game.dilmar", "start: қалам\nb2=б бала\nb4=т ат")
    dilmar("puzzle", log, "--json")
    dilmar("lexicon", "add", "бала", "--vulgar")
    dilmar("puzzle", log, "--json", status=2)


def test_games_are_dealt_common_words_with_an_easy_first_move(bundled):
    starts = {start_game(bundled, seed=seed).game.start for seed in range(60)}
    assert len(starts) > 45
    for start in starts:
        replies = {move.word for move in Game(bundled, start).legal_moves() if move.points >= 4}
        assert bundled.tier(start) == "common"
        assert sum(bundled.tier(word) == "common" for word in replies) >= 3
    assert not any(is_good_start(bundled, word) for word in ("регби", "вафли", "жүзді"))
