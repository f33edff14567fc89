"""Scores a flight against its corrections."""

import logging
from collections import Counter
from dataclasses import dataclass, field

from uav_change_caption.errors import InputError
from uav_change_caption.evaluation.claims import Fact, facts_of
from uav_change_caption.evaluation.metrics import METRIC_NAMES, Scores, can_score, caption_metrics
from uav_change_caption.evaluation.scoring import Tally
from uav_change_caption.reports.corrections import Truth
from uav_change_caption.reports.flight import FINDING, Flight, PairName, stamp_in

logger = logging.getLogger(__name__)


@dataclass
class Verdict:
    """One pair's claims. `true` is None if its correction cannot be read."""

    text: str
    said: set[Fact]
    true: set[Fact] | None
    rows: list[PairName] = field(default_factory=list)  # those of the CSV that it answers


def judge(flight: Flight, truths: dict[PairName, Truth]) -> dict[PairName, Verdict]:
    """Set what was said beside what is true, for each pair that both have.

    Two runs seldom report a thing at the same frame. So a `finding` record that only one of them
    has counts towards the pair of keyframes that it lies between.
    """
    captions = flight.by_pair()
    verdicts = {
        name: Verdict(
            " ".join(caption.text for caption in captions[name]),
            set().union(*map(facts_of, captions[name])),
            None if truth.facts is None else set(truth.facts),
            [name],
        )
        for name, truth in truths.items()
        if name in captions
    }
    spans = [
        (start, end, verdict)
        for name, verdict in verdicts.items()
        for start, end in [map(stamp_in, name)]
        if start is not None and end is not None and not truths[name].is_finding
    ]

    def around(name: PairName) -> Verdict | None:
        stamp = stamp_in(name[1])
        if stamp is None:
            return None
        found = (v for start, end, v in spans if start < stamp <= end or start == stamp == end)
        return next(found, None)

    corrected_runs = {truth.run for truth in truths.values()}
    for name, [caption, *_] in captions.items():
        is_deleted = caption.run in corrected_runs  # from the CSV, as one that was not checked
        is_extra = caption.trigger == FINDING and name not in truths and not is_deleted
        if is_extra and (verdict := around(name)):
            verdict.said |= facts_of(caption)
    for name, truth in truths.items():
        if truth.is_finding and name not in captions and (verdict := around(name)):
            verdict.rows.append(name)
            is_known = verdict.true is not None and truth.facts is not None
            verdict.true = (verdict.true or set()) | (truth.facts or set()) if is_known else None
    return verdicts


def shared_truths(flights: list[Flight], truths: dict[PairName, Truth]) -> dict[PairName, Truth]:
    """Return the corrections that every flight answers, as only those scores compare."""
    answered = [{row for v in judge(f, truths).values() for row in v.rows} for f in flights]
    shared = set.intersection(*answered)
    if not shared:
        raise InputError("the two flights share no corrected pair; replay the same recording")
    return {name: truth for name, truth in truths.items() if name in shared}


def score_flight(flight: Flight, truths: dict[PairName, Truth]) -> tuple[Scores, dict[str, Tally]]:
    """Return the scores, and each subject's tally, over the pairs that both have."""
    verdicts = judge(flight, truths)
    if not verdicts:
        raise InputError(
            f"{flight.name}: has none of the corrected pairs; replay the same recording with the "
            "same keyframe settings"
        )
    if absent := len(truths) - sum(len(verdict.rows) for verdict in verdicts.values()):
        logger.warning("%s lacks %d of the %d corrected pairs", flight.name, absent, len(truths))

    right, false, missed = Counter[str](), Counter[str](), Counter[str]()
    for said, true in ((v.said, v.true) for v in verdicts.values() if v.true is not None):
        for counter, facts in ((right, said & true), (false, said - true), (missed, true - said)):
            counter.update(fact.subject for fact in facts)
    total = Tally(right.total(), false.total(), missed.total())
    scores: Scores = {
        "pairs": len(verdicts),
        "claim_precision": total.precision,
        "claim_recall": total.recall,
    }
    if can_score():
        texts = [verdict.text for verdict in verdicts.values()]
        scores |= caption_metrics(texts, [truths[name].references for name in verdicts])
    else:
        logger.warning("the caption metrics are missing; they need: pip install '.[score]'")
        scores |= dict.fromkeys(METRIC_NAMES)
    subjects = sorted(right + false + missed)
    return scores, {s: Tally(right[s], false[s], missed[s]) for s in subjects}
