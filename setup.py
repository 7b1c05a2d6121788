"""Declares the packages and the compiled engine. Everything else is in pyproject.toml."""

from pathlib import Path

from setuptools import Extension, find_packages, setup

PARTS = sorted(path.as_posix() for path in Path("dilmar/engine").glob("*.pxi"))

setup(
    packages=[*find_packages(include=["dilmar*", "pipeline*"]), "pipeline.lexicon_raw"],
    # Optional, so that a machine with no C compiler still installs; it then uses the plain finder.
    ext_modules=[Extension("dilmar.engine.compiled", ["dilmar/engine/compiled.pyx"], depends=PARTS, optional=True)],
)
