import sqlite3
from pathlib import Path

import pytest
from conftest import DATA

from dilmar import Entry, InputError, Lexicon
from pipeline import build_lexicon, sources
from pipeline.stages import label, store


def test_the_report_accounts_for_every_row(build):
    report, lexicon = build(
        "word,pos,active\nёлка,noun,1\nелка,noun,1\nкiтап,noun,1\nбару,verb,1\nол,pron,1\nжәне,CCONJ,1\n"
        "Алматы,noun,1\nАҚШ,noun,1\nертіс,PROPN,1\nүйім,inflected,1\nескі,adj,0\nлмеу,not a word,1\n"
        f"ата-ана,noun,1\nа,intj,1\n{'а' * 26},noun,1\nқала,,1\n"
    )
    assert list(lexicon) == ["елка", "кітап"]
    assert report.dropped == {
        **dict.fromkeys(["duplicate", "verb", "pronoun", "function_word", "abbreviation", "inflected"], 1),
        **dict.fromkeys(["inactive", "not_a_word", "bad_characters", "unlabelled"], 1),
        **dict.fromkeys(["proper_noun", "length"], 2),
    }
    assert report.mended == {"yo": 1, "look_alikes": 1, "marks": 0}


def test_refused_rows_are_stored_with_reason_and_place(build):
    _, lexicon = build("A title here\nword,pos\n\nбала,noun\nБару,verb\nбала,noun\n")
    assert lexicon.file.query("SELECT word, spelling, reason, source, line FROM refused") == [
        ("бару", "Бару", "verb", "table.csv", 5),
        ("бала", "бала", "duplicate", "table.csv", 6),
    ]


def test_one_reading_that_plays_is_enough(build):
    _, lexicon = build(
        "word,pos,active,tier,vulgar\nқой,verb,1,,\nқой,noun,1,rare,\nқой,intj,1,common,1\nқой,adj,0,,\n"
        "Алма,noun,1,,\nалма,noun,1,,\nжаз,noun,0,,\nжаз,verb,1,,\nкелді,inflected/verb,1,,"
    )
    assert lexicon.lookup("ҚОЙ") == Entry("қой", True, ("noun", "interjection", "verb"), None, "common", True)
    assert [lexicon.lookup(word).reason for word in ("алма", "жаз", "келді")] == [None, "verb", "inflected"]


def test_capitals_are_judged_file_by_file(write):
    write("raw/lower.csv", "бала,noun\nқала,noun\nАстана,noun\nҚР,noun")
    write("raw/upper.csv", "ӘКЕ,noun\nАна,noun")
    write("raw/README.txt", "Not a table")
    report = build_lexicon("raw", "out.sqlite")
    assert list(Lexicon("out.sqlite")) == ["ана", "әке", "бала", "қала"]
    assert report.dropped == {"proper_noun": 1, "abbreviation": 1}


def test_a_plain_list_takes_its_labels_from_the_bundled_tables(build, monkeypatch):
    monkeypatch.setattr(label, "BUNDLED", sources.BUNDLED)
    words = "бала\nбару\nалма\nбоқ\nзызызызы\n"
    report, lexicon = build(words)
    assert list(lexicon) == ["алма", "бала", "боқ"]
    assert lexicon.withheld == {"боқ"}
    assert report.dropped == {"verb": 1, "unlabelled": 1}
    report, lexicon = build(words, assume_pos="сын есім")
    assert (lexicon.lookup("зызызызы").pos, report.dropped) == (("adjective",), {"verb": 1})
    with pytest.raises(InputError, match="not a part of speech"):
        build(words, assume_pos="thing")


def test_the_fingerprint_depends_on_the_playable_words_alone(build, lexicon):
    header, *rows = (DATA / "words.csv").read_text("utf-8").splitlines()
    _, shuffled = build("\n".join([header, *reversed(rows), "кел,verb,1"]))
    assert (list(shuffled), shuffled.fingerprint) == (list(lexicon), lexicon.fingerprint)
    assert build("\n".join([header, *rows, "кел,noun,1"]))[1].fingerprint != lexicon.fingerprint


@pytest.mark.parametrize(
    ("fault", "raised"),
    [(KeyboardInterrupt, KeyboardInterrupt), (sqlite3.OperationalError("database or disk is full"), InputError)],
)
def test_a_failed_build_leaves_the_old_lexicon_and_no_draft(build, monkeypatch, fault, raised):
    def fail(*_):
        raise fault

    build("бала,noun")
    monkeypatch.setattr(store, "graph_parts", fail)
    with pytest.raises(raised):
        build("қала,noun")
    assert list(Lexicon("built.sqlite")) == ["бала"]
    assert sorted(path.name for path in Path().iterdir()) == ["built.sqlite", "table.csv"]


def test_an_empty_lexicon_is_not_written(build):
    build("бала,noun")
    with pytest.raises(InputError, match="No word plays"):
        build("бару,verb")
    assert list(Lexicon("built.sqlite")) == ["бала"]


def test_a_build_replaces_only_a_lexicon(write):
    table = write("table.csv", "бала,noun")
    with pytest.raises(InputError, match="not a lexicon"):
        build_lexicon(table, table)
    assert table.read_text("utf-8") == "бала,noun"
    with pytest.raises(InputError, match="not an ordinary file"):
        build_lexicon(table, ".")
