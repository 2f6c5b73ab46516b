PYTHON ?= python3
export PATH := $(CURDIR)/.venv/bin:$(PATH)
BIN := $(CURDIR)/.venv/bin
INSTALLED := .venv/installed

.PHONY: install study benchmarks data test lint minimums pins deps lab ship picture pages paper

# `dvc repro` runs one stage at a time. Given DVC's graph as rules, make runs two.
study: $(INSTALLED)
	mkdir -p work
	$(BIN)/dvc dag --dot | sed -nE 's/^"([a-z_]+)" -> "([a-z_]+)";$$/repro-\2: repro-\1/p' >work/stages.mk
	OMP_NUM_THREADS=1 $(MAKE) --jobs 2 --file Makefile --file work/stages.mk repro-report

repro-%:
	$(BIN)/dvc --wait-for-lock repro --single-item $*

# make benchmarks ARCHIVES=folder takes the data from that folder's archives, not from the public sources.
benchmarks: data
	cd benchmarks && $(BIN)/dvc repro

data: $(INSTALLED)
	$(BIN)/python -m tubelets_study.datasets.fetch $(if $(ARCHIVES),--archives "$(ARCHIVES)")

test: $(INSTALLED)
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy

# The tests that need no extra, on the oldest versions that pyproject.toml allows. Run it after changing one of those.
MINIMUMS := work/minimums
minimums:
	$(PYTHON) -m venv --clear $(MINIMUMS)
	$(MINIMUMS)/bin/pip install --quiet uv hypothesis pytest
	$(MINIMUMS)/bin/uv pip install --quiet --python $(MINIMUMS) --resolution lowest-direct --editable .
	$(MINIMUMS)/bin/tubelets refine --help >/dev/null
	$(MINIMUMS)/bin/tubelets refine tests/released/format-1/boxes.csv -o $(MINIMUMS)/refined.parquet --fps 10 --image-size 1280x720
	$(MINIMUMS)/bin/pytest tests/formats tests/refinement tests/released --ignore tests/refinement/test_matching.py

# Record the versions in .venv. torch pins its own GPU libraries, which differ between platforms.
# OpenCV's is a ceiling: pip takes that very version, and conda keeps its own build, which lags behind.
# soupsieve touches no result, and its pin would shut out Debian 12's Python.
pins:
	test -x $(BIN)/pip
	$(BIN)/pip list --format freeze --exclude-editable --exclude pip --exclude soupsieve \
		| sed -E '/^(cuda-|nvidia-|triton=)/d; s/\+.*//; s/^(opencv[a-z-]*)==/\1<=/' >constraints.txt

# After a notebook or a module changes its imports.
deps: $(INSTALLED)
	$(BIN)/python tests/list_deps.py

lab: $(INSTALLED)
	$(BIN)/jupyter lab

ship: $(INSTALLED)
	$(BIN)/python -m tubelets_study.ship

# The video is in Debian's opencv-doc. Elsewhere, give VIDEO=path/to/vtest.avi.
picture: $(INSTALLED)
	mkdir -p work
	$(BIN)/papermill -k python3 $(if $(VIDEO),-r video "$(VIDEO)") notebooks/picture.ipynb work/picture.ipynb

pages: $(INSTALLED)
	$(BIN)/python -m tubelets_study.pages

paper: $(INSTALLED)
	mkdir -p work
	$(BIN)/papermill -k python3 --log-level WARNING --no-progress-bar notebooks/paper/build.ipynb work/paper.ipynb

install: $(INSTALLED)

# trackers and trackeval bring OpenCV's desktop wheel, which needs libGL. Both wheels write to cv2, so headless goes last.
$(INSTALLED): pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[dev]"
	$(BIN)/python -m pip install --quiet --force-reinstall --no-deps \
		"$$($(BIN)/python -m pip freeze | grep '^opencv-python-headless==')"
	touch $@
