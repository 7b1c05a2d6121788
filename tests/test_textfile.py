import pytest

from dilmar import InputError
from dilmar.support import read_lines
from dilmar.support.textfile import MAX_LINE

WORDS = ["әке", "", "ғалам", "таң", "ұл"]


@pytest.fixture
def read(write):
    return lambda content, encoding=None: [line for _, line in read_lines(write("file", content), encoding)]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "kz1048", "ptcp154"])
def test_encodings_and_line_ends(read, encoding, line_end):
    assert read(line_end.join(WORDS).encode(encoding)) == WORDS


@pytest.mark.parametrize("encoding", ["kz1048", "ptcp154"])
@pytest.mark.parametrize("word", ["әке", "аға", "қала", "ғалам", "мәре"])
def test_one_word_tells_the_old_code_pages_apart(read, encoding, word):
    assert read(word.encode(encoding)) == [word]


def test_a_named_encoding_overrides_the_guess(read):
    content = "қала".encode("ptcp154")
    assert read(content, "latin-1") == [content.decode("latin-1")]
    assert read(content, "ptcp154") == ["қала"]
    with pytest.raises(InputError, match="no encoding named"):
        read(content, "kazakh")


def test_cp1251_is_named_when_it_has_lost_letters(read):
    assert read("кітап\nбала".encode("cp1251")) == ["кітап", "бала"]
    with pytest.raises(InputError, match="line 2: The file was saved as cp1251"):
        read("бала\nқалам".encode("cp1251", "replace"))


def test_a_bad_byte_is_placed_however_late_it_comes(read):
    with pytest.raises(InputError, match="line 50001: This is not utf-8"):
        read("бала\n".encode() * 50_000 + b"\xe1\xe0")


@pytest.mark.parametrize(
    ("content", "kind"),
    [(b"\x89PNG\r\n\x1a\n", "picture"), (b"SQLite format 3\0", "lexicon"), (b"PK\3\4", "office"), (bytes(9), "binary")],
)
def test_the_wrong_kind_of_file_is_named(read, content, kind):
    with pytest.raises(InputError, match=kind):
        read(content)


def test_the_limit_on_a_line(read):
    assert read("а" * MAX_LINE + "\r\nб") == ["а" * MAX_LINE, "б"]
    with pytest.raises(InputError, match="line 2: A line may have at most 65536"):
        read("б\n" + "а" * (MAX_LINE + 1))


@pytest.mark.parametrize(("path", "cause"), [("missing", "no such file"), (".", "Cannot read it")])
def test_a_file_that_cannot_be_opened(path, cause):
    with pytest.raises(InputError, match=cause):
        list(read_lines(path))
