"""Builds the encoder for this machine, in a lower precision where that agrees with FP32."""

import logging
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from uav_change_caption.errors import BundleError, InferenceError
from uav_change_caption.files import replacing
from uav_change_caption.inference.onnx import hardware
from uav_change_caption.inference.onnx.session import CPU, Session, SessionConfig, candidate_devices
from uav_change_caption.inference.onnx.weights import sha256
from uav_change_caption.settings import Settings
from uav_change_caption.vision.masks import l2_normalize
from uav_change_caption.vision.preprocessing import Preprocessing

MIN_COSINE = {"int8": 0.97, "fp16": 0.995}  # a healthy DINOv2 gives 0.99 and 0.9999

log = logging.getLogger(__name__)


def open_encoder(
    graph: Path,
    weights: Callable[[], Path],
    cache_folder: Path,
    preprocessing: Preprocessing,
    settings: Settings,
    *,
    weights_sha256: str = "",
    preparing: bool = False,
) -> Session:
    """Return the encoder, warmed up, on the best of the allowed devices that really runs it.

    `weights_sha256` is needed where several backbones share `cache_folder`. Only when `preparing`
    does a GPU get the slow work: comparing FP16 with FP32, and replacing a damaged engine.
    """
    folder = cache_folder / f"{sha256(graph)[:16]}{weights_sha256[:8]}"
    *preferred, last = (
        _Builds(graph, weights, folder, _probe(preprocessing), settings, device)
        for device in candidate_devices(settings.device)
    )
    for builds in preferred:
        try:
            return builds.open(preparing)
        except InferenceError as error:
            log.warning("Not using %s: %s", builds.device, error)
    return last.open(preparing)


@dataclass(frozen=True)
class _Builds:
    """The files made from one graph for one device, in a folder named after the model's content."""

    graph: Path
    weights: Callable[[], Path]
    folder: Path
    probe: np.ndarray
    settings: Settings
    device: str

    @property
    def lower(self) -> str:
        return "int8" if self.device == CPU else "fp16"

    def file(self, precision: str) -> Path:
        device = "" if self.device == CPU else f"{self.device}-"
        return self.folder / f"encode-{device}{precision}.onnx"

    def engines(self, precision: str) -> Path:
        workspace = self.settings.gpu_memory_mb  # an engine keeps the one that it was built with
        return self.folder / f"engines-{precision}-{workspace}mb-{hardware.identity(self.device)}"

    def open(self, preparing: bool) -> Session:
        validate = preparing or self.device == CPU  # a CPU builds and compares in seconds
        try:
            return self._open(validate)
        except InferenceError:
            if not validate:
                raise
        for precision in ("fp32", self.lower):  # a failing card can damage a built file
            with suppress(OSError):
                self.file(precision).unlink()
            shutil.rmtree(self.engines(precision), ignore_errors=True)
        return self._open(validate)

    def _open(self, validate: bool) -> Session:
        lowered = self.settings.precision == "auto" and self._lower_agrees(validate)
        session = self._session(self.lower if lowered else "fp32")
        session.run(image=self.probe)
        return session

    def _session(self, precision: str) -> Session:
        if not self.file(precision).exists():
            self._build(precision)
        engines = self.engines(precision) if self.device == "tensorrt" else None
        if engines and not any(engines.glob("*.engine")):
            log.info("TensorRT has no %s engine yet; building one can take minutes", precision)
        threads, memory_mb = self.settings.threads, self.settings.gpu_memory_mb
        placement = SessionConfig(self.device, threads, memory_mb, precision, engines)
        return Session(self.file(precision), placement)

    def _build(self, precision: str) -> None:
        from uav_change_caption.inference.onnx import quantize  # only a first start needs onnx

        files = self.graph, self.weights(), self.file(precision)
        try:
            if self.device != CPU:
                quantize.write_for_gpu(*files, precision == "fp16", self.device == "tensorrt")
            elif precision == "int8":
                quantize.write_int8(*files)
            else:
                quantize.write_fp32(*files)
        except OSError as error:
            raise BundleError(
                f"cannot build the encoder in {self.folder}: {error}. Free some space, set "
                "XDG_CACHE_HOME to a folder that can be written, or use `uav-caption prepare --to`"
            ) from error

    def _lower_agrees(self, validate: bool) -> bool:
        """Compare once for each kind of processor and runtime, since their kernels differ."""
        verdict = self.folder / f"{self.lower}-{hardware.identity(self.device)}.txt"
        try:
            cosine = float(verdict.read_text())
        except (OSError, ValueError):
            if not validate:
                log.info("Run `uav-caption prepare` here to try fp16 on %s", self.device)
                return False
            if (measured := self._cosine()) is None:
                return False
            cosine = measured
            try:
                with replacing(verdict) as partial:
                    partial.write_text(f"{cosine}\n")
            except OSError as error:
                log.warning("Cannot keep the comparison of %s with fp32: %s", self.lower, error)
        agrees = cosine >= MIN_COSINE[self.lower]
        if not agrees:
            log.warning("Using fp32: %s differs from it here (cosine %.3f)", self.lower, cosine)
        return agrees

    def _cosine(self) -> float | None:
        """Return the patches' mean cosine, or None if a GPU cannot run FP16."""
        exact = l2_normalize(self._session("fp32").run(image=self.probe)["patches"])
        try:
            rough = l2_normalize(self._session(self.lower).run(image=self.probe)["patches"])
        except InferenceError as error:
            if self.device == CPU:
                raise
            log.warning("Using fp32: %s", error)
            return None
        return float((exact * rough).sum(-1).mean())


def _probe(preprocessing: Preprocessing) -> np.ndarray:
    """A picture of coloured blocks at three scales: edges and flat areas, as the ground has."""
    random = np.random.default_rng(0)
    size = (preprocessing.width, preprocessing.height)
    layers = [
        cv2.resize(random.random((count, count, 3)), size, interpolation=cv2.INTER_NEAREST) * weight
        for count, weight in ((5, 140), (17, 75), (90, 40))
    ]
    return preprocessing.tensor(np.sum(layers, axis=0).astype(np.uint8))
