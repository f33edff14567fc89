"""Finds people, vehicles and boats in one picture, with a bundle's `detect` graph."""

import logging
from collections.abc import Mapping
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

STRIDE = 4  # pixels to a cell of the graph's maps
ALIGNMENT = 32  # divides each side of its input
MAX_SIDE = 1920  # larger pictures are shrunk to this
MIN_CONFIDENCE = 0.02
MAX_CANDIDATES = 1000  # of each subject
MAX_IOU = 0.45  # between two things of one subject

log = logging.getLogger(__name__)


class Detector:
    """Thread-safe. Making one loads the graph and runs it once."""

    def __init__(
        self, graph: Path, subjects: Mapping[str, DetectedSubject], settings: Settings
    ) -> None:
        self.subjects = dict(subjects)
        # TensorRT would build an engine for each size of picture.
        on_gpu = set(candidate_devices(settings.device)) != {CPU}
        try:
            self._session = _open_session(graph, "cuda" if on_gpu else CPU, settings)
        except InferenceError as error:
            if not (on_gpu and settings.device == "auto"):
                raise
            log.warning("The detector runs on the CPU: %s", error)
            self._session = _open_session(graph, CPU, settings)

    @classmethod
    def open(cls, bundle: Bundle, settings: Settings) -> "Detector | None":
        """Return the bundle's detector, if it has one."""
        if bundle.manifest.detector is None:
            return None
        return cls(bundle.graph("detect"), bundle.manifest.detector.subjects, settings)

    def detect(self, image: Image) -> list[Detection]:
        """Return things and candidates, the most confident first."""
        if (shrink := MAX_SIDE / max(image.shape[:2])) < 1:
            size = [max(1, round(side * shrink)) for side in image.shape[1::-1]]
            image = cv2.resize(image, size, interpolation=cv2.INTER_AREA)
        height, width = image.shape[:2]
        below, right = -height % ALIGNMENT, -width % ALIGNMENT
        padded = cv2.copyMakeBorder(image, 0, below, 0, right, cv2.BORDER_REPLICATE)
        heads = list(self._session.run(image=padded[None]).values())
        rows, columns = -(-height // STRIDE), -(-width // STRIDE)

        detections = []
        for name, subject in self.subjects.items():
            maps = heads[subject.head][0, :, :rows, :columns]
            calibration = subject.calibration
            floor = calibration.score(min(MIN_CONFIDENCE, subject.threshold))
            for logit, box in _peaks(maps[4 + subject.channel], maps[:4], floor):
                confidence = round(calibration.confidence(logit), 4)
                x0, y0, x1, y1 = (
                    np.clip(box / (width, height, width, height), 0, 1).round(5).tolist()
                )
                if x0 < x1 and y0 < y1:
                    reported = confidence >= subject.threshold
                    detections.append(Detection(name, confidence, (x0, y0, x1, y1), reported))
        return sorted(detections, key=lambda detection: -detection.confidence)


def _open_session(graph: Path, device: str, settings: Settings) -> Session:
    session = Session(graph, SessionConfig(device, settings.threads, settings.gpu_memory_mb))
    session.run(image=np.zeros((1, ALIGNMENT, ALIGNMENT, 3), np.uint8))
    return session


def _peaks(
    logits: np.ndarray, log_sides: np.ndarray, floor: float
) -> list[tuple[float, np.ndarray]]:
    """Return each local maximum over `floor` that no better one covers, with its box in pixels."""
    ys, xs = np.nonzero((logits > floor) & (logits == cv2.dilate(logits, np.ones((3, 3)))))
    best = np.argsort(-logits[ys, xs], kind="stable")[:MAX_CANDIDATES]
    ys, xs = ys[best], xs[best]
    sides = np.exp(np.minimum(log_sides[:, ys, xs].T, 6)) * (-1, -1, 1, 1)
    boxes = STRIDE * (np.stack([xs, ys, xs, ys], 1) + 0.5 + sides)
    rectangles = np.hstack([boxes[:, :2], boxes[:, 2:] - boxes[:, :2]])
    scores = logits[ys, xs].astype(float)
    kept = cv2.dnn.NMSBoxes(rectangles.tolist(), (scores - floor).tolist(), 0, MAX_IOU)
    return [(float(scores[index]), boxes[index]) for index in np.ravel(kept)]
