"""What the live page and the report show alike: the map, the colours, and coordinates."""

import math
import threading
import zlib
from pathlib import Path

import mgrs

from uav_change_caption.caption import Finding

STATIC = Path(__file__).with_name("static")
MAP_JS = STATIC / "map.js"
MAP_CSS = STATIC / "map.css"
WIPE_JS = STATIC / "wipe.js"
WIPE_CSS = STATIC / "wipe.css"

TRACK_COLOURS = ("#2f7de1", "#a855d6", "#0e9a8c", "#d9548c", "#7a8f1e", "#7c84a0")

# All are light, so that they show on aerial pictures and black text can be read on them.
_SUBJECT_COLOURS = {
    "person": "#ff7a6b",
    "vehicle": "#ffc94d",
    "boat": "#5fe0ff",
    "animal": "#ff9be0",
    "object": "#ffffff",
    "building": "#f0b48c",
    "parking_lot": "#c9b3ff",
    "road": "#d0d5dc",
    "water": "#8fb8ff",
    "trees": "#7fd99a",
    "field": "#cfe87a",
}
_SPARE_COLOURS = ("#ffa64d", "#7df5d4", "#e6a8ff", "#f5f07a")
_PLURALS = {"person": "people", "trees": "trees", "sheep": "sheep", "water": "water"}
# Before 1.6, which Python 3.10 cannot have, mgrs shares one projection among all threads.
_MGRS_LOCK = threading.Lock()


def subject_colour(subject: str) -> str:
    """Return a colour that is the same for this subject on every page and in every run."""
    spare = zlib.crc32(subject.encode(errors="replace")) % len(_SPARE_COLOURS)
    return _SUBJECT_COLOURS.get(subject, _SPARE_COLOURS[spare])


def describe_finding(finding: Finding) -> str:
    """Return, say, "person in blue" or "2 red vehicles"."""
    noun = finding.subject.replace("_", " ")
    if finding.count > 1:
        noun = _PLURALS.get(noun, f"{noun}s")
    count = str(finding.count) if finding.count > 1 else None
    if finding.subject == "person" and finding.colour:
        return " ".join(filter(None, (count, noun, "in", finding.colour)))
    return " ".join(filter(None, (count, finding.colour, noun)))


def is_on_earth(latitude: float | None, longitude: float | None) -> bool:
    if latitude is None or longitude is None:
        return False
    return abs(latitude) <= 90 and abs(longitude) <= 180


def format_degrees(latitude: float, longitude: float) -> str:
    return f"{latitude:.6f}, {longitude:.6f}"


def format_mgrs(latitude: float, longitude: float) -> str:
    """Return the one-metre square, as in "15T WM 76674 88163". The place must be on Earth."""
    with _MGRS_LOCK:
        code = mgrs.MGRS().toMGRS(latitude, longitude)
    return f"{code[:-12]} {code[-12:-10]} {code[-10:-5]} {code[-5:]}"


def format_error(error_m: float) -> str:
    return f"±{max(1, math.ceil(error_m))} m"
