PYTHON ?= python3
BIN := .venv/bin
GRAPHICS := libgl1 libegl1 libegl-mesa0 libglx-mesa0 libgl1-mesa-dri
DESKTOP := xvfb xauth xdotool openbox wmctrl x11-utils x11-xkb-utils

.PHONY: play setup test lint balance soak bench models pictures

play: .venv/play
	$(BIN)/python main.py

setup: .venv/dev

test: lint
	$(BIN)/pytest -q -n auto --dist worksteal

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

balance: .venv/dev
	$(BIN)/pytest -q -s -m balance

soak: .venv/dev
	$(BIN)/pytest -q -s -m soak

bench: .venv/dev
	$(BIN)/python -m tests.benchmarks.compare

models: .venv/dev
	$(BIN)/python -m models.build

pictures: .venv/dev
	$(BIN)/python -m scripts.pictures

$(BIN)/pip:
	$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Fivefold needs Python 3.11 or newer")'
	$(PYTHON) -c 'import ensurepip' 2>/dev/null || scripts/system-packages.sh python3-venv
	$(PYTHON) -m venv .venv

.venv/play: pyproject.toml | $(BIN)/pip
	scripts/system-packages.sh $(GRAPHICS)
	$(BIN)/pip install -q -e .
	touch $@

.venv/dev: pyproject.toml | $(BIN)/pip
	scripts/system-packages.sh $(GRAPHICS) $(DESKTOP)
	$(BIN)/pip install -q -e '.[dev]'
	touch .venv/play $@
