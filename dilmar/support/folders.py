"""Where saves, personal words and caches live: the platform's usual folders, or all under DILMAR_HOME."""

import os
from pathlib import Path


def saves_folder() -> Path:
    return _data_folder() / "saves"


def served_folder() -> Path:
    return _data_folder() / "served"


def seats_folder() -> Path:
    """For the seats that this terminal holds on servers."""
    return _data_folder() / "seats"


def personal_file() -> Path:
    return _data_folder() / "personal.tsv"


def preferences_file() -> Path:
    return _data_folder() / "preferences.json"


def solved_puzzles_file() -> Path:
    return _data_folder() / "solved-puzzles.txt"


def _data_folder() -> Path:
    if home := _home():
        return home
    import platformdirs

    return platformdirs.user_data_path("dilmar", appauthor=False)


def cache_folder() -> Path:
    if home := _home():
        return home / "cache"
    import platformdirs

    return platformdirs.user_cache_path("dilmar", appauthor=False)


def _home() -> Path | None:
    home = os.environ.get("DILMAR_HOME")
    return Path(home).expanduser() if home else None
