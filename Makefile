PYTHON ?= python3
# Ursina needs Python 3.12 or newer.
PEERS_PYTHON ?= python3.12
BIN := .venv/bin
GRAPHICS := libgl1 libegl1 libegl-mesa0 libglx-mesa0 libgl1-mesa-dri
DESKTOP := xvfb xauth xdotool openbox wmctrl x11-utils x11-xkb-utils \
	x11-xserver-utils xserver-xorg-core xserver-xorg-video-dummy xclip pulseaudio pulseaudio-utils \
	uim-xim uim-byeoru

.PHONY: play setup test lint balance soak dist test-slow test-packaged test-platforms bench models pictures refresh

play: .venv/play
	$(BIN)/python main.py

setup: .venv/dev

test: lint
	$(BIN)/pytest -q -n auto --dist worksteal

test-slow: .venv/dev
	$(BIN)/pytest -q -n auto --dist worksteal -m slow

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

balance: .venv/dev
	$(BIN)/pytest -q -s -m balance

soak: .venv/dev
	$(BIN)/pytest -q -s -m soak

dist: .venv/dev
	$(BIN)/python setup.py -q bdist_apps $(if $(PLATFORMS),--platforms $(PLATFORMS))

test-packaged: .venv/dev
	$(BIN)/pytest -q -n auto --dist worksteal -m 'packaged and not platforms'

test-platforms: .venv/dev
	scripts/system-packages.sh binutils debootstrap desktop-file-utils llvm strace wine wine64
	$(BIN)/pytest -q -m platforms tests/packaged

bench: .venv/dev .venv-peers/ready
	scripts/system-packages.sh chromium love
	$(BIN)/python -m tests.benchmarks.compare $(if $(AGAINST),--against $(AGAINST)) $(PARTS)

.venv-peers/ready: tests/benchmarks/peers/requirements.txt
	$(PEERS_PYTHON) -m venv .venv-peers
	.venv-peers/bin/pip install -q -r $<
	touch $@

models: .venv/dev
	$(BIN)/python -m models.tools.build
	$(BIN)/python -m models.tools.icon
	$(BIN)/python -m models.tools.citadel_rush_cover

pictures: .venv/dev
	$(BIN)/python -m scripts.pictures

refresh: .venv/dev
	$(BIN)/python -m scripts.refresh

$(BIN)/pip:
	$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Fivefold needs Python 3.11 or newer")'
	$(PYTHON) -c 'import ensurepip' 2>/dev/null || scripts/system-packages.sh python3-venv
	$(PYTHON) -m venv .venv

.venv/play: pyproject.toml | $(BIN)/pip
	scripts/system-packages.sh $(GRAPHICS)
	$(BIN)/pip install -q -e .
	$(BIN)/python -m compileall -q games
	touch $@

.venv/dev: pyproject.toml | $(BIN)/pip
	scripts/system-packages.sh $(GRAPHICS) $(DESKTOP)
	$(BIN)/pip install -q -e '.[dev]'
	$(BIN)/python -m compileall -q games
	touch .venv/play $@
