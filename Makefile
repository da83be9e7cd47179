PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
APT := $(if $(filter 0,$(shell id -u)),,sudo) env DEBIAN_FRONTEND=noninteractive apt-get -qq
# The RTSP test server is GStreamer's, which Debian binds to its own Python.
TEST_PACKAGES := mosquitto mosquitto-clients openssl postgresql chromium python3-gi \
	gir1.2-gst-rtsp-server-1.0 gstreamer1.0-plugins-good gstreamer1.0-plugins-bad gstreamer1.0-tools \
	gcc pkg-config libsystemd-dev systemd shellcheck
BENCH_PACKAGES := ffmpeg time
SYSTEM_PACKAGES := ffmpeg apt-utils cloud-init dosfstools e2fsprogs mmdebstrap mtools openssh-client \
	python3-venv qemu-system-x86 qemu-user-static socat
FONT_PACKAGES := $(addprefix fonts-,b612 bebas-neue cabin clear-sans dejavu-core dejavu-extra dosis \
	karla lato league-mono league-spartan liberation national-park open-sans oxygen play \
	roboto-slab roboto-unhinted sora yanone-kaffeesatz)
need = dpkg -s $(1) >/dev/null 2>&1 || { $(APT) update && $(APT) install -y --no-install-recommends $(1); }

.PHONY: demo test test-setup test-system lint bench train-setup figures

demo: $(VENV)/.installed
	$(BIN)/platewatch demo

# Many tests wait on a camera or a broker, so there are more workers than a small machine has cores.
test: lint test-setup
	$(BIN)/pytest -n 3

test-setup: $(VENV)/.dev
	@$(call need,$(TEST_PACKAGES))
	@$(BIN)/pip install -q systemd-python

test-system: test-setup
	@$(call need,$(SYSTEM_PACKAGES))
	$(BIN)/pytest -s tests/system

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: test-setup
	@$(call need,$(BENCH_PACKAGES))
	$(BIN)/python -m tools.figures.sets
	$(BIN)/python -m tools.bench

train-setup: $(VENV)/.train
	@$(call need,$(FONT_PACKAGES))

figures: $(VENV)/.train
	$(BIN)/python -m tools.figures.sets
	$(BIN)/python -m tools.validation
	$(BIN)/python -m tools.figures.accuracy
	$(BIN)/python -m tools.figures.papers

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e .
	@touch $@

$(VENV)/.dev $(VENV)/.train: $(VENV)/.%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e '.[$*]'
	@touch $@
