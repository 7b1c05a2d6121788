"""The kinds of file that hold words. Each reader turns its file into tables of cells."""

from pipeline.formats.layout import SourceTable, named_place
from pipeline.formats.tables import too_many_rows
from pipeline.formats.words import read_word_tables

__all__ = ["SourceTable", "named_place", "read_word_tables", "too_many_rows"]
