"""Which way a photo's camera looked and through what lens, as each maker writes it."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from PIL.ExifTags import Base

from uav_change_caption.geo.altitude import GNSS_ALTITUDE_ERROR_M
from uav_change_caption.geo.camera import NOMINAL_ERROR, Intrinsics
from uav_change_caption.geo.locator import YAW_ERROR_DEG
from uav_change_caption.geo.pose import Attitude, CameraPose, wrap_deg
from uav_change_caption.sources.xmp import Xmp, to_number, to_text

Tags = Mapping[int, Any]

UNGIMBALLED_ERROR_DEG = 4.0  # the attitude of an airframe, or of a camera's own small IMU
ZOOM_ERROR = 0.3  # makers differ on whether the focal length includes a digital zoom
MIN_RTK_ERROR_M = 0.2  # the aircraft moves between the fix and the shutter

_AXES = ("Yaw", "Pitch", "Roll")
_ANGLE_NAMES = ("Gimbal{}Degree", "Camera{}Degree", "Gimbal{}", "Camera{}")  # with any prefix
_QUARTER_TURNS = {6: 1, 3: 2, 8: 3}  # by EXIF orientation: clockwise, to the upright picture
_MIRRORED = (2, 4, 5, 7)
_MM_BY_UNIT = {2: 25.4, 3: 10.0, 4: 1.0, 5: 0.001}


def has_rtk(xmp: Xmp) -> bool:
    """Whether an RTK receiver gave the position. 16 is its fix without corrections."""
    if "drone-dji:AltitudeType" in xmp:
        return xmp["drone-dji:AltitudeType"] == "RtkAlt"
    return (xmp.number("drone-dji:RtkFlag") or 0) >= 16


def read_pose(tags: Tags, xmp: Xmp) -> CameraPose:
    """Return the pose of the upright picture."""
    pose = replace(_read_angles(tags, xmp), **_read_errors(xmp))
    if to_number(tags.get(Base.Orientation)) in _MIRRORED:
        return replace(pose, fault="the photo is mirrored")
    return pose


def read_intrinsics(tags: Tags, xmp: Xmp, size: tuple[int, int]) -> Intrinsics | None:
    """Return those of the upright picture. `size` is as stored, and may have been scaled."""
    lens = _read_calibration(tags, xmp, size) or _read_focal_length(tags, size)
    if lens is None:
        return None
    zoom = to_number(tags.get(Base.DigitalZoomRatio)) or 1
    if 1.01 < zoom < 1000:
        lens = replace(lens, fx=lens.fx * zoom, fy=lens.fy * zoom, focal_error=ZOOM_ERROR)
    for _ in range(_quarter_turns(tags)):
        lens = lens.turned_clockwise()
    return lens


def _read_angles(tags: Tags, xmp: Xmp) -> CameraPose:
    turn = -90.0 * _quarter_turns(tags)
    aircraft_yaw = xmp.number("FlightYawDegree", "DroneYawDegree", "sensefly:Heading")
    yaw, pitch, roll = (xmp.number(*(name.format(axis) for name in _ANGLE_NAMES)) for axis in _AXES)
    if not (yaw or pitch or roll):  # models that do not measure them write zeros
        yaw, pitch, roll = (xmp.number(f"Camera:{axis}") for axis in _AXES)
        make = to_text(tags.get(Base.Make)).lower()
        # Pix4D's pitch is 0 straight down. Some of Autel's cameras write DJI's under its name.
        is_dji_pitch = (pitch or 0) < 0 and make.startswith(("dji", "autel", "camera"))
        if yaw is not None and pitch is not None and not is_dji_pitch:
            body = Attitude(yaw, pitch, (roll or 0) * (-1 if make == "sensefly" else 1))
            pose = CameraPose().turned_to(body.then(Attitude(0, -90, turn)))
            error = UNGIMBALLED_ERROR_DEG
            return replace(pose, yaw_error_deg=error, tilt_error_deg=error)
    # A slanting gimbal that says it was level speaks of the upright picture, not of its sensor.
    if pitch is not None and pitch > -80 and abs(wrap_deg(roll or 0)) < 45:
        turn = 0
    if yaw is None or pitch is None:
        yaw = aircraft_yaw if yaw is None else yaw
        # An aircraft with no gimbal, such as senseFly's, tilts its camera as it flies.
        tilt_error = None if xmp.number("sensefly:Heading") is None else 2 * UNGIMBALLED_ERROR_DEG
        return CameraPose(
            None if yaw is None else yaw + turn, pitch, roll, tilt_error_deg=tilt_error
        )
    # A gimbal that pans is far from the aircraft's yaw. One that is a little off it has drifted.
    gap = 0 if aircraft_yaw is None else abs(wrap_deg(yaw - aircraft_yaw))
    yaw_error = math.hypot(YAW_ERROR_DEG, gap / 2) if gap < 30 else None
    return CameraPose(yaw, pitch, (roll or 0) + turn, yaw_error_deg=yaw_error)


def _read_errors(xmp: Xmp) -> dict[str, Any]:
    """Receivers report their noise and not their bias, so it is doubled."""
    level = [xmp.number("Camera:GPSXYAccuracy")]
    up = xmp.number("Camera:GPSZAccuracy")
    if has_rtk(xmp):
        level = [xmp.number("drone-dji:RtkStdLat"), xmp.number("drone-dji:RtkStdLon")]
        up = xmp.number("drone-dji:RtkStdHgt") or GNSS_ALTITUDE_ERROR_M / 2
    across = max(each or 0 for each in level)
    return {
        name: max(2 * error, MIN_RTK_ERROR_M)
        for name, error in (("position_error_m", across), ("altitude_error_m", up))
        if error and 0 < error < 1000
    }


def _read_calibration(tags: Tags, xmp: Xmp, size: tuple[int, int]) -> Intrinsics | None:
    """DJI's, which is in pixels of the photo as the camera saved it."""
    width = to_number(tags.get(Base.ExifImageWidth)) or size[0]
    centre_x, centre_y = (xmp.number(f"drone-dji:CalibratedOpticalCenter{axis}") for axis in "XY")
    if centre_x and centre_y:
        if not math.isclose(centre_x * size[1], centre_y * size[0], rel_tol=0.1):
            return None  # cropped since
        if not math.isclose(width, 2 * centre_x, rel_tol=0.1):
            width = 2 * centre_x  # scaled since
    saved = (width, width * size[1] / size[0])
    data = xmp.get("drone-dji:DewarpData", "").rpartition(";")[2]
    terms = [term for term in map(to_number, data.split(",")) if term is not None]
    if len(terms) == 9 and not xmp.number("drone-dji:DewarpFlag"):
        centre = (saved[0] / 2 + terms[2], saved[1] / 2 + terms[3])
        return Intrinsics.from_pixels(saved, (terms[0], terms[1]), centre, terms[4:])
    if not (focal := xmp.number("drone-dji:CalibratedFocalLength")):
        return None
    centre = (centre_x or saved[0] / 2, centre_y or saved[1] / 2)
    return Intrinsics.from_pixels(saved, (focal, focal), centre, focal_error=NOMINAL_ERROR)


def _read_focal_length(tags: Tags, size: tuple[int, int]) -> Intrinsics | None:
    equivalent_mm = to_number(tags.get(Base.FocalLengthIn35mmFilm)) or 0
    if lens := Intrinsics.from_35mm(equivalent_mm, size[0] / size[1]):
        return lens
    focal_mm, pixels_a_unit, unit, width = (
        to_number(tags.get(tag)) or 0
        for tag in (
            Base.FocalLength,
            Base.FocalPlaneXResolution,
            Base.FocalPlaneResolutionUnit,
            Base.ExifImageWidth,
        )
    )
    if width <= 0:
        return None
    focal = focal_mm * pixels_a_unit / _MM_BY_UNIT.get(int(unit), 25.4) * size[0] / width
    centre = (size[0] / 2, size[1] / 2)
    return Intrinsics.from_pixels(size, (focal, focal), centre, focal_error=NOMINAL_ERROR)


def _quarter_turns(tags: Tags) -> int:
    return _QUARTER_TURNS.get(int(to_number(tags.get(Base.Orientation)) or 1), 0)
