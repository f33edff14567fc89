"""A camera's heading without a compass: the turn that lays its pictures' path on the track.

Points on the ground are complex: forward or north is real, and right or east is imaginary.
"""

import cmath
import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from uav_change_caption.geo.camera import Intrinsics
from uav_change_caption.geo.geodesy import offset_m
from uav_change_caption.geo.pose import Attitude, LatLon

MIN_TRAVEL = 5  # times the position's error
MAX_MARKS = 24
MAX_LENGTH_M = 100.0
MARK_EVERY_M = 4.0
MIN_DESCENT = math.sin(math.radians(15))
BASE_ERROR_DEG = 3.0
DRIFT_DEG = 0.2  # a step, as a random walk
PAN_ERROR = 0.1  # of a slanting camera's turn, which is only as right as its field of view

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


class _Step(NamedTuple):
    """Sums since the trail began."""

    seen: complex = 0  # the camera's travel as its pictures show it, in the first one's axes
    flown: complex = 0  # and as its positions do
    turned: float = 0  # radians
    number: int = 0


_START = _Step()


@dataclass(frozen=True)
class Trail:
    """The camera's recent path, by its pictures and by its positions."""

    camera: LevelCamera
    place: LatLon
    latest: _Step = _START
    marks: tuple[_Step, ...] = (_START,)

    def advance(self, camera: LevelCamera, place: LatLon, homography: np.ndarray) -> "Trail":
        """Go on to a frame, given its homography to the last one."""
        mapped = np.column_stack([_GRID, np.ones(len(_GRID))]) @ homography.T
        earlier = mapped[:, :2] / np.maximum(mapped[:, 2:], 1e-9)
        shared = (np.abs(earlier - 0.5) <= 0.5).all(axis=1)
        if shared.sum() < 3:
            return Trail(camera, place)
        now, then = camera.ground_points(_GRID[shared]), self.camera.ground_points(earlier[shared])
        on_ground = np.isfinite(now + then)
        now, then = now[on_ground], then[on_ground]
        if len(now) < 3:
            return Trail(camera, place)
        turn, last = cmath.phase(_similarity(now, then)), self.latest
        shift = complex(then.mean() - cmath.rect(1, turn) * now.mean())
        step = _Step(
            last.seen + cmath.rect(1, last.turned) * shift,
            last.flown + complex(*offset_m(self.place, place)),
            last.turned + turn,
            last.number + 1,
        )
        is_mark = abs(step.seen - self.marks[-1].seen) >= MARK_EVERY_M
        marks = (*self.marks, step) if is_mark else self.marks
        while len(marks) > 2 and abs(step.seen - marks[1].seen) > MAX_LENGTH_M:
            marks = marks[1:]
        return Trail(camera, place, step, marks[-MAX_MARKS:])

    def heading(self, position_error_m: float, max_scale: float) -> tuple[float, float] | None:
        """Return the yaw and its error in degrees, once the aircraft has gone far enough.

        Pictures whose path is `max_scale` times too long or short show a moving thing, not ground.
        """
        seen, flown, turned, numbers = map(np.array, zip(*self.marks, strict=True))
        travel = np.abs(flown - flown[-1]).max()
        if travel < MIN_TRAVEL * position_error_m:
            return None
        fit = _similarity(seen, flown)
        if not 1 / max_scale < abs(fit) < max_scale:
            return None
        misfit = float(np.std(flown - fit * seen))
        slant = math.cos(math.radians(self.camera.tilt.pitch_deg))
        error = math.hypot(
            BASE_ERROR_DEG,
            math.degrees(math.hypot(position_error_m, 2 * misfit) / travel),
            math.degrees(PAN_ERROR * slant * (self.latest.turned - turned.mean())),
            DRIFT_DEG * math.sqrt(self.latest.number - numbers.mean()),
        )
        return math.degrees(cmath.phase(fit) + self.latest.turned), error


def _similarity(source: np.ndarray, target: np.ndarray) -> complex:
    """Return the turn and scale that best take `source` to `target`, shifts aside."""
    source, target = source - source.mean(), target - target.mean()
    return complex(np.vdot(source, target) / max(np.vdot(source, source).real, 1e-12))
