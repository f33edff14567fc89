"""The flight report: one HTML file, with no script and nothing to fetch."""

import base64
import io
import math
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import jinja2
import PIL.Image

from uav_change_caption.caption import Caption, KeyframeInfo
from uav_change_caption.downlink.mavlink import statustext
from uav_change_caption.errors import InputError
from uav_change_caption.evaluation.claims import facts_of
from uav_change_caption.evaluation.scoring import SCORE_NAMES, worded
from uav_change_caption.files import replacing
from uav_change_caption.reports.corrections import Truth
from uav_change_caption.reports.flight import (
    Flight,
    PairName,
    capture_time,
    pair_name,
    place_of,
    printable,
)
from uav_change_caption.reports.scoring import score_flight
from uav_change_caption.store.database import Run
from uav_change_caption.store.recorder import small_jpeg

PICTURE_PX = 480
MANY_PAIRS, MANY_PAIRS_PX = 500, 280  # so that a long flight's file still opens
TRACK_SIZE = (640, 400)
TRACK_MARGIN = 30
METRES_PER_DEGREE = 111_320


@dataclass(frozen=True)
class _Picture:
    id: str
    width: int
    height: int
    base64: str


@dataclass(frozen=True)
class _Pair:
    """Two keyframes, and what each flight said of them."""

    captions: list[Caption | None]
    before: _Picture | None
    after: _Picture | None
    truth: Truth | None

    @property
    def first(self) -> Caption:
        return next(filter(None, self.captions))

    @property
    def differs(self) -> bool:
        return len({caption and frozenset(facts_of(caption)) for caption in self.captions}) > 1


def write_report(
    path: Path,
    flights: Sequence[Flight],
    truths: dict[PairName, Truth] | None = None,
    recording: Path | None = None,
) -> None:
    """Report on a flight, or compare several runs over one `recording` with each other."""
    pairs, pictures = _pairs(flights, truths or {})
    if truths and len(flights) > 1:  # scores compare only over the same pairs
        shared = {pair_name(pair.first) for pair in pairs if all(pair.captions)}
        truths = {name: truth for name, truth in truths.items() if name in shared}
        if not truths:
            raise InputError("the two flights share no corrected pair; replay the same recording")
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"score": worded, "time": capture_time, "facts": facts_of}
    page = environment.get_template("report.html").render(
        title=recording.resolve().name if recording else Path(flights[0].name).name,
        flights=[_summary(flight, truths) for flight in flights],
        score_names=SCORE_NAMES,
        sizes=_sizes(flights[0], recording),
        track=_track(pairs),
        pairs=pairs,
        pictures=pictures,
    )
    with replacing(path) as partial:
        partial.write_text(printable(page), encoding="utf-8")


def _pairs(
    flights: Sequence[Flight], truths: dict[PairName, Truth]
) -> tuple[list[_Pair], list[_Picture]]:
    rows: list[list[Caption | None]] = [[caption] for caption in flights[0].captions]
    if len(flights) > 1:
        named = [flight.by_pair() for flight in flights]
        names = dict.fromkeys(name for captions in named for name in captions)
        rows = [[captions.get(name) for captions in named] for name in names]
    side = MANY_PAIRS_PX if len(rows) > MANY_PAIRS else PICTURE_PX
    pictures: dict[tuple[Run, int], _Picture] = {}  # each is in the file once, though shown twice

    def picture(flight: Flight, caption: Caption, keyframe: KeyframeInfo) -> _Picture | None:
        key = (Run.of(caption), keyframe.id)
        if key not in pictures and (jpeg := flight.picture(caption, keyframe)):
            try:
                small = small_jpeg(PIL.Image.open(io.BytesIO(jpeg), formats=["JPEG"]), side)
            except (OSError, PIL.Image.DecompressionBombError):
                return None
            size = PIL.Image.open(io.BytesIO(small)).size
            pictures[key] = _Picture(f"k{len(pictures)}", *size, base64.b64encode(small).decode())
        return pictures.get(key)

    pairs = []
    for row in rows:
        said = [(flight, c) for flight, c in zip(flights, row, strict=True) if c]
        before = next(filter(None, (picture(flight, c, c.before) for flight, c in said)), None)
        after = next(filter(None, (picture(flight, c, c.after) for flight, c in said)), None)
        pairs.append(_Pair(row, before, after, truths.get(pair_name(said[0][1]))))
    return pairs, list(pictures.values())


