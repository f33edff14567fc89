"""The size of a long search's HTML report, without keyframes. Exits with 1 if it is over 10 MB.

    python benchmarks/report_size.py [--captions 10000] [--findings 1000] [--keep FILE]

Each caption has a position, a footprint and four claims; each crop is as large as a log allows.
"""

import argparse
import sys
import tempfile
from pathlib import Path

import numpy as np

from uav_change_caption.caption import Caption, Claim, Finding, KeyframeInfo, Location, Position
from uav_change_caption.reports.flight import Flight
from uav_change_caption.reports.html import write_report
from uav_change_caption.store.database import CaptionLog, FindingKey
from uav_change_caption.store.pictures import CROP_BYTES, cut_crop

LIMIT_MB = 10
STRIP_CAPTIONS, STEP_DEG = 100, 4.321e-4
THINGS = ("person", "vehicle", "boat")
TEXT = (
    "The view moved up, 40 m north-east. Buildings and a road came into view at the top left. "
    "Trees and a field went out of view."
)


def make_caption(seq: int, finding_id: int | None) -> Caption:
    strip, along = divmod(seq, STRIP_CAPTIONS)
    along = STRIP_CAPTIONS - along if strip % 2 else along
    north, east = -33.81234567 + strip * STEP_DEG, 151.21234567 + along * STEP_DEG
    corners = ((1, -1), (1, 1), (-1, 1), (-1, -1))
    findings = ()
    if finding_id is not None:
        place = Location(round(north + STEP_DEG / 3, 7), round(east, 7), 6.5)
        thing = {"id": finding_id, "subject": THINGS[finding_id % 3], "location": place}
        findings = (Finding(**thing, event="enters", colour="red"),)
    return Caption(
        aircraft="uav1",
        camera="down",
        run="9f2c41d7",
        seq=seq,
        trigger="viewpoint",
        status="ok",
        clock="utc",
        before=KeyframeInfo(seq, 1.8e9 + seq, f"#{30 * seq}"),
        after=KeyframeInfo(seq + 1, 1.8e9 + seq + 1, f"#{30 * seq + 30}"),
        text=TEXT,
        brief="up: +building +road -trees -field",
        claims=tuple(Claim(name, "enters") for name in ("building", "road", "trees", "field")),
        position=Position(north, east, 120, "sea", 90),
        latency_ms=250,
        findings=findings,
        footprint=tuple((north + n * STEP_DEG, east + e * STEP_DEG) for n, e in corners),
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--captions", type=int, default=10_000)
    parser.add_argument("--findings", type=int, default=1000)
    parser.add_argument("--keep", type=Path, metavar="FILE", help="write the report here")
    args = parser.parse_args()

    ids = {n * args.captions // args.findings: n + 1 for n in range(args.findings)}
    captions = [make_caption(index + 1, ids.get(index)) for index in range(args.captions)]
    noise = np.random.default_rng(0).integers(0, 256, (128, 128, 3), np.uint8)
    crop = cut_crop(noise, (0, 0, 1, 1)).ljust(CROP_BYTES, b"\0")
    log = CaptionLog()
    log.add(captions)
    log.add_crops({FindingKey.of(c, finding): crop for c in captions for finding in c.findings})
    with tempfile.TemporaryDirectory() as folder:
        path = args.keep or Path(folder, "report.html")
        write_report(path, [Flight.of("search", log)])
        size_mb = path.stat().st_size / 1e6
    print(f"{args.captions:,} captions and {args.findings:,} findings: {size_mb:.2f} MB")
    return int(size_mb > LIMIT_MB)


if __name__ == "__main__":
    sys.exit(main())
