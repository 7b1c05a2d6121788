"""A table as people save it reads like a clean one."""

import pytest

from dilmar import InputError
from pipeline.formats import tables
from pipeline.stages import read


@pytest.mark.parametrize(
    "table",
    [
        "word,pos,active\nбала,noun,1\nүлкен,adjective,1\nбару,verb,1\nескі,adjective,0\n",
        "сөз;сөз табы;белсенді\nБала;зат есім;иә\nҮлкен;сын есім;иә\nБару;етістік;иә\nЕскі;сын есім;жоқ",
        "слово\tчасть речи\tактивно\nбала\tсущ.\tда\nүлкен\tприл.\tда\nбару\tгл.\tда\nескі\tприл.\tнет",
        "WORD,POS,ACTIVE\nБАЛА,NOUN,TRUE\nҮЛКЕН,ADJ,TRUE\nБАРУ,VERB,TRUE\nЕСКІ,ADJ,FALSE",
        "Менің сөздігім, 2026\n\nid;active;pos;word\n1;1,0;n;бала\n;;;\n2;1.0;adj;үлкен\n3;+;v;бару\n4;-;adj;ескі",
        "sep=;\n#;Part of speech;Word;is_active\n1;noun;бала;y\n2;adj;үлкен;y\n3;verb;бару;y\n4;adj;ескі;n",
        "бала,noun,1\nүлкен,adjective,1\nбару,verb,1\nескі,adjective,0",
        "noun\tбала\t1\nadjective\tүлкен\t1\nverb\tбару\t1\nadjective\tескі\t0",
        '"word", "pos", "active"\n"бала", "noun", "1"\n үлкен , adj , 1\n# note\nбару,verb\nескі,adj,0,extra',
        'word,note,pos,active\nбала,"two\nlines, ""quoted""",noun,1\nүлкен,"5 ft,adj,1\nбару,,v,1\nескі,,adj,0',
        "word,pos,active\nбала,noun,1\nүлкен,adj,1\nword,pos,active\nбару,verb,1\nескі,adj,0",
        "Лексема;Категория;Активно\nбала;сущ;1\nүлкен;прил;1\nбару;глагол;1\nескі;прил;0",
    ],
)
def test_shapes_of_one_table(build, table):
    report, lexicon = build(table)
    assert list(lexicon) == ["бала", "үлкен"]
    assert (report.read, report.dropped) == (4, {"verb": 1, "inactive": 1})


def test_excel_unicode_text(build):
    assert list(build("сөз\tсөз табы\r\nәке\tзат есім\r\n".encode("utf-16"))[1]) == ["әке"]


@pytest.mark.parametrize(
    "table",
    [
        "сөз\nбелсенді\nзат\nсан",
        "word\nсөз\nбелсенді\nзат\nсан",
        "сөз,\nбелсенді,\nзат,\nсан,",
        "сөз,noun\nбелсенді,adj\nзат,noun\nсан,noun",
        "сөз;зат есім;белсенді\nбелсенді;сын есім;белсенді\nзат;зат;белсенді\nсан;зат;белсенді",
        "сөз\t900\nбелсенді\t80\nзат\t70\nсан\t1",
    ],
)
def test_words_that_are_also_names_of_columns_and_tags(build, table):
    assert list(build(table, assume_pos="noun")[1]) == ["белсенді", "зат", "сан", "сөз"]


def test_words_that_look_like_missing_values(build):
    report, lexicon = build("word,pos\nнан,noun\nnull,noun\nNA,noun\nnan,noun\n,noun\nат,noun\nет,noun")
    assert set(lexicon) == {"нан", "ат", "ет"}
    assert report.dropped == {"bad_characters": 3, "length": 1}


def test_stray_quotes_swallow_no_rows(build):
    report, lexicon = build('word,pos\n"бала,noun\nқала,noun\nдала",noun\nата,noun')
    assert list(lexicon) == ["ата", "қала"]
    assert report.read == 4


def test_what_is_not_understood_is_reported_with_its_count_and_first_line(build):
    report, lexicon = build(
        "word,pos,active,hidden\nбала,noun,1,1\nата,zat,1,0\nана,zat,1,0\nапа,noun,maybe,0\nаға,noun,,0\n?ала,noun,1,0"
    )
    assert list(lexicon) == ["аға", "бала"]
    assert {(notice.code, notice.value, notice.rows, notice.line) for notice in report.notices} == {
        ("bad_characters", "", 1, 7),
        ("unused_column", "hidden", 6, 1),
        ("unknown_pos", "zat", 2, 3),
        ("unknown_active", "maybe", 1, 5),
        ("empty_active", "", 1, 6),
        ("lost_letters", "", 1, 7),
    }


@pytest.mark.parametrize(
    ("table", "cause"),
    [("", "no words"), ("word,pos\n", "no words"), ("pos,active\nnoun,1", "line 1: No column holds the words")],
)
def test_a_table_without_words(build, table, cause):
    with pytest.raises(InputError, match=cause):
        build(table)


@pytest.mark.parametrize("line_end", ["\n", "\r"])
def test_the_limit_on_lines(build, monkeypatch, line_end):
    monkeypatch.setattr(read, "MAX_ROWS", 3)
    monkeypatch.setattr(tables, "MAX_ROWS", 3)
    assert build(f"бала,noun{line_end}" * 3)[0].read == 3
    with pytest.raises(InputError, match="at most 3 rows"):
        build(f"бала,noun{line_end}" * 4)


def test_of_two_word_columns_the_kazakh_one_is_read(build):
    assert list(build("Слово;Сөз;Сөз табы\nручка;қалам;зат есім\n")[1]) == ["қалам"]
