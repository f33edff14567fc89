"""What a comparison finds, and which of its changes are told together."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from uav_change_caption.caption import Box
from uav_change_caption.vision.homography import Homography

APPEARS, DISAPPEARS = "appears", "disappears"
MAX_SINGLES = 5  # more of a kind than this, close together, are one finding
GROUP_GAP = 4.0  # of their size, between neighbours in a group


@dataclass(frozen=True)
class Change:
    """One thing that came or went, or a group of them."""

    subject: str  # one of the bundle's, or `object`
    event: str  # APPEARS or DISAPPEARS
    box: Box  # in the after frame, whatever the event
    confidence: float
    colour: str | None = None
    beside: str | None = None  # scenery next to it that both views show
    count: int | None = 1  # None for a stretch that may hold several


@dataclass(frozen=True, eq=False)
class Comparison:
    warp: Homography
    compared: np.ndarray  # (rows, columns) over the after frame: True where both views were usable
    changes: tuple[Change, ...] = ()  # single ones
    # Why less was compared: dark, blank or blurred (nothing), or unfamiliar (no scenery).
    issue: str | None = None

    @property
    def share(self) -> float:
        """How much of the after frame was compared."""
        return float(self.compared.mean())


def group_changes(changes: Sequence[Change], aspect: float) -> list[Change]:
    """Merge crowds of one subject and event. `aspect` is the after frame's width over height."""
    if not changes:
        return []
    corners = np.reshape([change.box for change in changes], (-1, 2, 2)) * (aspect, 1)
    centres, sizes = corners.mean(axis=1), np.ptp(corners, axis=1).max(axis=1)
    kinds = np.array([f"{change.subject} {change.event}" for change in changes])
    gaps = np.linalg.norm(centres[:, None] - centres, axis=-1)
    linked = (gaps <= GROUP_GAP * np.minimum.outer(sizes, sizes)) & (kinds[:, None] == kinds)
    grouped: list[Change] = []
    for indices in connected_groups(linked):
        members = [changes[index] for index in indices]
        grouped += [_merge(members)] if len(members) > MAX_SINGLES else members
    return grouped


def connected_groups(linked: np.ndarray) -> list[np.ndarray]:
    """Return the indices in each connected component of a symmetric adjacency matrix."""
    left, groups = np.ones(len(linked), bool), []
    while left.any():
        members = edge = np.arange(len(linked)) == left.argmax()
        while (edge := linked[edge].any(axis=0) & ~members).any():
            members = members | edge
        left &= ~members
        groups.append(np.flatnonzero(members))
    return groups


def count_of(changes: Sequence[Change]) -> int | None:
    counts = [change.count for change in changes if change.count]
    return sum(counts) if len(counts) == len(changes) else None


def shared(values: Sequence[str | None]) -> str | None:
    """Return the value that all have, if there is one."""
    return values[0] if len(set(values)) == 1 else None


def _merge(members: Sequence[Change]) -> Change:
    boxes = np.array([member.box for member in members])
    (x0, y0), (x1, y1) = boxes[:, :2].min(axis=0).tolist(), boxes[:, 2:].max(axis=0).tolist()
    return replace(
        members[0],
        box=(x0, y0, x1, y1),
        confidence=max(member.confidence for member in members),
        colour=shared([member.colour for member in members]),
        beside=shared([member.beside for member in members]),
        count=count_of(members),
    )
