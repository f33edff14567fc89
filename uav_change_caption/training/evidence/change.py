"""Fits the model of change on the ground, from sequences of a camera that held still."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from uav_change_caption.errors import SettingsError
from uav_change_caption.inference.alignment import Alignment, FrameFeatures
from uav_change_caption.inference.change import change_cues
from uav_change_caption.inference.manifest import ChangeModel
from uav_change_caption.training.data.augment import PRESENT, UNKNOWN
from uav_change_caption.training.data.labels import judge_spots, labels_of_change, region_truth
from uav_change_caption.training.data.view_groups import ViewGroup
from uav_change_caption.training.evidence.calibration import (
    Region,
    Scores,
    calibration_of,
    logistic_fit,
)

LEVELS = (0.0, 0.5, 1.0, 1.5, 2.0)  # log-odds at which a patch may be called changed
MIN_SPOT_PRECISION = 0.9


@dataclass(frozen=True)
class _Watched:
    """One frame, set against another that overlaps it enough to show change."""

    place: str
    cues: np.ndarray  # (rows, columns, cues)
    labels: np.ndarray  # (rows, columns)
    patches: np.ndarray  # those that both frames see well


def change_model(visits: list[ViewGroup], scores: Scores, subject: int, name: str) -> ChangeModel:
    pairs = list(_watched_pairs(visits, scores, subject))
    if not any((pair.labels[pair.patches] == PRESENT).any() for pair in pairs):
        raise SettingsError(
            f"'{name}' moves, but outside the validation places no source's `sequences` "
            "show one come or go"
        )
    cues = np.concatenate([p.cues[p.patches & (p.labels != UNKNOWN)] for p in pairs])
    labels = np.concatenate([p.labels[p.patches & (p.labels != UNKNOWN)] for p in pairs])
    weights = logistic_fit(cues, labels == PRESENT, np.ones(len(labels)))
    weights[-1] -= _level(pairs, weights)  # the last cue is the constant
    weights = weights.round(4)

    regions = [
        Region(pair.place, pair.cues[pair.patches] @ weights, truth)
        for pair in pairs
        if (truth := region_truth(pair.labels, pair.patches, least_patches=1)) is not None
    ]
    calibration = calibration_of(regions, f"a change of {name}", small=True)
    return ChangeModel(weights=tuple(weights.tolist()), calibration=calibration)


def _watched_pairs(visits: list[ViewGroup], scores: Scores, subject: int) -> Iterator[_Watched]:
    for visit in visits:
        frames = {shot: FrameFeatures(shot.patches(), scores[shot]) for shot in visit.shots}
        for shot, other in permutations(visit.shots, 2):
            warp = shot.view.warp_from(other.view)
            if Alignment.shows_change(warp):
                alignment = Alignment(frames[shot], frames[other], warp)
                labels = labels_of_change(visit, alignment, shot, other, subject)
                cues = change_cues(alignment, subject)
                yield _Watched(visit.place, cues, labels, alignment.overlap_interior)


def _level(pairs: list[_Watched], weights: np.ndarray) -> float:
    """Return the lowest level at which enough of the spots that it marks did change."""
    for level in LEVELS:
        spots = [
            right
            for pair in pairs
            for right in judge_spots(pair.patches & (pair.cues @ weights >= level), pair.labels)
        ]
        if sum(spots) >= MIN_SPOT_PRECISION * len(spots):
            break
    return level
