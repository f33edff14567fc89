"""Scores a flight against its corrections."""

import logging
from collections import Counter

from uav_change_caption.errors import InputError
from uav_change_caption.evaluation.claims import facts_of
from uav_change_caption.evaluation.metrics import METRIC_NAMES, Scores, can_score, caption_metrics
from uav_change_caption.evaluation.scoring import Tally
from uav_change_caption.reports.corrections import Truth
from uav_change_caption.reports.flight import Flight, PairName

logger = logging.getLogger(__name__)


def score_flight(flight: Flight, truths: dict[PairName, Truth]) -> tuple[Scores, dict[str, Tally]]:
    """Return the scores, and each subject's tally, over the pairs that both have."""
    captions = flight.by_pair()
    names = [name for name in truths if name in captions]
    if not names:
        raise InputError(
            f"{flight.name}: has none of the corrected pairs; replay the same recording with the "
            "same keyframe settings"
        )
    if len(names) < len(truths):
        absent = len(truths) - len(names)
        logger.warning("%s lacks %d of the %d corrected pairs", flight.name, absent, len(truths))

    right, false, missed = Counter[str](), Counter[str](), Counter[str]()
    for name in names:
        said, true = facts_of(captions[name]), truths[name].facts
        for counter, facts in ((right, said & true), (false, said - true), (missed, true - said)):
            counter.update(fact.subject for fact in facts)
    total = Tally(right.total(), false.total(), missed.total())
    scores: Scores = {
        "pairs": len(names),
        "claim_precision": total.precision,
        "claim_recall": total.recall,
    }
    if can_score():
        texts = [captions[name].text for name in names]
        scores |= caption_metrics(texts, [truths[name].references for name in names])
    else:
        logger.warning("the caption metrics are missing; they need: pip install '.[score]'")
        scores |= dict.fromkeys(METRIC_NAMES)
    subjects = sorted(right + false + missed)
    return scores, {s: Tally(right[s], false[s], missed[s]) for s in subjects}
