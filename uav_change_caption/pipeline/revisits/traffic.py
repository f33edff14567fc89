"""Tells a passing vehicle or boat from one that has come to stay."""

from collections.abc import Iterable

import numpy as np

from uav_change_caption.caption import Box
from uav_change_caption.inference.revisit.things import JITTER, PARALLAX
from uav_change_caption.vision.appearance import resemblance
from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.homography import Homography

MIN_RESEMBLANCE = 0.5  # a correlation

Other = tuple[Image, Homography]
"""Another picture of the same flight, and the warp to it."""


def is_passing(image: Image, box: Box, others: Iterable[Other]) -> bool:
    """Whether other pictures see the thing's spot, and none has it there."""
    centre = np.reshape(box, (2, 2)).mean(axis=0)
    likenesses = [
        resemblance(
            image, box, other, warp, warp.apply(centre), JITTER + PARALLAX * min(warp.reach(), 1)
        )
        for other, warp in others
    ]
    return max((each for each in likenesses if each is not None), default=1) < MIN_RESEMBLANCE
