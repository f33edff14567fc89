"""The frames between two moments, and how the ground and things on it moved through them."""

from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import pairwise

import cv2
import numpy as np

from uav_change_caption.vision.homography import Homography, inside

WINDOWS = np.array([7, 11, 17, 27, 45])  # pixels; a thing is followed in the one that it fills
RING = np.array([(np.cos(turn), np.sin(turn)) for turn in np.arange(6) * np.pi / 3])
RING_GAP = 6  # pixels between a thing and the ground that is measured round it
MAX_PARALLAX = 0.15  # of the camera's own shift


@dataclass(frozen=True, eq=False)
class Sample:
    grey: np.ndarray  # the frame's thumbnail
    time: float
    step: Homography  # to the sample before


@dataclass(frozen=True, eq=False)
class Trail:
    """Points are (N, 2) fractions of the frame. Sizes are shares of its long side."""

    samples: tuple[Sample, ...]

    @property
    def seconds(self) -> float:
        return abs(self.samples[-1].time - self.samples[0].time)

    @cached_property
    def warp(self) -> Homography:
        """From the last frame to the first."""
        start = Homography.identity(self.samples[0].step.after_aspect)
        return reduce(Homography.then, (sample.step for sample in self.samples[1:]), start)

    @cached_property
    def shift(self) -> float:
        """How far the camera moved the ground, as a share of the frame."""
        return min(self.warp.reach(), 1.0)

    def shortened(self, length: int) -> "Trail":
        """Leave out the oldest frames but the first, so that the ends and their warp stay."""
        if len(self.samples) <= length:
            return self
        head = Trail(self.samples[: 2 - length])
        joined = replace(head.samples[-1], step=head.warp)
        return Trail((self.samples[0], joined, *self.samples[2 - length :]))

    def backwards(self) -> "Trail":
        last = self.samples[-1]
        earlier = (replace(a, step=b.step.inverse()) for a, b in pairwise(self.samples))
        return Trail((last, *reversed(list(earlier))))

    def carry(self, points: np.ndarray, sizes: np.ndarray) -> np.ndarray:
        """Return where the ground under things of the first frame lies in the last.

        One homography fits one plane, so the flow of the ground round each thing corrects it.
        """
        forward = self.warp.inverse()
        carried = forward.apply(points)
        seen = inside(carried) & inside(points)
        if self.shift < 0.01 or not seen.any():
            return carried
        first, last = self.samples[0].grey, self.samples[-1].grey
        size = np.array(last.shape[::-1])
        matrix = np.diag([*size, 1]) @ forward.matrix / (*first.shape[::-1], 1)
        aligned = last.copy()
        cv2.warpPerspective(
            first, matrix, size.tolist(), aligned, borderMode=cv2.BORDER_TRANSPARENT
        )
        radii = sizes[seen] * size.max() + RING_GAP
        rings = (carried[seen] * size)[:, None] + radii[:, None, None] * RING
        starts = rings.reshape(-1, 2)
        flow = _flow(aligned, last, starts, starts, window=15, levels=2) - starts
        residual = np.median(flow.reshape(rings.shape), axis=1) / size
        residual[np.abs(residual).max(axis=1) > MAX_PARALLAX * self.shift] = 0
        carried[seen] += residual
        return carried

    def follow(self, points: np.ndarray, sizes: np.ndarray) -> np.ndarray:
        """Return where things of the first frame are in the last, by their own optical flow."""
        points, own = points.copy(), np.zeros_like(points)  # `own` is motion against the ground
        for before, after in pairwise(self.samples):
            size, seconds = np.array(after.grey.shape[::-1]), abs(after.time - before.time)
            ground = after.step.inverse().apply(points)
            found = ground + own * seconds
            if before.grey.shape == after.grey.shape:
                windows = WINDOWS[np.abs(sizes[:, None] * size.max() - WINDOWS).argmin(axis=1)]
                windows[~(inside(points) & inside(found))] = 0
                for window in set(windows.tolist()) - {0}:
                    some = windows == window
                    starts, guesses = points[some] * size, found[some] * size
                    found[some] = _flow(before.grey, after.grey, starts, guesses, window, 1) / size
            points, own = np.clip(found, -2, 3), np.clip(found - ground, -1, 1) / max(seconds, 1e-3)
        return points


def _flow(
    source: np.ndarray,
    target: np.ndarray,
    points: np.ndarray,
    guesses: np.ndarray,
    window: int,
    levels: int,
) -> np.ndarray:
    """A point that cannot be followed keeps its guess."""
    found, status, _ = cv2.calcOpticalFlowPyrLK(
        source,
        target,
        np.array(points, np.float32, order="C").reshape(-1, 1, 2),
        np.array(guesses, np.float32, order="C").reshape(-1, 1, 2),
        winSize=(window, window),
        maxLevel=levels,
        flags=cv2.OPTFLOW_USE_INITIAL_FLOW,
    )
    return np.where(status == 1, found[:, 0], guesses)
