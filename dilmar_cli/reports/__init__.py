"""Files for people: web pages that work offline in every language, and tables for spreadsheets."""

__all__ = ["analysis_page", "match_page", "page", "puzzle_sheet", "sheets", "standings_page", "study_list"]
