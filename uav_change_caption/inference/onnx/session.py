"""ONNX Runtime sessions that do not spin when idle, and never fall back to another provider."""

import io
import logging
import os
from collections.abc import Collection
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cache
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
DTYPES = {"tensor(float)": np.float32, "tensor(int64)": np.int64, "tensor(bool)": np.bool_}
FATAL_ONLY = 4  # we report its errors ourselves
ARENA_BYTES = 128 << 20  # in one piece, so that gaps merge; only what is touched counts

log = logging.getLogger(__name__)

# Its later releases report to their makers, which an aircraft's link is not there for.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


def import_onnxruntime() -> ModuleType:
    try:
        import onnxruntime
    except ImportError as error:
        raise InferenceError(
            f"ONNX Runtime cannot be imported ({error}). Install this package with its `cpu` or "
            "`gpu` extra, or install the build for your board"
        ) from error
    return onnxruntime


@cache
def _share_arena() -> None:
    """With an arena each, graphs that run in turn would all keep their own peaks of memory."""
    runtime = import_onnxruntime()
    kinds = runtime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, 0, runtime.OrtMemType.DEFAULT
    config = runtime.OrtArenaCfg({"initial_chunk_size_bytes": ARENA_BYTES})
    runtime.create_and_register_allocator(runtime.OrtMemoryInfo("Cpu", *kinds), config)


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


@dataclass(frozen=True)
class SessionConfig:
    """Where and how a graph runs."""

    device: str
    threads: int
    gpu_memory_mb: int
    precision: str = "fp32"
    engines: Path | None = None  # where TensorRT keeps what it builds

    def providers(self) -> list[tuple[str, dict[str, Any]]]:
        """Return the device's provider with its options, then those that take what it cannot."""
        most_bytes = self.gpu_memory_mb * 2**20
        half = self.precision == "fp16"
        options: dict[str, dict[str, Any]] = {
            "tensorrt": {
                "trt_engine_cache_enable": True,
                "trt_engine_cache_path": str(self.engines),
                "trt_timing_cache_enable": True,
                "trt_timing_cache_path": str(self.engines),
                "trt_max_workspace_size": most_bytes,
                "trt_fp16_enable": half,
                "trt_layer_norm_fp32_fallback": half,
            },
            "cuda": {
                "gpu_mem_limit": most_bytes,
                "arena_extend_strategy": "kSameAsRequested",  # doubling would waste the limit
                "cudnn_conv_algo_search": "HEURISTIC",  # trying each takes time and memory
                "cudnn_conv_use_max_workspace": "0",
            },
            CPU: {},
        }
        names = list(PROVIDERS)
        return [(PROVIDERS[name], options[name]) for name in names[names.index(self.device) :]]


@dataclass(frozen=True)
class DeviceTensor:
    """A tensor that stays on its device, from one graph's output to another's input."""

    value: Any  # an OrtValue

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray:
        return np.array(self.value.numpy(), dtype)


class Session:
    """One graph on one device. Its `resident` outputs stay there; the others come as arrays."""

    def __init__(
        self, graph: Path, placement: SessionConfig, resident: Collection[str] = ()
    ) -> None:
        runtime = import_onnxruntime()
        self.name, self.placement, self._resident = graph.name, placement, resident
        device = placement.device
        options = runtime.SessionOptions()
        options.intra_op_num_threads = placement.threads
        options.log_severity_level = FATAL_ONLY
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # The arena reuses memory by itself; plans made on top of it only take more.
        options.enable_mem_pattern = options.enable_mem_reuse = False
        if device == CPU:
            _share_arena()
            options.add_session_config_entry("session.use_env_allocators", "1")
            # Or the weights would lie in the arena, and outlast their session there.
            options.add_session_config_entry("session.use_device_allocator_for_initializers", "1")
        else:
            with redirect_stdout(io.StringIO()):  # it prints what it cannot find
                runtime.preload_dlls()  # CUDA and cuDNN from pip are not on the loader's path
        try:
            self._session = runtime.InferenceSession(
                str(graph), options, placement.providers(), enable_fallback=False
            )
        except Exception as error:  # its errors derive from Exception alone
            raise InferenceError(f"{graph} does not load on {device}: {error}") from error
        self.provider: str = self._session.get_providers()[0]
        if self.provider != PROVIDERS[device]:
            raise InferenceError(
                f"{device} did not start; its libraries may be missing or of another version"
            )
        self._outputs = {output.name: output.shape for output in self._session.get_outputs()}
        self.inputs: dict[str, list[int]] = {i.name: i.shape for i in self._session.get_inputs()}

    def output_shape(self, name: str) -> list[int]:
        return list(self._outputs[name])

    def warm_up(self) -> None:
        """Run on zeros. A GPU loads its kernels at the first run, and only that proves them."""
        inputs = self._session.get_inputs()
        self._outputs_of({each.name: np.zeros(each.shape, DTYPES[each.type]) for each in inputs})

    def run(self, **inputs: np.ndarray | DeviceTensor) -> dict[str, Any]:
        outputs = self._outputs_of(inputs)
        # A resident output is checked through the outputs that are later made from it.
        if not all(isinstance(v, DeviceTensor) or np.isfinite(v).all() for v in outputs.values()):
            raise InferenceError(
                f"{self.name} gave numbers that are not finite on {self.placement.device}"
            )
        return outputs

    def _outputs_of(self, inputs: dict[str, np.ndarray | DeviceTensor]) -> dict[str, Any]:
        try:
            binding = self._bound(inputs)
            binding.synchronize_inputs()
            self._session.run_with_iobinding(binding)
            binding.synchronize_outputs()
        except Exception as error:
            raise InferenceError(
                f"{self.name} failed on {self.placement.device}: {error}"
            ) from error
        return {  # copies, as an array that is kept would leave a hole in the arena
            name: DeviceTensor(value) if name in self._resident else value.numpy().copy()
            for name, value in zip(self._outputs, binding.get_outputs(), strict=True)
        }

    def _bound(self, inputs: dict[str, np.ndarray | DeviceTensor]) -> Any:
        binding = self._session.io_binding()
        for name, tensor in inputs.items():
            if isinstance(tensor, DeviceTensor):
                binding.bind_ortvalue_input(name, tensor.value)
            else:
                binding.bind_cpu_input(name, np.require(tensor, requirements="C"))
        home = CPU if self.placement.device == CPU else "cuda"
        for name in self._outputs:
            binding.bind_output(name, home if name in self._resident else CPU)
        return binding
