"""Identifies the processor and its libraries, as a cache key for builds and their checks."""

import ctypes
import hashlib
import platform
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from uav_change_caption.inference.onnx.session import CPU, import_onnxruntime

CUDA_DRIVER = "libcuda.so.1"
TENSORRT_LIBRARIES = tuple(f"libnvinfer.so.{major}" for major in range(8, 14))


def identity(device: str) -> str:
    """A digest of the processor's kind and of the versions of the libraries that drive it."""
    parts = [platform.machine(), import_onnxruntime().__version__]
    parts.append(_cpu_abilities() if device == CPU else _gpu())
    if device == "tensorrt":
        parts += _tensorrt_versions()
    return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:12]


def _cpu_abilities() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text().splitlines() if cpuinfo.exists() else [platform.processor()]
    return next((line for line in lines if line.startswith(("flags", "Features"))), lines[0])


def _gpu() -> str:
    """The first visible GPU's name and its driver's version. A call that fails leaves a blank."""
    gpu, version, name = ctypes.c_int(), ctypes.c_int(), ctypes.create_string_buffer(256)
    with suppress(OSError):
        driver = ctypes.CDLL(CUDA_DRIVER)
        driver.cuInit(0)
        driver.cuDeviceGet(ctypes.byref(gpu), 0)
        driver.cuDeviceGetName(name, len(name), gpu)
        driver.cuDriverGetVersion(ctypes.byref(version))
    return f"{name.value!r} {version.value}"


def _tensorrt_versions() -> Iterator[str]:
    """Ask the libraries themselves: on a Jetson they come from apt, and pip knows nothing."""
    for library in TENSORRT_LIBRARIES:
        with suppress(OSError, AttributeError):
            yield str(ctypes.CDLL(library).getInferLibVersion())
