"""Knows things again after they were out of view: on the way back, or on a survey's next strip.

It keeps the features of views that held reported things. Dead reckoning, the aircraft's position
and a tiny copy of the picture each suggest a few of those, and matching features then says exactly
where their things lie in the present frame. A thing's own place on the ground is the last resort.
"""

import math
from collections import deque
from dataclasses import dataclass, field

import cv2
import numpy as np

from uav_change_caption.caption import Location, Position
from uav_change_caption.geo.geodesy import coordinates_of
from uav_change_caption.geo.pose import LatLon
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
from uav_change_caption.vision.homography import Grid, Homography
from uav_change_caption.vision.matching import Features, match_orb

MAX_VIEWS = 200  # 60 kB each
MAX_VIEW_TRACKS = 500
NEW_VIEW_OVERLAP = 0.7
SHORTLIST = 2  # views for each of the three hints
RECKONING_ERROR = 0.4  # of the frame's long side
MIN_SIGNATURE = 0.5  # correlation
MAX_RANGE_M = 300.0
PARALLAX = 0.06  # of the shift between two views
MAX_PLACE_GAP_M = 12.0  # however wide their errors, things further apart are told separately
AWAY_S = 5.0  # what was seen since is placed better by the picture than by its coordinates
METRES_A_DEGREE = 111_320.0


@dataclass(eq=False)
class _View:
    features: Features
    shape: Grid
    signature: np.ndarray
    place: LatLon | None
    chain: int  # views of one chain were joined by measured motion,
    pose: np.ndarray  # and this maps each to the chain's first
    things: dict[Track, np.ndarray] = field(default_factory=dict)  # their centres in this view


