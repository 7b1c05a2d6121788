"""Played against best: a move, a game, many games, and puzzles."""

from dilmar.analysis.game import Analysis, Performance, analyze, analyze_all
from dilmar.analysis.missed import longest_first, missed_words
from dilmar.analysis.puzzles import PUZZLE_KINDS, Puzzle, daily_puzzles, practice_puzzles, without_clashes
from dilmar.analysis.results import BotResults, results_by_bot
from dilmar.analysis.trends import Rows, Trends, trends_of
from dilmar.analysis.verdict import ANALYSIS_NODES, LABELS, Verdict, histories, judge_move

__all__ = [
    "ANALYSIS_NODES",
    "LABELS",
    "PUZZLE_KINDS",
    "Analysis",
    "BotResults",
    "Performance",
    "Puzzle",
    "Rows",
    "Trends",
    "Verdict",
    "analyze",
    "analyze_all",
    "daily_puzzles",
    "histories",
    "judge_move",
    "longest_first",
    "missed_words",
    "practice_puzzles",
    "results_by_bot",
    "trends_of",
    "without_clashes",
]
