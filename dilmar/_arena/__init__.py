"""Bot matches: who plays whom, playing the games, and the folder of results."""
