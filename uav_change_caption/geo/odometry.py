"""A heading for a camera that reports none: the turn that lays its picture's path on the track.

Points on the ground are complex: forward or north is real, and right or east is imaginary.
"""

import cmath
import math
from dataclasses import dataclass

import numpy as np

from uav_change_caption.geo.camera import Intrinsics
from uav_change_caption.geo.geodesy import offset_m
from uav_change_caption.geo.pose import Attitude, LatLon

MIN_TRAVEL = 5  # times the position's error
MAX_MARKS = 24
MARK_EVERY_M = 4.0
MIN_DESCENT = math.sin(math.radians(15))
BASE_ERROR_DEG = 3.0
DRIFT_DEG = 0.2  # a step, as a random walk, while the aircraft hovers

_GRID = np.stack(np.meshgrid(*[np.linspace(0.1, 0.9, 7)] * 2), axis=-1).reshape(-1, 2)


@dataclass(frozen=True)
class LevelCamera:
    """A camera over flat ground, with a yaw of zero."""

    intrinsics: Intrinsics
    tilt: Attitude
    height_m: float

    def ground_points(self, points: np.ndarray) -> np.ndarray:
        """NaN for those too near the horizon."""
        forward, right, down = self.tilt.matrix() @ self.intrinsics.rays(points).T
        return (forward + 1j * right) * (self.height_m / np.where(down > MIN_DESCENT, down, np.nan))


@dataclass(frozen=True)
class Trail:
    """The camera's recent path as its pictures show it, beside the places that it reported."""

    camera: LevelCamera
    here: complex
    facing: complex
    marks: tuple[tuple[complex, LatLon], ...]
    steps_since_mark: int = 0

    @classmethod
    def start(cls, camera: LevelCamera, place: LatLon) -> "Trail":
        return cls(camera, 0, 1, ((0, place),))

    def advance(self, camera: LevelCamera, place: LatLon, homography: np.ndarray) -> "Trail":
        """Go on to a frame, given its homography to the last one."""
        mapped = np.column_stack([_GRID, np.ones(len(_GRID))]) @ homography.T
        earlier = mapped[:, :2] / np.maximum(mapped[:, 2:], 1e-9)
        shared = (np.abs(earlier - 0.5) <= 0.5).all(axis=1)
        if shared.sum() < 3:
            return Trail.start(camera, place)
        now, then = camera.ground_points(_GRID[shared]), self.camera.ground_points(earlier[shared])
        on_ground = np.isfinite(now + then)
        now, then = now[on_ground], then[on_ground]
        if len(now) < 3:
            return Trail.start(camera, place)
        turn = cmath.rect(1, cmath.phase(_similarity(now, then)))
        here = self.here + self.facing * complex(then.mean() - turn * now.mean())
        marks, steps = self.marks, self.steps_since_mark + 1
        if abs(here - marks[-1][0]) >= MARK_EVERY_M:
            marks, steps = (*marks, (here, place))[-MAX_MARKS:], 0
        return Trail(camera, here, self.facing * turn, marks, steps)

    def heading(self, position_error_m: float) -> tuple[float, float] | None:
        """Return the yaw and its error in degrees, once the aircraft has gone far enough."""
        latest = self.marks[-1][1]
        seen = np.array([point for point, _ in self.marks])
        flown = np.array([complex(*offset_m(latest, place)) for _, place in self.marks])
        travel = np.abs(flown).max()
        if travel < MIN_TRAVEL * position_error_m:
            return None
        fit = _similarity(seen, flown)
        misfit = float(np.std(flown - fit * seen))
        if not 0.5 < abs(fit) < 2:  # the picture does not move as the ground would
            return None
        error = math.hypot(
            BASE_ERROR_DEG,
            math.degrees(math.hypot(position_error_m, 2 * misfit) / travel),
            DRIFT_DEG * math.sqrt(self.steps_since_mark),
        )
        return math.degrees(cmath.phase(fit * self.facing)), error


def _similarity(source: np.ndarray, target: np.ndarray) -> complex:
    """Return the turn and scale that best take `source` to `target`, shifts aside."""
    source, target = source - source.mean(), target - target.mean()
    return complex(np.vdot(source, target) / max(np.vdot(source, source).real, 1e-12))
