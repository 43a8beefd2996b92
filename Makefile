PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test lint score bench models

demo: $(VENV)/has-app
	$(BIN)/acehigh demo

test: $(VENV)/has-test
	$(BIN)/pytest

lint: $(VENV)/has-test $(VENV)/has-lint node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx eslint .

# Needs the Debian packages in vision/training/debian-packages.txt.
models: $(VENV)/has-train
	$(BIN)/python -m training

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Ace High needs Python 3.11 or later: run make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV) || { rm -rf $(VENV); exit 1; }

$(VENV)/has-app: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	@touch $@

$(VENV)/has-%: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[$*]'
	@touch $@

node_modules: package-lock.json
	npm ci --no-audit --no-fund
	@touch $@
