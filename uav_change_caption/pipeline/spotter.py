"""From looks to findings: detect, locate, track, confirm, recall, report."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

import numpy as np

from uav_change_caption.caption import Detection, Finding
from uav_change_caption.inference.alignment import Alignment
from uav_change_caption.inference.detector import MAX_SIDE, Detector
from uav_change_caption.language.grammar import PERSON
from uav_change_caption.pipeline.findings import FindingMaker, clusters, finding_of, split
from uav_change_caption.pipeline.looks import Earlier, Look
from uav_change_caption.pipeline.memory import GroundMemory
from uav_change_caption.pipeline.places import Places, foot_of
from uav_change_caption.pipeline.tracker import (
    GATE,
    JITTER,
    MISSED_CONFIDENCE,
    PARALLAX,
    UNLIKE,
    Tracker,
)
from uav_change_caption.pipeline.tracks import (
    HISTORY,
    Track,
    centres,
    frame_scale,
    log_odds,
    separations,
    sizes,
)
from uav_change_caption.vision.appearance import has_colour, resemblance
from uav_change_caption.vision.frame import Frame, Image
from uav_change_caption.vision.homography import Homography, inside
from uav_change_caption.vision.keyframes import Keyframe, KeyframePair
from uav_change_caption.vision.preprocessing import fitted

CANDIDATE_SHARE = 1 / 3  # of its subject's threshold, for a detection to be tracked
FAINT = 0.01  # from this confidence on, an untracked candidate casts doubt on a count
MAX_SIGHTINGS = 600
SURE = 2.0  # log-odds over the threshold, at which one look is enough
MOVING_BONUS = 1.0  # log-odds, for moving against the ground
CROP_MARGIN = 128  # pixels round the things that get a second look
OUTSIDE_MARGIN = 0.01  # of the frame; nearer the other frame's edge, a thing may be in both


@dataclass(frozen=True)
class News:
    """What one look, or one chosen pair, found."""

    pair: KeyframePair
    findings: list[Finding]
    in_view: list[Finding] = field(default_factory=list)  # told or not, for a request
    doubt: dict[str, float] = field(default_factory=dict)  # how far off each count may be
    detections: list[Detection] = field(default_factory=list)  # of the after frame
    # Of a chosen pair: the best confidence, even a candidate's, for each subject and event.
    best: dict[tuple[str, str], float] = field(default_factory=dict)


class Spotter:
    """Holds the things of one run. It serves one thread."""

    def __init__(self, detector: Detector, places: Places, ids: Iterator[int]) -> None:
        self.detector = detector
        self.last_held: dict[str, int] = {}  # the last keyframe with a reported thing of each kind
        self._places = places
        self._tracker, self._memory = Tracker(), GroundMemory()
        self._finding_maker = FindingMaker(ids)
        self._last: Keyframe | None = None
        self._failed: Look | None = None
        self._thresholds: dict[str, float] = {}
        self._min_confidence = 0.0
        self._detections: WeakKeyDictionary[Frame, list[Detection]] = WeakKeyDictionary()

    def spot(self, look: Look, min_confidence: float = 0.0) -> News:
        """After an error, the next look makes up for this one."""
        self._failed = look = self._failed.merged(look) if self._failed else look
        self._set_thresholds(min_confidence)
        keyframe, image = look.keyframe, look.keyframe.frame.image
        sightings = self._sightings(keyframe.frame)
        self._failed = None
        warp = look.warp if self._last else Homography.identity(keyframe.thumbnail.aspect)
        pair = KeyframePair(self._last or keyframe, keyframe, warp, "finding", look.chosen_at)
        self._last = keyframe
        self._places.add(pair)
        self._memory.advance(look, self._places.position(keyframe))

        for sighting in sightings:
            sighting.seen_at = look.time
        self._tracker.update(look, sightings)
        tracks = self._tracker.tracks
        untold = [track for track in tracks if track.report is None and not track.missed]
        if look.earlier:
            self._look_again(untold, look.earlier, frame_scale(image))
        fresh = [track for track in untold if self._is_confirmed(track, look)]
        self._measure([t for t in tracks if t.report and not t.missed] + fresh, keyframe)
        for known, again in self._memory.recall(fresh).items() if fresh else ():
            known.absorb(again)
            fresh.remove(again)
            tracks[:] = [known, *(track for track in tracks if track not in (known, again))]

        findings = self._finding_maker.news(tracks, fresh, pair, frame_scale(image))
        self._memory.store(tracks)
        shown = [t for t in tracks if t.report and not t.departure and inside(t.centre)]
        self.last_held |= {track.subject: keyframe.id for track in shown}
        in_view = [
            finding_of(members, 0, "present", keyframe.id)
            for cluster in clusters([t for t in shown if not t.missed], frame_scale(image))
            for members in split(cluster)
        ]
        doubt = _doubt((track for track in tracks if not track.report), fresh)
        for each in self._detections[keyframe.frame]:  # a crowd shows as many faint candidates
            if FAINT <= each.confidence < CANDIDATE_SHARE * self._thresholds[each.subject]:
                doubt[each.subject] = doubt.get(each.subject, 0) + each.confidence
        return News(pair, findings, in_view, doubt, self._detections[keyframe.frame])

    def compare(self, pair: KeyframePair, min_confidence: float = 0.0) -> News:
        """Find what came and went between two pictures that are no part of a flight."""
        self._set_thresholds(min_confidence)
        self._places.add(pair)
        sides = [(pair.after, pair.before, pair.warp, "enters", "appears")]
        if pair.warp:
            sides += [(pair.before, pair.after, pair.warp.inverse(), "leaves", "disappears")]
        findings: list[Finding] = []
        doubtful, told = [], []
        best: dict[tuple[str, str], float] = {}
        for keyframe, other, warp, passing, changing in sides:
            tracks = self._sightings(keyframe.frame)
            events = {"present": tracks}
            if warp:
                beyond = np.abs(warp.apply(centres(tracks)) - 0.5).max(axis=1) - 0.5
                events = {
                    passing: [t for t, b in zip(tracks, beyond, strict=True) if b > OUTSIDE_MARGIN],
                    changing: self._changed(tracks, keyframe.frame, other.frame, warp),
                }
            for event, candidates in events.items():
                best |= {(track.subject, event): track.confidence for track in candidates[::-1]}
                sure = [track for track in candidates if self._margin(track) >= 0]
                doubtful += [track for track in candidates if track not in sure]
                told += sure
                self._measure(sure, keyframe)
                scale = frame_scale(keyframe.frame.image)
                findings += self._finding_maker.tell(sure, event, keyframe.id, scale)
        return News(pair, findings, doubt=_doubt(doubtful, told), best=best)

    def _set_thresholds(self, min_confidence: float) -> None:
        self._min_confidence = min_confidence
        self._thresholds = {name: s.threshold for name, s in self.detector.subjects.items()}

    def _sightings(self, frame: Frame) -> list[Track]:
        if frame not in self._detections:  # a list of pairs names most pictures twice
            self._detections[frame] = self.detector.detect(frame.image)
        likely = [
            detection
            for detection in self._detections[frame]
            if detection.confidence >= CANDIDATE_SHARE * self._thresholds[detection.subject]
        ]
        return [Track.of(detection, frame.image) for detection in likely[:MAX_SIGHTINGS]]

    def _margin(self, track: Track) -> float:
        """Return by how much, in log-odds, its sightings on the whole pass the threshold."""
        if track.confidence < self._min_confidence:
            return -math.inf
        odds = sum(map(log_odds, track.confidences)) / len(track.confidences)
        return odds - log_odds(self._thresholds[track.subject]) + MOVING_BONUS * bool(track.moving)

    def _is_confirmed(self, track: Track, look: Look) -> bool:
        if look.earlier is None:  # a photo may be the only one that shows it
            least = max(self._thresholds[track.subject], self._min_confidence)
            # The edge cuts off the surroundings that tell a person from a shadow.
            if track.subject == PERSON and (abs(track.centre - 0.5) + track.extent > 0.5).any():
                return self._margin(track) >= SURE
            return track.confidences[-1] >= least
        return self._margin(track) >= (0 if len(track.confidences) > 1 else SURE)

    def _look_again(self, untold: list[Track], earlier: Earlier, scale: np.ndarray) -> None:
        """Seek doubtful new things in a frame from a moment ago, so as not to wait for the next."""
        doubtful = [t for t in untold if len(t.confidences) == 1 and 0 <= self._margin(t) < SURE]
        if not doubtful:
            return
        trail = earlier.trail
        velocities = np.array([track.velocity for track in doubtful])
        points = trail.warp.apply(centres(doubtful) - trail.seconds * velocities)
        shown = inside(points)
        if not shown.any():
            return
        found = self._detect_round(earlier.image, points[shown], sizes(doubtful).max())
        for track, point in zip(np.array(doubtful)[shown], points[shown], strict=True):
            gate = track.size * (GATE + 2 * trail.seconds) + JITTER + PARALLAX * trail.shift
            alike = (
                detection.confidence
                for detection, centre in found
                if detection.subject == track.subject
                and np.linalg.norm((centre - point) * scale) <= gate
            )
            # Where it was not there yet, the next look decides.
            if (confidence := max(alike, default=0.0)) > MISSED_CONFIDENCE:
                track.confidences.appendleft(confidence)

    def _detect_round(
        self, image: Image, points: np.ndarray, size: float
    ) -> list[tuple[Detection, np.ndarray]]:
        """Return detections and their centres, in the part of a picture that holds the points."""
        image = fitted(image, MAX_SIDE) if max(image.shape) > MAX_SIDE else image
        shape = np.array(image.shape[1::-1])
        margin = max(CROP_MARGIN, size * shape.max())
        start = np.maximum(points.min(axis=0) * shape - margin, 0).astype(int)
        end = np.minimum(points.max(axis=0) * shape + margin, shape).astype(int)
        return [
            (found, (start + np.reshape(found.box, (2, 2)).mean(axis=0) * (end - start)) / shape)
            for found in self.detector.detect(image[start[1] : end[1], start[0] : end[0]])
        ]

    def _measure(self, tracks: list[Track], keyframe: Keyframe) -> None:
        """Add this sighting's colour and place."""
        coloured = bool(tracks) and has_colour(keyframe.frame.image)
        for track in tracks:
            if coloured and track.paints.total() < HISTORY:
                track.see_paint(keyframe.frame.image)
            if location := self._places.locate(keyframe, foot_of(track.subject, track.box)):
                track.locations.append(location)

    def _changed(
        self, tracks: list[Track], frame: Frame, other: Frame, warp: Homography
    ) -> list[Track]:
        """Return the things on shared ground of which the other frame has no sign."""
        if not (tracks and Alignment.shows_change(warp)):
            return []
        slack, others = JITTER + 2 * PARALLAX * min(warp.reach(), 1), self._sightings(other)
        points = warp.apply(centres(tracks))
        gaps = separations(points, others, frame_scale(other.image))
        changed = []
        for track, point, gap in zip(tracks, points, gaps, strict=True):
            close = (o for o, g in zip(others, gap, strict=True) if g < GATE * track.size + slack)
            if not any(each.subject == track.subject for each in close):
                likeness = resemblance(frame.image, track.box, other.image, warp, point, slack)
                changed += [track] if likeness is not None and likeness < UNLIKE else []
        return changed


def _doubt(candidates: Iterable[Track], told: Iterable[Track]) -> dict[str, float]:
    """Confidences are calibrated, so this sums the real candidates and the false reports."""
    doubt: dict[str, float] = defaultdict(float)
    for track in candidates:
        doubt[track.subject] += 0 if track.missed else track.confidences[-1]
    for track in told:
        doubt[track.subject] += 1 - track.confidence
    return dict(doubt)
