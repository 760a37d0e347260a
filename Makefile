PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test test-long test-page test-windows lint lint-page check mutants bench figures pictures words

play: .venv/.play
	@$(BIN)/pipparlor

test: .venv/.dev
	$(BIN)/pytest -n auto --dist worksteal -q

test-long: .venv/.dev
	TEST_LONG=1 $(BIN)/pytest -n auto --dist worksteal -q

test-page: .venv/.dev
	$(BIN)/pytest -n auto --dist worksteal -q tests/browser

test-windows: .venv/.dev
	tools/test-windows $(ONLY)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-page: node_modules/.installed
	npx eslint src/pipparlor_tui/phone_page/source eslint.config.js
	npx tsc

check: lint test

mutants: .venv/.mutants
	$(BIN)/python -m tools.mutants $(ONLY)

bench: .venv/.bench
	$(BIN)/python -m tools.bench $(ONLY)

figures: .venv/.play
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tools.figures

pictures: .venv/.dev
	$(BIN)/python -m tools.pictures
	$(BIN)/python -m tools.page_picture

words: .venv/.dev
	$(BIN)/python -m tools.words $(ADD)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Pip Parlor needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/pip
	@echo "Setting up Pip Parlor. This happens once."
	@$(BIN)/pip install --quiet --quiet --editable .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ .venv/.play

.venv/.mutants: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev,mutants]'
	@touch $@ .venv/.dev .venv/.play

.venv/.bench: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[bench]'
	@touch $@ .venv/.play

node_modules/.installed: package.json
	npm install --no-package-lock --no-audit --no-fund --silent
	@touch $@
