"""An analysis in words and in JSON, for the command, the viewer, the report and line mode."""

from collections.abc import Iterator

from dilmar.analysis import LABELS, WORD_SETS, Analysis, Performance, Verdict
from dilmar.board import Move
from dilmar.logs import SavedGame
from dilmar.support import Joined, Text, clip
from dilmar_cli.views.games import Names, result_line, score_line
from dilmar_cli.views.moves import brief, move_json
from dilmar_cli.views.tables import Columns
from dilmar_cli.views.words import with_notes


def loss(verdict: Verdict) -> str:
    return f"{verdict.loss:g}" if verdict.exact else f"~{verdict.loss:.1f}"


def figure(value: float | None, pattern: str = "{:.1f}") -> str:
    return "–" if value is None else pattern.format(value)


def remarks(verdict: Verdict, missed: Move | None) -> list[Text]:
    """The words that were there, or that the move opened, where they add to the played and the best."""
    told = {move.word for move in (verdict.played, verdict.best) if move}
    most = max((move.points for move in (verdict.played, verdict.best) if move), default=0)
    notes = [Text("it wins by force")] if verdict.wins and verdict.loss else []
    if verdict.longest and verdict.longest.points > most:
        notes.append(Text("longest: {word}", word=verdict.longest.word))
        told.add(verdict.longest.word)
    if missed and missed.word not in told:
        notes.append(Text("missed: {word}", word=missed.word))
    if verdict.opened:
        notes.append(Text("opens: {word}", word=verdict.opened.word))
    return notes


def in_a_line(verdict: Verdict, missed: Move | None) -> Text:
    label, best = LABELS[verdict.label], brief(verdict.best)
    text = Text("{label}: it loses {loss}. Best was {best}.", label=label, loss=loss(verdict), best=best)
    text = text if verdict.loss else Text("The best move.")
    return with_notes(text, remarks(verdict, missed))


def of_player(name: Text | str, performance: Performance) -> Text:
    return Text(
        "{name}: accuracy {accuracy}, mean word length {length}, turning point: {move}.",
        name=name,
        accuracy=figure(performance.accuracy, "{:.0f}%"),
        length=figure(performance.mean_length),
        move=Text("move {number}", number=performance.turning_point) if performance.turning_point else Text("none"),
    )


def missed_by_move(analysis: Analysis) -> dict[int, Move]:
    return {number: move for side in (0, 1) for number, move in analysis.missed(side)}


def measure(words: str) -> Text:
    return Text("Measured against {words}.", words=WORD_SETS[words])


def analysis_lines(analysis: Analysis, names: Names) -> Iterator[Text | str]:
    rows = [
        (f"{v.number}.", _clipped(names[v.side]), brief(v.played), LABELS[v.label])
        + ((loss(v), brief(v.best)) if v.loss else ("", ""))
        for v in analysis.verdicts
    ]
    missed = missed_by_move(analysis)
    notes = {
        verdict.number: Joined("     [{notes}]", notes=found)
        for verdict in analysis.verdicts
        if (found := remarks(verdict, missed.get(verdict.number)))
    }
    heading = ("", Text("Player"), Text("Played"), Text("Verdict"), Text("Loss"), Text("Best"))
    yield Columns([heading, *rows], "><<<><", notes)
    if not all(verdict.exact for verdict in analysis.verdicts):
        yield Text("A loss with ~ is an estimate.")
    if analysis.words != "all":
        yield measure(analysis.words)
    yield ""
    yield score_line(analysis.game, names)
    yield result_line(analysis.saved, names)
    yield from (of_player(name, analysis.performance(side)) for side, name in enumerate(names))


def _clipped(name: Text | str) -> Text | str:
    return clip(name) if isinstance(name, str) else name


def status(saved: SavedGame) -> str:
    return "broken" if saved.fault else "finished" if saved.outcome else "unfinished"


def analysis_json(analysis: Analysis) -> dict[str, object]:
    performances = [analysis.performance(side)._asdict() for side in (0, 1)]
    saved = analysis.saved
    return {
        "file": saved.file,
        "line": saved.line,
        "start": analysis.game.start,
        "players": saved.written_names,
        "scores": analysis.game.scores,
        "result": saved.outcome and saved.outcome.result,
        "status": status(saved),
        "words": analysis.words,
        "moves": list(map(_verdict_json, analysis.verdicts)),
        **{field: [performance[field] for performance in performances] for field in Performance._fields},
    }


def _verdict_json(verdict: Verdict) -> dict[str, object]:
    fields = verdict._asdict().items()
    return {name: move_json(v) if isinstance(v, Move) else v for name, v in fields} | {"label": verdict.label}
