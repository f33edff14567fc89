"""A camera's intrinsics: between points of its picture and rays in its own axes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

CALIBRATED_ERROR = 0.005
NOMINAL_ERROR = 0.04  # a focal length rounded to a millimetre in 24, and a lens that distorts

_FILM_DIAGONAL_MM = math.hypot(36, 24)
_UNDISTORT_STEPS = 100


@dataclass(frozen=True)
class Intrinsics:
    """A pinhole in fractions of the upright frame, so that it holds at any size of the picture.

    The constructors return None for values that no camera has.
    """

    fx: float  # of the width
    fy: float  # of the height
    aspect: float  # width over height
    cx: float = 0.5
    cy: float = 0.5
    distortion: tuple[float, ...] = ()  # in OpenCV's order: k1, k2, p1, p2, k3...
    fisheye: bool = False  # then `distortion` is k1 to k4
    focal_error: float = NOMINAL_ERROR  # one sigma, as a share

    @classmethod
    def from_fov(cls, across_deg: float, aspect: float) -> "Intrinsics | None":
        if not 0.01 < across_deg < 179:
            return None
        fx = 0.5 / math.tan(math.radians(across_deg) / 2)
        return cls(fx, fx * aspect, aspect)

    @classmethod
    def from_35mm(cls, focal_mm: float, aspect: float) -> "Intrinsics | None":
        """The equivalent is by the sensor's diagonal. A wide picture is cut from a 4:3 sensor."""
        if not 4 < focal_mm < 10_000:
            return None
        oblong = max(aspect, 1 / aspect)
        sensor = oblong if oblong < 1.55 else 4 / 3
        long_side_mm = _FILM_DIAGONAL_MM * sensor / math.hypot(sensor, 1)
        fx = focal_mm / long_side_mm * max(1, 1 / aspect)
        return cls(fx, fx * aspect, aspect)

    @classmethod
    def from_pixels(
        cls,
        size: tuple[float, float],
        focal: tuple[float, float],
        centre: tuple[float, float],
        distortion: Sequence[float] = (),
        *,
        fisheye: bool = False,
        focal_error: float = CALIBRATED_ERROR,
    ) -> "Intrinsics | None":
        """Take a calibration. Each pair is x and y, in pixels from the picture's corner."""
        (width, height), terms = size, tuple(map(float, distortion))
        if not (width > 0 and height > 0 and all(map(math.isfinite, terms))):
            return None
        fx, fy = float(focal[0] / width), float(focal[1] / height)
        cx, cy = float(centre[0] / width), float(centre[1] / height)
        if not (0.05 < fx < 1000 and 0.05 < fy < 1000 and abs(cx) < 10 and abs(cy) < 10):
            return None
        if not (fisheye or any(terms)):
            terms = ()
        elif len(terms) not in ((4,) if fisheye else (4, 5, 8, 12, 14)):
            return None
        return cls(fx, fy, width / height, cx, cy, terms, fisheye, focal_error)

    def turned_clockwise(self) -> "Intrinsics":
        """Return the intrinsics of the picture after a quarter turn."""
        terms = self.distortion
        if terms and not self.fisheye:
            terms = (*terms[:2], terms[3], -terms[2], *terms[4:])
        turned = replace(self, fx=self.fy, fy=self.fx, cx=1 - self.cy, cy=self.cx)
        return replace(turned, aspect=1 / self.aspect, distortion=terms)

    def rays(self, points: np.ndarray) -> np.ndarray:
        """Return unit rays, forward-right-down, for (n, 2) points. NaN where the lens has none."""
        seen = (np.asarray(points, float) - (self.cx, self.cy)) / (self.fx, self.fy)
        rays = np.column_stack([np.ones(len(seen)), self._undistort(seen)])
        return rays / np.linalg.norm(rays, axis=1, keepdims=True)

    def project(self, ray: np.ndarray) -> tuple[float, float] | None:
        """Return the point that a ray falls on, or None if it is behind or far beside the lens."""
        if not ray[0] > 1e-6:
            return None
        ideal = ray[None, 1:] / ray[0]
        seen = self._distort(ideal)
        # Beyond the picture, a lens's polynomial folds rays back into it.
        if not np.allclose(self._undistort(seen), ideal, atol=1e-3):
            return None
        x, y = seen[0] * (self.fx, self.fy) + (self.cx, self.cy)
        return float(x), float(y)

    def _distort(self, ideal: np.ndarray) -> np.ndarray:
        if not self.distortion:
            return ideal
        terms, still = np.array(self.distortion), np.zeros(3)
        if self.fisheye:
            return cv2.fisheye.distortPoints(ideal[None], np.eye(3), terms).reshape(-1, 2)
        rays = np.column_stack([ideal, np.ones(len(ideal))])
        return cv2.projectPoints(rays, still, still, np.eye(3), terms)[0].reshape(-1, 2)

    def _undistort(self, seen: np.ndarray) -> np.ndarray:
        """OpenCV's own inverse stops after five steps, which is degrees short in a wide corner."""
        ideal = seen
        for _ in range(_UNDISTORT_STEPS):
            miss = seen - self._distort(ideal)
            if np.abs(miss).max() < 1e-6:
                break
            ideal = np.clip(ideal + miss, -50, 50)
        return np.where(np.abs(miss).max(axis=1, keepdims=True) < 1e-3, ideal, np.nan)
