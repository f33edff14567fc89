"""What a video's telemetry says of one moment."""

from dataclasses import replace
from typing import NamedTuple

from uav_change_caption.caption import Position
from uav_change_caption.geo.camera import Intrinsics
from uav_change_caption.geo.pose import CameraPose, blend_poses
from uav_change_caption.sources.photo_camera import ZOOM_ERROR
from uav_change_caption.sources.telemetry import blend_positions


class Sample(NamedTuple):
    position: Position | None
    pose: CameraPose = CameraPose()
    fov_deg: float = 0.0  # across; 0 if unknown
    focal_35mm: float = 0.0  # likewise
    digital_zoom: float = 1.0

    def intrinsics(self, aspect: float) -> Intrinsics | None:
        lens = Intrinsics.from_fov(self.fov_deg, aspect)
        lens = lens or Intrinsics.from_35mm(self.focal_35mm, aspect)
        if lens is None or not 1.01 < (zoom := self.digital_zoom) < 1000:
            return lens
        return replace(lens, fx=lens.fx * zoom, fy=lens.fy * zoom, focal_error=ZOOM_ERROR)


def blend_samples(first: Sample, second: Sample, share: float) -> Sample:
    nearer = first if share < 0.5 else second
    if first.position and second.position:
        nearer = nearer._replace(position=blend_positions(first.position, second.position, share))
    return nearer._replace(pose=blend_poses(first.pose, second.pose, share))
