"""Bot matches: who plays whom, playing the games, and the folder of results."""

from dilmar.matches.elo import Sprt, elo_gap, interval, mean_score
from dilmar.matches.folder import GAMES, REPORT, RESULTS, STORE
from dilmar.matches.match import Match
from dilmar.matches.openings import read_openings
from dilmar.matches.running import DEFAULT_GAMES, MatchRun, describe_fault, run_match
from dilmar.matches.tally import Pairing, Results, Tally
from dilmar.matches.usage import checked_share, to_review

__all__ = [
    "DEFAULT_GAMES",
    "GAMES",
    "REPORT",
    "RESULTS",
    "STORE",
    "Match",
    "MatchRun",
    "Pairing",
    "Results",
    "Sprt",
    "Tally",
    "checked_share",
    "describe_fault",
    "elo",
    "elo_gap",
    "interval",
    "mean_score",
    "read_openings",
    "run_match",
    "to_review",
]
