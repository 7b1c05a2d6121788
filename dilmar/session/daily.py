"""The daily game: one start word, opponent and seed a day, for everyone with this lexicon."""

import datetime
import zlib
from pathlib import Path
from random import Random

from dilmar.analysis import first_try
from dilmar.bots import level_name
from dilmar.lexicon import Lexicon
from dilmar.logs import SavedGame, own_games
from dilmar.rules import Game
from dilmar.session.dealing import deal_word
from dilmar.session.save_file import SaveFile
from dilmar.session.session import Session
from dilmar.session.starting import Seating, resume, seated
from dilmar.support import OWN_ENCODING

# From Monday to Sunday.
_LEVELS = (3, 3, 4, 4, 5, 6, 7)


def daily_game(lexicon: Lexicon, day: datetime.date, names: tuple[str, ...] = (), save: Path | None = None) -> Session:
    """Goes on with the day's first try if that is unfinished. After it, the game is dealt again for practice."""
    first = first_try(own_games(lexicon), day)
    if first and not first.outcome and save is None:
        return resume(lexicon, Path(str(first.file)), Seating(names=names), encoding=OWN_ENCODING)
    return deal_daily(lexicon, day, names, SaveFile.unused(save), is_practice=first is not None)


def deal_daily(
    lexicon: Lexicon, day: datetime.date, names: tuple[str, ...], save_file: SaveFile, *, is_practice: bool
) -> Session:
    listed = lexicon.with_personal(())  # The personal list would make the word one player's alone.
    seed = zlib.crc32(f"{day.isoformat()} {listed.fingerprint}".encode())
    start = deal_word(listed, Random(seed))
    seating = Seating(level_name(_LEVELS[day.weekday()]), seed, names=names)
    saved = SavedGame(Game(lexicon, start, any_word=True))
    saved.mark_daily(day, is_practice=is_practice)
    return seated(saved, seating, save_file)
