PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
BUILD_INPUTS := pyproject.toml setup.py $(wildcard dilmar/engine/*.pyx dilmar/engine/*.pxi)
LEXICON := lexicon_build/lexicon.sqlite

.PHONY: play serve test lint lexicon messages bench bench-build bench-matches bench-words bench-server tune ladder fuzz sanitize clean

play: $(LEXICON)
	@$(BIN)/dilmar play $(ARGS)

serve: $(VENV)/.serve $(LEXICON)
	@$(BIN)/dilmar serve $(ARGS)

test: $(VENV)/.dev $(LEXICON)
	$(BIN)/python -m pytest $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

lexicon: $(VENV)/.installed
	$(BIN)/dilmar lexicon build

# Brings the catalogues up to date with the code. NEW=de begins one for another language.
messages: $(VENV)/.dev
	mkdir -p build
	$(BIN)/pybabel -q extract --no-default-keywords -k Text -k Plural:1,2 -c Translators: --add-location=file \
		--project=Dilmar -o build/messages.pot dilmar pipeline dilmar_cli 2>build/messages.log
	$(if $(NEW),$(BIN)/pybabel -q init -i build/messages.pot -l $(NEW) -o dilmar_cli/locale/$(NEW).po)
	for po in dilmar_cli/locale/*.po; do \
		$(BIN)/pybabel -q update -i build/messages.pot -o $$po -l $$(basename $$po .po) -w 120 \
			--no-fuzzy-matching --ignore-obsolete --ignore-pot-creation-date; \
	done

# BASELINE=path/to/baseline.py adds a comparison with that program.
bench: $(LEXICON)
	$(BIN)/python benchmarks/speed.py $(if $(BASELINE),--baseline "$(BASELINE)")
	$(BIN)/python benchmarks/ladder.py

bench-matches: $(LEXICON)
	$(BIN)/python benchmarks/matches.py
	$(BIN)/python benchmarks/calibration.py

bench-server: $(VENV)/.serve $(LEXICON)
	$(BIN)/python benchmarks/server.py

# SAMPLE=words.tsv adds the accuracy on words that others have labelled.
bench-words: $(LEXICON)
	$(BIN)/python benchmarks/words.py $(if $(SAMPLE),--sample "$(SAMPLE)")

tune: $(LEXICON)
	$(BIN)/python benchmarks/tune_evaluation.py

# Run it after a large change to the words or to the levels.
ladder: $(LEXICON)
	$(BIN)/python benchmarks/tune_levels.py

bench-build: $(VENV)/.dev
	$(BIN)/python benchmarks/build_scale.py

# SECONDS=N sets the time for each parser.
fuzz: $(VENV)/.dev
	$(BIN)/python -m pip install --quiet --disable-pip-version-check atheris
	$(BIN)/python tests/fuzzing.py $(or $(SECONDS),60)

# Builds a copy of the engine with the address and undefined-behaviour sanitizers, and runs its tests. Needs gcc.
sanitize: $(VENV)/.dev $(LEXICON)
	rm -rf build/sanitized build/temp.* build/lib.*
	CFLAGS="-fsanitize=address,undefined -fno-sanitize-recover=all -fno-wrapv -g -O1" \
		$(BIN)/python -m pip install --quiet --disable-pip-version-check --no-deps --target build/sanitized .
	rm -rf build/temp.* build/lib.*
	PYTHONPATH="$(CURDIR)/build/sanitized" LD_PRELOAD=$$(gcc -print-file-name=libasan.so) ASAN_OPTIONS=detect_leaks=0 \
		$(BIN)/pytest tests/test_engine.py tests/test_solver.py tests/test_fuzz.py

clean:
	rm -rf $(VENV) build *.egg-info $(LEXICON) dilmar/engine/compiled.c dilmar/engine/*.so

$(LEXICON): $(VENV)/.installed $(wildcard lexicon_raw/*.tsv pipeline/*.py pipeline/*/*.py dilmar/*.py dilmar/*/*.py)
	$(BIN)/dilmar lexicon build

$(VENV)/.installed: $(BUILD_INPUTS)
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

$(VENV)/.dev: $(BUILD_INPUTS)
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $(VENV)/.installed $@

$(VENV)/.serve: $(VENV)/.installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[serve]"
	touch $@
