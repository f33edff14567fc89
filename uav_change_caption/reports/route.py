"""How much of a run's route was compared with an earlier flight."""

from collections.abc import Sequence
from statistics import fmean

from uav_change_caption.caption import COMPARED_SHARE, REVISIT, Caption

ROUTE_TRIGGERS = ("start", "viewpoint", "request", REVISIT)  # their after frames are compared


def compared_share(captions: Sequence[Caption]) -> float | None:
    """Return the mean over one run's keyframes, or None if it is a plain flight."""
    shares = _shares(captions)
    return fmean(shares.values()) if shares else None


def split_by_comparison(captions: Sequence[Caption]) -> tuple[list[Caption], list[Caption]]:
    """Return those of one run's captions whose ground was mostly compared, and the others.

    A plain flight has no others.
    """
    if not (shares := _shares(captions)):
        return list(captions), []
    route = {c.after.id: c for c in captions if c.trigger in ROUTE_TRIGGERS}
    compared = [c for keyframe, c in route.items() if shares[keyframe] >= COMPARED_SHARE]
    return compared, [c for keyframe, c in route.items() if shares[keyframe] < COMPARED_SHARE]


def _shares(captions: Sequence[Caption]) -> dict[int, float]:
    revisits = {c.after.id: c.compared or 0.0 for c in captions if c.trigger == REVISIT}
    route = {c.after.id: 0.0 for c in captions if c.trigger in ROUTE_TRIGGERS}
    return route | revisits if revisits else {}
