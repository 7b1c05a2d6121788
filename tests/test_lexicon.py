"""Opening a lexicon file, and the bundled one."""

import inspect
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from dilmar import InputError, Lexicon
from dilmar.lexicon import labels
from dilmar.support import Progress, cache_folder
from pipeline import build_lexicon, sources
from pipeline import bundled as first_run


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ("PRAGMA user_version = 3", "newer_format"),
        ("PRAGMA application_id = 0", "not_a_lexicon"),
        ("DROP TABLE words", "damaged_lexicon"),
        ("DELETE FROM words WHERE word = 'бала'", "damaged_lexicon"),
    ],
)
def test_a_lexicon_that_cannot_be_trusted(lexicon, change, code):
    path = shutil.copy(lexicon.path, "changed.sqlite")
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(change)
    with pytest.raises(InputError, match=r"changed\.sqlite") as error:
        Lexicon(path)
    assert error.value.code == code


def test_a_truncated_or_missing_file(lexicon, write):
    with pytest.raises(InputError, match="damaged"):
        Lexicon(write("half.sqlite", lexicon.path.read_bytes()[:5000]))
    with pytest.raises(InputError, match="no such file"):
        Lexicon("missing.sqlite")
    assert not Path("missing.sqlite").exists()


def test_a_path_with_awkward_characters(lexicon, write):
    assert len(Lexicon(write("менің қалтам/#1 100%.sqlite", lexicon.path.read_bytes()))) == len(lexicon)


class TestFirstRun:
    @pytest.fixture(autouse=True)
    def small_bundle(self, write, monkeypatch):
        raw = write("raw/words.csv", "бала,noun").parent.absolute()
        monkeypatch.setattr(sources, "BUNDLED", raw)
        monkeypatch.setattr(first_run, "BUNDLED", raw)
        monkeypatch.setattr(first_run, "CHECKOUT", Path.cwd())

    def open(self):
        notices, progress = [], Progress()
        progress.warn = notices.append
        return list(first_run.open_bundled(progress)), len(notices)

    def test_it_builds_once_and_again_when_the_tables_change(self, write):
        assert self.open() == (["бала"], 1)
        assert self.open() == (["бала"], 0)
        for word in ("ата", "ана", "апа", "аға"):
            write("raw/words.csv", f"{word},noun")
            assert self.open() == ([word], 1)
        assert len(list(cache_folder().iterdir())) == 3

    def test_it_builds_again_when_the_rules_of_words_change(self, write, monkeypatch):
        assert Path(inspect.getfile(labels)).is_relative_to(sources.CODE[1])
        monkeypatch.setattr(sources, "CODE", (sources.CODE[0], shutil.copytree(sources.CODE[1], Path("dilmar"))))
        assert [self.open()[1] for _ in range(2)] == [1, 0]
        rules = Path("dilmar/lexicon/labels.py")
        write(rules, rules.read_text("utf-8").replace('"adverb": Text("adverb"),', ""))
        assert self.open()[1] == 1

    def test_a_damaged_cache_is_built_again(self):
        self.open()
        next(cache_folder().iterdir()).write_text("damaged")
        assert self.open() == (["бала"], 1)

    def test_a_clone_uses_its_own_build_unless_that_is_of_other_words(self, write):
        build_lexicon("raw", first_run.BUILT)
        assert self.open() == (["бала"], 0)
        build_lexicon(write("mine.csv", "қала,noun"), first_run.BUILT)
        assert self.open() == (["бала"], 1)

    def test_it_works_with_a_home_that_cannot_be_written(self, write):
        write("home", "a file in the way")
        assert self.open() == (["бала"], 2)


def test_the_bundled_tables_are_clean():
    report = build_lexicon(sources.BUNDLED, "bundled.sqlite")
    assert report.notices == []
    lexicon = Lexicon("bundled.sqlite")
    assert len(lexicon) >= 30_000
    assert not report.dropped.keys() & {"unlabelled", "bad_characters"}
    entries = lexicon.entries()
    assert [entry.word for entry in entries if not entry.tier] == []
    common = [entry for entry in entries if entry.tier == "common"]
    assert [e.word for e in common if not (e.gloss_ru and e.gloss_en and e.gloss_by == "model")] == []


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("жазу оқу ашу су тау қой жаз ат алма сусыз таулы бірге айтыс арман әттең тарс банк театр", None),
        ("сайлау балалық жұмысшы қысқы бесінші бірден қорған болат жұлдыз компьютер осылай найман", None),
        ("пошта банан компания энергия хаттама зертхана дәрумен қызанақ мақтаныш өткел альбом сайт мүлдем", None),
        ("бару беру білу кел отыр барып келген алатын", "verb"),
        ("біз кім бұл", "pronoun"),
        ("және үшін", "function_word"),
        ("үйім балалар қалада балаларға", "inflected"),
        ("ақш ксро", "abbreviation"),
        ("айжан алматы ертіс ахметов", "proper_noun"),
        ("лмеу рлес", "not_a_word"),
    ],
)
def test_bundled_verdicts(bundled, words, reason):
    assert {word: bundled.lookup(word).reason for word in words.split()} == dict.fromkeys(words.split(), reason)
