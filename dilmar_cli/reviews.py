"""An analysis in words and in JSON, for the command, the viewer, the report and line mode."""

from collections.abc import Iterator

from dilmar.analysis import LABELS, Performance, Review, Verdict, written_names
from dilmar.board import Move
from dilmar.logs import result_of
from dilmar.support import Text, clip
from dilmar_cli import drawing, output


def brief(move: Move | None) -> Text | str:
    return f"{move.cell}={move.letter} {move.word}" if move else Text("pass")


def loss(verdict: Verdict) -> str:
    return f"{verdict.loss:g}" if verdict.exact else f"~{verdict.loss:.1f}"


def number(value: float | None, pattern: str = "{:.1f}") -> str:
    return "–" if value is None else pattern.format(value)


def remarks(verdict: Verdict) -> list[Text]:
    """The words that were there, or that the move opened, where they add to the played and the best."""
    told = {move.word for move in (verdict.played, verdict.best) if move}
    most = max((move.points for move in (verdict.played, verdict.best) if move), default=0)
    notes = []
    if verdict.longest and verdict.longest.points > most:
        notes.append(Text("longest: {word}", word=verdict.longest.word))
    if verdict.missed and verdict.missed.word not in told:
        notes.append(Text("common: {word}", word=verdict.missed.word))
    if verdict.opened:
        notes.append(Text("opens: {word}", word=verdict.opened.word))
    return notes


def in_a_line(verdict: Verdict) -> Text:
    label, best = LABELS[verdict.label], brief(verdict.best)
    text = Text("{label}: it loses {loss}. Best was {best}.", label=label, loss=loss(verdict), best=best)
    text = text if verdict.loss else Text("The best move.")
    return Text("{text} [{notes}]", text=text, notes=remarks(verdict)) if remarks(verdict) else text


def of_player(name: Text | str, performance: Performance) -> Text:
    return Text(
        "{name}: accuracy {accuracy}, mean word length {length}, turning point: {move}.",
        name=name,
        accuracy=number(performance.accuracy, "{:.0f}%"),
        length=number(performance.mean_length),
        move=Text("move {number}", number=performance.turning_point) if performance.turning_point else Text("none"),
    )


def review_lines(review: Review, names: drawing.Names) -> Iterator[Text | str]:
    rows = [
        (f"{v.number}.", _clipped(names[v.side]), brief(v.played), LABELS[v.label])
        + ((loss(v), brief(v.best)) if v.loss else ("", ""))
        for v in review.verdicts
    ]
    heading = ("", Text("Player"), Text("Played"), Text("Verdict"), Text("Loss"), Text("Best"))
    title, *lines = output.table([heading, *rows], "><<<><").split("\n")
    yield title
    for line, verdict in zip(lines, review.verdicts, strict=True):
        yield line
        if notes := remarks(verdict):
            yield Text("     [{notes}]", notes=notes)
    if not all(verdict.exact for verdict in review.verdicts):
        yield Text("A loss with ~ is an estimate.")
    yield ""
    yield drawing.score_line(review.game, names)
    yield drawing.result_line(review.game, names, review.headers)
    yield from (of_player(name, review.performance(side)) for side, name in enumerate(names))


def _clipped(name: Text | str) -> Text | str:
    return clip(name) if isinstance(name, str) else name


def review_json(review: Review) -> dict[str, object]:
    performances = [review.performance(side)._asdict() for side in (0, 1)]
    return {
        "start": review.game.start,
        "players": written_names(review.headers),
        "scores": review.game.scores,
        "result": result_of(review.game, review.headers),
        "moves": list(map(_verdict_json, review.verdicts)),
        **{field: [performance[field] for performance in performances] for field in Performance._fields},
    }


def _verdict_json(verdict: Verdict) -> dict[str, object]:
    fields = verdict._asdict().items()
    return {name: output.move_json(v) if isinstance(v, Move) else v for name, v in fields} | {"label": verdict.label}