def _summary(flight: Flight, truths: dict[PairName, Truth] | None) -> dict[str, Any]:
    captions = flight.captions
    latencies = sorted(c.latency_ms for c in captions if c.latency_ms is not None)
    scores, tallies = score_flight(flight, truths) if truths else (None, None)
    return {
        "name": Path(flight.name).name,
        "models": sorted({caption.model for caption in captions if caption.model}),
        "count": len(captions),
        "statuses": Counter(caption.status for caption in captions).most_common(),
        "subjects": Counter(claim.subject for c in captions for claim in c.claims).most_common(),
        "latency": latencies
        and {
            "median": statistics.median(latencies),
            "p95": latencies[math.ceil(0.95 * len(latencies)) - 1],
            "most": latencies[-1],
        },
        "scores": scores,
        "tallies": tallies,
    }


def _sizes(flight: Flight, recording: Path | None) -> list[tuple[str, int]]:
    """Return the bytes that each way of telling the flight takes, the largest first."""
    captions = flight.captions
    keyframes = {(Run.of(c), frame.id) for c in captions for frame in (c.before, c.after)}
    briefs = [text for c in captions for text in statustext.worded(c.seq, c.brief or c.text)]
    sizes = {
        "The whole recording": _bytes_on_disk(recording) if recording else 0,
        "Keyframes, as logged": sum(len(flight.log.picture(*key) or b"") for key in keyframes),
        "Records, as JSON": sum(len(caption.to_json()) for caption in captions),
        "Text": sum(len(printable(caption.text).encode()) for caption in captions),
        "Briefs, as MAVLink packets": sum(map(statustext.packet_bytes, briefs)),
    }
    return sorted(((name, size) for name, size in sizes.items() if size), key=lambda s: -s[1])


def _bytes_on_disk(path: Path) -> int:
    files = [file for file in path.rglob("*") if file.is_file()] if path.is_dir() else [path]
    return sum(file.stat().st_size for file in files)


def _track(pairs: list[_Pair]) -> dict[str, Any] | None:
    """Lay the places out north up, in the picture's units."""
    placed = [(n, p.first, place) for n, p in enumerate(pairs, 1) if (place := place_of(p.first))]
    if not placed:
        return None
    latitude, longitude = placed[0][2]
    narrowing = math.cos(math.radians(latitude))
    east = [((lon - longitude + 180) % 360 - 180) * narrowing for _, _, (_, lon) in placed]
    south = [latitude - lat for _, _, (lat, _) in placed]
    per_unit = max(
        20 / METRES_PER_DEGREE / TRACK_SIZE[1],
        *(
            (max(values) - min(values)) / (side - 2 * TRACK_MARGIN)
            for values, side in zip((east, south), TRACK_SIZE, strict=True)
        ),
    )
    xs, ys = (
        [side / 2 + (value - middle) / per_unit for value in values]
        for values, side in zip((east, south), TRACK_SIZE, strict=True)
        for middle in [(max(values) + min(values)) / 2]
    )
    dots = [
        {"number": number, "caption": caption, "x": round(x, 1), "y": round(y, 1)}
        for (number, caption, _), x, y in zip(placed, xs, ys, strict=True)
    ]
    metres_per_unit = per_unit * METRES_PER_DEGREE
    bar_m = 10 ** math.floor(math.log10(200 * metres_per_unit))
    return {
        "size": TRACK_SIZE,
        "dots": dots,
        "legs": [
            (dots[n], dots[n + 1])
            for n, (one, other) in enumerate(pairwise(placed))
            if one[1].run == other[1].run
        ],
        "bar_m": bar_m,
        "bar": round(bar_m / metres_per_unit, 1),
    }
