"""Each kind of word list that a build reads."""

import json
from pathlib import Path

import openpyxl
import pytest

from dilmar import InputError, Lexicon
from pipeline import build_lexicon

ROWS = [["сөз", "сөз табы", "белсенді"], ["бала", "зат есім", True], ["бару", "етістік", 1], ["ескі", "сын есім", 0]]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save("book.xlsx")
    return Path("book.xlsx").read_bytes()


def places(lexicon):
    return lexicon.file.query("SELECT word, line FROM words UNION SELECT word, line FROM refused ORDER BY line, word")


def test_a_workbook_with_a_title_and_a_margin(build):
    report, lexicon = build(workbook(words=[[], [None, "Менің сөздігім"], [], *([None, *row] for row in ROWS)]))
    assert (list(lexicon), report.dropped) == (["бала"], {"verb": 1, "inactive": 1})
    assert places(lexicon) == [("бала", 5), ("бару", 6), ("ескі", 7)]


def test_a_named_encoding_is_not_for_a_workbook(write):
    build_lexicon(
        [write("a.xlsx", workbook(one=ROWS)), write("b.csv", "қала,noun".encode("kz1048"))], "out", encoding="kz1048"
    )
    assert list(Lexicon("out")) == ["бала", "қала"]


def test_the_sheets_of_a_workbook(build):
    book = workbook(notes=[["Оқыңыз"]], one=ROWS, empty=[], two=[["қала", "noun"]], hidden=[["дала", "noun"]])
    report, lexicon = build(book)
    assert list(lexicon) == ["бала", "қала"]
    assert [(notice.code, notice.value) for notice in report.notices] == [("unused_sheet", "notes")]
    assert list(build(book, sheet="Hidden")[1]) == ["дала"]
    with pytest.raises(InputError, match="The sheets are: notes, one"):
        build(book, sheet="three")
    with pytest.raises(InputError, match="cannot be read as a workbook"):
        build(book[:500])


@pytest.mark.parametrize(
    "content",
    [
        "бала\nқала\nзызыз",
        "бала,\nқала,\nзызыз,",
        "бала 1234\nқала 12\nзызыз 1",
        "бала 1,234\nқала  1 200\nзызыз 1",
        "бала\t1\nқала\t1\nзызыз\t7",
        "бала,1\nқала,1\nзызыз,1",
        "word count\nбала 12\nқала 3\nзызыз 2",
        "   12 бала\n    3 қала\n    1 зызыз",
        "1. бала\n2. қала\n3) зызыз",
        "бала - 12\nқала: 3\nзызыз 0.5%",
        "3\r\nбала/AB\r\nқала/C\tst:қала\r\nзызыз\r\n",
        '["БАЛА", "ҚАЛА", "ЗЫЗЫЗ"]',
        '```json\n// My words\n["бала", "қала", "зызыз"]\n```',
        json.dumps({"version": {"words": 1}, "words": ["бала", "қала", "зызыз"]}, indent=2),
        '[\n"бала",\n"қала",\n"зызыз",\n]',
        '{"бала": 12, "қала": 1, "зызыз": 1}',
        '{\n"бала": "noun",\n"қала": "adj",\n"зызыз": "noun"}',
        '[["бала", 12], ["қала", 1], ["зызыз", 1]]',
        '{"word": "бала"}\n\n{"word": "қала"}\n{"word": "зызыз"}',
    ],
)
def test_lists_with_no_parts_of_speech(build, content):
    report, lexicon = build(content, assume_pos="noun")
    assert (list(lexicon), report.read) == (["бала", "зызыз", "қала"], 3)


@pytest.mark.parametrize(
    "rows",
    [
        ROWS,
        ROWS[1:],
        [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]],
        {"words": [{"pos": [pos], "lemma": word, "active": bool(active)} for word, pos, active in ROWS[1:]]},
    ],
)
def test_json_rows(build, rows):
    report, lexicon = build(json.dumps(rows, ensure_ascii=False))
    assert (list(lexicon), report.dropped) == (["бала"], {"verb": 1, "inactive": 1})


def test_json_on_one_long_line_with_a_key_that_comes_late(build):
    rows = [{"word": "бала", "pos": "noun"}] * 3000 + [{"word": "қала", "pos": "noun", "active": False}]
    report, lexicon = build(json.dumps(rows))
    assert (list(lexicon), report.dropped) == (["бала"], {"duplicate": 2999, "inactive": 1})


def test_json_rows_keep_their_lines_and_odd_items_are_counted(build):
    _, lexicon = build('\n[\n["бала", "noun"],\n\n["бару", "verb"], ["\\ud800", "noun"], 7]')
    assert places(lexicon) == [("бала", 3), ("7", 5), ("?", 5), ("бару", 5)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('[\n"бала"\n"қала"]', "line 3: This is not valid JSON, at character 1"),
        ('["бала", ', "line 1: This is not valid JSON"),
        ('{"word": "бала"}\n{"word": ', "line 2: This is not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
    ],
    ids=range(4),
)
def test_bad_json(build, content, cause):
    with pytest.raises(InputError, match=cause):
        build(content)


