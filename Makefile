PYTHON ?= python3
BIN := .venv/bin
LOCK := $(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --generate-hashes --no-header

.PHONY: run quick test faults lint lint-pages lock bench

run: .venv/.run ## Start the bot if a token is set, else the demo
	@exec $(BIN)/wordgames run --or-demo

.env: ## Start a settings file that only you can read, with a name for this checkout's containers
	umask 077 && sed "s/^DEPLOYMENT=.*/DEPLOYMENT=wordgames-$$(pwd -P | cksum | cut -d' ' -f1)/" .env.example > $@

quick: .venv/.dev ## Run the short tests that need no browser, PostgreSQL or other process
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal --quick

test: .venv/.dev ## Run the tests
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal

faults: .venv/.dev ## The long fault test: real processes on PostgreSQL, killed 20 times in each mode
	FAULT_UPDATES=5000 FAULT_KILLS=20 $(BIN)/pytest -s --timeout 0 tests/operations/test_faults.py

lint: .venv/.dev ## Check style, types and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-pages: node_modules/.package-lock.json ## Check the pages' scripts with Biome and tsc; needs Node
	bash .ci/pages

bench: .venv/.dev ## Measure moves, memory, a start, a distant database, hogs, screens, idle apps and Fillword deals; needs PostgreSQL
	$(BIN)/python -m benchmarks.load
	$(BIN)/python -m benchmarks.memory
	$(BIN)/python -m benchmarks.start
	$(BIN)/python -m benchmarks.far
	$(BIN)/python -m benchmarks.hogs
	$(BIN)/python -m benchmarks.standings
	$(BIN)/python -m benchmarks.growth
	$(BIN)/python -m benchmarks.admin
	$(BIN)/python -m benchmarks.app
	$(BIN)/python -m benchmarks.fillword

lock: .venv/.dev ## Rewrite the lock files after a change to pyproject.toml
	$(LOCK) -o requirements.txt
	$(LOCK) --extra dev --constraint requirements.txt -o requirements-dev.txt

.venv/.run: requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --require-hashes -r requirements.txt
	$(BIN)/pip install --quiet --no-deps --editable .
	touch $@

.venv/.dev: .venv/.run requirements-dev.txt
	$(BIN)/pip install --quiet --require-hashes -r requirements-dev.txt
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
