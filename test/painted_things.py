"""Painted things on the rendered landscape, and a detector that finds them by their paint."""

import json
import shutil
from dataclasses import dataclass, replace
from functools import cache

import cv2
import numpy as np
from flights import ground, view

from uav_change_caption.caption import Detection
from uav_change_caption.inference.manifest import DetectedSubject
from uav_change_caption.inference.onnx.weights import sha256

RED, BLUE = (255, 0, 20), (0, 40, 255)
SUBJECTS = {
    "person": DetectedSubject(one="a person", many="people", counted=True, threshold=0.5),
    "vehicle": DetectedSubject(one="a vehicle", many="vehicles", counted=True, threshold=0.5),
}


@dataclass(frozen=True)
class Thing:
    x: float  # in the landscape
    y: float = 550
    paint: tuple = RED
    size: tuple = (36, 18)

    def moved(self, x, y=0):
        return replace(self, x=self.x + x, y=self.y + y)


def person(x, y=550):
    return Thing(x, y, size=(8, 12))


@cache
def _meadow():
    """Grass and bushes, with features enough to match and no cars."""
    random = np.random.default_rng(0)
    grass = ground()[:, :1100]
    scene = np.hstack([grass, grass[::-1], grass[:, ::-1], grass[::-1].transpose(1, 0, 2)]).copy()
    for x, y, light in random.integers(0, (4400, 1100, 90), (2500, 3)).tolist():
        cv2.circle(scene, (x, y), 3 + light % 7, (60 + light, 70 + light, 50 + light), -1)
    return scene


def picture(x, things=(), y=550, turn=0.0):
    """What a camera over (x, y) sees."""
    left = int(x) - 420
    scene = _meadow()[:, left : left + 840].copy()
    for thing in things:
        half, centre = np.divide(thing.size, 2), np.array([thing.x - left, thing.y])
        for scale, paint in ((1, thing.paint), (0.3, (20, 20, 20))):
            corners = (centre + np.array([-half, half]) * scale).round().astype(int).tolist()
            cv2.rectangle(scene, *corners, paint, -1)
    return view(420, y, turn, scene=scene) if turn else scene[y - 240 : y + 240, 100:740].copy()


class PaintDetector:
    subjects = SUBJECTS

    def __init__(self):
        self.confidence = lambda image: 0.97
        self.shapes = []  # of the pictures that it was given

    def detect(self, image):
        self.shapes.append(image.shape[:2])
        painted = cv2.absdiff(image[..., 0], image[..., 2]) > 190
        _, _, blobs, _ = cv2.connectedComponentsWithStats(painted.astype(np.uint8))
        confidence, size = self.confidence(image), image.shape[1::-1] * 2
        return [
            Detection(
                "vehicle" if min(w, h) > 14 else "person",
                confidence,
                tuple(np.divide((x, y, x + w, y + h), size).tolist()),
                confidence >= 0.5,
            )
            for x, y, w, h, _ in blobs[1:]
            if x > 0 and y > 0 and x + w < size[0] and y + h < size[1] and w * h > 30
        ]


def with_detector(bundle, folder):
    """Copy a bundle, naming a detector in it. Its graph is empty, so patch `Detector.open`."""
    shutil.copytree(bundle, folder, dirs_exist_ok=True)
    (folder / "detect.onnx").touch()
    manifest = json.loads((folder / "manifest.json").read_text())
    manifest["graphs"]["detect"] = {"sha256": sha256(folder / "detect.onnx")}
    manifest["graphs"]["detect"] |= {"inputs": [], "outputs": []}
    subjects = {name: subject.model_dump() for name, subject in SUBJECTS.items()}
    manifest |= {"version": 2, "detector": {"subjects": subjects}}
    (folder / "manifest.json").write_text(json.dumps(manifest))
    return folder
