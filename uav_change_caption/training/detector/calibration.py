"""Turns the detector's scores into confidences and thresholds, on places that it never saw."""

import logging
from collections.abc import Sequence

import cv2
import numpy as np
from sklearn.linear_model import LogisticRegression

from uav_change_caption.caption import Detection
from uav_change_caption.inference.detector import Detector
from uav_change_caption.inference.manifest import Calibration, DetectedSubject
from uav_change_caption.training.detector.pictures import ANY, LabelledPicture
from uav_change_caption.training.detector.tiles import MIN_SIDE_PX, to_grey

MIN_IOU = 0.25  # on a person 15 pixels tall, an operator needs the spot and not the outline
THRESHOLD = 0.67  # from here on a report pays, if a false one costs as much as two misses

Outcomes = list[tuple[float, bool]]  # each detection's confidence, and whether it is right

log = logging.getLogger(__name__)


def calibrate(
    detector: Detector, pictures: Sequence[LabelledPicture], grey: bool
) -> dict[str, DetectedSubject]:
    """`detector` has just the subjects that the pictures' labels number, and no calibration."""
    outcomes: dict[str, Outcomes] = {name: [] for name in detector.subjects}
    things = dict.fromkeys(detector.subjects, 0)
    for picture in pictures:
        zoom = min(1, np.sqrt(np.prod(picture.source.zoom)) / picture.scale)
        image = cv2.resize(picture.image, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
        detections, labels = detector.detect(to_grey(image) if grey else image), picture.labels
        sure = labels.sure & (
            (labels.boxes[:, 2:] - labels.boxes[:, :2]).max(1) * zoom >= MIN_SIDE_PX
        )
        boxes = labels.boxes / (picture.image.shape[1::-1] * 2)
        for index, name in enumerate(detector.subjects):
            if picture.complete[index]:
                own = np.isin(labels.subjects, (index, ANY))
                found = [detection for detection in detections if detection.subject == name]
                outcomes[name] += match(found, boxes[own & sure], boxes[own & ~sure])
                things[name] += (own & sure).sum()
    return {
        name: subject.model_copy(
            update={"calibration": _fit(name, outcomes[name], things[name], subject.threshold)}
        )
        for name, subject in detector.subjects.items()
    }


def match(detections: Sequence[Detection], truth: np.ndarray, unsure: np.ndarray) -> Outcomes:
    """Give each labelled box to the most confident detection on it."""
    free, outcomes = np.ones(len(truth), bool), []
    for detection in detections:
        box = np.array([detection.box])
        common = _common(box, truth)
        iou = free * common / (_area(box) + _area(truth) - common)
        if right := bool(iou.max(initial=0) >= MIN_IOU):
            free[iou.argmax()] = False
        if right or not (_common(box, unsure) > _area(box) / 2).any():
            outcomes.append((detection.confidence, right))
    return outcomes


def _fit(name: str, outcomes: Outcomes, things: int, threshold: float) -> Calibration:
    """Platt scaling. Its made-up hit and miss keep it finite where the scores part cleanly."""
    ranked = sorted([*outcomes, (0.99, True), (0.01, False)], reverse=True)
    confidences, right = map(np.array, zip(*ranked, strict=True))
    logits = np.array([[Calibration().score(c)] for c in confidences.clip(1e-4, 1 - 1e-4)])
    model = LogisticRegression(C=100).fit(logits, right)
    calibration = Calibration(scale=max(model.coef_.item(), 0.1), bias=model.intercept_.item())

    hits = np.array([hit for _, hit in sorted(outcomes, reverse=True)], bool)
    average_precision = (hits * hits.cumsum() / np.arange(1, len(hits) + 1)).sum() / max(things, 1)
    reported = hits[
        : sum(
            Calibration().score(min(c, 0.9999)) >= calibration.score(threshold) for c, _ in outcomes
        )
    ]
    log.info(
        "On %d of '%s' in validation: AP %.2f; as reported, precision %.2f and recall %.2f",
        *(
            things,
            name,
            average_precision,
            reported.sum() / max(len(reported), 1),
            reported.sum() / max(things, 1),
        ),
    )
    return calibration


def _area(boxes: np.ndarray) -> np.ndarray:
    return (boxes[:, 2:] - boxes[:, :2]).clip(0).prod(1)


def _common(box: np.ndarray, others: np.ndarray) -> np.ndarray:
    return _area(
        np.hstack([np.maximum(box[:, :2], others[:, :2]), np.minimum(box[:, 2:], others[:, 2:])])
    )
