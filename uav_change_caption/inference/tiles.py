"""Encodes the patches of a frame that show new ground, and carries the others over."""

from dataclasses import dataclass

import cv2
import numpy as np

from uav_change_caption.inference.alignment import MIN_CHANGE_OVERLAP, FrameFeatures
from uav_change_caption.inference.onnx.session import Session
from uav_change_caption.vision.homography import Grid, Homography, cell_centres, inside

MAX_NEW_SHARE = 0.15  # of a carried tile: a sliver at its edge, which its neighbours stand in for
MIN_ENCODED_SHARE = 0.6  # of any other tile, as a patch is known by its surroundings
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


def encode_whole(backbone: Session, tensor: np.ndarray, tiles: Grid, grid: Grid) -> np.ndarray:
    """In one run, as when the head was fitted: int8 takes its scales from the whole batch."""
    pictures, tile = np.array(_pictures(tensor, tiles)), np.floor_divide(grid, tiles)
    every = np.arange(tile.prod())
    parts = backbone.run(image=pictures, chosen=every)["patches"].reshape(*tiles, *tile, -1)
    return parts.swapaxes(1, 2).reshape(*grid, -1)


def encode_new(backbone: Session, tensor: np.ndarray, tiles: Grid, carried: Carried) -> np.ndarray:
    """Write the new ground into the carried patches. Return which of them are mere stand-ins."""
    unseen = ~carried.covered
    parts = _pictures(tensor, tiles), _cut(carried.patches, tiles), _cut(unseen, tiles)
    for picture, patches, new in zip(*parts, strict=True):
        if new.mean() > MAX_NEW_SHARE:
            chosen = _with_surroundings(new)
            encoded = backbone.run(image=picture[None], chosen=chosen)["patches"][0]
            patches[np.unravel_index(chosen, new.shape)] = encoded
            new[:] = False
    return unseen


def _with_surroundings(new: np.ndarray) -> np.ndarray:
    """Return the numbers of a tile's new patches, and of the nearest others if those are few."""
    distances = cv2.distanceTransform((~new).astype(np.uint8), cv2.DIST_C, 3)
    return np.flatnonzero(distances <= np.quantile(distances, MIN_ENCODED_SHARE))


def _pictures(tensor: np.ndarray, tiles: Grid) -> list[np.ndarray]:
    return [tile.transpose(2, 0, 1) for tile in _cut(tensor[0].transpose(1, 2, 0), tiles)]


def _cut(planes: np.ndarray, tiles: Grid) -> list[np.ndarray]:
    """Return a view of each tile of (rows, columns, ...)."""
    return [tile for row in np.vsplit(planes, tiles[0]) for tile in np.hsplit(row, tiles[1])]
