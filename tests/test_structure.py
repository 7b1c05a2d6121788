import ast

import pytest
from conftest import ROOT


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


@pytest.mark.parametrize(
    ("files", "forbidden"),
    [
        ("dilmar/**/*.py", ("pipeline", "dilmar_cli", "click", "rich", "textual")),
        ("pipeline/**/*.py", ("dilmar_cli", "click", "rich", "textual")),
        ("dilmar/_game.py", ("dilmar._bots", "dilmar._arena")),
        ("dilmar/_referee.py", ("dilmar._bots", "dilmar._arena", "dilmar._engine")),
    ],
)
def test_imports_run_one_way(files, forbidden):
    paths = list(ROOT.glob(files))
    assert paths
    assert [(path, name) for path in paths for name in imports(path) if name.startswith(forbidden)] == []


def test_every_package_is_installed():
    listed = (ROOT / "pyproject.toml").read_text("utf-8")
    for top in ("dilmar", "dilmar_cli", "pipeline"):
        for init in (ROOT / top).rglob("__init__.py"):
            assert '"{}",'.format(".".join(init.parent.relative_to(ROOT).parts)) in listed
