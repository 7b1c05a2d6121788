"""Dictionaries and corpora in the shapes in which they are published."""

import gzip
import io
import json
from pathlib import Path

import openpyxl
import pytest
from conftest import DATA

from dilmar import InputError, Lexicon
from pipeline import build_lexicon


def glosses(lexicon):
    return {entry.word: entry.glosses for entry in lexicon.entries()}


def test_a_treebank_gives_its_lemmas(build):
    tokens = [
        "1-2\tДалада\t_\t_\t_\t_",
        "1\tДалада\tдала\tNOUN\tn\tCase=Loc",
        "2\tаттар\tат\tNOUN\tn\tNumber=Plur",
        "3\tжүр\tжүр\tVERB\tv\t_",
        "4\tАҚШ\tАҚШ\tNOUN\tabbr\tAbbr=Yes",
        "5\t.\t.\tPUNCT\tsent\t_",
    ]
    report, lexicon = build("# text = Далада аттар жүр.\n" + "".join(f"{token}\t0\troot\t_\t_\n" for token in tokens))
    assert (list(lexicon), report.dropped) == (["ат", "дала"], {"verb": 1, "abbreviation": 1})


@pytest.mark.parametrize("between", ["==", "=", " = ", ": ", " :: ", " -> ", " → ", "—", " ~ ", " "])
def test_a_word_and_its_meaning_after_any_separator(build, between):
    pairs = {"Қалам": "ручка, перо", "ғалам": "вселенная", "әлі": "ещё", "қалақ": "лопатка"}
    _, lexicon = build("".join(f"{word}{between}{gloss}\n" for word, gloss in pairs.items()))
    assert glosses(lexicon) == {word.lower(): {"ru": gloss} for word, gloss in pairs.items()}


def test_a_meaning_in_brackets_or_in_two_scripts(build):
    assert glosses(build("дала (степь)\nат (конь)")[1]) == {"ат": {"ru": "конь"}, "дала": {"ru": "степь"}}
    assert glosses(build("дала open country 草原\n\nат horse 马")[1]) == {
        "ат": {"en": "horse"},
        "дала": {"en": "open country"},
    }


def test_a_tab_dictionary(build):
    report, lexicon = build(
        "##name\tKazakh-English\n"
        "қой|qoi|қойлар\t<i>verb</i><br><ol><li>to put</li></ol>"
        "<i>noun</i><br><ol><li>sheep &amp; ram</li><li>ewe</li></ol>\n"
        "сан\t<i>noun</i><ol><li>number</li></ol>\n"
        "аттар\t<i>noun</i><ol><li>nominative plural of <i>ат</i></li></ol>\n"
        "дала|далалар\t<b>open</b> country\n"
    )
    assert glosses(lexicon) == {"дала": {"en": "open country"}, "қой": {"en": "sheep & ram"}, "сан": {"en": "number"}}
    assert report.dropped == {"verb": 1, "inflected": 1}


@pytest.mark.parametrize(
    ("entries", "gloss"),
    [
        ('<e lm="көл"><i>көл</i><par n="үй__n"/></e>\n<e lm="кел"><i>кел</i><par n="V-IV"/></e>', {}),
        (
            '<e><p><l>lake<s n="n"/></l>\n<r>көл<s n="n"/></r></p></e>'
            '<e><p><l>come<b/>in</l><r>кір<s n="v"/></r></p></e>',
            {"en": "lake"},
        ),
        (
            '<e><p><l>көл<s n="n"/></l><r>озеро<s n="n"/></r></p></e><e><re>[0-9]+</re></e>'
            '<e><i>Әли<s n="np"/></i></e>',
            {"ru": "озеро"},
        ),
    ],
)
def test_an_apertium_dix(build, entries, gloss):
    paradigms = '<pardefs><pardef n="үй__n"><e><p><l>лер</l><r><s n="n"/></r></p></e></pardef></pardefs>'
    report, lexicon = build(f'<?xml version="1.0"?>\n<dictionary>{paradigms}<section>{entries}</section></dictionary>')
    assert (glosses(lexicon), report.read) == ({"көл": gloss}, 2)
    with pytest.raises(InputError, match="line 2: This is not valid XML"):
        build("<dictionary>\n<section></dictionary>")


def test_apertiums_classes_and_lexcs_syntax(build):
    assert list(build("көл,N1\nкел,V-IV\nкөк,A1\nкөзі,N-COMPOUND-PX")[1]) == ["көк", "көл"]
    _, lexicon = build('LEXICON Root\nкөл : көл\n  N1 ; ! "Dir/LR" "lake"\n< к ө к > A1 ;\n<{тау}> N1 ; ! "Use/MT"')
    assert glosses(lexicon) == {"көк": {}, "көл": {"en": "lake"}, "тау": {}}


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize(
    "document",
    [
        {"authors": ["A"], "түбірлер": ["дала", "ат"]},
        {"v": 2, "dict": {"list": [{"lemma": "дала"}, {"lemma": "ат"}]}},
        {"counts": {"дала": 5, "ат": 3}},
    ],
)
def test_json_under_any_one_key(build, document, indent):
    assert list(build(json.dumps(document, indent=indent))[1]) == ["ат", "дала"]


def test_json_with_two_lists_is_not_guessed_at(build):
    with pytest.raises(InputError, match="one list in it"):
        build('{"nouns": ["дала"], "verbs": ["кел"]}')


def test_gzip(write):
    packed = gzip.compress("LEXICON Root\nкөл N1 ;\n".encode())
    assert build_lexicon(write("raw/words.lexc.gz", packed).parent, "out").playable == 1
    with pytest.raises(InputError, match="Cannot read it"):
        build_lexicon(write("cut.txt.gz", packed[:-12]), "out")


