PYTHON ?= python3
BIN := .venv/bin
NODE_PACKAGES := node_modules/.package-lock.json
DEV_PACKAGES := .venv/.installed

.PHONY: play dev site test test-browsers lint bench screenshots icons chromium

play: site
	PYTHONPATH=py $(PYTHON) -m kuleyildiz $(ARGS)

dev: $(NODE_PACKAGES)
	PYTHONPATH=py $(PYTHON) -m tools.dev $(ARGS)

site: $(NODE_PACKAGES)
	$(PYTHON) -m tools.build $(if $(SITE_URL),--site-url "$(SITE_URL)")

test: site chromium
	KULEYILDIZ_SITE=dist $(BIN)/pytest -n 3 --dist loadfile --no-loadscope-reorder $(ARGS)

test-browsers: site chromium
	KULEYILDIZ_SITE=dist $(BIN)/pytest -m browsers $(ARGS)

lint: $(DEV_PACKAGES)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	PYTHONPATH=py $(BIN)/lint-imports --no-cache

bench: site chromium
	$(BIN)/pip install --quiet --group bench
	PYTHONPATH=py $(BIN)/python -m tools.bench $(ARGS)

screenshots: site chromium
	PYTHONPATH=py $(BIN)/python -m tools.screenshots

icons: chromium
	$(BIN)/python -m tools.icons

chromium: $(DEV_PACKAGES)
	$(BIN)/python -m tools.chromium

$(NODE_PACKAGES): package-lock.json
	npm ci --ignore-scripts

$(DEV_PACKAGES): pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet "pip>=25.1"
	$(BIN)/pip install --quiet --group dev
	touch $@
