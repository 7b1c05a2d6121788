"""A match folder: games.dilmar, results.csv, and match.json with the settings that made them."""

import csv
import json
from collections.abc import Generator, Iterable
from pathlib import Path

from dilmar._arena.match import Match, Outcome
from dilmar._atomic import replacing
from dilmar._errors import InputError, newer_format, unreadable
from dilmar._text import Text

FORMAT_VERSION = 1
GAMES = "games.dilmar"
RESULTS = "results.csv"
SETTINGS = "match.json"


def recorded(folder: Path, match: Match, outcomes: Iterable[Outcome]) -> Generator[Outcome, None, None]:
    """Pass the outcomes on, writing each. The folder's files are replaced only when the last has come."""
    settings = {
        "format": FORMAT_VERSION,
        "bots": match.bots,
        "games": match.games,
        "seed": match.seed,
        "lexicon": match.lexicon.fingerprint,
    }
    _refuse_other_match(folder, settings, match.games)
    with (
        replacing(folder / GAMES) as games_path,
        replacing(folder / RESULTS) as results_path,
        replacing(folder / SETTINGS) as settings_path,
        games_path.open("w", encoding="utf-8", newline="") as games,
        results_path.open("w", encoding="utf-8", newline="") as results,
    ):
        settings_path.write_bytes(json.dumps(settings, indent=2).encode() + b"\n")
        table = csv.writer(results, lineterminator="\n")
        table.writerow(Outcome._fields[:-1])
        for outcome in outcomes:
            games.write(outcome.log + "\n")
            table.writerow(outcome[:-1])
            yield outcome


def _refuse_other_match(folder: Path, settings: dict[str, object], games: int) -> None:
    """Only the same match, or a longer run of it, may replace a folder's games: it holds them all again."""
    if not any((folder / name).exists() for name in (GAMES, RESULTS, SETTINGS)):
        return
    try:
        old = json.loads((folder / SETTINGS).read_bytes())
        version, old_games = int(old["format"]), int(old["games"])
    except (FileNotFoundError, ValueError, LookupError, TypeError) as error:
        text = Text("The folder holds other files of the names that a match writes. Choose another --out.")
        raise InputError("folder_in_use", text, str(folder)) from error
    except OSError as error:
        raise unreadable(folder / SETTINGS, error) from error
    if version > FORMAT_VERSION:
        raise newer_format(version, str(folder))
    differing = [name for name in ("bots", "seed", "lexicon") if old.get(name) != settings[name]]
    if old_games > games:
        differing.append("games")
    if differing:
        text = Text(
            "The folder holds a match with other settings ({settings}). Choose another --out.",
            settings=[f"{name}: {json.dumps(old.get(name))}" for name in differing],
        )
        raise InputError("folder_in_use", text, str(folder))
