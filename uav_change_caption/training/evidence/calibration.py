"""Turns patch scores into confidences, using only scores from heads that never saw the place."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from sklearn.linear_model import LogisticRegression

from uav_change_caption.errors import SettingsError
from uav_change_caption.inference.alignment import exclusive_patches
from uav_change_caption.inference.evidence import (
    NO_EVIDENCE,
    region_score,
)
from uav_change_caption.inference.manifest import Calibration, Subject
from uav_change_caption.training.data.labels import region_truth
from uav_change_caption.training.data.manifest import SceneSubject
from uav_change_caption.training.data.view_groups import LabelledView, ViewGroup

BEST_PATCHES = (1, 2, 3, 5, 8, 12)
THRESHOLDS = (0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)  # under these, too many claims would be false
FALSE_ALARM_COST = 2  # against a miss; a false claim sends a team to the wrong place
RIDGE = 1e-2

Scores = dict[LabelledView, np.ndarray]
"""Each shot's evidence: (rows, columns, subjects)."""


@dataclass(frozen=True)
class Region:
    place: str
    scores: np.ndarray  # of its patches
    truth: bool


def calibrated_subject(
    name: str, subjects: dict[str, SceneSubject], visits: list[ViewGroup], scores: Scores
) -> Subject:
    subject, index = subjects[name], list(subjects).index(name)
    regions = list(labelled_regions(visits, scores, index, subject.least_patches))
    calibration = calibration_of(regions, name, subject.counted)
    return Subject(
        **subject.model_dump(include={"one", "many", "counted"}),
        threshold=subject.threshold or best_threshold(regions, calibration),
        calibration=calibration,
    )


def labelled_regions(
    visits: list[ViewGroup], scores: Scores, subject: int, least_patches: int
) -> Iterator[Region]:
    """Yield each whole view, and what it adds to each other view, where the labels are clear."""
    for visit in visits:
        for shot in visit.shots:
            grid = shot.labels.shape[:2]
            others = [] if visit.sequence else [other for other in visit.shots if other is not shot]
            own = (
                exclusive_patches(shot.view.warp_from(other.view).covered(grid)) for other in others
            )
            for region in (np.ones(grid, bool), *own):
                truth = region_truth(shot.labels[..., subject], region, least_patches)
                if truth is not None:
                    yield Region(visit.place, scores[shot][region, subject], truth)


def calibration_of(regions: list[Region], name: str, small: bool) -> Calibration:
    """Choose how many best patches to average, and fit a logistic curve to their mean."""
    truths = np.array([region.truth for region in regions], float)
    seen = {region.truth for region in regions if len(region.scores)}
    if len(seen) < 2:
        lacking = "without" if True in seen else "with"
        raise SettingsError(f"the labels have no view clearly {lacking} '{name}'; add some")
    weights = _weights(regions)
    fits = []
    for best in BEST_PATCHES[: 3 if small else None]:  # one small thing alone must be able to score
        means = np.array([region_score(region.scores, best) for region in regions])
        cues = np.column_stack([means, np.ones_like(means)])
        scored = means > NO_EVIDENCE
        if len(set(truths[scored])) < 2:  # the regions of one kind all have fewer patches
            break
        line = logistic_fit(cues[scored], truths[scored], weights[scored])
        loss = weights @ np.logaddexp(0, (1 - 2 * truths) * np.maximum(cues @ line, -5))
        fits.append((loss, best, round(float(line[0]), 4), round(float(line[1]), 4)))
    _, best, scale, bias = min(fits)
    return Calibration(best_patches=best, scale=scale, bias=bias)


def best_threshold(regions: list[Region], calibration: Calibration) -> float:
    """Return the threshold with the best hit rate less the cost of its false alarms."""
    scores = (region_score(region.scores, calibration.best_patches) for region in regions)
    confidences = np.array([calibration.confidence(score) for score in scores])
    truths, weights = np.array([region.truth for region in regions]), _weights(regions)
    hits, alarms = (weights * kind / weights[kind].sum() for kind in (truths, ~truths))
    gains = hits - FALSE_ALARM_COST * alarms
    return max(THRESHOLDS, key=lambda threshold: gains[confidences >= threshold].sum())


def _weights(regions: list[Region]) -> np.ndarray:
    """A place with a hundred times the regions counts ten times as much."""
    sizes = Counter(region.place for region in regions)
    return np.array([sizes[region.place] ** -0.5 for region in regions])


def logistic_fit(cues: np.ndarray, truths: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Return a coefficient for each cue. The last cue is the constant 1."""
    model = LogisticRegression(C=1 / RIDGE, fit_intercept=False, solver="newton-cholesky", tol=1e-8)
    return model.fit(cues.astype(float), truths, weights / weights.mean()).coef_[0]
