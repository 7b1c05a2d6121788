"""Declares the compiled move finder. Everything else is in pyproject.toml."""

from setuptools import Extension, setup

# Optional, so that a machine with no C compiler still installs; it then uses the plain finder.
setup(ext_modules=[Extension("dilmar._engine.compiled", ["dilmar/_engine/compiled.pyx"], optional=True)])
