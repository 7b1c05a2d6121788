"""Declares the compiled engine. Everything else is in pyproject.toml."""

from pathlib import Path

from setuptools import Extension, setup

PARTS = sorted(path.as_posix() for path in Path("dilmar/_engine").glob("*.pxi"))

# Optional, so that a machine with no C compiler still installs; it then uses the plain finder.
setup(ext_modules=[Extension("dilmar._engine.compiled", ["dilmar/_engine/compiled.pyx"], depends=PARTS, optional=True)])
