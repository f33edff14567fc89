"""One direction of a comparison: what one view shows and the other lacks."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from uav_change_caption.caption import Box
from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.homography import Homography

# The change network's maps: whether the ground differs at all, and then what this view has gained.
CHANGED = "changed"
MAPS = (CHANGED, "object", "building", "vehicle")


@dataclass(frozen=True, eq=False)
class Side:
    """Maps are log-odds over the after frame's patches, for both sides."""

    event: str  # of what this view has and the other lacks
    image: Image  # as it was taken
    other_image: Image
    to_other: Homography
    to_after: Homography
    compared: np.ndarray
    evidence: Mapping[str, np.ndarray]  # by subject
    other_evidence: Mapping[str, np.ndarray]
    learned: Mapping[str, np.ndarray]  # by MAPS; empty if the bundle has no change network


@dataclass(frozen=True, eq=False)
class Candidate:
    """What may be a change. A calibration turns the weighted sum of `cues` into a confidence."""

    subject: str
    box: Box  # in the after frame
    cues: tuple[float, ...]
    single: bool = True  # False for a stretch that may hold several
