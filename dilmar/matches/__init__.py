"""Bot matches: who plays whom, playing the games, and the folder of results."""

from dilmar.matches.cluster import play_on_cluster
from dilmar.matches.elo import Sprt
from dilmar.matches.folder import GAMES, REPORT, RESULTS, Folder, open_folder
from dilmar.matches.local import Batches, Notify, play_here
from dilmar.matches.match import LOST, Match, PlayedGame
from dilmar.matches.tally import Pairing, Results, Standing, Tally

__all__ = [
    "GAMES",
    "LOST",
    "REPORT",
    "RESULTS",
    "Batches",
    "Folder",
    "Match",
    "Notify",
    "Pairing",
    "PlayedGame",
    "Results",
    "Sprt",
    "Standing",
    "Tally",
    "elo",
    "open_folder",
    "play_here",
    "play_on_cluster",
]
