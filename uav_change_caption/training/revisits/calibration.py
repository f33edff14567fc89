"""Fits the rules that turn cues into confidences, on pairs from the validation places."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from sklearn.metrics import roc_auc_score

from uav_change_caption.caption import Box, Detection
from uav_change_caption.errors import InputError
from uav_change_caption.inference.manifest import ChangeRule, RevisitManifest
from uav_change_caption.inference.revisit.comparer import Comparer
from uav_change_caption.inference.revisit.regions import (
    find_regions,
    log_odds_of,
    score_patches,
    subtract_evidence,
)
from uav_change_caption.inference.revisit.sides import Candidate, Side
from uav_change_caption.inference.revisit.things import at_same_spot, find_things, overlap_share
from uav_change_caption.inference.revisit.views import mean_in_box
from uav_change_caption.language.changes import OBJECT
from uav_change_caption.training.data.manifest import UNSURE
from uav_change_caption.training.revisits.pairs import REPLACED, Mark, Pair
from uav_change_caption.training.revisits.recipe import RevisitRecipe
from uav_change_caption.vision.frame import Frame

THING_THRESHOLD = 0.67  # it pays if a false report costs two misses
MIN_THRESHOLD = 0.5
RIDGE = 0.5
MIN_AREA = 0.003  # of the frame, for a true change that must be found
NO_SCORE = -20.0

Scorer = Callable[[Side, str], np.ndarray]


@dataclass(frozen=True, eq=False)
class Observed:
    """A pair, and all that the models say of it."""

    pair: Pair
    sides: tuple[Side, Side]
    detections: tuple[list[Detection], list[Detection]]

    @property
    def unchanged(self) -> bool:
        """Whether it is two real views, between which at most the traffic has moved."""
        real = self.pair.second != "alone"
        return real and all(mark.subject in ("vehicle", REPLACED) for mark in self.pair.marks)

    def marks(self, side: Side, subject: str) -> list[Mark]:
        return [m for m in self.pair.marks if (m.subject, m.event) == (subject, side.event)]


def observe(pair: Pair, comparer: Comparer) -> Observed:
    before, after = Frame(pair.before), Frame(pair.after)
    sides, _ = comparer.lay_over(before, after, pair.warp)
    detects = pair.second == "overlap"  # the others' vehicles have no labels
    ours, theirs = (comparer.detect(frame) if detects else [] for frame in (after, before))
    return Observed(pair, sides, (ours, theirs))


def calibrate(observed: Sequence[Observed], recipe: RevisitRecipe) -> RevisitManifest:
    defaults, rules = RevisitManifest(), {}
    for name, rule in (defaults.scenery | {OBJECT: defaults.objects}).items():
        rule = fit_rule(_judged_regions(observed, name, rule.best_patches), rule, name)
        quiet = [best_score(each, name, rule, score_patches) for each in observed if each.unchanged]
        limit = rule.confidence((float(np.quantile(quiet, 1 - recipe.false_alarms[name])),))
        threshold = round(float(np.clip(limit, MIN_THRESHOLD, 0.99)), 3)
        rules[name] = rule.model_copy(update={"threshold": threshold})
    things = fit_rule(judged_things(observed), ChangeRule(threshold=THING_THRESHOLD), "vehicle")
    return RevisitManifest(things=things, objects=rules.pop(OBJECT), scenery=rules)


def compare_methods(observed: Sequence[Observed], subject: str, false_alarms: float) -> list[str]:
    """Say how well the network, and subtraction alone, tell changed pairs from unchanged ones."""
    rule, lines = RevisitManifest().scenery[subject], []
    methods: dict[str, Scorer] = {
        "subtracting the evidence": lambda *args: log_odds_of(subtract_evidence(*args)),
        "with the change network": score_patches,
    }
    for name, scorer in methods.items():
        quiet = [best_score(each, subject, rule, scorer) for each in observed if each.unchanged]
        loud = np.array(list(true_scores(observed, subject, rule, scorer)))
        area = roc_auc_score([0] * len(quiet) + [1] * len(loud), [*quiet, *loud])
        recall = (loud > np.quantile(quiet, 1 - false_alarms)).mean()
        lines.append(
            f"{subject}, {name}: AUROC {area:.3f}; finds {recall:.0%} of {len(loud)} changed views"
            f" at false alarms in {false_alarms:.0%} of {len(quiet)} unchanged pairs"
        )
    return lines


def best_score(observed: Observed, subject: str, rule: ChangeRule, scorer: Scorer) -> float:
    found = (c for side in observed.sides for c in _regions(side, subject, rule, scorer))
    return max((candidate.cues[0] for candidate in found), default=NO_SCORE)


def true_scores(
    observed: Iterable[Observed], subject: str, rule: ChangeRule, scorer: Scorer
) -> Iterator[float]:
    """Yield, for each view that has gained the subject, the best score at a true spot."""
    for each in observed:
        for side in each.sides:
            marks = each.marks(side, subject)
            if any(m.mask.mean() >= MIN_AREA and mean_in_box(side.compared, m.box) for m in marks):
                found = _regions(side, subject, rule, scorer)
                yield max((c.cues[0] for c in found if _hits(c.box, marks)), default=NO_SCORE)


def judged_things(observed: Iterable[Observed]) -> Iterator[tuple[Candidate, bool]]:
    for each in observed:
        for side, own, others in zip(
            each.sides, each.detections, each.detections[::-1], strict=True
        ):
            moved = np.array([mark.box for mark in each.marks(side, "vehicle")]).reshape(-1, 4)
            unsure = [mark for mark in each.pair.marks if mark.subject == UNSURE]
            for candidate in find_things(side, own, others):
                true = bool(at_same_spot(candidate.box, moved, 0).any())
                if candidate.subject == "vehicle" and (true or not _hits(candidate.box, unsure)):
                    yield candidate, true


def _regions(side: Side, subject: str, rule: ChangeRule, scorer: Scorer) -> Iterator[Candidate]:
    return find_regions(scorer(side, subject), side.compared, subject, rule.best_patches)


def _judged_regions(
    observed: Iterable[Observed], subject: str, best_patches: int
) -> Iterator[tuple[Candidate, bool]]:
    """Edited ground hides things that have no label, so there only a wrong name counts as false."""
    for each in observed:
        for side in each.sides:
            others = [] if subject == OBJECT else each.marks(side, OBJECT)
            scores = score_patches(side, subject)
            for candidate in find_regions(scores, side.compared, subject, best_patches):
                true = _hits(candidate.box, each.marks(side, subject))
                if true or each.unchanged or _hits(candidate.box, others):
                    yield candidate, true


def _hits(box: Box, marks: Iterable[Mark]) -> bool:
    return any(mean_in_box(m.mask, box) > 0.3 or overlap_share(m.box, box) > 0.9 for m in marks)


def fit_rule(judged: Iterable[tuple[Candidate, bool]], rule: ChangeRule, name: str) -> ChangeRule:
    """Logistic regression with no negative weight: every cue speaks for a change."""
    rows = np.array([(*candidate.cues, 1, true) for candidate, true in judged])
    if not len(rows) or np.ptp(rows[:, -1]) == 0:
        raise InputError(f"the validation pairs need both true and false changes of {name}")
    cues, signs = rows[:, :-1], 2 * rows[:, -1] - 1

    def loss(weights: np.ndarray) -> float:
        penalty = RIDGE * np.square(weights[:-1] * cues[:, :-1].std(axis=0)).sum()
        return float(np.logaddexp(0, -signs * (cues @ weights)).sum() + penalty)

    bounds = [(0, None)] * (cues.shape[1] - 1) + [(None, None)]
    *weights, bias = minimize(loss, np.ones(cues.shape[1]), bounds=bounds).x.round(4).tolist()
    return rule.model_copy(update={"weights": tuple(weights), "bias": bias})
