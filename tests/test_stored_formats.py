"""Files as a release wrote them. Never write them again: a new format gets a new folder beside the old."""

import shutil
from pathlib import Path

from conftest import DATA

from dilmar import Entry, Game, Lexicon
from dilmar.wordtools import Filter, search_words

FORMAT_1 = DATA / "format-1"


def test_lexicon_format_1():
    lexicon = Lexicon(FORMAT_1 / "lexicon.sqlite")
    assert (len(lexicon), lexicon.fingerprint) == (22, "e5a91151")
    assert lexicon.lookup("қала") == Entry("қала", True, ("noun", "verb"), None, "common", False)
    assert [entry.word for entry in search_words(lexicon, Filter(gloss="child"))] == ["бала"]
    assert lexicon.lookup("сал").reason == "verb"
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


def test_personal_list_format_1():
    lexicon = Lexicon(FORMAT_1 / "lexicon.sqlite", personal=FORMAT_1 / "personal.tsv")
    assert lexicon.lookup("сайт") == Entry("сайт", True, ("noun", "adjective"), None, "rare", True, personal=True)
    assert "бала" not in lexicon
