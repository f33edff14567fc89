"""The telemetry that DJI and Autel aircraft write as a video's subtitles."""

import io
import math
import re
from collections.abc import Iterator
from pathlib import Path

import av

from uav_change_caption.geo.locator import POSITION_ERROR_M
from uav_change_caption.geo.pose import CameraPose, LatLon
from uav_change_caption.sources.demuxing import duration_s
from uav_change_caption.sources.telemetry import gimbal_heading, position_of
from uav_change_caption.sources.video_sample import Sample
from uav_change_caption.textfiles import stream_lines

FORMATS = {".srt": "srt", ".ass": "ass"}  # FFmpeg's names

_LONGEST_CUE = 4000  # characters; the rest is not telemetry
_METRES_PER_DEGREE = 111_320
_DECIMAL_COMMA = re.compile(r"(\d+),(\d+)")
_NUMBER = r"([+-]?\d{1,9}(?:\.\d{1,20})?)"
_FIELD = re.compile(rf"\b([a-z_]{{1,20}}) ?: ?{_NUMBER}")  # [rel_alt: 1.2 abs_alt: 3.4]
_HEIGHT = re.compile(rf"(?<![\w.])h[ =]{_NUMBER}m\b")  # H 12.30m
_ZOOM = re.compile(rf"\bdzoom {_NUMBER}")
_COORDINATE = rf"(?:([nsew]): ?)?{_NUMBER}"
_PLACE = rf" ?\( ?{_COORDINATE}°?, ?{_COORDINATE}°?(?:, ?{_NUMBER}(m)?)? ?\)"
_FIX = re.compile(rf"\b(?:gps|rtk){_PLACE}")  # GPS(8.54, 47.37, 19), GPS(E: 8.54, N: 47.37, 45m)
_HOME = re.compile(rf"\bhome{_PLACE}")
_ANGLES = rf" ?\( ?{_NUMBER}°?, ?{_NUMBER}°?, ?{_NUMBER}°? ?\)"  # pitch, roll, yaw
_GIMBAL = re.compile(rf"\bg\.pry{_ANGLES}")
_AIRCRAFT = re.compile(rf"\bf\.pry{_ANGLES}")


def read_subtitles(file: Path) -> Iterator[tuple[float, Sample]]:
    """Yield each cue of a SubRip or ASS file, with its seconds into the video."""
    data = io.BytesIO()
    for line in stream_lines(file):
        if not line.endswith("\n"):  # it may be cut in mid-number, so only what is closed counts
            line = line[: max(map(line.rfind, ("]", ")", ", ", "\\N"))) + 1]
        data.write(line.encode())
    data.seek(0)
    with av.open(data, "r", format=FORMATS[file.suffix.lower()]) as container:
        for packet in container.demux():
            if packet.size:
                yield duration_s(packet.pts, packet.stream), read_cue(bytes(packet))


def read_cue(cue: bytes) -> Sample:
    """Unknown layouts and fields are passed over."""
    text = _normalise(cue[:_LONGEST_CUE].decode(errors="replace"))
    fields = dict(_FIELD.findall(text))
    numbers = {name: float(value) for name, value in fields.items()}
    fix, home = _FIX.search(text), _HOME.search(text)
    place, step_deg = _place_in_brackets(fix) if fix else _place_in_fields(fields)
    latitude, longitude = place or (None, None)
    yaw, pitch, roll = _gimbal(text, numbers)
    heading = gimbal_heading(yaw, pitch, roll)
    if heading is None and (aircraft := _AIRCRAFT.search(text)):
        heading = float(aircraft[3])
    takeoff = _place_in_brackets(home, is_home=True)[0] if home else None
    rounding_m = step_deg * _METRES_PER_DEGREE / math.sqrt(3)  # some models cut, and do not round
    zoom = _ZOOM.search(text)
    focal = fields.get("focal_len", "0")
    return Sample(
        position_of(latitude, longitude, *_altitude(text, numbers, fix), heading),
        CameraPose(
            *(yaw, pitch, roll),
            takeoff=takeoff if takeoff and position_of(*takeoff) else None,
            position_error_m=math.hypot(POSITION_ERROR_M, rounding_m),
        ),
        focal_35mm=float(focal) / (1 if "." in focal else 10),  # 24.00, or 240
        digital_zoom=float(zoom[1]) if zoom else numbers.get("dzoom_ratio", 10_000) / 10_000,
    )


def _normalise(text: str) -> str:
    text = " ".join(text.replace("\\N", " ").lower().split())
    text = re.sub(r"(?<=\d\.)-(?=\d)", "", text)  # some of Autel's firmware writes -117.-9605

    def with_points(part: str) -> str:
        is_list = part.startswith("(") and (
            "." in part or (part.count(",") < 3 and " " not in part)
        )
        return part if is_list else _DECIMAL_COMMA.sub(r"\1.\2", part)

    return "".join(map(with_points, re.split(r"(\([^()]*\))", text)))


def _place_in_brackets(match: re.Match[str], is_home: bool = False) -> tuple[LatLon | None, float]:
    """Return the place, and the degrees that its last digit stands for."""
    first_letter, first_text, second_letter, second_text, _, unit = match.groups()
    first, second = (
        -abs(float(text)) if letter in ("s", "w") else float(text)
        for letter, text in ((first_letter, first_text), (second_letter, second_text))
    )
    # Longitude comes first, except on the Matrice 300, which puts a unit on the third value.
    is_latitude_first = bool(unit and not is_home) or abs(second) > 90
    if first_letter:
        is_latitude_first = first_letter in "ns"
    place = (first, second) if is_latitude_first else (second, first)
    return place, _last_digit(first_text, second_text)


def _place_in_fields(fields: dict[str, str]) -> tuple[LatLon | None, float]:
    texts = fields.get("latitude"), fields.get("longitude", fields.get("longtitude"))
    if texts[0] is None or texts[1] is None:
        return None, 0.0
    latitude, longitude, step = float(texts[0]), float(texts[1]), _last_digit(texts[0], texts[1])
    # Early Mavic Air 2 files. As degrees, these would all lie in the open Atlantic.
    if "longtitude" in fields and abs(latitude) <= math.pi / 2 and abs(longitude) <= math.pi:
        return (math.degrees(latitude), math.degrees(longitude)), math.degrees(step)
    return (latitude, longitude), step


def _last_digit(*numbers: str) -> float:
    """No model writes under four decimals, so fewer have only lost their zeros."""
    return 10.0 ** -max(4, *(len(number.partition(".")[2]) for number in numbers))


def _altitude(
    text: str, numbers: dict[str, float], fix: re.Match[str] | None
) -> tuple[float | None, str | None]:
    # The height above take-off comes first: the absolute one is barometric, and often far out.
    for name in ("rel_alt", "barometer", "hb", "reh"):
        if name in numbers:
            return numbers[name], "takeoff"
    if height := _HEIGHT.search(text):
        return float(height[1]), "takeoff"
    if "abs_alt" in numbers:
        return numbers["abs_alt"], "sea"
    # What these two count from differs between models.
    is_autel = fix is not None and fix[1] and fix[5]
    return float(fix[5]) if fix and is_autel else numbers.get("altitude"), None


def _gimbal(text: str, numbers: dict[str, float]) -> tuple[float | None, ...]:
    """Return yaw, pitch and roll. Models that do not measure them write zeros."""
    angles = tuple(numbers.get(f"gb_{axis}") for axis in ("yaw", "pitch", "roll"))
    if match := _GIMBAL.search(text):
        angles = tuple(map(float, match.group(3, 1, 2)))
    return angles if any(angles) else (None, None, None)
