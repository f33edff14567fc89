"""Encodes a frame tile by tile, and carries tiles of known ground over from the frame before."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from uav_change_caption.inference.alignment import MIN_CHANGE_OVERLAP, FrameFeatures
from uav_change_caption.inference.onnx.session import Session
from uav_change_caption.vision.homography import Grid, Homography, cell_centres, inside

MAX_NEW_SHARE = 0.15  # of a carried tile: a sliver at its edge, which its neighbours stand in for
MAX_ZOOM = 1.25


@dataclass(frozen=True, eq=False)
class Carried:
    """An earlier frame's patches, moved onto a later frame's grid."""

    patches: np.ndarray
    covered: np.ndarray  # where the earlier frame really shows that ground

    @classmethod
    def over(cls, before: FrameFeatures, warp: Homography) -> "Carried | None":
        """Return None where the view has barely moved, as old features would hide a change."""
        overlap = max(warp.motion.overlap, warp.inverse().motion.overlap)
        if overlap >= MIN_CHANGE_OVERLAP or not 1 / MAX_ZOOM <= warp.motion.zoom <= MAX_ZOOM:
            return None
        if warp.before_aspect != warp.after_aspect:
            return None
        points, sides = warp.apply(cell_centres(before.grid)), np.array(before.grid[::-1])
        columns, rows = np.clip(points * sides, 0, sides - 1).astype(int).transpose(2, 0, 1)
        return cls(before.patches[rows, columns], inside(points))

    def on_its_side(self) -> "Carried":
        return Carried(np.rot90(self.patches), np.rot90(self.covered))


def encode_tiles(
    backbone: Session, tensor: np.ndarray, tiles: Grid, carried: Carried | None
) -> tuple[np.ndarray, bool]:
    """Return the frame's patches (rows, columns, channels), and whether any were carried over."""
    _, rows, columns, channels = backbone.output_shape("patches")
    height, width = backbone.inputs["image"][2:]
    patches = np.empty((tiles[0] * rows, tiles[1] * columns, channels), np.float32)
    any_carried = False
    for down, across in product(*map(range, tiles)):
        cells = np.s_[down * rows : (down + 1) * rows, across * columns : (across + 1) * columns]
        if carried and (~carried.covered[cells]).mean() <= MAX_NEW_SHARE:
            patches[cells], any_carried = carried.patches[cells], True
        else:
            top, left = down * height, across * width
            tile = tensor[..., top : top + height, left : left + width]
            patches[cells] = backbone.run(image=tile)["patches"][0]
    return patches, any_carried
