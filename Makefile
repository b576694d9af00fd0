include src/tablepack/starter/tablepack.mk

DEV := $(VENV)/.dev
MICROMAMBA ?= micromamba
NEED_MICROMAMBA = @command -v $(MICROMAMBA) >/dev/null || \
  { echo "This needs micromamba. Install it, or name it with MICROMAMBA=PATH." >&2; exit 1; }

.PHONY: test programs test-conda lint docs example pictures bench pdf-ua lint-workflows pins

test: programs $(DEV) node_modules ## Run the tests
	$(BIN)/pytest --numprocesses auto --dist loadfile --no-loadscope-reorder --quiet $(ARGS)

programs: libraries
	@$(BIN)/python -m tools.programs chromium pdftotext soffice

test-conda: | $(HAS_PIP) ## Install from environment.yml, and build a small game there (needs micromamba)
	$(NEED_MICROMAMBA)
	$(MICROMAMBA) create --yes --quiet --prefix $(abspath $(VENV))/conda --file environment.yml
	$(VENV)/conda/bin/python -m tools.trial_build --own-libraries

lint: $(DEV) node_modules ## Lint and type-check the Python and the play page, and check the imports
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --strict src bench tools
	$(BIN)/lint-imports
	node_modules/.bin/prettier --check --log-level warn templates/play/*.js templates/play/*.ts
	node_modules/.bin/eslint templates/play
	node_modules/.bin/tsc

docs: $(INSTALLED) ## Write the generated pages in docs/ again
	$(BIN)/python -m tools.generate_docs

example: libraries $(DEV) ## Play the example event's logs again
	$(BIN)/python -m tools.example_logs

pictures: libraries $(DEV) ## Draw the reference pictures of changed pages again
	REDRAW_PICTURES=1 $(BIN)/pytest --quiet tests/pictures $(ARGS)

bench: libraries ## Time builds beside WeasyPrint, Chromium and Typst
	@$(BIN)/python -m tools.programs chromium
	$(PIP) --constraint constraints.txt --editable '.[bench]'
	$(BIN)/python -m bench $(ARGS)

pdf-ua: packs $(VENV)/verapdf ## Validate one pack's tagged PDFs for each game with veraPDF (needs micromamba)
	$(MICROMAMBA) run --prefix $(abspath $(VENV))/verapdf verapdf --flavour ua1 --format text \
	  $$($(BIN)/python -m tools.tagged_sample)

lint-workflows: $(VENV)/actionlint ## Lint the GitHub workflows with actionlint (needs micromamba)
	$(VENV)/actionlint/bin/actionlint .github/workflows/*.yml src/tablepack/starter/.github/workflows/*.yml

pins: ## Pin the newest dependencies that pyproject.toml allows
	$(PYTHON) -m venv --clear $(VENV)/pins
	$(VENV)/pins/bin/pip install --quiet --editable '.[dev,bench]'
	$(VENV)/pins/bin/pip freeze --exclude-editable > constraints.txt

$(INSTALLED): pyproject.toml constraints.txt | $(HAS_PIP)
	$(PIP) --constraint constraints.txt --editable . >&2
	@touch $@

$(DEV): $(INSTALLED)
	$(PIP) --constraint constraints.txt --editable '.[dev]'
	@touch $@

node_modules: package.json
	@if command -v npm >/dev/null; then \
	  npm install --no-package-lock --ignore-scripts --no-audit --no-fund --loglevel error && touch $@; \
	else echo "Linting and the tests of forms need Node.js 20.19 or later, with npm." >&2; fi

$(VENV)/verapdf $(VENV)/actionlint: | $(HAS_PIP)
	$(NEED_MICROMAMBA)
	$(MICROMAMBA) create --yes --quiet --prefix $(abspath $@) --override-channels --channel conda-forge $(notdir $@)
