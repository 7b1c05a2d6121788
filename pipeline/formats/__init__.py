"""The kinds of file that hold words. Each reader turns its file into tables of cells."""

from pipeline.formats.layout import SourceTable, named_place
from pipeline.formats.tables import read_tables, too_many_rows

__all__ = ["SourceTable", "named_place", "read_tables", "too_many_rows"]
