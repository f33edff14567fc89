"""Finds people, vehicles and boats in one picture, with a bundle's `detect` graph."""

import logging
import math
from collections.abc import Iterator, Mapping
from pathlib import Path

import cv2
import numpy as np

from uav_change_caption.caption import Detection
from uav_change_caption.errors import InferenceError
from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.manifest import DetectedSubject
from uav_change_caption.inference.onnx.session import (
    CPU,
    Session,
    SessionConfig,
    candidate_devices,
)
from uav_change_caption.settings import Settings
from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.preprocessing import fitted

STRIDE = 4  # pixels to a cell of the graph's maps
ALIGNMENT = 32  # divides each side of its input
MAX_SIDE = 1920  # larger pictures are shrunk to this
MIN_LOGIT = -2.5  # of a candidate, before calibration
MAX_CANDIDATES = 1000  # of each subject
GREY_LEVELS = 2  # at most, between the channels of a grey pixel
GREY_SHARE = 0.97  # of a grey picture's pixels
COARSE = 3  # things over about 100 pixels are found in a copy that is this much smaller
CLEAR_PX = 24
MAX_IOU = 0.45  # between two things of one subject
NEIGHBOURS = np.array([-1, 0, 1])
INT8 = "_int8"  # ends the name of a graph's copy for the CPU

log = logging.getLogger(__name__)


Subjects = Mapping[str, DetectedSubject]


class Detector:
    """Thread-safe. Making one loads its graphs and runs each once."""

    def __init__(
        self,
        graph: Path,
        subjects: Subjects,
        settings: Settings,
        grey: tuple[Path, Subjects] | None = None,
        int8: Mapping[Path, Path] | None = None,
    ) -> None:
        """`grey` is a graph that finds some of the subjects better where there is no colour.

        `int8` gives the graphs' copies, which a CPU runs unless the settings ask for FP32.
        """
        self.subjects = dict(subjects)
        for_cpu = int8 if int8 and settings.precision == "auto" else {}
        session = _open_best_session(graph, for_cpu.get(graph, graph), settings)
        self._for_colour = self._for_grey = [(session, subjects)]
        if grey:
            rest = {name: subject for name, subject in subjects.items() if name not in grey[1]}
            in_grey = _open_best_session(grey[0], for_cpu.get(grey[0], grey[0]), settings)
            self._for_grey = [(in_grey, grey[1])]
            self._for_grey += [(session, rest)] if rest else []

    @classmethod
    def open(cls, bundle: Bundle, settings: Settings) -> "Detector | None":
        """Return the bundle's detector, if it has one."""
        if (manifest := bundle.manifest.detector) is None:
            return None
        grey = (bundle.graph("detect_grey"), manifest.grey) if manifest.grey else None
        int8 = {
            bundle.graph(name.removesuffix(INT8)): bundle.graph(name)
            for name in bundle.manifest.graphs
            if name.endswith(INT8)
        }
        return cls(bundle.graph("detect"), manifest.subjects, settings, grey, int8)

    def detect(self, image: Image) -> list[Detection]:
        """Return things and candidates, the most confident first."""
        if max(image.shape[:2]) > MAX_SIDE:
            image = fitted(image, MAX_SIDE)
        graphs = self._for_grey if is_grey(image) else self._for_colour
        detections = [found for each in graphs for found in _detect(image, *each)]
        return sorted(detections, key=lambda detection: -detection.confidence)


def smallness(side_px: float) -> float:
    """Return 0 for a thing that shows its shape, and less for a speck, which may be anything."""
    return math.log(min(max(side_px, 1) / CLEAR_PX, 1))


def is_grey(image: Image) -> bool:
    """Whether the camera sees no colour. Even snow has more, and a small overlay is let pass."""
    planes = image[::8, ::8].transpose(2, 0, 1).copy()
    return bool((np.ptp(planes, axis=0) <= GREY_LEVELS).mean() >= GREY_SHARE)


