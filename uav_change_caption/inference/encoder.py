"""Builds the encoder for this machine: weights filled in, and int8 where that agrees with FP32."""

import gc
import hashlib
import logging
import platform
import tempfile
from collections.abc import Callable
from functools import cache
from importlib import metadata
from pathlib import Path

import cv2
import numpy as np

from uav_change_caption.errors import BundleError, InferenceError
from uav_change_caption.inference import backbone
from uav_change_caption.inference.sessions import (
    CPU,
    Session,
    candidate_devices,
    import_onnxruntime,
)
from uav_change_caption.settings import Settings
from uav_change_caption.vision.preprocessing import Preprocessing

LEAST_COSINE = 0.97  # a healthy int8 DINOv2 gives 0.99

log = logging.getLogger(__name__)


def open_encoder(
    graph: Path,
    weights: Callable[[], Path],
    cache_folder: Path,
    preprocessing: Preprocessing,
    settings: Settings,
) -> Session:
    """Return the encoder, warmed up, on the best of the allowed devices that really runs it."""
    built = _Builds(graph, weights, cache_folder, _probe(preprocessing), settings.threads)
    *hopeful, last = candidate_devices(settings.device)
    for device in hopeful:
        try:
            return built.open(device, settings.precision)
        except InferenceError as error:
            log.warning("Not using %s: %s", device, error)
    return built.open(last, settings.precision)


class _Builds:
    """The files made from one graph, in a folder named after that graph's content."""

    def __init__(
        self,
        graph: Path,
        weights: Callable[[], Path],
        cache_folder: Path,
        probe: np.ndarray,
        threads: int,
    ) -> None:
        self.graph, self.weights, self.probe, self.threads = graph, weights, probe, threads
        self.folder = cache_folder / backbone.sha256(graph)[:16]
        self.fp32 = self.folder / "encode-fp32.onnx"
        self.engines = self.folder / _engine_folder()
        self.int8 = self.folder / "encode-int8.onnx"

    def open(self, device: str, precision: str) -> Session:
        try:
            return self._open(device, precision)
        except InferenceError:
            if device != CPU:
                raise
            # A power cut can damage a built file, and building it again is quick.
            self.fp32.unlink(missing_ok=True)
            self.int8.unlink(missing_ok=True)
            return self._open(device, precision)

    def _open(self, device: str, precision: str) -> Session:
        self._build(self.fp32, self._fill)
        file = self.fp32
        if device == CPU and precision == "auto":
            self._build(self.int8, lambda target: backbone.quantise(self.fp32, target))
            file = self.int8 if self._int8_agrees() else self.fp32
        session = Session(file, device, self.threads, self.engines)
        session.run(image=self.probe)
        return session

    def _fill(self, target: Path) -> None:
        target.write_bytes(backbone.filled(self.graph, self.weights()).SerializeToString())

    def _build(self, file: Path, write: Callable[[Path], None]) -> None:
        if file.exists():
            return
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            # Under another name first: a second node may be building the same file.
            with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
                write(Path(scratch, file.name))
                Path(scratch, file.name).replace(file)
        except OSError as error:
            raise BundleError(
                f"cannot build the encoder in {self.folder}: {error}. Free some space, set "
                "XDG_CACHE_HOME to a folder that can be written, or use `uav-caption prepare --to`"
            ) from error
        gc.collect()

    def _int8_agrees(self) -> bool:
        """Compare once for each kind of CPU and runtime, since their int8 kernels differ."""
        verdict = self.folder / f"int8-{_machine()}.txt"
        try:
            cosine = float(verdict.read_text())
        except (OSError, ValueError):
            exact, rough = (
                Session(file, CPU, self.threads).run(image=self.probe)["patches"]
                for file in (self.fp32, self.int8)
            )
            lengths = np.linalg.norm(exact, axis=-1) * np.linalg.norm(rough, axis=-1)
            cosine = float(np.mean((exact * rough).sum(-1) / np.maximum(lengths, 1e-9)))
            try:
                verdict.write_text(f"{cosine:.4f}\n")
            except OSError as error:
                log.info("Will compare int8 with FP32 again at the next start: %s", error)
        if cosine < LEAST_COSINE:
            log.warning("Using FP32: int8 differs from it on this CPU (cosine %.3f)", cosine)
        return cosine >= LEAST_COSINE


def _probe(preprocessing: Preprocessing) -> np.ndarray:
    """A picture of coloured blocks at three scales: edges and flat areas, as the ground has."""
    random = np.random.default_rng(0)
    size = (preprocessing.width, preprocessing.height)
    layers = [
        cv2.resize(random.random((count, count, 3)), size, interpolation=cv2.INTER_NEAREST) * weight
        for count, weight in ((5, 140), (17, 75), (90, 40))
    ]
    return preprocessing.tensor(np.sum(layers, axis=0).astype(np.uint8))


@cache
def _machine() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text().splitlines() if cpuinfo.exists() else [platform.processor()]
    abilities = next((line for line in lines if line.startswith(("flags", "Features"))), lines[0])
    identity = f"{platform.machine()} {abilities} {import_onnxruntime().__version__}"
    return hashlib.sha256(identity.encode()).hexdigest()[:12]


def _engine_folder() -> str:
    """ONNX Runtime puts the GPU's architecture in an engine's name, but not TensorRT's version."""
    try:
        tensorrt = metadata.version("tensorrt")
    except metadata.PackageNotFoundError:
        tensorrt = "system"
    return f"engines-fp32-{tensorrt}-{import_onnxruntime().__version__}"
