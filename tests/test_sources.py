"""Several sources at once, and corrections."""

import pytest

from dilmar import Lexicon
from dilmar_cli.terminal import progress
from pipeline import build_lexicon


@pytest.fixture
def built(write):
    def build_from(*tables, corrections=(), **options):
        sources = [write(f"{place}.csv", table) for place, table in enumerate(tables)]
        fixes = [write(f"fix{place}.csv", table) for place, table in enumerate(corrections)]
        report = build_lexicon(sources, "out.sqlite", corrections=fixes, **options)
        assert report.read == report.playable + sum(report.dropped.values())
        return report, Lexicon("out.sqlite")

    return build_from


@pytest.mark.parametrize(
    ("prefer", "words"), [("last", "ата бала жаз"), ("first", "ата бала қой"), ("playable", "ата бала жаз қой")]
)
def test_which_source_decides(built, prefer, words):
    report, lexicon = built("бала,noun\nқой,noun\nжаз,verb", "ата,noun\nқой,verb\nжаз,noun", prefer=prefer)
    assert list(lexicon) == words.split()
    assert [notice.rows for notice in report.notices] == ([] if prefer == "playable" else [2])


def test_the_deciding_source_gives_the_reason_and_the_others_fill_gaps(built):
    _, lexicon = built(
        "word,pos,tier,vulgar,gloss_en\nбала,noun,common,1,child\nқала,noun,common,1\nсал,verb",
        "word,pos,tier,vulgar\nбала,adj\nқала,noun,rare,0\nсал,not a word",
    )
    child, town = lexicon.lookup("бала"), lexicon.lookup("қала")
    assert (child.pos, child.tier, child.vulgar, child.gloss_en) == (("adjective",), "common", True, "child")
    assert (town.tier, town.vulgar) == ("rare", False)
    assert lexicon.lookup("сал").reason == "not_a_word"


def test_a_name_or_a_bare_list_overrules_nothing(built):
    _, lexicon = built("арман,noun\nбару,noun\nбала,verb", "Арман,name\nата,noun", "бару\nбала")
    assert list(lexicon) == ["арман", "ата", "бару"]


def test_corrections_overrule_every_source_and_may_give_one_label(built):
    report, lexicon = built(
        "word,pos,tier\nбала,noun,common\nқала,noun,common\nдала,noun,common\nсал,verb",
        corrections=["word,pos,active,tier,note\nбала,,0,,a slip\nқала,,,rare\nсал,noun\nата,noun\nДала,name"],
        prefer="playable",
    )
    assert list(lexicon) == ["ата", "қала", "сал"]
    assert [lexicon.lookup(word).reason for word in ("бала", "дала")] == ["inactive", "proper_noun"]
    assert (lexicon.lookup("қала").pos, lexicon.lookup("қала").tier) == (("noun",), "rare")
    assert (report.dropped["overruled"], report.notices) == (3, [])


def test_a_folder_has_its_own_corrections(write):
    write("raw/words.csv", "бала,noun\nқала,noun\nата,noun")
    write("raw/corrections.csv", "бала,verb\nқала,verb")
    build_lexicon(["raw", write("mine.csv", "қала,noun")], "out.sqlite")
    assert list(Lexicon("out.sqlite")) == ["ата", "қала"]


def test_a_long_build_shows_its_stages_on_standard_error(dilmar, write, monkeypatch):
    monkeypatch.setattr(progress, "_STAGE_SECONDS", 0)
    result = dilmar("lexicon", "build", write("words.csv", "бала,noun"), "--json")
    assert result.stderr.splitlines()[-1] == "Storing… (rows: 1)"


def test_a_correction_leaves_the_labels_that_it_does_not_give(built):
    _, lexicon = built(
        "word,pos,gloss_ru,gloss_en,gloss_by\nкітап,noun,книга,book,model\nшала,adj",
        corrections=["word,active\nшала,0", "word,tier,gloss_ru,gloss_by\nшала,rare\nкітап,,книжка,Айгүл"],
    )
    [book] = lexicon.entries()
    assert (book.gloss_ru, book.gloss_en, book.gloss_by) == ("книжка", "book", "Айгүл + model")


def test_nothing_is_left_out_in_silence(built):
    report, lexicon = built("", "бала, ребенок\nата, дед", "word,pos\nқой,verb, noun\nмал,noun,my note", "1 ат 12")
    assert list(lexicon) == ["ат", "ата", "бала", "қой", "мал"]
    assert [(notice.code, notice.rows, notice.file) for notice in report.notices] == [
        ("empty_file", 0, "0.csv"),
        ("unused_cells", 2, "1.csv"),
        ("unused_cells", 1, "2.csv"),
    ]
