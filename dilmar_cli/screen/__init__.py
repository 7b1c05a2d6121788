"""The full screen, on Textual: the game, the viewer of saved games, and their parts."""
