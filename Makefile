PYTHON ?= python3
BIN := .venv/bin

.PHONY: setup run test lint kills bench snapshots catalogues pictures faces

run: .venv/installed
	@$(BIN)/panicbot

setup: .venv/installed-dev

test: .venv/installed-dev
	$(BIN)/pytest -q -n 2

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

kills: .venv/installed-dev
	KILLS=200 $(BIN)/pytest -q -s tests/process/test_durability.py::test_kills_under_load_lose_nothing

bench: .venv/installed-dev
	$(BIN)/python -m tests.tools.bench

snapshots: .venv/installed-dev
	$(BIN)/python -m tests.tools.reference
	$(BIN)/python -m tests.tools.manual
	$(BIN)/python -m tests.tools.snapshots

catalogues: .venv/installed-dev
	$(BIN)/python -m tests.tools.catalogues

pictures: .venv/installed-pictures
	$(BIN)/python -m tests.tools.pictures docs

faces: .venv/installed-pictures
	$(BIN)/python -m tests.tools.faces bot/ui/faces

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@ .venv/installed
