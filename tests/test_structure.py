"""The rooms: their order, their faces, and their private names. docs/architecture.md shows them."""

import ast
import re

import pytest
from conftest import ROOT

# From the ground up. A room may use only those before it.
ROOMS = [
    *(
        f"dilmar.{room}"
        for room in [
            "kazakh",
            "support",
            "board",
            "engine",
            "lexicon",
            "rules",
            "wordtools",
            "solver",
            "logs",
            "bots",
            "analysis",
            "matches",
            "session",
        ]
    ),
    "dilmar",
    *(
        f"pipeline.{room}"
        for room in [
            "report",
            "vocabulary",
            "sources",
            "formats",
            "stages",
            "word_lists",
            "patches",
            "build",
            "bundled",
        ]
    ),
    "pipeline",
    *(
        f"dilmar_cli.{room}"
        for room in ["locale", "views", "terminal", "reports", "screen", "web", "commands", "main", "__main__"]
    ),
    "dilmar_cli",
]
FRONT_END_LIBRARIES = ("click", "rich", "textual", "jinja2", "polib", "fastapi", "uvicorn")
OTHERS_OWN = {"_asdict", "_replace", "_fields", "_exit", "_result_queue", "_writer"}
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for package in ("dilmar", "pipeline", "dilmar_cli")
    for path in sorted((ROOT / package).rglob("*.py"))
}


def room_of(module):
    return ".".join(module.split(".")[:2])


def face_of(room):
    """The names in a package's `__all__`; None for a room of one module, which is its own face."""
    if SOURCES[room].name != "__init__.py":
        return None
    assignments = [node for node in ast.parse(SOURCES[room].read_bytes()).body if isinstance(node, ast.Assign)]
    return next((ast.literal_eval(node.value) for node in assignments if node.targets[0].id == "__all__"), [])


def is_private(name):
    return name.startswith("_") and not name.endswith("__")


def imports(tree):
    """Each import as a module and the name that it takes from there, if any."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, None) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                module = "." * node.level + (node.module or "")
                whole = f"{module}.{alias.name}"
                yield (whole, None) if whole in ROOMS else (module, alias.name)


def faults(module, source):
    tree, here = ast.parse(source), room_of(module)
    for target, name in imports(tree):
        if target.startswith("."):
            yield "relative"
        elif target.split(".")[0] in FRONT_END_LIBRARIES and not module.startswith("dilmar_cli"):
            yield f"front end: {target}"
        elif target.split(".")[0] in ROOMS:
            room = room_of(target)
            if name and is_private(name):
                yield f"private: {name}"
            elif room == here or (target, name) == ("dilmar", "__version__"):
                continue
            elif ROOMS.index(room) > ROOMS.index(here):
                yield f"order: {room}"
            elif target != room or (name and face_of(room) is not None and name not in face_of(room)):
                yield f"face: {target} {name}"
    own = set(re.findall(r"(?:def |self\.|^ +)(_\w+)(?=[(:,]| =)", source, re.MULTILINE))
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and is_private(node.attr) and node.attr not in own | OTHERS_OWN:
            yield f"private: {node.attr}"


def test_every_room_is_in_the_order_and_in_the_manual():
    assert {room_of(module) for module in SOURCES} == set(ROOMS)
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    names = [room.partition(".")[2] for room in ROOMS if "." in room and "__" not in room]
    assert [name for name in names if not re.search(rf"`{name}(/|\.py)`", page)] == []


def test_a_room_uses_only_the_faces_of_those_below_it():
    found = {module: list(faults(module, path.read_text("utf-8"))) for module, path in SOURCES.items()}
    assert {module: some for module, some in found.items() if some} == {}


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("from dilmar import bots", "order"),
        ("import dilmar.bots", "order"),
        ("from dilmar import solve", "order"),
        ("def late():\n    from dilmar.logs import read_log", "order"),
        ("from pipeline import open_lexicon", "order"),
        ("from .. import bots", "relative"),
        ("from dilmar.board.cells import CELLS", "face"),
        ("from dilmar.board import cells", "face"),
        ("from dilmar.rules.referee import _place", "private"),
        ("lexicon._words", "private"),
        ("import click", "front end"),
    ],
)
def test_each_kind_of_breach_is_found(source, fault):
    assert [found.partition(":")[0] for found in faults("dilmar.rules.game", source)] == [fault]
