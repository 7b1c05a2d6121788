"""One reader serves a build, `check --file`, `add --file` and `--starts`."""

import csv
from pathlib import Path

import pytest

WORDS = ["ғалам", "қалақ", "қалам", "балақ"]
LISTS = [
    "ғалам, қалақ\nқалам, балақ\n",
    "ғалам,қалақ,қалам,балақ",
    "ғалам; қалақ;\nқалам; балақ.",
    "ғалам\tқалақ\tқалам\nбалақ",
    "1. ғалам\n2) қалақ\n3.қалам\n4 балақ",
    "- ғалам\n• қалақ\nқалам\n* балақ",
    "ғалам - мир, вселенная\nқалақ – лопатка\nқалам — pen\nбалақ",
    "1. ғалам - мир\n2. қалақ - зат есім\n3. қалам, балақ",
    "ғалам\nқалақ\nқалам\nбалақ - штанина",
    "word count\nғалам 9\nқалақ 8\nқалам 7\nбалақ 6",
    "count;сөз;ескерту\n1;ғалам;\n2;қалақ;үлкен\n3;қалам;\n4;балақ;",
    '["ғалам", "қалақ", "қалам", "балақ"]',
]


@pytest.fixture
def starts(dilmar):
    def run(file):
        result = dilmar("simulate", "greedy", "random", "--games", 8, "--starts", file, "--out", "run")
        return [row["start"] for row in csv.DictReader(Path("run/results.csv").read_text("utf-8").splitlines())][
            ::2
        ], result.stderr

    return run


@pytest.mark.parametrize("content", LISTS)
def test_every_command_reads_the_same_words(dilmar, build, starts, content):
    report, built = build(content)
    assert (sorted(built), report.notices) == (sorted(WORDS), [])
    assert starts("table.csv")[0] == WORDS
    for command in ("check", "add", "remove"):
        assert [entry["word"] for entry in dilmar("lexicon", command, "--file", "table.csv", "--json").json] == WORDS


def test_what_follows_a_dash_is_the_gloss(build):
    lexicon = build("қалам - ручка, перо\nбала — child")[1]
    assert (lexicon.lookup("қалам").gloss_ru, lexicon.lookup("бала").gloss_en) == ("ручка, перо", "child")


@pytest.mark.parametrize(
    "content",
    ["ғалам, вселенная\nқалам, ручка", "ғалам,ғаламдар,ғаламға\nқалам,қаламы,қаламда", "ғалам\tәлем\nқалам\tқұрал"],
)
def test_translations_and_forms_are_not_words_and_leaving_them_is_said(dilmar, write, starts, content):
    checked = dilmar("lexicon", "check", "--file", write("list.txt", content), "--json")
    assert [entry["word"] for entry in checked.json] == ["ғалам", "қалам"]
    for warnings in (checked.stderr, starts("list.txt")[1]):
        assert "list.txt, line 1: Text in cells that were not read" in warnings


def test_a_line_that_is_taken_for_a_title_is_named(write, starts):
    words, warnings = starts(write("list.txt", "ғалам қалақ\nқалам"))
    assert (set(words), "line 1: “ғалам қалақ” is taken for a title" in warnings) == ({"қалам"}, True)


def test_a_word_that_could_never_be_added_is_placed(dilmar, write):
    assert "list.txt, line 2" in dilmar("lexicon", "add", "--file", write("list.txt", "сайт\nата-ана"), status=2).stderr
