"""The full screen, on Textual: the game, the viewer of saved games, and their parts."""

from dilmar_cli.screen.app import DilmarApp

__all__ = ["DilmarApp"]
