"""What the scene's evidence supports for a pair of keyframes, and what of that is news."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from uav_change_caption.inference.alignment import Alignment, FrameFeatures
from uav_change_caption.inference.claims import Supported
from uav_change_caption.inference.evidence import EVENTS, region_score, weigh_regions
from uav_change_caption.inference.manifest import SKY, Subject
from uav_change_caption.vision.homography import Homography
from uav_change_caption.vision.patches import Mask, dilate

MIN_SKY_SHARE = 0.2  # of the frame's top row


@dataclass(frozen=True)
class Scenery:
    subjects: Mapping[str, Subject]

    def weigh(
        self, before: FrameFeatures, after: FrameFeatures, warp: Homography | None
    ) -> Supported:
        """Return the evidence for every claim, however weak. With no warp, all is `present`."""
        first, second = Alignment.both(before, after, warp)
        sides = {"after": weigh_regions(second, self.subjects)}
        sides["before"] = weigh_regions(first, self.subjects) if warp else {}
        return {
            (name, event): evidence
            for event, (frame, region) in EVENTS.items()
            if (event == "present") == (warp is None)
            for (name, where), evidence in sides[frame].items()
            if where == region
        }

    def keep_news(
        self, supported: Supported, after: FrameFeatures, warp: Homography, announced: set[str]
    ) -> Supported:
        """Drop more of what was announced and runs on, and less of what is still in view."""
        shared = warp.covered(after.grid)
        news = {}
        for (name, event), evidence in supported.items():
            shown = self.shown(after, name)
            if event == "leaves" and (shown.any() or self._holds(after, name, ~shown)):
                continue
            if event == "enters" and name in announced and not self.subjects[name].counted:
                found = (b for b in Mask(dilate(shown)).blobs if (b & evidence.patches.shown).any())
                if self._holds(after, name, shared) or all((b & shared).any() for b in found):
                    continue
            news[name, event] = evidence
        return news

    def sees_horizon(self, frame: FrameFeatures) -> bool:
        return SKY in self.subjects and self.shown(frame, SKY)[0].mean() >= MIN_SKY_SHARE

    def shown(self, frame: FrameFeatures, name: str) -> np.ndarray:
        return self._scores(frame, name) > 0

    def _holds(self, frame: FrameFeatures, name: str, region: np.ndarray) -> bool:
        subject = self.subjects[name]
        score = region_score(self._scores(frame, name)[region], subject.calibration.best_patches)
        return subject.calibration.confidence(score) >= subject.threshold

    def _scores(self, frame: FrameFeatures, name: str) -> np.ndarray:
        assert frame.evidence is not None
        return frame.evidence[..., list(self.subjects).index(name)]
