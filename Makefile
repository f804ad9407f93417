# Each target sets up .venv first. Pass options with ARGS: make run ARGS="--host 0.0.0.0"

BIN := .venv/bin
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
PYTHONS := $(or $(PYTHON),python3 python python3.14 python3.13 python3.12 python3.11)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --editable

.PHONY: run demo test test-journeys test-webkit lint

run: .venv/has-site
	@$(BIN)/sheepnights serve $(ARGS)

demo: .venv/has-site
	@$(BIN)/sheepnights demo
	@$(BIN)/sheepnights serve $(ARGS)

test: .venv/has-test
	$(BIN)/pytest --numprocesses auto --maxprocesses 8 --dist worksteal --ignore tests/webkit -m "not long" $(ARGS)

test-journeys: .venv/has-test
	$(BIN)/pytest --numprocesses auto --maxprocesses 8 --dist worksteal --ignore tests/webkit -m long $(ARGS)

test-webkit: .venv/has-test
	$(BIN)/pytest tests/webkit $(ARGS)

# mypy and the migration check load the settings, and must leave a real site's data alone.
lint: export SHEEPNIGHTS_DATA_DIR := .venv/lint-data
lint: export DATABASE_URL :=
lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/sheepnights makemigrations --check --dry-run

.venv/made:
	@for python in $(PYTHONS); do \
		if $$python $(NEW_ENOUGH) 2>/dev/null; then $$python -m venv .venv && touch $@; exit; fi; \
	done; \
	echo "Sheep Nights needs Python 3.11 or newer, and found: $$($(firstword $(PYTHONS)) --version 2>&1)." >&2; \
	echo "Install one from python.org, or name yours: make $(MAKECMDGOALS) PYTHON=/path/to/python" >&2; \
	exit 1

.venv/has-site: pyproject.toml .venv/made
	@echo "Installing Sheep Nights into .venv ..."
	@$(INSTALL) .
	@touch $@

.venv/has-test .venv/has-lint: .venv/has-%: pyproject.toml .venv/made
	@echo "Installing the $* tools into .venv ..."
	@$(INSTALL) '.[postgres,$*]'
	@touch $@
