"""A flight in figures: its counts, its latency, and the bytes that it takes."""

import math
import statistics
from collections import Counter
from pathlib import Path
from typing import Any

from uav_change_caption.downlink.mavlink import statustext
from uav_change_caption.reports.corrections import Truth
from uav_change_caption.reports.flight import Flight, PairName, printable
from uav_change_caption.reports.scoring import score_flight
from uav_change_caption.store.records import Run


def summarise(flight: Flight, truths: dict[PairName, Truth] | None) -> dict[str, Any]:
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


def count_bytes(flight: Flight, recording: Path | None) -> list[tuple[str, int]]:
    """Return the bytes that each way of telling the flight takes, the largest first."""
    captions = flight.captions
    keyframes = {(Run.of_keyframe(c, k), k.id) for c in captions for k in (c.before, c.after)}
    briefs = [text for c in captions for text in statustext.split(c.seq, c.brief or c.text)]
    lines = [statustext.format_finding(finding) for c in captions for finding in c.findings]
    sizes = {
        "The whole recording": _bytes_on_disk(recording) if recording else 0,
        "Keyframes, as logged": sum(len(flight.log.picture(*key) or b"") for key in keyframes),
        "Records, as JSON": sum(len(caption.to_json()) for caption in captions),
        "Text": sum(len(printable(caption.text).encode()) for caption in captions),
        "Briefs, as MAVLink packets": sum(map(statustext.packet_bytes, briefs)),
        "Findings, as MAVLink packets": sum(map(statustext.packet_bytes, lines)),
    }
    return sorted(((name, size) for name, size in sizes.items() if size), key=lambda s: -s[1])


def _bytes_on_disk(path: Path) -> int:
    files = [file for file in path.rglob("*") if file.is_file()] if path.is_dir() else [path]
    return sum(file.stat().st_size for file in files)
