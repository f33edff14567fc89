"""Makes each frame's view of the ground from what its source and the settings know."""

import logging
import math
from typing import NamedTuple, Protocol

import numpy as np

from uav_change_caption.caption import Position
from uav_change_caption.errors import InputError
from uav_change_caption.geo.altitude import MIN_HEIGHT_M, TerrainModel, flat_ground
from uav_change_caption.geo.camera import Intrinsics
from uav_change_caption.geo.geodesy import coordinates_of
from uav_change_caption.geo.ground import Ground
from uav_change_caption.geo.odometry import LevelCamera, Trail
from uav_change_caption.geo.pose import Attitude, CameraPose, LatLon, wrap_deg
from uav_change_caption.geo.view import GroundView, PlacedCamera, displacement
from uav_change_caption.settings import Settings

__all__ = ["GroundView", "Locator", "displacement"]

log = logging.getLogger(__name__)

# One sigma, where a source states none. docs/geolocation.md gives the grounds for each.
POSITION_ERROR_M = 2.0
YAW_ERROR_DEG = 2.0
TILT_ERROR_DEG = 1.0
MOUNT_ERROR_DEG = 2.0  # of a pitch that somebody typed

MAX_COMPASS_GAP_DEG = 20.0

NO_POSITION = "there is no position"
NO_PITCH = "the camera's pitch is unknown (set camera_pitch_deg; -90 is straight down)"
NO_LENS = "the camera is not calibrated (set camera_fov_deg)"
WRONG_LENS = "the camera's calibration is for a picture of another shape (set camera_fov_deg)"
NO_HEIGHT = "the height over the ground is unknown (an altitude alone needs `terrain`)"
TOO_LOW = "the aircraft is on the ground, or under its take-off"
NO_HEADING = "the heading is unknown, until the aircraft's track shows it"
WRONG_HEADING = (
    "the pictures do not move as the reported heading says; taking the heading from the track "
    "where they disagree (heading_offset_deg corrects a compass, or a camera that is turned)"
)


class PosedFrame(Protocol):
    """The part of a Frame that is needed here."""

    @property
    def image(self) -> np.ndarray: ...
    @property
    def position(self) -> Position | None: ...
    @property
    def pose(self) -> CameraPose | None: ...
    @property
    def intrinsics(self) -> Intrinsics | None: ...


class _Aim(NamedTuple):
    attitude: Attitude
    yaw_error_deg: float | None  # None if the yaw is unknown
    tilt_error_deg: float


