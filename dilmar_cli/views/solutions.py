"""What a search found."""

from collections.abc import Iterator

from dilmar.solver import Solution
from dilmar.support import Text
from dilmar_cli.views.moves import move_json, signed


def solution_lines(solution: Solution, first_number: int) -> Iterator[Text | str]:
    sureness = Text("exact") if solution.exact else Text("an estimate, at depth {depth}", depth=solution.depth)
    yield Text("Best move: {move}", move=solution.move or Text("pass"))
    yield Text("Value: {value} ({sureness})", value=signed(solution.value), sureness=sureness)
    yield Text("Line:")
    for number, step in enumerate(solution.line, first_number):
        yield f"  {number}. {step} {step.points}" if step else f"  {number}. pass"


def solution_json(solution: Solution) -> dict[str, object]:
    best, *line = (step and move_json(step) for step in (solution.move, *solution.line))
    return {**solution._asdict(), "move": best, "line": line}
