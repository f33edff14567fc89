"""Follows things from look to look, allowing for the camera's own motion."""

from dataclasses import dataclass

import numpy as np

from uav_change_caption.inference.alignment import Alignment
from uav_change_caption.language.grammar import PERSON
from uav_change_caption.pipeline.looks import Look
from uav_change_caption.pipeline.tracks import (
    MAX_TINT,
    Track,
    assign,
    centres,
    frame_scale,
    separations,
    sizes,
)
from uav_change_caption.vision.appearance import resemblance
from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.homography import Homography, inside

MAX_TRACKS = 1500
ALIKE, UNLIKE = (
    0.7,
    0.5,
)  # correlations: over the first a thing is there, under the second it is not
# Lengths, as shares of the frame's long side:
JITTER = 0.003  # of the ground's place, under a steady camera
PARALLAX = 0.03  # more, for each frame's length that the camera moves
UNMEASURED_SLACK = 0.1
MAX_SLACK = 0.12
PACE = 0.3  # that a thing may gain on the aircraft between two photos
KEPT_OUTSIDE = 0.2  # further out of view, a thing is left to the memory of the ground
# Lengths, in a thing's own size:
GATE = 0.7
WALK = 1.5  # each second; too small to follow by optical flow, a person gets this much more
LEAP = 4.0  # what may lie between a spot that a thing has left and one where its like now is
STEP, CREEP = 0.4, 0.12  # a move at one look; and at each of three, all one way
OUTRUN = 1.5  # a move that needs no look at the old spot
PARKED_AFTER_S = 2.0
COAST_S = 4.0  # a moving thing is forgotten after this long unseen
MISSED_CONFIDENCE = 0.05


@dataclass(frozen=True)
class _Forecast:
    """Where a track may be now."""

    ground: np.ndarray  # if it stood still
    followed: np.ndarray  # by its optical flow
    ahead: np.ndarray  # if it kept its velocity


