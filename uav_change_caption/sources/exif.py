"""What a photo's EXIF and XMP say of when, where, which way and by which sensor it was taken."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timezone
from typing import Any

from PIL.ExifTags import GPS, IFD, Base

from uav_change_caption.caption import Position
from uav_change_caption.geo.camera import Intrinsics
from uav_change_caption.geo.pose import CameraPose
from uav_change_caption.sources.photo_camera import has_rtk, read_intrinsics, read_pose
from uav_change_caption.sources.telemetry import gimbal_heading, position_of
from uav_change_caption.sources.xmp import Xmp, parse_xmp, to_number, to_text
from uav_change_caption.vision.image_io import Picture, exif_of


@dataclass(frozen=True)
class Metadata:
    """What is unknown is None, or empty."""

    stamp: float | None = None
    clock: str | None = None
    position: Position | None = None
    camera: str = ""  # its model, with the lens or band where it has several
    pose: CameraPose | None = None
    intrinsics: Intrinsics | None = None


def read_metadata(picture: Picture) -> Metadata:
    """Read an open picture's metadata. A damaged or missing field is unknown, never an error."""
    tags, gps = _exif_tags(picture)
    xmp = parse_xmp(picture.info.get("xmp") or tags.get(Base.XMLPacket) or b"")
    stamp, clock = _capture_time(tags, gps, xmp)
    names = (tags.get(Base.Model), xmp.get("drone-dji:ImageSource"), xmp.get("Camera:BandName"))
    pose = read_pose(tags, xmp)
    return Metadata(
        stamp,
        clock,
        position_of(
            *_place(gps, xmp), *_altitude(gps, xmp), _heading(pose, gps), _above_takeoff(xmp)
        ),
        " ".join(filter(None, map(to_text, names))),
        pose,
        read_intrinsics(tags, xmp, picture.size),
    )


def _exif_tags(picture: Picture) -> tuple[dict[int, Any], dict[int, Any]]:
    """Return the general tags and the GPS tags, as far as they can be read."""
    tags: dict[int, Any] = {}
    try:
        exif = exif_of(picture)
        tags.update(exif)
        tags.update(exif.get_ifd(IFD.Exif))
        return tags, exif.get_ifd(IFD.GPSInfo)
    except Exception:  # Pillow raises nearly every kind on damaged EXIF
        return tags, {}


def _capture_time(
    tags: Mapping[int, Any], gps: Mapping[int, Any], xmp: Xmp
) -> tuple[float | None, str | None]:
    """An editor rewrites DateTime, so it comes last."""
    original = (Base.DateTimeOriginal, Base.SubsecTimeOriginal, Base.OffsetTimeOriginal)
    digitized = (Base.DateTimeDigitized, Base.SubsecTimeDigitized, Base.OffsetTimeDigitized)
    modified = (Base.DateTime, Base.SubsecTime, Base.OffsetTime)
    return (
        _parse_time(*map(tags.get, original))
        or _parse_time(*map(tags.get, digitized))
        or _xmp_time(xmp.get("exif:DateTimeOriginal"))
        or _xmp_time(xmp.get("photoshop:DateCreated"))
        or _xmp_time(xmp.get("xmp:CreateDate"))
        or _gps_time(gps)
        or _parse_time(*map(tags.get, modified))
        or (None, None)
    )


def _parse_time(date: object, fraction: object, zone: object) -> tuple[float, str] | None:
    digits = "".join(re.findall(r"[0-9]", to_text(date)))[:14]
    try:
        moment = datetime.strptime(digits.ljust(14), "%Y%m%d%H%M%S")
    except ValueError:  # blank, or the zeros of a camera whose clock was never set
        return None
    stamp = moment.replace(tzinfo=timezone.utc).timestamp()
    stamp += to_number(f"0.{to_text(fraction)}") or 0.0
    if offset := re.fullmatch(r"([+-])(\d\d):(\d\d)", to_text(zone).replace("Z", "+00:00")):
        sign, hours, minutes = offset.groups()
        return stamp - int(f"{sign}1") * (int(hours) * 3600 + int(minutes) * 60), "utc"
    return stamp, "local"


def _xmp_time(text: str | None) -> tuple[float, str] | None:
    parts = re.fullmatch(r"(.{19})(?:\.(\d+))?(.*)", text or "")
    return _parse_time(*parts.groups()) if parts else None


def _gps_time(gps: Mapping[int, Any]) -> tuple[float, str] | None:
    midnight = _parse_time(f"{to_text(gps.get(GPS.GPSDateStamp))} 00:00:00", "", "Z")
    hours = _degrees(gps.get(GPS.GPSTimeStamp), "")  # which are sexagesimal too
    return (
        None if midnight is None or hours is None else (midnight[0] + round(hours * 3600, 3), "utc")
    )


def _place(gps: Mapping[int, Any], xmp: Xmp) -> tuple[float | None, float | None]:
    if to_text(gps.get(GPS.GPSStatus)) == "V":  # void: the receiver had no fix
        return None, None
    latitude = _degrees(gps.get(GPS.GPSLatitude), gps.get(GPS.GPSLatitudeRef))
    longitude = _degrees(gps.get(GPS.GPSLongitude), gps.get(GPS.GPSLongitudeRef))
    if latitude is not None and longitude is not None:
        return latitude, longitude
    return (
        xmp.number("drone-dji:GpsLatitude", "drone-dji:Latitude"),
        xmp.number("drone-dji:GpsLongitude", "drone-dji:GpsLongtitude", "drone-dji:Longitude"),
    )


def _degrees(parts: Any, hemisphere: object) -> float | None:
    total = 0.0
    for index, part in enumerate(parts[:3] if isinstance(parts, tuple) else (parts,)):
        value = to_number(part)
        if value is None:
            return None
        total += value / 60**index
    return -abs(total) if to_text(hemisphere).upper().startswith(("S", "W")) else total


def _altitude(gps: Mapping[int, Any], xmp: Xmp) -> tuple[float | None, str]:
    # senseFly's EXIF has the height above the ellipsoid, though EXIF means the sea's.
    if (altitude_m := xmp.number("sensefly:AltitudeAMSL")) is not None:
        return altitude_m, "sea"
    altitude_m = to_number(gps.get(GPS.GPSAltitude))
    if altitude_m is None:
        altitude_m = xmp.number("drone-dji:AbsoluteAltitude")
    elif gps.get(GPS.GPSAltitudeRef) in (1, b"\x01"):
        altitude_m = -abs(altitude_m)
    # Some DJI models write the height above take-off into both.
    height_m = _above_takeoff(xmp)
    if altitude_m is None or (height_m is not None and abs(altitude_m - height_m) < 0.01):
        return height_m, "takeoff"
    return altitude_m, "ellipsoid" if has_rtk(xmp) else "sea"


def _above_takeoff(xmp: Xmp) -> float | None:
    return xmp.number("RelativeAltitude", "sensefly:Height", "Camera:AboveGroundAltitude")


def _heading(pose: CameraPose, gps: Mapping[int, Any]) -> float | None:
    heading = gimbal_heading(*pose.attitude) if pose.attitude else pose.yaw_deg
    return to_number(gps.get(GPS.GPSImgDirection)) if heading is None else heading