def test_hunspell_fields_and_escapes(build):
    report, lexicon = build("3\nбала/A po:noun\nбару\tpo:verb\nкм\\/сағ/B po:noun\nқала/A")
    assert (list(lexicon), report.dropped) == (["бала", "қала"], {"verb": 1, "bad_characters": 1})


def test_lexc(build):
    report, lexicon = build(
        """! A comment
Multichar_Symbols
%<n%> ! Noun
LEXICON Root
Common ;
LEXICON N1
%<n%>: CASES ;
LEXICON Common
бала:бала N1 ; ! "child"
!дала:дала N1 ;
ауыз:ау%{y%}з N1 ; ! "рот"
үлкен A1 ; бес:бес NUM ;
ерте:ерте ADV ;
тарс:тарс IDEO ;
ой:ой INTERJ ;
кітеп:кітеп N1 ; ! Err/Orth
ата% ана:ата% ана N1 ;
бар:бар V-IV ;
ертіс:ертіс NP-TOP ;
км:км N1-ABBR ;
қалай:қалай ADV-ITG ;
мен%<prn%>:мен PRON-PERS ;
үшін:үшін POST ;
және:және CC ;
зызыз:зызыз ODD ;
"""
    )
    assert list(lexicon) == ["ауыз", "бала", "бес", "ерте", "ой", "тарс", "үлкен"]
    assert report.dropped == {
        **dict.fromkeys(["inactive", "bad_characters", "verb", "proper_noun", "abbreviation", "unlabelled"], 1),
        **dict.fromkeys(["pronoun", "function_word"], 2),
    }
    assert [(notice.value, notice.line) for notice in report.notices] == [("ODD", 25), ("", 17)]
    assert (lexicon.lookup("бала").gloss_en, lexicon.lookup("ауыз").gloss_ru) == ("child", "рот")


def test_kaikki(build):
    def entry(word, pos, *senses, lang="kk"):
        return {"word": word, "pos": pos, "lang_code": lang, "senses": senses}

    entries = [
        {"title": "бет", "redirect": "бала"},
        {**entry("бала", "noun", {"glosses": ["child"]}), "forms": ["балалар"] * 10_000},
        entry("алма", "noun", {"tags": ["form-of"], "form_of": [{"word": "алу"}]}, {"tags": ["no-gloss"]}),
        entry("балалар", "noun", {"form_of": [{"word": "бала"}]}),
        entry("км", "noun", {"tags": ["abbreviation", "alt-of"]}),
        entry("кітеп", "noun", {"tags": ["misspelling", "alt-of"]}),
        entry("жалап", "noun", {"tags": ["vulgar", "archaic"]}),
        entry("ертіс", "name", {}),
        entry("үшін", "postp", {}),
        entry("лар", "suffix", {}),
        entry("дом", "noun", {}, lang="ru"),
    ]
    report, lexicon = build("\n".join(map(json.dumps, entries)))
    assert list(lexicon) == ["алма", "бала", "жалап"]
    reasons = "unlabelled inflected abbreviation inactive proper_noun function_word not_a_word other_language"
    assert report.dropped == dict.fromkeys(reasons.split(), 1)
    assert (lexicon.lookup("бала").gloss_en, lexicon.lookup("бала").gloss_by) == ("child", "Wiktionary")
    assert (lexicon.lookup("жалап").vulgar, lexicon.lookup("жалап").tier) == (True, "rare")
    assert lexicon.lookup("дом").reason == "unknown"


def test_columns_by_title_and_by_number(build):
    table = "Тізім\nТүбір;Мысал;Тип;Бар ма\nбала;балалар;сущ;иә\nқала;қалада;сущ;жоқ"
    assert list(build(table, columns={"word": "түбір", "active": "Бар ма"})[1]) == ["бала"]
    assert list(build("бала,ата,noun\nқала,ана,noun", columns={"word": "2"})[1]) == ["ана", "ата"]
    for columns, cause in [
        ({"word": "Лемма"}, "no column “Лемма”"),
        ({"sort": "1"}, "not one of"),
        ({"pos": "0"}, "from 1"),
        ({"pos": "9"}, "no column “9”"),
    ]:
        with pytest.raises(InputError, match=cause):
            build(table, columns=columns)


def test_a_folder_of_many_formats_and_standard_input(write, dilmar):
    write("raw/a.json", '[["бала", "noun"]]')
    write("raw/b.lexc", "қала:қала N1 ;")
    write("raw/c.xlsx", workbook(one=[["дала", "noun"]]))
    write("raw/d.xlsx", "ата,noun")
    build_lexicon("raw", "out.sqlite")
    assert list(Lexicon("out.sqlite")) == ["ата", "бала", "дала", "қала"]
    assert dilmar("lexicon", "build", "-", "--format", "lexc", "--json", stdin="ана N1 ;").json["playable"] == 1
