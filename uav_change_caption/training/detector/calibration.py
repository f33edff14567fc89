"""Turns the detector's scores into confidences and thresholds, on places that it never saw."""

import logging
from collections.abc import Iterator, Sequence

import cv2
import numpy as np
from sklearn.linear_model import LogisticRegression

from uav_change_caption.caption import Detection
from uav_change_caption.inference.detector import Detector, smallness
from uav_change_caption.inference.manifest import Calibration, DetectedSubject
from uav_change_caption.training.detector.pictures import ANY, LabelledPicture
from uav_change_caption.training.detector.tiles import MIN_SIDE_PX, to_grey

MIN_IOU = 0.25  # on a person 15 pixels tall, an operator needs the spot and not the outline
THRESHOLD = 0.67  # from here on a report pays, if a false one costs as much as two misses

Outcome = tuple[float, float, bool]  # a detection's log-odds, its smallness, whether it is right

log = logging.getLogger(__name__)


def calibrate(
    detector: Detector, pictures: Sequence[LabelledPicture], grey: bool
) -> dict[str, DetectedSubject]:
    """`detector` has just the subjects that the pictures' labels number, and no calibration."""
    outcomes: dict[str, list[Outcome]] = {name: [] for name in detector.subjects}
    things = dict.fromkeys(detector.subjects, 0)
    for picture in pictures:
        zoom = min(1, np.sqrt(np.prod(picture.source.zoom)) / picture.scale)
        image = cv2.resize(picture.image, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
        detections, labels = detector.detect(to_grey(image) if grey else image), picture.labels
        sure = labels.sure & (
            (labels.boxes[:, 2:] - labels.boxes[:, :2]).max(1) * zoom >= MIN_SIDE_PX
        )
        boxes, size = labels.boxes * zoom, image.shape[1::-1]
        for index, name in enumerate(detector.subjects):
            if picture.complete[index]:
                own = np.isin(labels.subjects, (index, ANY))
                found = [detection for detection in detections if detection.subject == name]
                outcomes[name] += _match(found, boxes[own & sure], boxes[own & ~sure], size)
                things[name] += (own & sure).sum()
    return {
        name: _fit(name, subject, outcomes[name], things[name])
        for name, subject in detector.subjects.items()
    }


def _match(
    detections: Sequence[Detection], truth: np.ndarray, unsure: np.ndarray, size: tuple[int, ...]
) -> Iterator[Outcome]:
    """Give each labelled box, in pixels, to the most confident detection on it."""
    free = np.ones(len(truth), bool)
    for detection in detections:
        box = np.multiply([detection.box], size * 2)
        common = _common(box, truth)
        iou = free * common / (_area(box) + _area(truth) - common)
        if right := bool(iou.max(initial=0) >= MIN_IOU):
            free[iou.argmax()] = False
        if right or not (_common(box, unsure) > _area(box) / 2).any():
            logit = Calibration().score(min(detection.confidence, 0.9999))
            yield logit, smallness((box[0, 2:] - box[0, :2]).max()), right


def _fit(
    name: str, subject: DetectedSubject, outcomes: list[Outcome], things: int
) -> DetectedSubject:
    """Platt scaling, with size. A made-up hit and miss keep it finite where scores part cleanly."""
    table = np.array([(4, 0, True), (-4, 0, False), *outcomes])
    features, right = table[:, :2], table[:, 2].astype(bool)
    model = LogisticRegression(C=100).fit(features, right)
    if model.coef_[0, 1] < 0:  # a speck is never the surer for it
        features[:, 1] = 0
        model.fit(features, right)

    confidences, right = model.predict_proba(features)[2:, 1], right[2:]
    hits, reported = right[np.argsort(-confidences)], right[confidences >= subject.threshold]
    log.info(
        "On %d of '%s' in validation: AP %.2f; as reported, precision %.2f and recall %.2f",
        things,
        name,
        (hits * hits.cumsum() / np.arange(1, len(hits) + 1)).sum() / max(things, 1),
        reported.sum() / max(len(reported), 1),
        reported.sum() / max(things, 1),
    )
    scale, size_weight = model.coef_[0].tolist()
    calibration = Calibration(scale=max(scale, 0.1), bias=model.intercept_.item())
    return subject.model_copy(update={"calibration": calibration, "size_weight": size_weight})


def _area(boxes: np.ndarray) -> np.ndarray:
    return (boxes[:, 2:] - boxes[:, :2]).clip(0).prod(1)


def _common(box: np.ndarray, others: np.ndarray) -> np.ndarray:
    return _area(
        np.hstack([np.maximum(box[:, :2], others[:, :2]), np.minimum(box[:, 2:], others[:, 2:])])
    )
