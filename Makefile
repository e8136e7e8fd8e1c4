PYTHON ?= python3
BIN := .venv/bin
PAGE := tables/page/index.html
PAGE_SOURCES := $(shell find frontend -name node_modules -prune -o -type f -print)

.PHONY: run test lint setup

# make run ARGS="--port 9000"
run: .venv/.installed $(PAGE)
	@$(BIN)/euchre serve $(ARGS)

# make test ARGS="tests/engine -x". Sharp is compiled first, so that test processes do not each compile it.
test: setup
	$(BIN)/python -c "import bots.levels; bots.levels.warm_up()"
	$(BIN)/pytest -n 2 --dist loadfile $(ARGS)

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd frontend && npm run check

setup: .venv/.installed-dev $(PAGE)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	@touch $@ .venv/.installed

frontend/node_modules/.package-lock.json: frontend/package-lock.json
	@command -v npm >/dev/null || { echo "The page needs Node.js 20.19 or later, with npm."; exit 1; }
	cd frontend && npm ci --include=dev --no-audit --no-fund

$(PAGE): frontend/node_modules/.package-lock.json $(PAGE_SOURCES)
	cd frontend && npm run build
