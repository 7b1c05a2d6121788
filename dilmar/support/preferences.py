"""What a player chose in a menu, kept for the next time."""

import json
from collections.abc import Collection
from contextlib import suppress

from dilmar.support.atomic import write_text
from dilmar.support.folders import preferences_file


def preference(name: str, choices: Collection[str]) -> str | None:
    """None if none of `choices` is kept. A file that cannot be read holds nothing: it is only a default."""
    value = _read().get(name)
    return value if isinstance(value, str) and value in choices else None


def remember(name: str, value: str) -> None:
    """Raises InputError if it cannot be written."""
    write_text(preferences_file(), json.dumps({**_read(), name: value}) + "\n")


def _read() -> dict[str, object]:
    with suppress(OSError, ValueError, RecursionError):
        if isinstance(kept := json.loads(preferences_file().read_bytes()), dict):
            return kept
    return {}
