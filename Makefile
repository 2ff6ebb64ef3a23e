# Every target sets up what it needs, given Python 3.11+, Node 20.19+ and make.

PYTHON ?= python3
UV := $(or $(shell command -v uv),.tools/bin/uv)
RUN := $(UV) run --no-sync
PYTEST := $(RUN) pytest --numprocesses auto --dist loadfile
CDK := infra/node_modules/.bin/cdk
# cdk.json runs `uv`, wherever it came from.
export PATH := $(PATH):$(CURDIR)/.tools/bin

.PHONY: run test test-slow bytecode lint lint-python lint-web generate setup deploy bootstrap synth destroy bench

# Flags go in ARGS: make run ARGS="--host 0.0.0.0"
run: | $(UV)
	@$(UV) run --frozen --no-dev zolik serve $(ARGS)

# The checks go side by side, and the tests take a process for each core.
test: lint bytecode
	$(PYTEST) $(ARGS)

# tests/conftest.py puts the files in order.
test-slow: bytecode $(CDK)
	$(PYTEST) --no-loadscope-reorder -m slow $(ARGS)

# Under PYTHONDONTWRITEBYTECODE, each server and command that a test starts would compile it all.
bytecode: setup
	$(RUN) python -m compileall -q layers functions apps

lint: setup
	@$(MAKE) --no-print-directory --jobs 2 --old-file setup lint-python lint-web

lint-python: setup
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	$(RUN) lint-imports

lint-web: setup
	npm --prefix web run check

generate: setup
	$(RUN) python -m scripts.generate

# Some of them: make bench BENCHMARKS="throughput cost"
BENCHMARKS ?= throughput latency growth neighbours cost extras worst_day cold_start solver levels pairing browser
bench: setup benchmarks/peer/node_modules
	$(UV) sync --locked --group peers
	set -e; for name in $(BENCHMARKS); do echo; $(RUN) python -m benchmarks.$$name; done

benchmarks/peer/node_modules: benchmarks/peer/package-lock.json
	npm --prefix benchmarks/peer ci
	@touch $@

# Settings go in cdk.context.json, or in ARGS: make deploy ARGS="-c stage=test"
deploy: $(CDK) | $(UV)
	@$(UV) run --frozen --no-dev --group infra python -m infra.deploy --cdk $(CDK) $(ARGS)

bootstrap synth destroy: $(CDK) | $(UV)
	$(CDK) $@ --no-notices $(ARGS)

infra/node_modules/.bin/cdk: infra/package-lock.json
	npm --prefix infra ci
	@touch $@

# Installing the project also installs the browser client's packages and builds the site.
setup: | $(UV)
	$(UV) sync --locked
	@test -d web/node_modules || npm --prefix web ci

# Debian's Python can lack the means to make a virtual environment, and still have pip.
.tools/bin/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Zolik needs Python 3.11 or newer.")'
	{ $(PYTHON) -m venv .tools && .tools/bin/python -m pip install --quiet uv; } \
		|| { rm -rf .tools && $(PYTHON) -m pip install --quiet --target .tools uv; } \
		|| { echo "Could not get uv. Install it, or Python's venv module, and run make again."; exit 1; }
