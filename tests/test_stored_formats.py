"""Files as a release wrote them. Never write them again: a new format gets a new folder beside the old."""

import shutil
from pathlib import Path

from conftest import DATA

from dilmar import Entry, Game, Lexicon
from dilmar.lexicon import read_personal
from dilmar.support import personal_file
from dilmar.wordtools import Filter, search_words

FORMAT_1, FORMAT_2 = DATA / "format-1", DATA / "format-2"


def test_lexicon_format_1():
    lexicon = Lexicon(FORMAT_1 / "lexicon.sqlite")
    assert (len(lexicon), lexicon.fingerprint) == (22, "e5a91151")
    assert lexicon.lookup("қала") == Entry("қала", True, ("noun", "verb"), None, "common", False)
    assert [entry.word for entry in search_words(lexicon, Filter(gloss="child"))] == ["бала"]
    assert (lexicon.lookup("сал").reason, lexicon.withheld) == ("verb", {"жалап"})
    assert str(Game(lexicon, "қалам").legal_moves()[0]) == "d2=б балақ d2-d3-c3-b3-a3"


def test_save_format_1(dilmar):
    shutil.copy(FORMAT_1 / "save.dilmar", "save.dilmar")
    shown = dilmar("play", "--resume", "save.dilmar", stdin="").stdout
    assert "Opponent: greedy" in shown
    assert "You 4 : 6 Dilmar bot" in shown


def test_match_folder_format_1(dilmar):
    shutil.copytree(FORMAT_1 / "match", "match")
    assert len(dilmar("replay", "match", "--json").json["games"]) == 2
    before = Path("match/results.csv").read_text("utf-8")
    lexicon = Lexicon(FORMAT_1 / "lexicon.sqlite")
    dilmar("simulate", "greedy", "random", "--games", 4, "--seed", 1, "--out", "match", words=lexicon)
    assert Path("match/results.csv").read_text("utf-8").startswith(before)
    assert len(dilmar("replay", "match", "--json", words=lexicon).json["games"]) == 4


def test_a_finished_match_gives_its_report_under_other_words_but_is_not_extended(dilmar, bundled):
    shutil.copytree(FORMAT_1 / "match", "match")
    match = ("simulate", "greedy", "random", "--seed", 1, "--out", "match", "--json", "--games")
    totals = dilmar(*match, 2, words=bundled).json
    assert (totals["games"], totals["lexicon"]) == (2, "e5a91151")
    assert dilmar(*match, 4, words=bundled, status=2).json["error"]["code"] == "folder_in_use"
    assert "greedy" in Path("match/report.html").read_text("utf-8")
    for name in ("games.dilmar", "results.csv"):
        assert Path("match", name).read_bytes() == (FORMAT_1 / "match" / name).read_bytes()


def test_a_finished_match_outlives_its_own_start_words(dilmar, write):
    match = ("simulate", "greedy", "random", "--games", 2, "--starts", write("starts.txt", "ғалам"), "--out", "run")
    dilmar(*match)
    dilmar("lexicon", "remove", "ғалам")
    dilmar(*match)


def test_personal_list_format_1():
    lexicon = Lexicon(FORMAT_1 / "lexicon.sqlite", personal=FORMAT_1 / "personal.tsv")
    assert lexicon.lookup("сайт") == Entry("сайт", True, ("noun", "adjective"), None, "rare", True, personal=True)
    assert "бала" not in lexicon


def test_a_personal_list_of_format_1_keeps_its_rows_when_it_is_changed(dilmar, write):
    write(personal_file(), (FORMAT_1 / "personal.tsv").read_bytes())
    dilmar("lexicon", "add", "блог")
    now, before = ([row[:-1] for row in read_personal(path)] for path in (personal_file(), FORMAT_1 / "personal.tsv"))
    assert now[:-1] == before


def test_lexicon_and_personal_list_format_2():
    lexicon = Lexicon(FORMAT_2 / "lexicon.sqlite", personal=FORMAT_2 / "personal.tsv")
    assert (lexicon.lookup("қалам").gloss_kk, lexicon.lookup("сайт").gloss_kk) == ("жазу құралы", "ғаламтор беті")
    assert lexicon.withheld == {"ғалам", "сайт"}
    assert str(Game(lexicon, "қалам").legal_moves()[0]) == "b2=ғ ғалам b2-b3-c3-d3-e3"
