"""How two frames of the same ground relate."""

import math
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from uav_change_caption.caption import Box, Motion

Grid = tuple[int, int]
"""Rows and columns."""

OVERLAP_GRID = (48, 48)
FAR_AWAY = 1e6
CENTRE = (0.5, 0.5)
FOREGROUND = (0.5, 0.85)  # where a camera that looks forward sees the nearest ground


@cache
def cell_centres(grid: Grid) -> np.ndarray:
    """Return x and y of each cell's centre as fractions of the frame: (rows, columns, 2)."""
    rows, columns = grid
    x, y = np.meshgrid((np.arange(columns) + 0.5) / columns, (np.arange(rows) + 0.5) / rows)
    centres = np.stack([x, y], axis=-1)
    centres.flags.writeable = False
    return centres


def inside(points: np.ndarray) -> np.ndarray:
    x, y = points[..., 0], points[..., 1]
    return (x >= 0) & (x < 1) & (y >= 0) & (y < 1)


@dataclass(frozen=True, eq=False)
class Homography:
    """A homography from the after frame to the before frame, in fractions of each frame."""

    matrix: np.ndarray
    before_aspect: float  # width over height
    after_aspect: float

    @classmethod
    def identity(cls, aspect: float) -> "Homography":
        return cls(np.eye(3), aspect, aspect)

    @classmethod
    def from_pixels(cls, matrix: np.ndarray, before_shape: Grid, after_shape: Grid) -> "Homography":
        """Convert a homography between pixel coordinates. Shapes are height and width."""
        (before_height, before_width), (after_height, after_width) = before_shape, after_shape
        shrink = np.diag([1 / before_width, 1 / before_height, 1])
        fractions = shrink @ matrix @ np.diag([after_width, after_height, 1])
        # A homography's sign is free; choose it so that the centre is in front of the camera.
        sign = math.copysign(1, fractions[2] @ (0.5, 0.5, 1))
        return cls(sign * fractions, before_width / before_height, after_width / after_height)

    def inverse(self) -> "Homography":
        return Homography(np.linalg.inv(self.matrix), self.after_aspect, self.before_aspect)

    def then(self, later: "Homography") -> "Homography":
        """Chain with the warp that starts at this one's after frame."""
        matrix = self.matrix @ later.matrix
        return Homography(matrix / np.linalg.norm(matrix), self.before_aspect, later.after_aspect)

    def apply(self, points: np.ndarray) -> np.ndarray:
        """Map (..., 2) points of the after frame. Those behind the camera land far outside."""
        mapped = points @ self.matrix[:, :2].T + self.matrix[:, 2]
        depth = mapped[..., 2:]
        return np.where(depth > 1e-9, mapped[..., :2] / np.maximum(depth, 1e-9), FAR_AWAY)

    def apply_box(self, box: Box) -> Box:
        """Return the box round a mapped box, cut to the frame."""
        x0, y0, x1, y1 = box
        corners = self.apply(np.array([[x0, y0], [x1, y0], [x1, y1], [x0, y1]])).clip(0, 1).round(4)
        (x0, y0), (x1, y1) = corners.min(axis=0).tolist(), corners.max(axis=0).tolist()
        return x0, y0, x1, y1

    def covered(self, grid: Grid) -> np.ndarray:
        """Return which cells of the after frame show ground that the before frame shows."""
        return inside(self.apply(cell_centres(grid)))

    def reach(self) -> float:
        """Return how far ground near the corners moves at most, as a share of the frame."""
        points = cell_centres((3, 3))
        return float(np.abs(self.apply(points) - points).max())

    @cached_property
    def motion(self) -> Motion:
        x, y = self.apply(np.array(CENTRE))
        (a, b), (c, d) = self._jacobian(CENTRE)
        return Motion(
            shift_x=_rounded(x - 0.5, 3),
            shift_y=_rounded(y - 0.5, 3),
            rotation_deg=_rounded(math.degrees(math.atan2(c - b, a + d)), 1),
            zoom=_rounded(self.zoom_at(CENTRE), 3),
            overlap=_rounded(self.covered(OVERLAP_GRID).mean(), 3),
        )

    def zoom_at(self, point: tuple[float, float]) -> float:
        """Return how much larger the after frame shows the ground at this point of it."""
        area = abs(np.linalg.det(self._jacobian(point)))
        return float(np.clip(area, 1e-4, 1e4) ** -0.5)

    def _jacobian(self, point: tuple[float, float]) -> np.ndarray:
        """In units that are the same along x and y, so that an angle is an angle."""
        step = 1e-3
        here, right, below = self.apply(np.array([[0, 0], [step, 0], [0, step]]) + point)
        fractions = np.column_stack([right - here, below - here]) / step
        return _square(self.before_aspect) @ fractions @ _square(1 / self.after_aspect)


def _square(aspect: float) -> np.ndarray:
    return np.diag([aspect**0.5, aspect**-0.5])


def _rounded(value: float, digits: int) -> float:
    return round(float(value), digits) + 0.0  # never -0.0
