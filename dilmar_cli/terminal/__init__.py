"""Output, prompts, progress, and the dialogues that go a line at a time."""

from dilmar_cli.terminal.output import Terminal, has_full_screen, in_colour
from dilmar_cli.terminal.progress import ProgressBar, progress_line

__all__ = [
    "ProgressBar",
    "Terminal",
    "has_full_screen",
    "in_colour",
    "line_mode",
    "modes",
    "progress_line",
    "prompt",
    "puzzle_mode",
    "review_mode",
]
