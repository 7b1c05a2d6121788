"""Saved positions for a match to start from."""

from dilmar.lexicon import Lexicon
from dilmar.logs import replay_logs
from dilmar.matches.match import Opening
from dilmar.support import InputError, Progress, Text, too_large

MAX_OPENINGS = 100_000


def read_openings(
    log: str, lexicon: Lexicon, ply: int | None, encoding: str | None, progress: Progress
) -> list[Opening]:
    """Each game after `ply` moves, or as it stands. One that has ended by then is left out."""
    openings, ended = [], 0
    for saved in replay_logs([log], lexicon, progress, encoding=encoding):
        if isinstance(saved, InputError):
            saved.exit_status = InputError.exit_status
            raise saved
        if saved.game.end and (ply is None or ply >= len(saved.game.moves)):
            ended += 1
        else:
            openings.append(Opening(saved.game.start, saved.game.moves[:ply]))
        if len(openings) > MAX_OPENINGS:
            raise too_large(Text("A match may start from at most {limit} positions.", limit=MAX_OPENINGS), log)
    if not openings:
        raise InputError("no_position", Text("All its games have ended. Choose an earlier point with --ply."), log)
    if ended:
        progress.warn(Text("Games that have ended, and are left out: {count}.", count=ended))
    return openings
