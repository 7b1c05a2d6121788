"""Running a match to its end, from its first game or from where its folder left off."""

import os
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from dilmar.bots import parse_bot
from dilmar.lexicon import Lexicon
from dilmar.matches.cluster import play_on_cluster
from dilmar.matches.elo import Sprt
from dilmar.matches.folder import REPORT, Folder, open_folder
from dilmar.matches.local import Batches, play_here
from dilmar.matches.match import LOST, Match, PlayedGame
from dilmar.matches.tally import Tally
from dilmar.support import QUIET, InputError, Progress, Text

DEFAULT_GAMES = 100

WriteReport = Callable[[Path, Tally], None]


def run_match(
    lexicon: Lexicon,
    bots: Iterable[str],
    *,
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    out: str | os.PathLike[str] | None = None,
    workers: int = 1,
) -> Tally:
    """Play `games` games for each pairing of the named bots. With `out`, the same call goes on where it stopped."""
    match = Match(lexicon, list(map(parse_bot, [bots] if isinstance(bots, str) else bots)), games, seed)
    return MatchRun(match, workers=workers).finish(None if out is None else Path(out))


@dataclass
class MatchRun:
    """The games are played by `workers` processes here, or on the cluster of `scheduler`."""

    match: Match
    test: Sprt | None = None
    workers: int = 1
    scheduler: str | None = None
    progress: Progress = QUIET

    def finish(self, out: Path | None, write_report: WriteReport | None = None) -> Tally:
        self.match.sources  # noqa: B018  A plug-in that cannot be loaded stops the match before it begins.
        tally = Tally(self.match, self.test)
        if out is None:
            self._play(tally, None)
            return tally
        with open_folder(out, self.match) as folder:
            for played in folder.stored(self.match):
                tally.add(played)
            tally.fingerprint = folder.fingerprint
            if not tally.is_finished:
                folder.check_extension(self.match)
            if tally.games:
                self.progress.warn(Text("Games already in the folder: {count}.", count=tally.games))
            try:
                self._play(tally, folder)
            except (KeyboardInterrupt, InputError):
                self.progress.warn(Text("Stopped. The games so far are kept, and the same command goes on."))
                folder.write_out()
                raise
            folder.write_out()
            if write_report:
                write_report(out / REPORT, tally)
        return tally

    def _play(self, tally: Tally, folder: Folder | None) -> None:
        if tally.is_finished:
            return
        if folder:
            (folder.path / REPORT).unlink(missing_ok=True)  # It would tell of fewer games.
        show = partial(self.progress.update, Text("Games"), total=self.match.total, note=partial(_running_score, tally))
        show(tally.games)
        with closing(self._batches(tally.games)) as batches:
            for batch in batches:
                before, reported = tally.games, len(tally.faults)
                for played in batch:
                    if not tally.decision:
                        tally.add(played)
                if folder:
                    folder.store(batch[: tally.games - before])
                for played in tally.faults[reported:]:
                    self.progress.warn(describe_fault(played))
                show(tally.games)
                if tally.decision:
                    return

    def _batches(self, done: int) -> Batches:
        if self.scheduler is None:
            return play_here(self.match, done, self.workers, self.progress)
        return play_on_cluster(self.match, done, self.scheduler, self.progress)


def describe_fault(played: PlayedGame) -> Text:
    if played.end == LOST:
        return Text("Game {number} killed every worker that tried it, and is left out.", number=played.game)
    name = played.second if played.result == "first" else played.first
    text = Text("Forfeit by {name}: {cause}", name=name, cause=played.cause)
    return Text("Game {number}. {text}", number=played.game, text=text)


def _running_score(tally: Tally) -> str:
    bot = tally.bots[tally.match.names[0]]
    return f"+{bot.wins} ={bot.draws} -{bot.losses} {bot.score:.1%}" + (f" LLR {tally.ratio:.2f}" if tally.test else "")
