"""An encoded frame, and how its patches lie on another's."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from uav_change_caption.vision.homography import Grid, Homography
from uav_change_caption.vision.masks import counterparts, l2_normalize
from uav_change_caption.vision.patches import dilate

MIN_CHANGE_OVERLAP = 0.75  # from further apart, parallax hides and shows things


@dataclass(frozen=True, eq=False)
class FrameFeatures:
    """One frame's patches. Each array is (rows, columns, ...) and lies upright."""

    patches: np.ndarray  # the backbone's features
    evidence: np.ndarray | None = None  # log-odds of each subject
    coloured: np.ndarray | None = None  # see vision.patches.coloured_patches
    ood_score: float = 0.0  # above 1, it is unlike the training pictures
    pixels: np.ndarray | None = None  # see vision.patches.colour_samples
    carried: bool = False  # some patches are an earlier frame's, and so cannot show a change

    @property
    def grid(self) -> Grid:
        return self.patches.shape[0], self.patches.shape[1]

    @cached_property
    def directions(self) -> np.ndarray:
        return l2_normalize(self.patches)


class Alignment:
    """Each patch of `frame` with its counterpart in `other`, which `warp` maps it to."""

    def __init__(self, frame: FrameFeatures, other: FrameFeatures, warp: Homography | None) -> None:
        self.frame, self.other = frame, other
        self.overlap = np.zeros(frame.grid, bool)
        self.overlap_interior = self.overlap
        if warp is not None:
            self._rows, self._columns, self.overlap = counterparts(warp, other.grid, frame.grid)
            if self.shows_change(warp):
                self.overlap_interior = ~dilate(~np.pad(self.overlap, 1))[1:-1, 1:-1]
        self.exclusive = exclusive_patches(self.overlap)

    @cached_property
    def similarity(self) -> np.ndarray:
        """Each patch's cosine with its counterpart, or 0 where it has none."""
        cosines = np.zeros(self.frame.grid, np.float32)
        if self.overlap.any():
            theirs = self.other.directions[self._rows, self._columns]
            cosines[self.overlap] = np.einsum(
                "nc,nc->n", self.frame.directions[self.overlap], theirs
            )
        return cosines

    @classmethod
    def both(
        cls, before: FrameFeatures, after: FrameFeatures, warp: Homography | None
    ) -> tuple["Alignment", "Alignment"]:
        return cls(before, after, warp and warp.inverse()), cls(after, before, warp)

    @staticmethod
    def shows_change(warp: Homography) -> bool:
        return min(warp.motion.overlap, warp.inverse().motion.overlap) >= MIN_CHANGE_OVERLAP

    def neighbourhoods(self) -> tuple[np.ndarray, np.ndarray]:
        """Return the rows and columns round each covered patch's counterpart, each (9, N)."""
        down, right = np.mgrid[-1:2, -1:2].reshape(2, 9, 1)
        rows, columns = self.other.grid
        return (
            np.clip(self._rows + down, 0, rows - 1),
            np.clip(self._columns + right, 0, columns - 1),
        )

    def across(self, values: np.ndarray, fill: float) -> np.ndarray:
        """Move a (rows, columns) map of the other frame onto this frame's patches."""
        moved = np.full(self.frame.grid, fill, np.float32)
        if self.overlap.any():
            moved[self.overlap] = values[self._rows, self._columns]
        return moved


def exclusive_patches(overlap: np.ndarray) -> np.ndarray:
    """Return the patches that the other frame does not see. Those on the edge show some of both."""
    return ~dilate(overlap)
