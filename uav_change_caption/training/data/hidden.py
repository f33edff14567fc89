"""Labels the ground that a small thing hides, from the ground round it."""

import numpy as np

from uav_change_caption.training.data.augment import ABSENT, PRESENT, UNKNOWN
from uav_change_caption.training.data.manifest import SceneSubject
from uav_change_caption.vision.patches import Mask, dilate

MIN_AGREEMENT = 0.8  # of the patches round it


def with_hidden_ground(labels: np.ndarray, subjects: dict[str, SceneSubject]) -> np.ndarray:
    """Without this no car is ever known to be outside a parking lot, so any passes for one."""
    filled, names = labels.copy(), list(subjects)
    for index, subject in enumerate(subjects.values()):
        if not (subject.counted and subject.lies_on):
            continue
        for thing in Mask(dilate(labels[..., index] == PRESENT)).blobs:
            ring = dilate(thing) & ~thing
            for name in subject.lies_on if ring.any() else ():
                ground = filled[..., names.index(name)]
                hidden = thing & (ground == UNKNOWN)
                if np.mean(ground[ring] == PRESENT) >= MIN_AGREEMENT:
                    ground[hidden] = PRESENT
                elif np.mean(ground[ring] == ABSENT) >= MIN_AGREEMENT:
                    ground[hidden] = UNKNOWN if (ground[dilate(thing)] == PRESENT).any() else ABSENT
    return filled
