PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PAGE_BIN := .venv/page/node_modules/.bin

.PHONY: kit test lint release bench references pictures docs pdfs words

kit: .venv/.kit
	$(BIN)/kitpress build

test: .venv/.dev
	$(BIN)/pytest -q -n auto

lint: .venv/.dev .venv/.page
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(PAGE_BIN)/biome ci --error-on-warnings
	$(PAGE_BIN)/tsc --project templates/pages/editor

release: .venv/.dev
	$(BIN)/python tools/check_release.py

# A peer that does not install on this Python is left out of the comparison.
bench: .venv/.dev
	-$(BIN)/python -m pip install --quiet typst
	-$(BIN)/python -m pip install --quiet weasyprint
	-$(BIN)/python -m pip install --quiet "protograf>=0.6; python_version >= '3.13'"
	$(BIN)/python -m compileall -q generator
	$(BIN)/python benchmarks/build.py
	$(BIN)/python benchmarks/artwork.py
	$(BIN)/python benchmarks/editor.py
	$(BIN)/python benchmarks/checks.py
	$(BIN)/python benchmarks/simulation.py
	$(BIN)/python benchmarks/placement.py
	$(BIN)/python benchmarks/rulebook.py
	$(BIN)/python benchmarks/pdf_import.py
	$(BIN)/python benchmarks/importing.py
	$(BIN)/python benchmarks/install_size.py

# ONLY=name updates just the cases whose name contains it.
references: .venv/.dev
	$(BIN)/python tests/references/pictures.py $(ONLY)

pictures: .venv/.dev
	$(BIN)/python tools/pictures.py $(ONLY)
	$(BIN)/python tools/editor_pictures.py

docs: .venv/.dev
	$(BIN)/python tools/keys.py
	$(BIN)/python tools/finding_codes.py

pdfs: .venv/.kit
	$(BIN)/python tools/ready_pdfs.py

words: .venv/.dev
	$(BIN)/python tools/own_words.py

.venv/.kit: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	$(BIN)/python -m compileall -q generator
	touch $@

.venv/.dev: .venv/.kit
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@

# Only `make lint` needs Node, to check the editor's page.
.venv/.page: Makefile .venv/.kit
	npm install --prefix .venv/page --no-package-lock --no-audit --no-fund --silent \
	  @biomejs/biome@2.6.11 typescript@7.1.2
	touch $@
