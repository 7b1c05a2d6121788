"""The files that make up a user's bot: a match notes their digest, and sends them to a cluster."""

import ast
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path


def own_files(root: Path, loaded: Iterable[Path]) -> dict[str, bytes]:
    """Those of `loaded` that are under `root`, and all that their import statements name there, even in a function."""
    found: dict[str, bytes] = {}
    waiting = list(loaded)
    while waiting:
        file = waiting.pop()
        if file.is_relative_to(root) and (name := file.relative_to(root).as_posix()) not in found and file.is_file():
            found[name] = file.read_bytes()
            with suppress(SyntaxError, ValueError):
                waiting += _imported(ast.parse(found[name]), file, root)
    return dict(sorted(found.items()))


def _imported(tree: ast.AST, file: Path, root: Path) -> Iterator[Path]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            level, module = getattr(node, "level", 0), getattr(node, "module", None) or ""
            for alias in node.names:
                path = file.parents[min(level, len(file.parents)) - 1] if level else root
                for part in filter(str.isidentifier, f"{module}.{alias.name}".split(".")):
                    path /= part
                    yield from (path.with_name(f"{part}.py"), path / "__init__.py")
