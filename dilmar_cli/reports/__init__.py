"""Web pages: each is one file that works offline, in all three languages."""

from dilmar_cli.reports.analysis import write_analysis
from dilmar_cli.reports.match import write_match
from dilmar_cli.reports.puzzles import write_sheet

__all__ = ["write_analysis", "write_match", "write_sheet"]
