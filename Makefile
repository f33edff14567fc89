# make demo      caption a rendered flight
# make test      run the tests
# make lint      ruff, mypy and import-linter
# make onboard   install on a companion computer that has ROS 2 (docs/drone.md)
# Each makes what it needs in $(VENV).

PYTHON ?= python3
VENV ?= .venv
EXTRAS ?= cpu,score,train,dev
CONSTRAINTS ?= .ci/constraints.txt

# The ROS wheels to test on: kilted, jazzy or none. None where ROS is sourced, or no wheels fit.
WHEELS_FIT = import platform as p, sys; \
	sys.exit((p.system(), p.machine()) != ("Linux", "x86_64") or sys.version_info >= (3, 14))
ROS ?= $(if $(ROS_DISTRO),none,$(shell $(PYTHON) -c '$(WHEELS_FIT)' && echo kilted || echo none))

BIN = $(VENV)/bin
INSTALL = $(BIN)/python -m pip install --quiet

# Tests keep DDS on loopback: always by its own setting, and by a network namespace where we may.
export ROS_AUTOMATIC_DISCOVERY_RANGE = LOCALHOST
export ORT_DISABLE_TELEMETRY = 1
LOOPBACK = unshare -n sh -c 'ip link set lo up && HF_HUB_OFFLINE=1 exec "$$@"' sh
ISOLATED = $(if $(shell $(LOOPBACK) echo yes 2>/dev/null),$(LOOPBACK))

.PHONY: demo test test-core test-training test-ros prepared lint dev onboard

demo: $(VENV)/.flight
	$(BIN)/uav-caption demo

# The parts run side by side, as the ROS tests mostly wait.
test: prepared
	$(MAKE) --jobs=3 --output-sync=target --keep-going test-core test-training test-ros

prepared: dev
	$(BIN)/uav-caption prepare

test-core: prepared
	$(BIN)/python -m pytest --ignore=test/ros --ignore=test/training $(PYTEST_FLAGS)

# The models are tiny, and PyTorch's spare threads spin while other tests need the cores.
test-training: prepared
	OMP_NUM_THREADS=1 $(BIN)/python -m pytest test/training $(PYTEST_FLAGS)

test-ros: prepared
	$(ISOLATED) $(BIN)/python -m pytest test/ros $(PYTEST_FLAGS)

lint: dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy

dev: $(VENV)/.dev

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.flight: setup.py | $(BIN)/pip
	$(INSTALL) --editable '.[cpu]'
	touch $@

$(VENV)/.dev: setup.py $(wildcard .ci/*.txt) | $(BIN)/pip
	$(INSTALL) --editable '.[$(EXTRAS)]' --constraint $(CONSTRAINTS) \
		$(if $(filter none,$(ROS)),,--requirement .ci/ros-$(ROS).txt)
ifneq ($(ROS),none)
	@# The wheels' CMake files name the Python headers of the machine that built them.
	sed -i -E 's#/opt/python/[^;"]*#$(abspath $(VENV))/include#g' $(VENV)/share/*/cmake/*_pyExport.cmake
endif
	touch $@

# pip may add to what the board has, but not replace its NumPy, OpenCV or ONNX Runtime.
# ONNX Runtime comes without its dependencies, since it asks for a later NumPy than Ubuntu 22.04's.
ONNXRUNTIME_NEEDS = flatbuffers packaging sympy
onboard:
	$(PYTHON) -m venv --system-site-packages $(VENV)
	$(BIN)/python -c 'import numpy; print(f"numpy=={numpy.__version__}")' > $(VENV)/board.txt
	$(INSTALL) --constraint $(VENV)/board.txt --editable . $(ONNXRUNTIME_NEEDS)
	$(BIN)/python -c 'import cv2' 2>/dev/null \
		|| $(INSTALL) --constraint $(VENV)/board.txt opencv-python-headless
	$(BIN)/python -c 'import onnxruntime' 2>/dev/null \
		|| $(INSTALL) --no-deps 'onnxruntime>=1.23'
	$(BIN)/uav-caption prepare
