"""What every room needs: messages, errors, text files, atomic writes and worker processes."""

from dilmar.support.atomic import replacing, write_text
from dilmar.support.chance import pick, shuffled
from dilmar.support.children import Child
from dilmar.support.delimited import split_row, wrapped_row
from dilmar.support.errors import DilmarError, InputError, newer_format, not_one_of, os_cause, unreadable, unwritable
from dilmar.support.folders import (
    cache_folder,
    personal_file,
    saves_folder,
    seats_folder,
    served_folder,
    solved_puzzles_file,
)
from dilmar.support.parallel import in_order, usable_cores
from dilmar.support.preferences import preference, remember
from dilmar.support.progress import QUIET, Progress
from dilmar.support.text import (
    ENGLISH,
    Joined,
    Language,
    Plural,
    Text,
    clip,
    from_no_formula,
    located,
    no_formula,
    printable,
    shell_word,
)
from dilmar.support.textfile import GZIP, MAX_LINE, OWN_ENCODING, STANDARD_INPUT, NotTextError, read_lines, too_large
from dilmar.support.workbook import WORKBOOKS, Sheet, read_sheets

__all__ = [
    "ENGLISH",
    "GZIP",
    "MAX_LINE",
    "OWN_ENCODING",
    "QUIET",
    "STANDARD_INPUT",
    "WORKBOOKS",
    "Child",
    "DilmarError",
    "InputError",
    "Joined",
    "Language",
    "NotTextError",
    "Plural",
    "Progress",
    "Sheet",
    "Text",
    "cache_folder",
    "clip",
    "from_no_formula",
    "in_order",
    "located",
    "newer_format",
    "no_formula",
    "not_one_of",
    "os_cause",
    "personal_file",
    "pick",
    "preference",
    "printable",
    "read_lines",
    "read_sheets",
    "remember",
    "replacing",
    "saves_folder",
    "seats_folder",
    "served_folder",
    "shell_word",
    "shuffled",
    "solved_puzzles_file",
    "split_row",
    "too_large",
    "unreadable",
    "unwritable",
    "usable_cores",
    "wrapped_row",
    "write_text",
]
