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
    ],
)
def test_imports_run_one_way(files, forbidden):
    paths = list(ROOT.glob(files))
    assert paths
    assert [(path, name) for path in paths for name in imports(path) if name.startswith(forbidden)] == []
