ifeq ($(OS),Windows_NT)
$(error On Windows, run make in WSL 2, or use docker compose up. For dtom run, replay and simulate alone: py -m pip install .)
endif

PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
# SPADE asks for Python <=3.14, by which pip refuses 3.14.1. install/supported.py checks instead.
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check \
	--ignore-requires-python -c constraints.txt

.PHONY: up test test-models quick lint native rasa no-python

# Start the office. For example: make up ARGS="scenarios/team.yaml --port 8080"
up: $(VENV)/installed
	@PATH="$(abspath $(BIN)):$$PATH" exec $(BIN)/dtom up $(ARGS)

# The workers fill the cores, so numpy's own threads would only spin.
test: native
	OMP_NUM_THREADS=1 $(BIN)/pytest -n 3 --dist loadfile --no-loadscope-reorder -m "not models" $(ARGS)

# The reader's training and accuracy. Some need Rasa's own 2.5 GB environment.
test-models: native
	$(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder -m models $(ARGS)

quick: native
	$(BIN)/pytest -n 2 -m quick $(ARGS)

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Compile what has changed in the interpreter.
native: $(VENV)/installed-dev
	@$(BIN)/python install/native/build.py

# Rasa on loopback, in a Python 3.10 environment of its own.
rasa:
	@exec $(PYTHON) nlu/serve.py $(ARGS)

# If the environment has lost its Python, it counts as not installed.
NEEDS = pyproject.toml constraints.txt $(if $(realpath $(BIN)/python),,no-python)

# Installing compiles the interpreter, so a change to it calls for that again.
$(VENV)/installed: $(NEEDS) $(wildcard install/native/*.* src/dtom/logic/*.py src/dtom/bdi/*.py src/dtom/bdi/*/*.py)
	@$(PYTHON) install/environment.py $(VENV) . $(INSTALL)
	@$(BIN)/python -m compileall -q src
	@touch $@

$(VENV)/installed-dev: $(NEEDS)
	@$(PYTHON) install/environment.py $(VENV) ".[dev]" $(INSTALL)
	@$(BIN)/python -m compileall -q src
	@touch $@ $(VENV)/installed
