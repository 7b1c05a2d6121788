"""search, export, scan, audit, stats and diff."""

import csv
from pathlib import Path

import pytest

from dilmar import Lexicon
from pipeline import build_lexicon

TABLE = """word,pos,tier,vulgar,gloss_ru,gloss_en,gloss_by
бала,noun,common,,ребёнок,child,model
балалық,"noun,adj",standard,,детство,childhood,model
қала,"noun,verb",common,,город,"town, city",model
ат,noun,common,,"лошадь, имя","horse, name",
көк,adj,common,,=1+1,blue\x1b[0m,
жалап,noun,rare,1
келу,verb
=cmd(),noun
"""


@pytest.fixture
def run(dilmar, build):
    _, lexicon = build(TABLE)
    return lambda *arguments, **options: dilmar("lexicon", *arguments, words=lexicon, **options)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["?ала"], "бала қала"),
        (["БАЛ*"], "бала балалық"),
        (["[қк]*"], "көк қала"),
        (["a."], "ат"),
        (["[^қ]ала"], "бала"),
        (["--prefix", "бал", "--ending=-лық"], "балалық"),
        (["--length", "2-3"], "ат көк"),
        (["--length", "5+", "--no-vulgar"], "балалық"),
        (["--length", "4", "--pos", "етістік"], "қала"),
        (["--pos", "adj", "--tier", "common,rare"], "көк"),
        (["--gloss", "Horses"], "ат"),
        (["--gloss", "РЕБЕНОК"], "бала"),
        (["--gloss", "child*"], "бала балалық"),
        (["--gloss", "city town"], "қала"),
        (["--gloss", 'city" OR "horse'], ""),
        (["--gloss", "*"], ""),
        (["[(%"], ""),
    ],
)
def test_search(run, options, words):
    found = run("search", *options, "--json", status=0 if words else 1).json
    assert [entry["word"] for entry in found] == words.split()
    assert run("export", *options).stdout.split() == words.split()


@pytest.mark.parametrize("options", [["--length", "x"], ["--length", "6-4"], ["--pos", "thing"], ["--tier", "top"]])
def test_a_bad_filter_is_named(run, options):
    assert f"“{options[1]}”" in run("search", *options, status=2).stderr


def test_a_gloss_is_shown_as_text_and_marked_if_a_model_wrote_it(run):
    assert run("check", "бала").stdout == "бала: plays (noun): child / ребёнок [common, table.csv:2]\n"
    assert "model-written" in run("search", "бала").stderr
    assert "model-written" not in run("search", "ат").stderr
    assert "\x1b" not in run("search", "көк").stdout + run("check", "көк").stdout


@pytest.mark.parametrize("name", ["words.csv", "words.json"])
def test_an_export_builds_the_same_lexicon(run, name):
    run("export", "--out", name)
    build_lexicon(name, "again.sqlite")
    again, first = (
        [e for e in Lexicon(path).entries() if e.word != "көк"] for path in ("again.sqlite", "built.sqlite")
    )
    assert again == first


def test_a_csv_opens_in_excel_and_runs_no_formula(run):
    run("export", "көк", "--out", "words.csv")
    assert Path("words.csv").read_bytes().startswith(b"\xef\xbb\xbfword,")
    assert ",'=1+1," in Path("words.csv").read_text("utf-8")
    assert list(csv.reader(run("export", "--dropped", "--format", "csv").stdout.splitlines()))[1:] == [
        ["келу", "келу", "verb", "verb", "table.csv", "8"],
        ["'=cmd()", "'=cmd()", "noun", "bad_characters", "table.csv", "9"],
    ]


def test_dropped_rows_by_reason(run):
    assert run("export", "--reason", "verb").stdout == "келу\tverb\ttable.csv:8\n"
    assert [row["line"] for row in run("export", "--dropped", "--json").json] == [8, 9]


def test_an_export_replaces_a_file_only_by_force(run):
    assert "--force" in run("export", "--out", "built.sqlite", status=2).stderr
    assert len(Lexicon("built.sqlite")) == 6
    run("export", "ат", "--out", "table.csv", "--force")
    assert run("check", "--file", "table.csv", "--json").json[0]["word"] == "ат"
    assert ".csv" in run("export", "--out", "words.xlsx", status=2).stderr


def test_scan(run, write):
    text = "Бала қалаға келді. Зерт-\nхана, зертханада; ЗЕРТХАНАЛАР!\n5-ші ат-көк, a web сай\u00adт в 2026"
    result = run("scan", write("texts/one.txt", text).parent, "--json").json
    assert {kind: counts["words"] for kind, counts in result["kinds"].items()} == {
        "playable": 3,
        "inflected": 1,
        "refused": 1,
        "unknown": 4,
    }
    assert (result["words"], result["coverage"]) == (9, pytest.approx(5 / 9))
    assert [(word["word"], word["count"], word["forms"]) for word in result["unknown"]] == [
        ("зертхана", 3, ["зертханада", "зертханалар"]),
        ("сайт", 1, []),
    ]


def test_a_scan_can_be_labelled_and_fed_back(run, write):
    table = run("scan", "-", stdin="бала " * 20_000 + "зертхана зызыз").stdout
    labelled = write("new.tsv", table.replace("зертхана\t", "зертхана\tnoun"))
    report = build_lexicon(["table.csv", labelled], "more.sqlite")
    assert (report.playable, report.dropped["unlabelled"], [n.code for n in report.notices]) == (
        7,
        1,
        ["bad_characters"],
    )
    assert "--force" in run("scan", "-", "--out", labelled, stdin="сөз", status=2).stderr
    assert "no Kazakh words" in run("scan", "-", stdin="sálem", status=2).stderr


def test_audit(dilmar, build, write):
    words = "бала балам бару келген ахметов су кітап"
    _, lexicon = build("бар,verb\nкелу,verb\n" + "".join(f"{word},noun\n" for word in words.split()))
    seen = write("web.txt", "балам бару кітабы")
    flags = dilmar("lexicon", "audit", "--seen", seen, "--json", words=lexicon).json
    assert [tuple(flag.values()) for flag in flags] == [
        ("ахметов", "surname", None),
        ("балам", "inflection", "бала"),
        ("бару", "infinitive", "бар"),
        ("келген", "verb_form", "келу"),
        ("су", "unseen", None),
    ]


def test_stats(run):
    stats = run("stats", "--json").json
    assert (stats["playable"], stats["glossed"], stats["vulgar"]) == (6, 5, 1)
    assert stats["by_length"] == {"2": 1, "3": 1, "4": 2, "5": 1, "7": 1}
    assert (stats["by_pos"], stats["dropped"]) == ({"noun": 5, "adjective": 2}, {"verb": 1, "bad_characters": 1})
    assert f"  common    4  {'█' * 40}\n  standard  1  {'█' * 10}\n" in run("stats").stdout


def test_diff(run, write):
    changes = write("changes.csv", "word,pos,tier\nбала,,rare\nқала,verb\nата,noun")
    build_lexicon("table.csv", "new.sqlite", corrections=changes)
    assert run("diff", "built.sqlite", "new.sqlite").stdout.splitlines() == [
        "+ ата (noun)",
        "- қала (it is a verb)",
        "~ бала (tier: common → rare)",
        "Added: 1. Removed: 1. Relabelled: 1.",
    ]
    same = run("diff", "new.sqlite", "new.sqlite", "--json").json
    assert same == {"added": [], "removed": [], "reasons": {}, "changed": []}
