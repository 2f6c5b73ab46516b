PYTHON ?= python3
export PATH := $(CURDIR)/.venv/bin:$(PATH)
BIN := $(CURDIR)/.venv/bin
INSTALLED := .venv/installed

.PHONY: install study benchmarks data test lint lab ship picture

study: $(INSTALLED)
	$(BIN)/dvc repro

# make benchmarks ARCHIVES=folder takes the data from that folder's archives, not from the public sources.
benchmarks: data
	cd benchmarks && $(BIN)/dvc repro

data: $(INSTALLED)
	$(BIN)/python -m tubelets_study.datasets.fetch $(if $(ARCHIVES),--archives "$(ARCHIVES)")

test: $(INSTALLED)
	$(BIN)/pytest

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

lab: $(INSTALLED)
	$(BIN)/jupyter lab

ship: $(INSTALLED)
	$(BIN)/python -m tubelets_study.ship

picture: $(INSTALLED)
	mkdir -p work
	$(BIN)/papermill -r video "$(or $(VIDEO),vtest.avi)" notebooks/picture.ipynb work/picture.ipynb

install: $(INSTALLED)

# trackers and trackeval bring OpenCV's desktop wheel, which needs libGL. Both wheels write to cv2, so headless goes last.
$(INSTALLED): pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	$(BIN)/python -m pip install --quiet --force-reinstall --no-deps \
		"$$($(BIN)/python -m pip freeze | grep '^opencv-python-headless==')"
	touch $@