def _detect(image: Image, session: Session, subjects: Subjects) -> Iterator[Detection]:
    height, width = image.shape[:2]
    smaller = [-(-side // COARSE) for side in (width, height)]
    levels = [image, cv2.resize(image, smaller, interpolation=cv2.INTER_AREA)]
    fine, coarse = (_run(session, level) for level in levels)
    for name, subject in subjects.items():
        calibration = subject.calibration
        floor = min(MIN_LOGIT, calibration.score(subject.threshold))
        large = _peaks(coarse[subject.head], subject.channel, floor)
        large = large[(large[:, 2:4] - large[:, :2]).max(axis=1) >= CLEAR_PX]
        large[:, :4] *= np.tile(np.divide((width, height), smaller), 2)
        peaks = np.vstack([_peaks(fine[subject.head], subject.channel, floor), large])
        rectangles = np.hstack([peaks[:, :2], peaks[:, 2:4] - peaks[:, :2]])
        kept = cv2.dnn.NMSBoxes(rectangles.tolist(), (peaks[:, 4] - floor).tolist(), 0, MAX_IOU)
        boxes = np.clip(peaks[:, :4] / ((width, height) * 2), 0, 1).round(5).tolist()
        logits, sides = peaks[:, 4].tolist(), rectangles[:, 2:].max(axis=1).tolist()
        for index in np.ravel(kept):
            penalty = subject.size_weight * smallness(sides[index]) / calibration.scale
            confidence = round(calibration.confidence(logits[index] + penalty), 6)
            x0, y0, x1, y1 = boxes[index]
            if x0 < x1 and y0 < y1:
                yield Detection(name, confidence, (x0, y0, x1, y1), confidence >= subject.threshold)


def _run(session: Session, image: Image) -> list[np.ndarray]:
    """Return each head's maps."""
    height, width = image.shape[:2]
    below, right = -height % ALIGNMENT, -width % ALIGNMENT
    padded = cv2.copyMakeBorder(image, 0, below, 0, right, cv2.BORDER_REPLICATE)
    rows, columns = -(-height // STRIDE), -(-width // STRIDE)
    return [maps[0, :, :rows, :columns] for maps in session.run(image=padded[None]).values()]


def _open_best_session(graph: Path, for_cpu: Path, settings: Settings) -> Session:
    """Never on TensorRT, which would build an engine for each size of picture."""
    if set(candidate_devices(settings.device)) != {CPU}:
        try:
            return _open_session(graph, "cuda", settings)
        except InferenceError as error:
            if settings.device != "auto":
                raise
            log.warning("The detector runs on the CPU: %s", error)
    return _open_session(for_cpu, CPU, settings)


def _open_session(graph: Path, device: str, settings: Settings) -> Session:
    session = Session(graph, SessionConfig(device, settings.threads, settings.gpu_memory_mb))
    session.run(image=np.zeros((1, ALIGNMENT, ALIGNMENT, 3), np.uint8))
    return session


def _peaks(maps: np.ndarray, channel: int, floor: float) -> np.ndarray:
    """Return each local maximum over `floor` as x0, y0, x1, y1 in pixels, and its logit."""
    log_sides, logits = maps[:4], maps[4 + channel]
    ys, xs = np.divmod(np.flatnonzero(logits > floor), logits.shape[1])
    rows = np.clip(ys + NEIGHBOURS[:, None, None], 0, logits.shape[0] - 1)
    columns = np.clip(xs + NEIGHBOURS[:, None], 0, logits.shape[1] - 1)
    # Over all the head's subjects, so that a small car is not a person as well.
    is_peak = logits[ys, xs] == maps[4:, rows, columns].max(axis=(0, 1, 2))
    ys, xs = ys[is_peak], xs[is_peak]
    best = np.argsort(-logits[ys, xs], kind="stable")[:MAX_CANDIDATES]
    ys, xs = ys[best], xs[best]
    sides = np.exp(np.minimum(log_sides[:, ys, xs].T, 6)) * (-1, -1, 1, 1)
    boxes = STRIDE * (np.stack([xs, ys, xs, ys], 1) + 0.5 + sides)
    return np.column_stack([boxes, logits[ys, xs]])
