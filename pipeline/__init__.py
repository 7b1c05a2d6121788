"""From raw word tables to an SQLite lexicon. The names below are the public API; see docs/api.md."""

from pipeline.build import build_lexicon
from pipeline.bundled import open_lexicon
from pipeline.report import Report

__all__ = ["Report", "build_lexicon", "open_lexicon"]
