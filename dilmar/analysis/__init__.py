"""Played against best: a move, a game, many games, and puzzles."""

from dilmar.analysis.players import HUMAN, YOU, names_of, own_side, sides_of, written_names
from dilmar.analysis.puzzles import PUZZLE_KINDS, Puzzle, from_mistakes, from_self_play, without_clashes
from dilmar.analysis.review import Performance, Review, review_games
from dilmar.analysis.trends import Rows, Trends, trends_of
from dilmar.analysis.verdict import ANALYSIS_NODES, LABELS, Verdict, histories, judge_move

__all__ = [
    "ANALYSIS_NODES",
    "HUMAN",
    "LABELS",
    "PUZZLE_KINDS",
    "YOU",
    "Performance",
    "Puzzle",
    "Review",
    "Rows",
    "Trends",
    "Verdict",
    "from_mistakes",
    "from_self_play",
    "histories",
    "judge_move",
    "names_of",
    "own_side",
    "review_games",
    "sides_of",
    "trends_of",
    "without_clashes",
    "written_names",
]
