"""Reads the simple properties of a photo's XMP packet, and the values of its EXIF tags."""

import math
import re
from typing import Any

# An attribute or an element. Cameras write XMP that is not well-formed XML, so no parser will do.
_PROPERTY = re.compile(
    r"""(?<![\w:/-])([\w-]{1,40}:\w{1,60})(?:\s{0,9}=\s{0,9}["']|>)([^<>"']{1,300})["'<]"""
)
# Skydio has several structures with the fields Roll, Pitch and Yaw.
_SKYDIO_CAMERA = re.compile(r"CameraOrientationNED(.{1,600}?)(?:/>|CameraOrientationNED)", re.S)


class Xmp(dict[str, str]):
    """Properties by prefixed name, as in "drone-dji:GpsLatitude"."""

    def number(self, *names: str) -> float | None:
        """Return the first that is a number. A name with no prefix matches any maker's."""
        for name in names:
            keys = [name] if ":" in name else [key for key in self if key.endswith(f":{name}")]
            for key in keys:
                if (number := to_number(self.get(key))) is not None:
                    return number
        return None


def parse_xmp(packet: object) -> Xmp:
    text = to_text(packet)
    found = _PROPERTY.findall(text)
    if camera := _SKYDIO_CAMERA.search(text):
        fields = _PROPERTY.findall(camera[1])
        found += [(name.replace(":", ":Camera"), value) for name, value in fields]
    return Xmp({name: value.strip() for name, value in found if value.strip()})


def to_number(value: Any) -> float | None:
    """Take a number, or text such as "+12.5" or "25/2". Anything else is None."""
    try:
        above, _, below = value.partition("/") if isinstance(value, str) else (value, "", "")
        number = float(above) / float(below or 1)
    except (TypeError, ValueError, ArithmeticError):
        return None
    return number if math.isfinite(number) else None


def to_text(value: object) -> str:
    if isinstance(value, bytes):
        value = value.decode(errors="replace")
    return value.replace("\0", "").strip() if isinstance(value, str) else ""
