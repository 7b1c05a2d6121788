"""Results as messages and as JSON. A view knows no language and prints nothing.

The face names whole modules, so that a command loads only those that it shows.
"""

from dilmar_cli.views.tables import Columns, Table

__all__ = [
    "Columns",
    "Table",
    "builds",
    "games",
    "lexicons",
    "matches",
    "moves",
    "puzzles",
    "ratings",
    "saves",
    "sessions",
    "solutions",
    "standings",
    "trends",
    "verdicts",
    "words",
]