def test_the_flags_of_hunspell(write):
    write("kk.aff", "FLAG long\nFORBIDDENWORD !!\nNEEDAFFIX Xx\n")
    build_lexicon(write("kk.dic", "3\nкөл/AxX! po:noun\nкол/Aa!! po:noun\nкөл/Xx\nорн/Xx po:noun"), "out")
    assert list(Lexicon("out")) == ["көл"]


def test_an_error_cell_is_not_an_empty_one(build):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in (["word", "pos", "active"], ["көл", "noun", "#REF!"], ["тау", "noun", 1]):
        book.active.append(row)
    book.save(content)
    report, lexicon = build(content.getvalue())
    assert (list(lexicon), [(notice.code, notice.line) for notice in report.notices]) == (
        ["тау"],
        [("unknown_active", 2)],
    )


def test_a_quoted_cell_keeps_its_blank_and_commented_lines(build):
    assert build('word,pos,gloss_en\nкөл,noun,"a\n\n# lake"\nтау,noun,hill')[1].lookup("көл").gloss_en == "a\n\n# lake"


def test_wiktionarys_derived_words_play_and_its_glosses_keep_their_language(build):
    entries = [
        {
            "word": "етікші",
            "pos": "noun",
            "senses": [{"glosses": ["сапожник"], "tags": ["agent", "form-of"], "form_of": [{}]}],
        },
        {"word": "етіктер", "pos": "noun", "senses": [{"tags": ["form-of", "plural"]}]},
    ]
    assert glosses(build("\n".join(map(json.dumps, entries)))[1]) == {"етікші": {"ru": "сапожник"}}


@pytest.mark.parametrize(
    ("content", "seems"),
    [
        ("<words>\n<w>көл</w>\n<w>тау</w>\nдала\n</words>", "line 1: .*XML"),
        ("дала\nINSERT INTO w VALUES ('көл');\nINSERT INTO w VALUES ('тау');", "line 2: .*SQL"),
        ("дала\nköl\ntau\nqala", "line 2: .*Latin"),
        ("озеро=көл\nгород=қала\nручка=қалам\nмир=әлем\nстепь=дала", "line 1: .*--column word=2"),
    ],
)
def test_a_misread_source_stops_the_build(build, content, seems):
    with pytest.raises(InputError, match=seems) as raised:
        build(content)
    assert (raised.value.code, Path("built.sqlite").exists()) == ("misread", False)


def test_a_build_says_how_it_read_its_table(dilmar, write):
    table = write("t.csv", "озеро;көл;сущ\nгород;қала;сущ\nмир;әлем;сущ")
    assert (
        "t.csv: read word ← 2, pos ← 3\n  көл, қала, әлем\n" in dilmar("lexicon", "build", table, "--out", "o").stdout
    )


def test_capitals_can_be_ignored(dilmar, write):
    build = ("lexicon", "build", write("t.csv", "көл,noun\nТау,noun"), "--out", "o", "--json")
    assert (dilmar(*build).json["playable"], dilmar(*build, "--ignore-capitals").json["playable"]) == (1, 2)


def test_a_gloss_keeps_the_credit_of_its_source(write):
    build_lexicon(
        [
            write("a.csv", "word,pos,gloss_en,gloss_by\nкөл,noun,lake,model"),
            write("Sozdik.csv", "word,gloss_ru\nкөл,озеро"),
        ],
        "o",
    )
    assert Lexicon("o").lookup("көл").gloss_by == "Sozdik.csv + model"


@pytest.mark.parametrize("old", [DATA / "format-1/lexicon.sqlite", DATA / "format-2/lexicon.sqlite"])
def test_a_built_lexicon_is_a_source(old):
    build_lexicon(old, "again.sqlite")
    before, after = Lexicon(old), Lexicon("again.sqlite")
    assert after.entries() == before.entries()
    assert [after.lookup(word).reason for word in ("сал", "шала", "ақш")] == [
        before.lookup(word).reason for word in ("сал", "шала", "ақш")
    ]


@pytest.mark.parametrize(
    "counts",
    [
        "көлге 700\nкөл 200\nтау 90\nбұлақ 5\nқала 1",
        "rank,word,freq\n1,көл,900\n2,тау,90\n3,бұлақ,5",
        "    900 көл\n     90 тау\n      5 бұлақ",
    ],
)
def test_a_frequency_list_sets_the_tiers_that_are_missing(build, write, counts):
    _, lexicon = build(
        "word,pos,tier\nкөл,n,\nтау,n,\nбұлақ,n,\nсай,n,\nқала,n,common", frequencies=write("f.txt", counts)
    )
    assert list(map(lexicon.tier, ("көл", "тау", "бұлақ", "сай", "қала"))) == [
        "common",
        "standard",
        "rare",
        "rare",
        "common",
    ]


def test_a_gloss_with_a_latin_word_in_it_and_one_in_json(build):
    _, lexicon = build("қалам - ручка USB\nбала - child (ребёнок)\n")
    assert glosses(lexicon) == {"қалам": {"ru": "ручка USB"}, "бала": {"en": "child (ребёнок)"}}
    _, lexicon = build('{"қалам": "ручка", "бала": "child"}')
    assert glosses(lexicon) == {"қалам": {"ru": "ручка"}, "бала": {"en": "child"}}


def test_frequencies_come_before_borrowed_tiers(build, write):
    _, lexicon = build("бала\nбалақ\n", frequencies=write("counts.txt", "балақ 500\nбала 1\n"))
    assert (lexicon.tier("балақ"), lexicon.tier("бала")) == ("common", "rare")
