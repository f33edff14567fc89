"""Aligns two views of one ground, and finds what came and went."""

import logging
from collections.abc import Iterator, Sequence
from weakref import WeakKeyDictionary

import numpy as np

from uav_change_caption.caption import Detection
from uav_change_caption.errors import BundleError
from uav_change_caption.inference.alignment import FrameFeatures
from uav_change_caption.inference.detector import Detector, is_grey
from uav_change_caption.inference.manifest import ChangeRule, RevisitManifest
from uav_change_caption.inference.onnx.session import CPU, Session, SessionConfig
from uav_change_caption.inference.revisit.changes import APPEARS, DISAPPEARS, Change, Comparison
from uav_change_caption.inference.revisit.regions import (
    find_regions,
    landmark_beside,
    score_patches,
)
from uav_change_caption.inference.revisit.sides import MAPS, Candidate, Side
from uav_change_caption.inference.revisit.things import (
    MIN_CONFIDENCE,
    find_things,
    overlap_share,
    rival_confidences,
)
from uav_change_caption.inference.revisit.views import View, compared_patches, difference_cues
from uav_change_caption.inference.runtime import Runtime
from uav_change_caption.inference.subjects import nouns_of
from uav_change_caption.language.changes import OBJECT, OBJECT_NOUN
from uav_change_caption.settings import Settings
from uav_change_caption.vision import quality
from uav_change_caption.vision.appearance import has_colour, paint
from uav_change_caption.vision.frame import Frame
from uav_change_caption.vision.homography import Homography
from uav_change_caption.vision.keyframes import Keyframe
from uav_change_caption.vision.matching import match
from uav_change_caption.vision.preprocessing import fitted
from uav_change_caption.vision.registration import confirm, match_patches, overlay

UNFAMILIAR = "unfamiliar"
OVERLAY_PX = 960
STILL = 0.015  # of the frame; the encoder need not look again at a view that moved less
MIN_PATCHES = 12  # in common
SAME_THING = 0.3  # of a box lies in another

log = logging.getLogger(__name__)