class GroundMemory:
    """Call `advance`, `recall` and `store` at each look, in that order."""

    _look: Look

    def __init__(self) -> None:
        self._views: deque[_View] = deque(maxlen=MAX_VIEWS)
        self._chains = self._chain = 0
        self._pose = np.eye(3)
        self._to_last_view: Homography | None = None
        self._place: LatLon | None = None

    def advance(self, look: Look, position: Position | None) -> None:
        self._look, self._place = look, coordinates_of(position) if position else None
        if look.warp is None:
            self._chain = self._chains = self._chains + 1
            self._pose, self._to_last_view = np.eye(3), None
        else:
            self._pose = self._pose @ _similarity(look.warp)
            self._to_last_view = self._to_last_view and self._to_last_view.then(look.warp)

    def recall(self, fresh: list[Track]) -> dict[Track, Track]:
        """Return each remembered thing that one of these seemingly new ones is."""
        found: dict[Track, Track] = {}
        placed: set[Track] = set()  # known to lie elsewhere, if they were not found
        thumbnail, scale = self._look.keyframe.thumbnail, frame_scale(self._image)
        for view in self._shortlist(fresh):
            known = [track for track in self._absent(view) if track not in found]
            if not (fresh and known):
                continue
            warp = match_orb(view.features, view.shape, thumbnail)
            if warp is None:
                continue
            self._chain, self._pose = view.chain, view.pose @ _similarity(warp)
            points = warp.inverse().apply(np.array([view.things[track] for track in known]))
            gates = sizes(known) * [3 if track.moving else 1 for track in known]
            gates += 0.01 + PARALLAX * min(warp.reach(), 1)
            matches = assign(known, fresh, separations(points, fresh, scale) / gates[:, None])
            found |= matches
            placed.update(known)
            fresh = [track for track in fresh if track not in matches.values()]
        return found | self._recall_by_place(fresh, placed)

    def store(self, tracks: list[Track]) -> None:
        """Remember where the reported things of this look lie."""
        seen = [track for track in tracks if track.report and not track.missed]
        if not seen:
            return
        warp, thumbnail = self._to_last_view, self._look.keyframe.thumbnail
        is_photo = self._look.earlier is None
        if warp is None or warp.motion.overlap < (0.95 if is_photo else NEW_VIEW_OVERLAP):
            marks = _signature(thumbnail.grey), self._place, self._chain, self._pose
            self._views.append(_View(thumbnail.orb, thumbnail.shape, *marks))
            self._to_last_view = warp = Homography.identity(thumbnail.aspect)
        view = self._views[-1]
        view.things.update(zip(seen, warp.apply(centres(seen)), strict=True))
        staying = [item for item in view.things.items() if not item[0].departure]
        view.things = dict(staying[-MAX_VIEW_TRACKS:])

    @property
    def _image(self) -> np.ndarray:
        return self._look.keyframe.frame.image

    def _absent(self, view: _View) -> list[Track]:
        return [t for t in view.things if t.seen_at < self._look.time and not t.departure]

    def _shortlist(self, fresh: list[Track]) -> list[_View]:
        signature = _signature(self._look.keyframe.thumbnail.grey)
        scale, to_here = frame_scale(self._image), np.linalg.pinv(self._pose)
        reckoned, alike = {}, {}
        near: dict[_View, float] = {}
        for view in self._views:
            if not (absent := self._absent(view)):
                continue
            if view.chain == self._chain:
                points = np.array([view.things[track] for track in absent])
                warp = Homography(to_here @ view.pose, 1, 1)
                if separations(warp.apply(points), fresh, scale).min() < RECKONING_ERROR:
                    reckoned[view] = float(np.abs(warp.apply(np.array([0.5, 0.5])) - 0.5).max())
                elif all(self._look.time - track.seen_at < AWAY_S for track in absent):
                    continue  # the reckoning has had no time to drift
            likeness = max(view.signature @ signature, view.signature @ signature[::-1])
            if likeness > MIN_SIGNATURE:
                alike[view] = -float(likeness)
            if self._place and view.place:
                metres = float(_metres_apart(np.array(self._place), np.array(view.place)))
                near |= {view: metres} if metres < MAX_RANGE_M else {}
        best = (sorted(hint, key=hint.__getitem__)[:SHORTLIST] for hint in (reckoned, alike, near))
        return list(dict.fromkeys(view for views in best for view in views))

    def _recall_by_place(self, fresh: list[Track], placed: set[Track]) -> dict[Track, Track]:
        fresh = [track for track in fresh if track.locations]
        if not fresh:
            return {}
        remembered = dict.fromkeys(track for view in self._views for track in view.things)
        known = [
            track
            for track in remembered
            if track.locations and not (track in placed or track.departure or track.moving)
            if self._look.time - track.seen_at > AWAY_S
        ]
        if not known:
            return {}
        ours, theirs = (
            np.array([(p.latitude, p.longitude, p.error_m) for p in map(_best_place, tracks)])
            for tracks in (known, fresh)
        )
        gates = np.minimum(np.hypot(ours[:, None, 2], theirs[:, 2]), MAX_PLACE_GAP_M)
        gaps = _metres_apart(ours[:, None], theirs) / np.maximum(gates, 1)
        return assign(known, fresh, gaps, MAX_TINT / 2)


def _best_place(track: Track) -> Location:
    return min(track.locations, key=lambda location: location.error_m)


def _metres_apart(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Roughly, for thousands of pairs at once. Each is (..., latitude and longitude)."""
    north = first[..., 0] - second[..., 0]
    east = ((first[..., 1] - second[..., 1] + 180) % 360 - 180) * np.cos(np.radians(first[..., 0]))
    return np.asarray(METRES_A_DEGREE * np.hypot(north, east))


def _signature(grey: np.ndarray) -> np.ndarray:
    """A tiny copy of length 1. Reversed, it is that of the picture turned half round."""
    tiny = cv2.resize(grey, (16, 12), interpolation=cv2.INTER_AREA).astype(np.float32).ravel()
    tiny -= tiny.mean()
    return np.asarray(tiny / (np.linalg.norm(tiny) + 1e-6))


def _similarity(warp: Homography) -> np.ndarray:
    """Return the warp less its tilt, which would blow up in a long chain."""
    motion, turn = warp.motion, math.radians(warp.motion.rotation_deg)
    rotation = np.array([[math.cos(turn), -math.sin(turn)], [math.sin(turn), math.cos(turn)]])
    before, after = (np.array([a**0.5, a**-0.5]) for a in (warp.before_aspect, warp.after_aspect))
    linear = rotation * after / before[:, None] / motion.zoom
    offset = np.add((motion.shift_x, motion.shift_y), 0.5) - linear @ (0.5, 0.5)
    return np.vstack([np.column_stack([linear, offset]), (0, 0, 1)])
