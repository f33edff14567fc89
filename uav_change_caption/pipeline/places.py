"""Where each keyframe lies on the ground."""

import threading
from collections.abc import Callable
from dataclasses import replace
from weakref import WeakKeyDictionary

from uav_change_caption.caption import Box, Detection, Location, Position
from uav_change_caption.geo.locator import GroundView, Locator, displacement
from uav_change_caption.geo.pose import LatLon
from uav_change_caption.geo.view import Point
from uav_change_caption.inference.detector import Detector
from uav_change_caption.language.grammar import PERSON
from uav_change_caption.settings import Settings
from uav_change_caption.vision.frame import Frame
from uav_change_caption.vision.keyframes import Keyframe, KeyframePair


class Places:
    """One locator and its terrain file, shared by the detector's thread and the encoder's.

    A live source sets `add_pose`. It is called as late as may be, when the next fix has come.
    """

    def __init__(self, settings: Settings, quiet: bool = False) -> None:
        self.locator = Locator(settings, quiet)
        self.add_pose: Callable[[Frame], Frame] = lambda frame: frame
        self._lock = threading.Lock()
        self._known: WeakKeyDictionary[Keyframe, tuple[Position | None, GroundView]]
        self._known = WeakKeyDictionary()

    def add(self, pair: KeyframePair) -> None:
        """Place both keyframes, which the other methods may then be asked about."""
        with self._lock:
            previous = None
            for keyframe in (pair.before, pair.after):
                if keyframe not in self._known:
                    frame = self.add_pose(keyframe.frame)
                    view = self.locator.view(
                        frame, previous, pair.warp.matrix if pair.warp else None
                    )
                    self._known[keyframe] = frame.position, view
                previous = self._known[keyframe][1]

    def position(self, keyframe: Keyframe) -> Position | None:
        with self._lock:
            return self._known[keyframe][0]

    def locate(self, keyframe: Keyframe, point: Point) -> Location | None:
        with self._lock:
            return self._known[keyframe][1].locate(point)

    def footprint(self, keyframe: Keyframe) -> tuple[LatLon, ...] | None:
        with self._lock:
            return self._known[keyframe][1].footprint()

    def travel(self, pair: KeyframePair) -> tuple[float, float] | None:
        """Return how many metres the view moved over the ground, and on what bearing."""
        with self._lock:
            return displacement(self._known[pair.before][1], self._known[pair.after][1])


def foot_of(subject: str, box: Box) -> Point:
    """Return where a thing meets the ground. From the side, a person's middle is well above it."""
    x0, y0, x1, y1 = box
    return (x0 + x1) / 2, y0 + (y1 - y0) * (0.85 if subject == PERSON else 0.5)


def detect_and_locate(detector: Detector, locator: Locator, frame: Frame) -> list[Detection]:
    """Return the things and candidates of a picture that is no part of a flight."""
    view, detections = locator.view(frame), []
    for found in detector.detect(frame.image):
        reported = found.reported and found.confidence >= locator.settings.min_confidence
        location = view.locate(foot_of(found.subject, found.box))
        detections.append(replace(found, reported=reported, location=location))
    return detections
