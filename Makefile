PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
BUILD_INPUTS := pyproject.toml setup.py $(wildcard dilmar/_engine/*.pyx dilmar/_engine/*.pxi)
LEXICON := lexicon_build/lexicon.sqlite

.PHONY: play test lint lexicon bench bench-build tune clean

play: $(LEXICON)
	@$(BIN)/dilmar play $(ARGS)

test: $(VENV)/.dev $(LEXICON)
	$(BIN)/python -m pytest $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

lexicon: $(VENV)/.installed
	$(BIN)/dilmar lexicon build

# BASELINE=path/to/baseline.py adds a comparison with that program.
bench: $(LEXICON)
	$(BIN)/python benchmarks/speed.py $(if $(BASELINE),--baseline "$(BASELINE)")
	$(BIN)/python benchmarks/ladder.py

tune: $(LEXICON)
	$(BIN)/python benchmarks/tune_evaluation.py

bench-build: $(VENV)/.dev
	$(BIN)/python benchmarks/build_scale.py

clean:
	rm -rf $(VENV) build *.egg-info $(LEXICON) dilmar/_engine/compiled.c dilmar/_engine/*.so

$(LEXICON): $(VENV)/.installed $(wildcard lexicon_raw/*.tsv pipeline/*.py pipeline/*/*.py)
	$(BIN)/dilmar lexicon build

$(VENV)/.installed: $(BUILD_INPUTS)
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

$(VENV)/.dev: $(BUILD_INPUTS)
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $(VENV)/.installed $@
