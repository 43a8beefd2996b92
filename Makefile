PYTHON ?= python3
VENV ?= .venv
SHARED ?= ../shared
BIN := $(VENV)/bin
STATIC := web/acehigh_web/static
SERVER_TYPES := $(STATIC)/js/lib/server_types.d.ts

.PHONY: demo test lint types score deals fuzz damage kills bench pi-camera pi-install pi-boot hardware boards models

demo: $(VENV)/has-app
	$(BIN)/acehigh demo

# Browser tests wait a good deal, so three workers beat two even on two cores.
# Tests start many processes, and where Python keeps no bytecode by itself, each would compile the whole program.
test: $(VENV)/has-test
	$(BIN)/python -m compileall -q game vision firmware web
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest --numprocesses 3 --dist worksteal

lint: $(VENV)/has-test $(VENV)/has-lint node_modules build/server_types.d.ts
	@diff -u $(SERVER_TYPES) build/server_types.d.ts || { echo "The pages' types are stale: run make types."; exit 1; }
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx eslint .
	npx tsc
	npx prettier --check $(STATIC)
	shellcheck -x .ci/* bench/score hardware/render \
		$(addprefix firmware/pi/,install.sh installer/*.sh kiosk acehigh hotspot card-note) \
		$(addprefix firmware/pi/pi-gen/,config stage-acehigh/prerun.sh stage-acehigh/*/*.sh) \
		$(addprefix tests/firmware/chroots/,common.sh installer virtual-camera play-a-pi install-twice) \
		$(addprefix tests/firmware/booted/,build cross-build with-arm64 rig/virtual-pi)

# Writes the pages' types from the server's.
types: build/server_types.d.ts
	cp $< $(SERVER_TYPES)

.PHONY: build/server_types.d.ts
build/server_types.d.ts: $(VENV)/has-test node_modules
	@mkdir -p build
	$(BIN)/python -m acehigh_web.schemas > build/server_types.json
	npx json2ts build/server_types.json $@ --no-additionalProperties --style.printWidth=120 \
		--bannerComment="// Made by 'make types' from the server's types. Change those, not this file."

# Scores the reader on any labelled folder (PHOTOS=DIR), or else on our whole set, which is not in this repository.
score: $(VENV)/has-test
ifdef PHOTOS
	$(BIN)/python -m bench.photo_score "$(PHOTOS)"
else
	PATH="$(abspath $(BIN)):$$PATH" bench/score $(SHARED)
endif

deals: $(VENV)/has-test
	$(BIN)/python -m tests.simulated_deals 1000 --first-seed 100000

fuzz: $(VENV)/has-test $(VENV)/has-fuzz
	$(BIN)/python -m tests.web.schemathesis_run
	$(BIN)/python -m tests.game.random_commands 50000

damage: $(VENV)/has-test
	$(BIN)/python -m tests.game.storage.damage 1000

kills: $(VENV)/has-test
	$(BIN)/python -m tests.game.storage.kills 200

# The Pi runs OpenCV 4.11, so that is what is timed.
bench:
	$(MAKE) VENV=.venv-bench .venv-bench/has-test
	.venv-bench/bin/pip install --quiet opencv-python-headless==4.11.0.86
	@missed=0; for each in "reading $(SHARED)" "recording $(SHARED)/photos/deals/casino-1.mp4" latency idle_connections "footprint $(SHARED)/photos/deals/casino-1.mp4" history area_effect bestiary "stat_blocks $(SHARED)/monsters"; do \
		.venv-bench/bin/python -m bench.$$each || missed=1; \
	done; exit $$missed

# These three need root and debootstrap, and test the last commit.
pi-camera:
	tests/firmware/chroots/virtual-camera

pi-install:
	tests/firmware/chroots/installer

pi-boot: $(VENV)/has-test
	tests/firmware/booted/build
	$(BIN)/pytest --verbose tests/firmware/booted/checks.py

hardware:
	hardware/render

# Needs KiCad 9, and says how to install it.
boards:
	PYTHONPATH=hardware $(PYTHON) -m boards.exporter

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
