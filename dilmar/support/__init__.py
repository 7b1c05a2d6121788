"""What every room needs: messages, errors, text files, atomic writes and worker processes."""

from dilmar.support.atomic import replacing, write_text
from dilmar.support.chance import pick, shuffled
from dilmar.support.encoding import OFFICE_MAGIC
from dilmar.support.errors import DilmarError, InputError, newer_format, not_one_of, os_cause, unreadable, unwritable
from dilmar.support.folders import cache_folder, personal_file, saves_folder
from dilmar.support.parallel import in_order, usable_cores
from dilmar.support.text import Text, clip, located, no_formula, printable
from dilmar.support.textfile import STANDARD_INPUT, read_lines, too_large

__all__ = [
    "OFFICE_MAGIC",
    "STANDARD_INPUT",
    "DilmarError",
    "InputError",
    "Text",
    "cache_folder",
    "clip",
    "in_order",
    "located",
    "newer_format",
    "no_formula",
    "not_one_of",
    "os_cause",
    "personal_file",
    "pick",
    "printable",
    "read_lines",
    "replacing",
    "saves_folder",
    "shuffled",
    "too_large",
    "unreadable",
    "unwritable",
    "usable_cores",
    "write_text",
]
