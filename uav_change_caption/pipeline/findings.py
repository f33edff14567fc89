"""Turns tracks into findings: what is news, which things go together, and under what id."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from uav_change_caption.caption import Finding
from uav_change_caption.language.grammar import PERSON
from uav_change_caption.pipeline.tracks import Report, Track, centres, separations, sizes
from uav_change_caption.vision.homography import inside
from uav_change_caption.vision.keyframes import KeyframePair

MAX_SINGLES = 5  # more of a kind than this, close together, are one finding
GROUP_GAP = 4.0  # of their size, between neighbours in a group
REGROWTH = 2.0  # a group is told again when it proves this many times as large


class FindingMaker:
    """Numbers findings from `ids`, which all of a run's findings share."""

    def __init__(self, ids: Iterator[int]) -> None:
        self._ids = ids

    def news(
        self, tracks: list[Track], fresh: list[Track], pair: KeyframePair, scale: np.ndarray
    ) -> list[Finding]:
        """Report the `fresh` tracks, and what the known ones among `tracks` have done."""
        known = [track for track in tracks if track.report]
        seen = [track for track in known if not track.missed]
        started = [
            track
            for track in seen
            if track.moving and not track.told_moving
            if track.was_parked or track.arrival == "present"
        ]
        for track in started:
            track.told_moving = True
        findings = list(self.tell(started, "moves", pair.after.id, scale))
        findings += self._newly_placed(seen, pair.after.id)

        # What turns up on watched ground is news even beside a crowd.
        appeared = [track for track in fresh if track.arrival == "appears" and not track.moving]
        findings += self.tell(appeared, "appears", pair.after.id, scale)
        company = [track for track in known if inside(track.centre) and not track.departure]
        for cluster in clusters(company + [t for t in fresh if t not in appeared], scale):
            findings += self._arrivals(cluster, pair.after.id)
        for track in fresh:
            track.told_moving = bool(track.moving)

        gone = [track for track in known if track.departure == "disappears"]
        left = [t for t in known if t.departure == "leaves" and t.report and t.report.count == 1]
        findings += self.tell(gone, "disappears", pair.before.id, scale)
        return findings + [self._report([track], "leaves", pair.before.id) for track in left]

    def tell(
        self, tracks: list[Track], event: str, keyframe: int, scale: np.ndarray
    ) -> Iterator[Finding]:
        """Report things that all did the same."""
        for cluster in clusters(tracks, scale):
            for members in split(cluster):
                yield self._report(members, event, keyframe)

    def _arrivals(self, cluster: list[Track], keyframe: int) -> list[Finding]:
        fresh = [track for track in cluster if track.report is None]
        if len(cluster) <= MAX_SINGLES or not fresh:
            return [self._report([track], track.arrival, keyframe) for track in fresh]
        group = _group_of(cluster)
        if group and len(cluster) < REGROWTH * group.count:
            for track in fresh:
                track.report = group
            return []
        event = Counter(track.arrival for track in fresh).most_common(1)[0][0]
        return [self._report(cluster, event, keyframe)]

    def _newly_placed(self, seen: list[Track], keyframe: int) -> list[Finding]:
        """A thing that was told before the pose was known is told again, with its place."""
        members = defaultdict(list)
        for track in seen:
            if track.report and not track.report.located and track.locations:
                members[track.report].append(track)
        for report in members:
            report.located = True
        return [finding_of(each, r.id, "present", keyframe) for r, each in members.items()]

    def _report(self, members: list[Track], event: str, keyframe: int) -> Finding:
        """Things and groups keep their ids. One that acts apart from its group gets its own."""
        report = _group_of(members) if len(members) > 1 else members[0].report
        if report is None or (len(members) == 1 and report.count > 1):
            report = Report(next(self._ids), 0, False)
        finding = finding_of(members, report.id, event, keyframe)
        report.count = max(report.count, len(members))
        report.located |= finding.location is not None
        for track in members:
            track.report = report
        return finding


def finding_of(members: Sequence[Track], number: int, event: str, keyframe: int) -> Finding:
    boxes = np.array([track.box for track in members])
    (x0, y0), (x1, y1) = boxes[:, :2].min(axis=0).tolist(), boxes[:, 2:].max(axis=0).tolist()
    middle = members[int(np.abs(centres(members) - centres(members).mean(axis=0)).sum(1).argmin())]
    colours = {track.colour for track in members}
    moving, agreeing = Counter(track.moving for track in members).most_common(1)[0]
    return Finding(
        id=number,
        subject=middle.subject,
        event=event,
        confidence=round(max(track.confidence for track in members), 3),
        count=len(members),
        keyframe=keyframe,
        box=(x0, y0, x1, y1),
        colour=colours.pop() if len(colours) == 1 else None,
        moving=moving if 2 * agreeing > len(members) else None,
        location=middle.location,
    )


def clusters(tracks: list[Track], scale: np.ndarray) -> Iterator[list[Track]]:
    """Yield things of one kind that stand close together. Traffic is apart from what is parked."""
    if not tracks:
        return
    kinds = np.array([f"{t.subject} {bool(t.moving) and t.subject != PERSON}" for t in tracks])
    reach = GROUP_GAP * np.minimum.outer(sizes(tracks), sizes(tracks))
    linked = (separations(centres(tracks), tracks, scale) <= reach) & (kinds[:, None] == kinds)
    left = np.ones(len(tracks), bool)
    while left.any():
        members = edge = np.arange(len(tracks)) == left.argmax()
        while (edge := linked[edge].any(axis=0) & ~members).any():
            members = members | edge
        left &= ~members
        yield [tracks[index] for index in np.flatnonzero(members)]


def split(cluster: list[Track]) -> list[list[Track]]:
    """Return the things of each finding that a cluster makes."""
    return [cluster] if len(cluster) > MAX_SINGLES else [[track] for track in cluster]


def _group_of(tracks: list[Track]) -> Report | None:
    groups = Counter(track.report for track in tracks if track.report and track.report.count > 1)
    return groups.most_common(1)[0][0] if groups else None
