"""Played against best: a move, a game, many games, and puzzles."""

from dilmar.analysis.daily import closeness, first_try, streak
from dilmar.analysis.game import Analysis, Performance, analyze, analyze_all
from dilmar.analysis.lessons import MAX_ANSWERS, lesson_puzzle
from dilmar.analysis.missed import longest_first, missed_words
from dilmar.analysis.puzzles import (
    MIXED,
    PUZZLE_KINDS,
    PUZZLE_LEVELS,
    Difficulty,
    Puzzle,
    daily_puzzles,
    practice_puzzles,
    without_clashes,
)
from dilmar.analysis.rating import Rating, as_rated, rated_games, rating_history
from dilmar.analysis.results import BotResults, results_by_bot
from dilmar.analysis.standings import Entrant, Pair, Standings
from dilmar.analysis.trends import Rows, Trends, trends_of
from dilmar.analysis.verdict import (
    AFTER_A_GAME,
    ANALYSIS_NODES,
    LABELS,
    WORD_SETS,
    Verdict,
    histories,
    judge_move,
    measuring_words,
)

__all__ = [
    "AFTER_A_GAME",
    "ANALYSIS_NODES",
    "LABELS",
    "MAX_ANSWERS",
    "MIXED",
    "PUZZLE_KINDS",
    "PUZZLE_LEVELS",
    "WORD_SETS",
    "Analysis",
    "BotResults",
    "Difficulty",
    "Entrant",
    "Pair",
    "Performance",
    "Puzzle",
    "Rating",
    "Rows",
    "Standings",
    "Trends",
    "Verdict",
    "analyze",
    "analyze_all",
    "as_rated",
    "closeness",
    "daily_puzzles",
    "first_try",
    "histories",
    "judge_move",
    "lesson_puzzle",
    "longest_first",
    "measuring_words",
    "missed_words",
    "practice_puzzles",
    "rated_games",
    "rating_history",
    "results_by_bot",
    "streak",
    "trends_of",
    "without_clashes",
]
