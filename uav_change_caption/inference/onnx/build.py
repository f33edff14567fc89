"""Builds the encoder for this machine, in a lower precision where that agrees with FP32."""

import logging
import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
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

# Against FP32 on the CPU. A healthy DINOv2 gives 0.99 in int8, and 0.9999 in FP16.
MIN_COSINE = {"int8": 0.97, "fp16": 0.995, "fp32": 0.995}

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
    other_inputs: Mapping[str, np.ndarray] | None = None,
) -> Session:
    """Return the encoder, warmed up, on the best of the allowed devices that really runs it.

    `weights_sha256` is needed where several backbones share `cache_folder`. Only when `preparing`
    does a GPU get the slow work: comparing its builds with the CPU, and replacing a damaged engine.
    """
    folder = cache_folder / f"{sha256(graph)[:16]}{weights_sha256[:8]}"
    probe = {"image": _probe(preprocessing), **(other_inputs or {})}
    *preferred, last = (
        _Builds(graph, weights, folder, probe, settings, device)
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
    probe: Mapping[str, np.ndarray]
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
        if self.device != CPU:  # FP32 too, as a later start may ask for it
            cosine = self._verdict("fp32", validate)
            if not lowered and cosine is not None and cosine < MIN_COSINE["fp32"]:
                raise InferenceError(
                    f"{self.device} computes the encoder wrongly here: its cosine with the CPU "
                    f"is {cosine:.3f}. Try other versions of its libraries, or another device"
                )
        session = self._session(self.lower if lowered else "fp32")
        session.run(**self.probe)
        return session

    def _session(self, precision: str) -> Session:
        self._ensure_built(precision)
        engines = self.engines(precision) if self.device == "tensorrt" else None
        if engines and not any(engines.glob("*.engine")):
            log.info("TensorRT has no %s engine yet; building one can take minutes", precision)
        threads, memory_mb = self.settings.threads, self.settings.gpu_memory_mb
        config = SessionConfig(self.device, threads, memory_mb, precision, engines)
        return Session(self.file(precision), config)

    def _ensure_built(self, precision: str) -> None:
        """A damaged weight would load and run, so each start checks what was built."""
        file = self.file(precision)
        if not file.exists():
            self._build(precision)
        elif not _checksum_file(file).exists():  # from an earlier release, and maybe read-only
            with suppress(BundleError):
                self._build(precision)
        elif _checksum_file(file).read_bytes() != _checksum(file):
            log.warning("%s is damaged; building it again", file)
            self._build(precision)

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
            with replacing(_checksum_file(files[-1])) as partial:
                partial.write_bytes(_checksum(files[-1]))
        except OSError as error:
            raise BundleError(
                f"cannot build the encoder in {self.folder}: {error}. Free some space, set "
                "XDG_CACHE_HOME to a folder that can be written, or use `uav-caption prepare --to`"
            ) from error

    def _lower_agrees(self, validate: bool) -> bool:
        try:
            cosine = self._verdict(self.lower, validate)
        except InferenceError as error:
            if self.device == CPU:
                raise
            log.warning("Using fp32: %s", error)
            return False
        if cosine is None:
            return False
        if cosine < MIN_COSINE[self.lower]:
            log.warning("Using fp32: %s differs from it here (cosine %.3f)", self.lower, cosine)
        return cosine >= MIN_COSINE[self.lower]

    def _verdict(self, precision: str, validate: bool) -> float | None:
        """Return a build's cosine with FP32 on the CPU, or None if only `prepare` may measure it.

        It is kept for each kind of processor and runtime, since their kernels differ.
        """
        workspace = f"-{self.settings.gpu_memory_mb}mb" if self.device == "tensorrt" else ""
        device = "" if self.device == CPU else f"{self.device}{workspace}-"
        file = self.folder / f"{device}{precision}-{hardware.identity(self.device)}.txt"
        if self.device == CPU or not validate:  # `prepare` may have built a new engine
            with suppress(OSError, ValueError):
                return float(file.read_text())
        if not validate:
            log.info("Run `uav-caption prepare` here to check %s on %s", precision, self.device)
            return None
        with suppress(OSError):
            file.unlink()
        cosine = self._cosine(precision)
        try:
            with replacing(file) as partial:
                partial.write_text(f"{cosine}\n")
        except OSError as error:
            log.warning("Cannot keep the comparison of %s with fp32: %s", precision, error)
        return cosine

    def _cosine(self, precision: str) -> float:
        """Return the mean cosine of the patches, or on a GPU of their evidence if that is less."""
        exact = replace(self, device=CPU)._session("fp32").run(**self.probe)
        built = self._session(precision).run(**self.probe)
        return min(
            float((l2_normalize(exact[name]) * l2_normalize(built[name])).sum(-1).mean())
            for name in exact.keys()
            & ({"patches"} if self.device == CPU else {"patches", "evidence"})
        )


def _checksum_file(built: Path) -> Path:
    return built.with_suffix(".sha256")


def _checksum(built: Path) -> bytes:
    parts = built, built.with_suffix(".weights")
    return "".join(f"{sha256(part)}  {part.name}\n" for part in parts if part.exists()).encode()


def _probe(preprocessing: Preprocessing) -> np.ndarray:
    """A picture of coloured blocks at three scales: edges and flat areas, as the ground has."""
    random = np.random.default_rng(0)
    size = (preprocessing.width, preprocessing.height)
    layers = [
        cv2.resize(random.random((count, count, 3)), size, interpolation=cv2.INTER_NEAREST) * weight
        for count, weight in ((5, 140), (17, 75), (90, 40))
    ]
    return preprocessing.tensor(np.sum(layers, axis=0).astype(np.uint8))
