"""Which patches two frames have in common: by measured geometry, or by the paper's voting."""

import zlib
from dataclasses import dataclass
from typing import Literal

import numpy as np
from pydantic import Field, model_validator

from uav_change_caption.validation import StrictModel
from uav_change_caption.vision.homography import Grid, Homography, cell_centres, inside

TIE = 1e-4  # similarities this close count as equal, so that every backend picks the same one
MIN_VOTING_SHARE = 0.25  # of the patches in the overlap


class Masking(StrictModel):
    source: Literal["voting", "geometry"] = "voting"
    # Of voting. All but the first are the paper's ablations.
    mode: Literal["window", "no_window", "random_direction", "random", "none"] = "window"
    radius: int = Field(2, ge=0)  # patches that a match may lie from the winning shift
    least_similarity: float = Field(0.5, ge=-1, le=1)

    @model_validator(mode="after")
    def _only_voting_has_modes(self) -> "Masking":
        if self.mode != "window" and self.source != "voting":
            raise ValueError(f"the mode {self.mode} needs `source: voting`")
        return self


@dataclass(frozen=True)
class Vote:
    """The ground moved by `shift` rows and columns. The masks are True where it is common."""

    shift: tuple[int, int]
    before: np.ndarray
    after: np.ndarray


def vote(before: np.ndarray, after: np.ndarray, masking: Masking) -> Vote:
    """HDC-CL's shift voting, on two (rows, columns, channels) feature maps of one shape."""
    rows, columns = before.shape[:2]
    count = rows * columns
    if masking.mode == "none":
        return Vote((0, 0), *np.ones((2, rows, columns), bool))
    if masking.mode == "random":
        return Vote((0, 0), *(_seeded(before, after).random((2, rows, columns)) < 0.5))
    similarity = l2_normalize(before).reshape(count, -1) @ l2_normalize(after).reshape(count, -1).T
    cells = np.indices((rows, columns), dtype=np.int32).reshape(2, count).T
    distance = sum((axis[:, None] - axis[None]) ** 2 for axis in cells.T)

    match = _best(similarity, np.asarray(distance))
    matched_back = _best(similarity.T, np.asarray(distance))
    shifts = cells[match] - cells
    weights = similarity[np.arange(count), match]

    options, ballots = np.unique(shifts, axis=0, return_inverse=True)
    votes = np.bincount(ballots.ravel(), weights)
    winner = options[_best(votes[None], (options**2).sum(axis=1)[None])[0]]
    if masking.mode == "random_direction":
        winner = _seeded(before, after).integers((1 - rows, 1 - columns), (rows, columns))

    kept = (matched_back[match] == np.arange(count)) & (weights > masking.least_similarity)
    if masking.mode != "no_window":
        kept &= np.abs(shifts - winner).max(axis=1) <= masking.radius
    kept_after = np.zeros(count, bool)
    kept_after[match[kept]] = True
    shift = (int(winner[0]), int(winner[1]))
    return Vote(shift, kept.reshape(rows, columns), kept_after.reshape(rows, columns))


def voted_warp(before: np.ndarray, after: np.ndarray, aspect: float) -> Homography | None:
    """Return the shift that voting finds, if it is beyond doubt: for ground with no corners."""
    if before.shape != after.shape:
        return None
    result = vote(before, after, Masking(radius=1, least_similarity=0.8))
    down, right = np.divide(result.shift, before.shape[:2])
    overlap = (1 - abs(down)) * (1 - abs(right))
    # A backbone's features carry their position, so any two bare frames vote for no shift.
    if not 0.3 < overlap < 0.9 or result.before.mean() < MIN_VOTING_SHARE * overlap:
        return None
    return Homography(np.array([[1, 0, -right], [0, 1, -down], [0, 0, 1]]), aspect, aspect)


def counterparts(warp: Homography, before: Grid, after: Grid) -> tuple[np.ndarray, ...]:
    """Return the row and column in the before frame of each covered patch, and which those are."""
    points = warp.apply(cell_centres(after))
    covered = inside(points)
    columns, rows = (points[covered] * before[::-1]).astype(int).T
    return rows, columns, covered


def l2_normalize(features: np.ndarray) -> np.ndarray:
    features = features.astype(np.float32, copy=False)
    return features / np.maximum(np.linalg.norm(features, axis=-1, keepdims=True), 1e-9)


def _seeded(before: np.ndarray, after: np.ndarray) -> np.random.Generator:
    """Chance that is the same whenever the pair is."""
    return np.random.default_rng([zlib.crc32(side.tobytes()) for side in (before, after)])


def _best(scores: np.ndarray, distance: np.ndarray) -> np.ndarray:
    """Each row's argmax. Ties go to the smallest distance, then to the lowest index."""
    tied = scores >= scores.max(axis=1, keepdims=True) - TIE
    return np.where(tied, distance, np.iinfo(np.int32).max).argmin(axis=1)
