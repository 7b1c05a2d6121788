"""Played against best: a move, a game, many games, and puzzles."""
