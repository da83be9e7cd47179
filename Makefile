PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
APT := $(if $(filter 0,$(shell id -u)),,sudo) env DEBIAN_FRONTEND=noninteractive apt-get -qq
# The RTSP test server is GStreamer's, which Debian binds to its own Python.
TEST_PACKAGES := mosquitto mosquitto-clients openssl python3-gi gir1.2-gst-rtsp-server-1.0 \
	gstreamer1.0-plugins-good gstreamer1.0-plugins-bad
FONT_PACKAGES := fonts-dejavu-core fonts-dejavu-extra fonts-liberation fonts-open-sans \
	fonts-roboto-unhinted
need = dpkg -s $(1) >/dev/null 2>&1 || { $(APT) update && $(APT) install -y --no-install-recommends $(1); }

.PHONY: demo test lint train-setup figures

demo: $(VENV)/.installed
	$(BIN)/platewatch demo

test: lint
	@$(call need,$(TEST_PACKAGES))
	$(BIN)/pytest

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

train-setup: $(VENV)/.train
	@$(call need,$(FONT_PACKAGES))

figures: $(VENV)/.train
	$(BIN)/python -m tools.figures.sets
	$(BIN)/python -m tools.validation
	$(BIN)/python -m tools.figures.accuracy
	$(BIN)/python -m tools.figures.papers
	$(BIN)/python -m tools.figures.speed

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e .
	@touch $@

$(VENV)/.dev $(VENV)/.train: $(VENV)/.%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e '.[$*]'
	@touch $@
