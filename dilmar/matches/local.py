"""Playing a match's games on this machine."""

from collections.abc import Generator, Iterable
from contextlib import closing

from dilmar.matches.match import Match, PlayedGame
from dilmar.support import Progress, Text, in_order

Batches = Generator[list[PlayedGame], None, None]

WORKER_LOST = Text("A worker was lost. Its games are played again.")


def play_here(match: Match, done: int, workers: int, progress: Progress) -> Batches:
    """The games after the first `done`, in order."""

    def one_by_one(numbers: range) -> list[PlayedGame]:
        """Of a batch that keeps killing its worker, only the game at fault is lost."""
        if len(numbers) == 1:
            return [match.lost(numbers[0])]
        return [played for batch in run(singles(numbers)) for played in batch]

    def run(batches: Iterable[range]) -> Batches:
        return in_order(match.play_batch, batches, workers, lambda: progress.warn(WORKER_LOST), one_by_one)

    with closing(match):
        yield from run(match.batches(done))


def singles(numbers: range) -> list[range]:
    return [range(number, number + 1) for number in numbers]