class Tracker:
    """`tracks` holds candidates too. One with a `departure` is gone by the next look."""

    _look: Look
    _last: Image  # of the look before

    def __init__(self) -> None:
        self.tracks: list[Track] = []
        self._image: Image | None = None

    def update(self, look: Look, sightings: list[Track]) -> None:
        image = look.keyframe.frame.image
        self._last, self._image = image if self._image is None else self._image, image
        self._look, self._scale = look, frame_scale(image)
        self._error = JITTER + PARALLAX * look.trail.shift
        # Video that cannot be located, as over open water, still runs on. Photos do not.
        known = [t for t in self.tracks if not t.departure and (look.measured or look.earlier)]
        forecasts = dict(zip(known, self._forecast(known), strict=True))
        matches = self._match(forecasts, sightings)
        for track, forecast in forecasts.items():
            if track in matches:
                self._measure_motion(track, forecast, matches[track].centre)
                track.absorb(matches[track])
            else:
                self._miss(track, forecast)
        taken = set(matches.values())
        fresh = _without_parts([s for s in sightings if s not in taken], list(matches))
        self._find_arrivals(fresh)
        kept = [track for track in known if self._is_worth_keeping(track)]
        self.tracks = sorted(kept + fresh, key=lambda track: track.missed)[:MAX_TRACKS]

    def _forecast(self, tracks: list[Track]) -> list[_Forecast]:
        if not tracks:
            return []
        trail, points = self._look.trail, centres(tracks)
        ground = trail.carry(points, sizes(tracks))
        followed = trail.follow(points, sizes(tracks)) if self._look.earlier else ground
        ahead = ground + trail.seconds * np.array([track.velocity for track in tracks])
        return list(map(_Forecast, ground, followed, ahead))

    def _match(
        self, forecasts: dict[Track, _Forecast], sightings: list[Track]
    ) -> dict[Track, Track]:
        if not (forecasts and sightings):
            return {}
        look, known = self._look, list(forecasts)
        slack = 2 * self._error if look.measured else UNMEASURED_SLACK
        walk = WALK * min(look.trail.seconds, 2)
        gates = [t.size * (GATE + walk * (t.subject == PERSON)) + t.slack + slack for t in known]
        points = np.array([(f.ground, f.followed, f.ahead) for f in forecasts.values()])
        lengths = separations(points, sightings, self._scale) / np.array(gates)[:, None, None]
        lengths[[bool(track.moving) for track in known], 0] += 0.3  # another may have its old spot
        matches = assign(known, sightings, lengths.min(axis=1))
        for match_more in (self._match_leaps, self._match_pacers):
            taken = set(matches.values())
            lacking = {t: f for t, f in forecasts.items() if t.report and t not in matches}
            if lacking and (spare := [s for s in sightings if s not in taken]):
                matches |= match_more(lacking, spare)
        return matches

    def _match_leaps(
        self, lacking: dict[Track, _Forecast], spare: list[Track]
    ) -> dict[Track, Track]:
        """Find things that have left their spots, and that optical flow lost."""
        left = [t for t, f in lacking.items() if t.moving or self._has_left(t, f.ground)]
        points = np.array([lacking[track].ahead for track in left]).reshape(-1, 2)
        leaps = separations(points, spare, self._scale) / (
            LEAP * sizes(left)[:, None] + self._error
        )
        leaps[~inside(points)] = np.inf
        return assign(left, spare, leaps, MAX_TINT / 2)

    def _match_pacers(
        self, lacking: dict[Track, _Forecast], spare: list[Track]
    ) -> dict[Track, Track]:
        """Find things that keep pace with the aircraft, and so stay in place in its photos."""
        if self._look.earlier or not (warp := self._look.warp):
            return {}
        left = [
            track
            for track, forecast in lacking.items()
            if not track.missed
            if not inside(forecast.ground) or self._has_left(track, forecast.ground)
        ]
        distances = separations(centres(left), spare, self._scale) / PACE
        matches = {}
        for track, sighting in assign(left, spare, distances, MAX_TINT / 2).items():
            # On ground that is new, a parked twin could not be told from it.
            stood = self._was_at(sighting, self._last, warp, warp.apply(sighting.centre))
            came = track.moving or (stood is not None and stood < UNLIKE)
            if came and (self._likeness(track, sighting.centre) or 0) >= UNLIKE:
                track.moving, matches[track] = True, sighting
        return matches

    def _measure_motion(self, track: Track, forecast: _Forecast, centre: np.ndarray) -> None:
        seconds = self._look.trail.seconds
        if not (self._look.measured and seconds) or (track.missed and not track.moving):
            return
        step = (centre - forecast.ground) * self._scale
        beyond = (float(np.linalg.norm(step)) - self._error - track.slack) / track.size
        onward = not track.creep or step @ track.creep[-1] > 0
        track.creep = [*track.creep[-2:], step] if beyond > CREEP and onward else []
        has_moved = beyond > STEP and (track.moving or self._has_left(track, forecast.ground))
        if beyond > OUTRUN and not has_moved:  # a followed car's old spot is soon out of view
            has_moved = self._likeness(track, forecast.ground) is None
        if has_moved or len(track.creep) == 3:
            track.moving, track.still_s = True, 0.0
            track.velocity = (centre - forecast.ground) / seconds
            track.locations.clear()
        elif beyond <= CREEP and not track.missed:
            track.still_s += seconds
            track.velocity = np.zeros(2)
            track.was_parked |= track.still_s >= PARKED_AFTER_S
            if track.moving is None or track.still_s >= PARKED_AFTER_S:
                track.moving = False

    def _miss(self, track: Track, forecast: _Forecast) -> None:
        look, centre = self._look, forecast.ground
        if track.report is None:
            track.confidences.append(MISSED_CONFIDENCE)
        if track.moving or self._has_left(track, forecast.ground):
            is_in_hand = look.earlier and not track.vacant_looks
            if is_in_hand and (self._likeness(track, forecast.followed) or 0) >= ALIKE:
                centre = forecast.followed
            elif track.moving:
                centre, track.vacant_looks = forecast.ahead, track.vacant_looks + 1
                if look.measured and look.earlier and not inside(centre):
                    # One who walks stays known, for when the camera comes back.
                    passed_by = track.subject == PERSON and not inside(forecast.ground)
                    track.departure = None if passed_by else "leaves"
            else:
                track.vacant_looks += 1
                # From another angle a tree may hide it, and in video so may a passing lorry.
                if look.warp and Alignment.shows_change(look.warp) and track.slack < track.size / 4:
                    is_sure = track.vacant_looks > 1 and look.trail.shift < 0.1
                    is_sure &= track.moving is False  # or it may only have driven on
                    track.departure = "disappears" if is_sure or not look.earlier else None
        track.missed = True
        if not track.departure:  # whose box is told in the last look's frame
            track.centre = centre
        more = PARALLAX * look.trail.shift + track.size / 2 * bool(track.moving)
        track.slack = min(track.slack + more if look.measured else UNMEASURED_SLACK, MAX_SLACK)

    def _has_left(self, track: Track, ground: np.ndarray) -> bool:
        """Whether the spot where it stood looks different now."""
        if track.vacant_looks:
            return True
        likeness = self._likeness(track, ground) if self._look.measured else None
        return likeness is not None and likeness < UNLIKE

    def _likeness(self, track: Track, point: np.ndarray) -> float | None:
        """Compare a track, as the last look had it, with a point of this look."""
        if not inside(track.centre):
            return None
        image, forward = self._look.keyframe.frame.image, self._look.trail.warp.inverse()
        return resemblance(self._last, track.box, image, forward, point, self._error / 2)

    def _find_arrivals(self, fresh: list[Track]) -> None:
        """Trace new things back in time: how did each come, and does it move?"""
        look = self._look
        if not (fresh and look.measured):
            return
        back = look.trail.backwards()
        grounds = back.carry(centres(fresh), sizes(fresh))
        origins = back.follow(centres(fresh), sizes(fresh)) if look.earlier else grounds
        for track, ground, origin in zip(fresh, grounds, origins, strict=True):
            there = self._was_at(track, self._last, look.trail.warp, ground)
            if there is not None and there >= UNLIKE:
                track.moving = False if there >= ALIKE and look.trail.seconds > 0.5 else None
                continue
            came = self._was_at(track, self._last, look.trail.warp, origin)
            at_edge = (np.abs(track.centre - 0.5) + 2 * track.extent > 0.5).any()
            if there is None or came is None or at_edge:
                track.arrival = "enters"
                if look.earlier and there is not None and came is None:  # by itself, over the edge
                    track.moving, track.velocity = True, (ground - origin) / back.seconds
            elif came < ALIKE and Alignment.shows_change(look.trail.warp):
                track.arrival = "appears"
        self._find_movers([track for track in fresh if track.moving is None])

    def _find_movers(self, fresh: list[Track]) -> None:
        if not (fresh and (earlier := self._look.earlier)):
            return
        back, warp = earlier.trail.backwards(), earlier.trail.warp
        grounds = back.carry(centres(fresh), sizes(fresh))
        origins = back.follow(centres(fresh), sizes(fresh))
        for track, ground, origin in zip(fresh, grounds, origins, strict=True):
            step = np.linalg.norm((ground - origin) * self._scale) - PARALLAX * back.shift
            if step > max(JITTER, 2 * CREEP * track.size):
                stood, came = (
                    self._was_at(track, earlier.image, warp, p) for p in (ground, origin)
                )
                if came and came >= ALIKE and (stood is None or stood < came - 0.15):
                    track.moving, track.velocity = True, (ground - origin) / back.seconds

    def _was_at(
        self, track: Track, other: Image, warp: Homography, point: np.ndarray
    ) -> float | None:
        image = self._look.keyframe.frame.image
        return resemblance(image, track.box, other, warp, point, self._error / 2)

    def _is_worth_keeping(self, track: Track) -> bool:
        if not track.missed or track.departure:
            return True
        if track.report is None:
            return max(list(track.confidences)[-2:]) > MISSED_CONFIDENCE
        if track.moving is not False and self._look.time - track.seen_at > COAST_S:
            return False
        return bool((np.abs(track.centre - 0.5) < 0.5 + KEPT_OUTSIDE).all())


def _without_parts(fresh: list[Track], matched: list[Track]) -> list[Track]:
    """Drop each sighting that is a part of a surer or a known one, or lies round it."""
    kept: list[Track] = []
    ranked = matched + sorted(fresh, key=lambda track: -track.confidence)
    boxes = np.array([track.box for track in ranked]).reshape(-1, 4)
    areas = (boxes[:, 2:] - boxes[:, :2]).prod(axis=1)
    subjects = np.array([track.subject for track in ranked])
    for at in range(len(matched), len(ranked)):
        sides = np.minimum(boxes[:at, 2:], boxes[at, 2:]) - np.maximum(
            boxes[:at, :2], boxes[at, :2]
        )
        covered = sides.clip(0).prod(axis=1) > 0.75 * np.minimum(areas[:at], areas[at])
        if not (covered & (subjects[:at] == subjects[at])).any():
            kept.append(ranked[at])
    return kept