class Comparer:
    """Serves one thread. It remembers a frame's features and detections while the frame lives."""

    def __init__(self, runtime: Runtime, detector: Detector | None) -> None:
        self.runtime, self.detector = runtime, detector
        manifest, folder = runtime.manifest, runtime.bundle.folder
        if not (manifest.revisit or manifest.subjects or detector):
            raise BundleError(f"{folder} cannot compare visits: it has no evidence and no detector")
        self.rules = manifest.revisit or RevisitManifest()
        self.nouns = nouns_of(manifest) | {OBJECT: OBJECT_NOUN}
        self.features: WeakKeyDictionary[Frame, FrameFeatures] = WeakKeyDictionary()
        self.detections: WeakKeyDictionary[Frame, list[Detection]] = WeakKeyDictionary()
        self._network = None
        if manifest.revisit:  # too small to gain from a GPU or a second thread
            self._network = Session(runtime.bundle.graph("revisit"), SessionConfig(CPU, 1, 0))
        else:
            log.warning("%s has no change network, so it finds only changes that it names", folder)

    @classmethod
    def open(cls, runtime: Runtime, detector: Detector | None, settings: Settings) -> "Comparer":
        """Use the `fast` encoder, if there is one: it sees both views for less than one costs."""
        if runtime.manifest.fast and not settings.fast:
            fast = settings.model_copy(update={"fast": True, "describer": "none"})
            runtime = Runtime(runtime.bundle, fast)
        return cls(runtime, detector)

    def align(
        self, before: Keyframe, after: Keyframe, guess: Homography | None = None
    ) -> Homography | None:
        """Return the warp from `after` to `before`, or None if they show no ground in common.

        `guess` is a rough one, as from positions. Where all else fails, the encoder runs 5 times.
        """
        if warp := match(before.thumbnail, after.thumbnail):
            return warp
        guesses = self._guesses(before, after, guess)
        warps = (confirm(before.thumbnail, after.thumbnail, each) for each in guesses if each)
        return next(filter(None, warps), None)

    def compare(
        self, before: Keyframe, after: Keyframe, warp: Homography, min_confidence: float = 0.0
    ) -> Comparison:
        """Return the single changes on the ground that both see."""
        grid, issue = self.encode(after.frame).grid, _quality_issue(before, after)
        if issue or compared_patches(warp, grid).sum() < MIN_PATCHES:
            return Comparison(warp, np.zeros(grid, bool), issue=issue)
        sides, familiar = self.lay_over(before.frame, after.frame, warp)
        changes = self.decide(
            sides, (self.detect(after.frame), self.detect(before.frame)), familiar
        )
        sure = tuple(change for change in changes if change.confidence >= min_confidence)
        return Comparison(warp, sides[0].compared, sure, None if familiar else UNFAMILIAR)

    def unnamed_changes(
        self, before: Keyframe, after: Keyframe, warp: Homography, min_confidence: float = 0.0
    ) -> list[Change]:
        """Return only the objects. The detector runs only if there may be one."""
        compared = compared_patches(warp, self.encode(after.frame).grid)
        if _quality_issue(before, after) or compared.sum() < MIN_PATCHES:
            return []
        sides, _ = self.lay_over(before.frame, after.frame, warp)
        if not any(map(self.find_objects, sides)):
            return []
        changes = self.decide(sides, (self.detect(after.frame), self.detect(before.frame)), False)
        return [c for c in changes if c.subject == OBJECT and c.confidence >= min_confidence]

    def lay_over(
        self, before: Frame, after: Frame, warp: Homography
    ) -> tuple[tuple[Side, Side], bool]:
        """Return the side of what appears and of what disappears, and if they are familiar."""
        ours, theirs, compared = self.views(before, after, warp)
        gained, lost = self._run_network(ours, theirs, compared)
        now, then = self._evidence(ours), self._evidence(theirs)
        same, back = Homography.identity(warp.after_aspect), warp.inverse()
        sides = (
            Side(APPEARS, after.image, before.image, warp, same, compared, now, then, gained),
            Side(DISAPPEARS, before.image, after.image, back, back, compared, then, now, lost),
        )
        # One odd view is a season or a haze, unless it is grey and so may be thermal.
        odd = [view for view in (ours, theirs) if view.features.ood_score > 1]
        grey = is_grey(before.image) or is_grey(after.image)
        return sides, len(odd) < (1 if grey else 2)

    def views(self, before: Frame, after: Frame, warp: Homography) -> tuple[View, View, np.ndarray]:
        """Return the after view, the earlier one laid over it, and the patches in both."""
        ours = View(after.image, self.encode(after))
        if warp.reach() < STILL and before.image.shape == after.image.shape:
            theirs = View(before.image, self.encode(before))
        else:  # features change as a picture turns, so it is turned first
            canvas = fitted(after.image, min(OVERLAY_PX, max(after.image.shape)))
            laid = overlay(before.image, canvas, warp)
            theirs = View(laid, self.runtime.encode(laid))
        return ours, theirs, compared_patches(warp, ours.features.grid)

    def decide(
        self, sides: Sequence[Side], detections: Sequence[Sequence[Detection]], familiar: bool
    ) -> list[Change]:
        """Return the changes of both sides. What may be an object or a roof is an object."""
        pairs = list(zip(sides, detections, detections[::-1], strict=True))
        things = [
            change
            for side, own, others in pairs
            for change in self._accept(side, find_things(side, own, others), self.rules.things)
        ]
        named = [change.box for change in things]
        for side, own, others in pairs:  # one car in another's place is no object
            sure = [found for found in own if found.reported]
            rivals = zip(sure, rival_confidences(side, sure, others), strict=True)
            named += [side.to_after.apply_box(f.box) for f, r in rivals if r >= MIN_CONFIDENCE]
        objects = [
            change
            for side in sides
            for change in self.find_objects(side)
            if sum(overlap_share(change.box, box) for box in named) < SAME_THING
        ]
        scenery = [
            change
            for side in sides
            for name, rule in self.rules.scenery.items()
            if familiar and name in side.evidence
            for change in self._find_regions(side, name, rule)
            if all(overlap_share(change.box, each.box) < SAME_THING for each in things + objects)
        ]
        return things + scenery + objects

    def find_objects(self, side: Side) -> list[Change]:
        """Return all that came or went as one compact thing, whether or not it has a name."""
        return self._find_regions(side, OBJECT, self.rules.objects) if side.learned else []

    def encode(self, frame: Frame) -> FrameFeatures:
        if frame not in self.features:
            self.features[frame] = self.runtime.encode(frame.image)
        return self.features[frame]

    def detect(self, frame: Frame) -> list[Detection]:
        if self.detector and frame not in self.detections:
            self.detections[frame] = self.detector.detect(frame.image)
        return self.detections[frame] if self.detector else []

    def _guesses(
        self, before: Keyframe, after: Keyframe, guess: Homography | None
    ) -> Iterator[Homography | None]:
        """Yield rough warps, the cheapest first."""
        aspect, after_aspect = before.thumbnail.aspect, after.thumbnail.aspect
        yield guess
        yield Homography(np.eye(3), aspect, after_aspect)
        ours, image = self.encode(after.frame).patches, fitted(before.frame.image, OVERLAY_PX)
        unturn = np.array([[0, -1, 1], [1, 0, 0], [0, 0, 1]])  # undoes np.rot90, in fractions
        for turns in (0, 2, 1, 3):
            turned = np.ascontiguousarray(np.rot90(image, turns))
            features = self.runtime.encode(turned) if turns else self.encode(before.frame)
            rough = match_patches(
                features.patches, ours, turned.shape[1] / turned.shape[0], after_aspect
            )
            if rough:
                matrix = np.linalg.matrix_power(unturn, turns) @ rough.matrix
                yield Homography(matrix, aspect, after_aspect)

    def _run_network(
        self, ours: View, theirs: View, compared: np.ndarray
    ) -> list[dict[str, np.ndarray]]:
        if self._network is None:
            return [{}, {}]
        patches = np.stack([ours.features.patches, theirs.features.patches]).astype(np.float32)
        maps = self._network.run(patches=patches, cues=difference_cues(ours, theirs, compared))
        return [dict(zip(MAPS, side, strict=True)) for side in maps["maps"]]

    def _evidence(self, view: View) -> dict[str, np.ndarray]:
        if view.features.evidence is None:
            return {}
        planes = np.ascontiguousarray(view.features.evidence.transpose(2, 0, 1), np.float32)
        return dict(zip(self.runtime.manifest.subjects, planes, strict=True))

    def _find_regions(self, side: Side, subject: str, rule: ChangeRule) -> list[Change]:
        scores, best = score_patches(side, subject), rule.best_patches
        return self._accept(side, find_regions(scores, side.compared, subject, best), rule)

    def _accept(
        self, side: Side, candidates: Iterator[Candidate], rule: ChangeRule
    ) -> list[Change]:
        changes = []
        for each in candidates:
            if (confidence := rule.confidence(each.cues)) < rule.threshold:
                continue
            colour = None
            if self.nouns[each.subject].counted and has_colour(side.image):
                colour = paint(side.image, side.to_after.inverse().apply_box(each.box))
            beside = landmark_beside(side, each.subject, each.box)
            count = 1 if each.single else None
            confidence = round(confidence, 3)
            changes.append(
                Change(each.subject, side.event, each.box, confidence, colour, beside, count)
            )
        return changes


def _quality_issue(before: Keyframe, after: Keyframe) -> str | None:
    # A small picture's thumbnail is enlarged, which would pass for blur.
    greys = (
        fitted(each.thumbnail.grey, min(max(each.thumbnail.shape), max(each.frame.image.shape)))
        for each in (after, before)
    )
    return next(filter(None, map(quality.quality_issue, greys)), None)
