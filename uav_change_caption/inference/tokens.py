"""What a decoder is given of two frames: pooled features, and DALT's masks."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from uav_change_caption.inference.alignment import Alignment, FrameFeatures
from uav_change_caption.inference.manifest import Perception
from uav_change_caption.vision.homography import Grid, Homography
from uav_change_caption.vision.masks import Masking, vote

TOKEN_SCALE = 4  # most channels are near zero, and a model starts best from a spread of about 1


def pooled(frame: FrameFeatures, perception: Perception) -> np.ndarray:
    """Return the frame's features as (tokens, channels)."""
    return mean_pool(frame.patches.astype(np.float32), perception.tokens)


def common_tokens(
    before: FrameFeatures, after: FrameFeatures, warp: Homography | None, perception: Perception
) -> list[np.ndarray]:
    """Return which tokens of each frame show what the other frame shows too."""
    if perception.masks.source == "voting":
        tokens = [pooled(frame, perception) for frame in (before, after)]
        return token_masks(tokens, warp, perception.tokens, perception.masks)
    alike = (
        each.overlap & (each.similarity > perception.masks.least_similarity)
        for each in Alignment.both(before, after, warp)
    )
    return [mean_pool(patches[..., None], perception.tokens)[:, 0] >= 0.5 for patches in alike]


def token_masks(
    tokens: Sequence[np.ndarray], warp: Homography | None, grid: Grid, masking: Masking
) -> list[np.ndarray]:
    """The same for a describer, from both frames' (tokens, channels). Its ground holds still."""
    if masking.source == "voting":
        result = vote(tokens[0].reshape(*grid, -1), tokens[1].reshape(*grid, -1), masking)
        return [result.before.ravel(), result.after.ravel()]
    if warp is None:
        return [np.zeros(len(each), bool) for each in tokens]
    return [each.covered(grid).ravel() for each in (warp.inverse(), warp)]


@cache
def _cells(grid: Grid, tokens: Grid) -> np.ndarray:
    """Return which patches each token pools: (tokens, patches)."""
    sides = []
    for size, cells in zip(grid, tokens, strict=True):
        edges = np.arange(cells + 1)[:, None] * size // cells
        patch = np.arange(size)
        sides.append((edges[:-1] <= patch) & (patch < np.maximum(edges[1:], edges[:-1] + 1)))
    return np.kron(*sides).astype(np.float32)


def mean_pool(values: np.ndarray, tokens: Grid) -> np.ndarray:
    """(rows, columns, channels) to (tokens, channels)."""
    cells = _cells(values.shape[:2], tokens)
    return cells @ values.reshape(cells.shape[1], -1) / cells.sum(1, keepdims=True)


def describer_tokens(embedded: np.ndarray, tokens: Grid) -> np.ndarray:
    """Pool embedded patches."""
    return TOKEN_SCALE * mean_pool(embedded, tokens)


def token_patches(chosen: np.ndarray, grid: Grid) -> np.ndarray:
    """Return the patches that the `chosen` of (rows, columns) tokens pool."""
    return (chosen.ravel() @ _cells(grid, chosen.shape)).reshape(grid) > 0
