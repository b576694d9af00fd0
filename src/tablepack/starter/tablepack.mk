# The targets that every workspace shares. The including Makefile says how to make $(INSTALLED).
VENV ?= .venv
ifeq ($(OS),Windows_NT)
PYTHON ?= py
BIN := $(VENV)/Scripts
EXE := .exe
else
PYTHON ?= python3
BIN := $(VENV)/bin
EXE :=
endif
FORMAT ?= text
REV ?= HEAD
INSTALLED := $(VENV)/.installed
TABLEPACK := $(BIN)/tablepack$(EXE)
HAS_PIP := $(BIN)/pip$(EXE)
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.DEFAULT_GOAL := help
.PHONY: help libraries check packs serve site diff release

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-15s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

packs: libraries ## Build every pack into build/; pass options with ARGS="--paper a4"
	$(TABLEPACK) build $(ARGS)

check: $(INSTALLED) ## Check the content, failing on warnings too
	$(TABLEPACK) check --strict --format $(FORMAT)

serve: libraries ## Preview the pages in a browser as you edit
	$(TABLEPACK) serve $(ARGS)

diff: libraries ## Show what needs reprinting since REV=HEAD
	$(TABLEPACK) diff '$(REV)' --format $(FORMAT)

site: libraries ## Write the download site into build/site/
	$(TABLEPACK) site $(ARGS)

release: packs ## Gather the zips and their checksums in build/release/
	$(TABLEPACK) release

libraries: $(INSTALLED)
	@$(TABLEPACK) libraries >&2

$(HAS_PIP):
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
	  { echo "tablepack needs Python 3.11 or later. Install one, or name one with: make PYTHON=python3.13" >&2; exit 1; }
	@$(PYTHON) -m venv $(VENV) >&2 || \
	  { echo "On Debian or Ubuntu, first run: sudo apt-get install -y python3-venv" >&2; exit 1; }
