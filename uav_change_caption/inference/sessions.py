"""ONNX Runtime sessions that sleep when idle and tell the truth about their provider."""

import logging
from importlib import metadata
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from uav_change_caption.errors import InferenceError

CPU = "cpu"
PROVIDERS = {
    "tensorrt": "TensorrtExecutionProvider",
    "cuda": "CUDAExecutionProvider",
    CPU: "CPUExecutionProvider",
}
FATAL_ONLY = 4  # we report its errors ourselves

log = logging.getLogger(__name__)


def import_onnxruntime() -> ModuleType:
    try:
        import onnxruntime
    except ImportError as error:
        raise InferenceError(
            f"ONNX Runtime cannot be imported ({error}). Install this package with its `cpu` or "
            "`gpu` extra, or install the build for your board"
        ) from error
    return onnxruntime


def clashing_builds() -> str | None:
    """Return a warning if the CPU and GPU builds, which share one folder, are both installed."""
    try:
        metadata.version("onnxruntime"), metadata.version("onnxruntime-gpu")
    except metadata.PackageNotFoundError:
        return None
    return (
        "onnxruntime and onnxruntime-gpu are both installed, and one overwrites the other. "
        "Run `pip uninstall onnxruntime onnxruntime-gpu`, then install just one"
    )


def candidate_devices(device: str) -> list[str]:
    """Return the devices to try, best first. Being listed does not mean that one works."""
    if warning := clashing_builds():
        log.warning(warning)
    listed = import_onnxruntime().get_available_providers()
    devices = [name for name, provider in PROVIDERS.items() if provider in listed]
    if device == "auto":
        return devices
    if device not in devices:
        raise InferenceError(
            f"device {device} was asked for, but this ONNX Runtime offers only "
            f"{', '.join(devices)}. Install onnxruntime-gpu in its place, or use device auto"
        )
    return [device]


class Session:
    """One graph on one device. With no `engines` folder, TensorRT leaves the graph to CUDA."""

    def __init__(self, graph: Path, device: str, threads: int, engines: Path | None = None) -> None:
        runtime = import_onnxruntime()
        options = runtime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = FATAL_ONLY
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self.name = graph.name
        self.device = "cuda" if device == "tensorrt" and engines is None else device
        try:
            self._session = runtime.InferenceSession(
                str(graph), options, _providers(self.device, engines), enable_fallback=False
            )
        except Exception as error:  # its errors derive from Exception alone
            raise InferenceError(f"{graph} does not load on {self.device}: {error}") from error
        if self._session.get_providers()[0] != PROVIDERS[self.device]:
            raise InferenceError(
                f"{self.device} did not start; its libraries may be missing or of another version"
            )
        self._outputs = {output.name: output.shape for output in self._session.get_outputs()}
        self.inputs: dict[str, list[int]] = {i.name: i.shape for i in self._session.get_inputs()}

    def output_shape(self, name: str) -> list[int]:
        return list(self._outputs[name])

    def run(self, **inputs: np.ndarray) -> dict[str, np.ndarray]:
        try:
            values = self._session.run(None, inputs)
        except Exception as error:
            raise InferenceError(f"{self.name} failed on {self.device}: {error}") from error
        if not all(np.isfinite(value).all() for value in values):
            raise InferenceError(f"{self.name} gave numbers that are not finite on {self.device}")
        return dict(zip(self._outputs, values, strict=True))


def _providers(device: str, engines: Path | None) -> list[Any]:
    names = list(PROVIDERS)
    providers: list[Any] = [PROVIDERS[name] for name in names[names.index(device) :]]
    if device == "tensorrt":
        cache = {"trt_engine_cache_enable": True, "trt_engine_cache_path": str(engines)}
        providers[0] = (providers[0], cache)
    return providers