class Locator:
    """One for a run, on one thread. It raises nothing, and logs each doubt and reason once."""

    def __init__(self, settings: Settings, quiet: bool = False) -> None:
        self.settings = settings
        self.reason: str | None = None  # why the latest view has no place
        self._said: set[str] = set()
        self._quiet = quiet
        self._terrain: TerrainModel | None = None
        self._terrain_settings = ("", "auto")
        self._open_terrain()

    def view(
        self,
        frame: PosedFrame,
        previous: GroundView | None = None,
        homography: np.ndarray | None = None,
    ) -> GroundView:
        """The `homography`, from this frame to that of `previous`, checks the heading."""
        view = self._view(frame, previous.trail if previous else None, homography)
        self.reason = view.reason
        if view.reason:
            self._warn_once(f"no places on the ground: {view.reason}")
        return view

    def _view(
        self, frame: PosedFrame, trail: Trail | None, homography: np.ndarray | None
    ) -> GroundView:
        position, pose = frame.position or Position(), frame.pose or CameraPose()
        if pose.fault or (place := coordinates_of(position)) is None:
            return GroundView(reason=pose.fault or NO_POSITION)
        aim, lens = self._aim(position, pose), self._lens(frame)
        ground = self._ground(place, position, pose)
        if isinstance(aim, str) or isinstance(lens, str) or isinstance(ground, str):
            lacking = (part for part in (aim, lens, ground) if isinstance(part, str))
            return GroundView(reason="; ".join(lacking))

        level = LevelCamera(lens, aim.attitude._replace(yaw_deg=0), ground.height_m)
        if trail is None or homography is None:
            trail = Trail(level, place)
        else:
            trail = trail.advance(level, place, homography)
        position_error = pose.position_error_m or POSITION_ERROR_M
        attitude, yaw_error, tilt_error = self._check_heading(aim, trail, position_error)
        if yaw_error is None:
            return GroundView(reason=NO_HEADING, trail=trail)
        errors = position_error, yaw_error, tilt_error
        return GroundView(
            PlacedCamera(place, attitude.matrix(), lens, ground, *errors), None, trail
        )

    def _check_heading(self, aim: _Aim, trail: Trail, position_error_m: float) -> _Aim:
        """Take the track's heading where the source has none, or has one that cannot be right."""
        max_scale = 2.0 if aim.yaw_error_deg is None else 1.3  # it takes more to refute a compass
        heading = trail.heading(max(position_error_m, POSITION_ERROR_M), max_scale)
        if heading is None:
            return aim
        yaw, error = heading
        if aim.yaw_error_deg is not None:
            allowed = max(MAX_COMPASS_GAP_DEG, 3 * math.hypot(error, aim.yaw_error_deg))
            if abs(wrap_deg(yaw - aim.attitude.yaw_deg)) < allowed:
                return aim
            self._warn_once(WRONG_HEADING)
        return _Aim(aim.attitude._replace(yaw_deg=yaw), error, aim.tilt_error_deg)

    def _aim(self, position: Position, pose: CameraPose) -> _Aim | str:
        settings = self.settings
        yaw, pitch, roll = pose.yaw_deg, pose.pitch_deg, pose.roll_deg or 0.0
        tilt_error = pose.tilt_error_deg or TILT_ERROR_DEG
        yaw_error = pose.yaw_error_deg or YAW_ERROR_DEG
        if yaw is None:
            yaw = pose.airframe.yaw_deg if pose.airframe else position.heading_deg
        if pitch is None:
            if (pitch := settings.camera_pitch_deg) is None:
                return NO_PITCH
            if settings.camera_stabilised:
                tilt_error = TILT_ERROR_DEG
            elif pose.airframe:
                yaw, pitch, roll = pose.airframe.then(Attitude(0, pitch, 0))
            tilt_error = math.hypot(tilt_error, MOUNT_ERROR_DEG)
            yaw_error = math.hypot(yaw_error, MOUNT_ERROR_DEG)
        if not math.isfinite(pitch + roll):
            return NO_PITCH
        if yaw is None or not math.isfinite(yaw):
            return _Aim(Attitude(0, pitch, roll), None, tilt_error)
        return _Aim(Attitude(yaw + settings.heading_offset_deg, pitch, roll), yaw_error, tilt_error)

    def _lens(self, frame: PosedFrame) -> Intrinsics | str:
        height, width = frame.image.shape[:2]
        if frame.intrinsics and math.isclose(frame.intrinsics.aspect, width / height, rel_tol=0.02):
            return frame.intrinsics
        typed = Intrinsics.from_fov(self.settings.camera_fov_deg or 0, width / height)
        return typed or (WRONG_LENS if frame.intrinsics else NO_LENS)

    def _ground(self, place: LatLon, position: Position, pose: CameraPose) -> Ground | str:
        self._open_terrain()
        if self._terrain:
            ground = self._terrain.ground(place, position, pose)
        else:
            ground = flat_ground(position, pose)
        if ground is None:
            return NO_HEIGHT
        return TOO_LOW if ground.height_m < MIN_HEIGHT_M else ground

    def _open_terrain(self) -> None:
        wanted = self.settings.terrain, self.settings.terrain_datum
        if wanted == self._terrain_settings:
            return
        self._terrain_settings, self._terrain = wanted, None
        try:
            if self.settings.terrain:
                self._terrain = TerrainModel(*wanted, self._warn_once)
        except InputError as error:
            self._warn_once(f"{error}; taking the ground as flat, with a wider error")

    def _warn_once(self, message: str) -> None:
        if message not in self._said and not self._quiet:
            self._said.add(message)
            log.warning("%s", message)
