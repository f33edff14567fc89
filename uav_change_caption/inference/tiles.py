"""Encodes the tiles of a frame that show new ground, and carries the others over."""

from dataclasses import dataclass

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
) -> tuple[np.ndarray, np.ndarray | None]:
    """Return the patches and, if any tile was carried over, which of them are mere stand-ins."""
    pictures = _cut(tensor[0].transpose(1, 2, 0), tiles).transpose(0, 3, 1, 2)
    # In one run: int8 takes its scales from the whole batch, as it did when the head was fitted.
    if carried is None:
        return _join(backbone.run(image=pictures)["patches"], tiles), None
    patches = _cut(carried.patches, tiles)
    unseen = _cut(~carried.covered, tiles)
    fresh = unseen.mean(axis=(1, 2)) > MAX_NEW_SHARE
    if fresh.any():
        patches[fresh] = backbone.run(image=pictures[fresh])["patches"]
    unseen[fresh] = False
    return _join(patches, tiles), None if fresh.all() else _join(unseen, tiles)


def _cut(planes: np.ndarray, tiles: Grid) -> np.ndarray:
    """Copy (rows, columns, ...) into (tiles, a tile's rows, its columns, ...)."""
    return np.array(
        [tile for row in np.vsplit(planes, tiles[0]) for tile in np.hsplit(row, tiles[1])]
    )


def _join(parts: np.ndarray, tiles: Grid) -> np.ndarray:
    return np.vstack([np.hstack(list(row)) for row in np.split(parts, tiles[0])])
