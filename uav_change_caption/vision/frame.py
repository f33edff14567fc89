"""A picture from a camera, with what is known of its capture."""

from dataclasses import dataclass

import numpy as np

from uav_change_caption.caption import Position
from uav_change_caption.geo.camera import Intrinsics
from uav_change_caption.geo.pose import CameraPose

Image = np.ndarray
"""Height × width × 3, uint8, RGB, upright."""


@dataclass(frozen=True, eq=False)
class Frame:
    """One picture. The pipeline may keep it, so its pixels must not change afterwards."""

    image: Image
    stamp: float | None = None  # seconds on `clock`
    clock: str | None = None  # utc, local or relative
    source: str | None = None  # a photo's file name, or "#N" for frame N from 0
    position: Position | None = None
    header: object = None  # the caller's own, such as a ROS header; the pipeline only carries it
    pose: CameraPose | None = None
    intrinsics: Intrinsics | None = None
