"""What a photo's EXIF and XMP say of when, where and by which sensor it was taken."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timezone
from typing import Any

from PIL.ExifTags import GPS, IFD, Base

from uav_change_caption.caption import Position
from uav_change_caption.sources.telemetry import gimbal_heading, position_of
from uav_change_caption.vision.image_io import Picture, exif_of

# An attribute or an element. Cameras write XMP that is not well-formed XML, so no parser will do.
_XMP_PROPERTY = re.compile(
    r"""(?<![\w:/-])([\w-]{1,40}:\w{1,60})(?:\s{0,9}=\s{0,9}["']|>)([^<>"']{1,200})["'<]"""
)
_TURN_BY_ORIENTATION = {3: 180, 6: -90, 8: 90}  # from the sensor's top to the upright picture's


@dataclass(frozen=True)
class Metadata:
    """What is unknown is None, or empty."""

    stamp: float | None = None
    clock: str | None = None
    position: Position | None = None
    camera: str = ""  # its model, with the lens or band where it has several


def read_metadata(picture: Picture) -> Metadata:
    """Read an open picture's metadata. A damaged or missing field is unknown, never an error."""
    tags, gps = _exif_tags(picture)
    xmp = parse_xmp(picture.info.get("xmp") or tags.get(Base.XMLPacket) or b"")
    stamp, clock = _capture_time(tags)
    names = (tags.get(Base.Model), xmp.get("drone-dji:ImageSource"), xmp.get("Camera:BandName"))
    return Metadata(
        stamp,
        clock,
        position_of(*_place(gps, xmp), *_altitude(gps, xmp), _heading(tags, gps, xmp)),
        " ".join(filter(None, map(_text, names))),
    )


def parse_xmp(packet: object) -> dict[str, str]:
    """Return an XMP packet's simple properties by prefixed name, as in "drone-dji:GpsLatitude"."""
    found = ((name, value.strip()) for name, value in _XMP_PROPERTY.findall(_text(packet)))
    return {name: value for name, value in found if value}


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


def _capture_time(tags: Mapping[int, Any]) -> tuple[float | None, str | None]:
    for date, fraction, zone in (
        (Base.DateTimeOriginal, Base.SubsecTimeOriginal, Base.OffsetTimeOriginal),
        (Base.DateTime, Base.SubsecTime, Base.OffsetTime),
    ):
        digits = "".join(re.findall(r"[0-9]", _text(tags.get(date))))[:14]
        try:
            moment = datetime.strptime(digits.ljust(14), "%Y%m%d%H%M%S")
        except ValueError:  # blank, or the zeros of a camera whose clock was never set
            continue
        stamp = moment.replace(tzinfo=timezone.utc).timestamp()
        stamp += _number(f"0.{_text(tags.get(fraction))}") or 0.0
        if offset := re.fullmatch(r"([+-])(\d\d):(\d\d)", _text(tags.get(zone))):
            sign, hours, minutes = offset.groups()
            return stamp - int(f"{sign}1") * (int(hours) * 3600 + int(minutes) * 60), "utc"
        return stamp, "local"
    return None, None


def _place(gps: Mapping[int, Any], xmp: Mapping[str, str]) -> tuple[float | None, float | None]:
    if _text(gps.get(GPS.GPSStatus)) == "V":  # void: the receiver had no fix
        return None, None
    latitude = _degrees(gps.get(GPS.GPSLatitude), gps.get(GPS.GPSLatitudeRef))
    longitude = _degrees(gps.get(GPS.GPSLongitude), gps.get(GPS.GPSLongitudeRef))
    if latitude is not None and longitude is not None:
        return latitude, longitude
    return (
        _first(xmp, "drone-dji:GpsLatitude", "drone-dji:Latitude"),
        _first(xmp, "drone-dji:GpsLongitude", "drone-dji:GpsLongtitude", "drone-dji:Longitude"),
    )


def _degrees(parts: Any, hemisphere: object) -> float | None:
    total = 0.0
    for index, part in enumerate(parts[:3] if isinstance(parts, tuple) else (parts,)):
        value = _number(part)
        if value is None:
            return None
        total += value / 60**index
    return -abs(total) if _text(hemisphere).upper().startswith(("S", "W")) else total


def _altitude(gps: Mapping[int, Any], xmp: Mapping[str, str]) -> tuple[float | None, str]:
    # senseFly's EXIF has the height above the ellipsoid, though EXIF means the sea's.
    if (altitude_m := _first(xmp, "sensefly:AltitudeAMSL")) is not None:
        return altitude_m, "sea"
    above_takeoff_m = _first(xmp, "drone-dji:RelativeAltitude")
    altitude_m = _number(gps.get(GPS.GPSAltitude))
    if altitude_m is None:
        altitude_m = _first(xmp, "drone-dji:AbsoluteAltitude")
    elif gps.get(GPS.GPSAltitudeRef) in (1, b"\x01"):
        altitude_m = -abs(altitude_m)
    # Some DJI models write the height above take-off into both.
    if altitude_m is None or (
        above_takeoff_m is not None and abs(altitude_m - above_takeoff_m) < 0.01
    ):
        return above_takeoff_m, "takeoff"
    return altitude_m, "ellipsoid" if xmp.get("drone-dji:AltitudeType") == "RtkAlt" else "sea"


def _heading(
    tags: Mapping[int, Any], gps: Mapping[int, Any], xmp: Mapping[str, str]
) -> float | None:
    yaw, pitch, roll = (
        _first(xmp, f"drone-dji:Gimbal{axis}Degree") for axis in ("Yaw", "Pitch", "Roll")
    )
    heading = gimbal_heading(yaw, pitch, roll)
    if heading is None:
        heading = _first(xmp, "Camera:Yaw", "drone-dji:FlightYawDegree", "sensefly:Heading")
    if heading is None:
        return _number(gps.get(GPS.GPSImgDirection))
    looks_down = not pitch or pitch < -45
    orientation = _number(tags.get(Base.Orientation)) or 1
    return heading + (_TURN_BY_ORIENTATION.get(int(orientation), 0) if looks_down else 0)


def _first(xmp: Mapping[str, str], *names: str) -> float | None:
    numbers = (_number(xmp.get(name)) for name in names)
    return next((number for number in numbers if number is not None), None)


def _number(value: Any) -> float | None:
    try:
        number = float(value)
    except (TypeError, ValueError, ArithmeticError):
        return None
    return number if math.isfinite(number) else None


def _text(value: object) -> str:
    if isinstance(value, bytes):
        value = value.decode(errors="replace")
    return value.replace("\0", "").strip() if isinstance(value, str) else ""
