"""Turn a flight's captions into an HTML report, a CSV to correct, map files or a bag."""

import argparse
import sys
from pathlib import Path

from uav_change_caption.cli.options import CAPTIONS_HELP
from uav_change_caption.cli.output import (
    BAG,
    CSV,
    GEOJSON,
    HTML,
    KML,
    Kind,
    check_outputs,
    sigterm_as_interrupt,
)
from uav_change_caption.errors import InputError
from uav_change_caption.files import replacing
from uav_change_caption.reports.corrections import read_corrections, write_csv
from uav_change_caption.reports.findings import write_findings_csv
from uav_change_caption.reports.flight import LAST_RUN, Flight
from uav_change_caption.reports.geojson import write_geojson
from uav_change_caption.reports.html import write_report
from uav_change_caption.reports.kml import write_kml
from uav_change_caption.store.reader import open_captions


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("captions", help=CAPTIONS_HELP)
    add_run_argument(parser)
    to = parser.add_argument_group("what to write (one or more)")
    to.add_argument("--html", type=Path, metavar="FILE", help="a self-contained report")
    to.add_argument("--csv", type=Path, metavar="FILE", help="to correct, score and train on")
    to.add_argument("--findings-csv", type=Path, metavar="FILE", help="a row for each finding")
    for flag in ("--geojson", "--kml"):
        to.add_argument(flag, type=Path, metavar="FILE", help="findings, track and ground covered")
    to.add_argument("--bag", type=Path, metavar="DIR", help="a ROS 2 bag of caption messages")
    html = parser.add_argument_group("for the HTML report")
    html.add_argument(
        "--compare", metavar="CAPTIONS", help="another bundle's captions of the same recording"
    )
    html.add_argument("--corrections", type=Path, metavar="FILE", help="a CSV to score against")
    html.add_argument("--recording", type=Path, metavar="PATH", help="to show its size in bytes")


def add_run_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--run", dest="run_name", metavar="RUN", help=f"only this run of the log, or '{LAST_RUN}'"
    )


@sigterm_as_interrupt()
def run(args: argparse.Namespace) -> None:
    _check(args)
    flights = [Flight.of(args.captions, open_captions(args.captions), args.run_name)]
    if args.compare:  # a run's name is in one log only, but each has a last run
        other_run = LAST_RUN if args.run_name else None
        flights.append(Flight.of(args.compare, open_captions(args.compare), other_run))
    if args.html:
        truths = read_corrections(args.corrections, flights) if args.corrections else None
        write_report(args.html, flights, truths, args.recording)
    if args.csv:
        write_csv(flights[0], args.csv)
    if args.geojson:
        write_geojson(flights[0], args.geojson)
    if args.kml:
        write_kml(flights[0], args.kml)
    if args.findings_csv:
        write_findings_csv(flights[0], args.findings_csv)
    if args.bag:
        from uav_change_caption.store.rosbag import write_bag

        with replacing(args.bag, durable=False) as partial:
            write_bag(flights[0].entries, partial)
    written = ", ".join(str(path) for path, _ in _outputs(args))
    counts = f"{len(flights[0].captions)} captions and {len(flights[0].things)} findings"
    print(f"wrote {counts} to {written}", file=sys.stderr)


def _outputs(args: argparse.Namespace) -> list[tuple[Path, Kind]]:
    kinds = {
        "html": HTML,
        "csv": CSV,
        "findings_csv": CSV,
        "geojson": GEOJSON,
        "kml": KML,
        "bag": BAG,
    }
    return [(path, kind) for flag, kind in kinds.items() if (path := getattr(args, flag))]


def _check(args: argparse.Namespace) -> None:
    """Find every fault before anything is written."""
    if not _outputs(args):
        raise InputError(
            "nothing to write: give --html, --csv, --findings-csv, --geojson, --kml or --bag"
        )
    if not args.html and (args.compare or args.corrections or args.recording):
        raise InputError("--compare, --corrections and --recording go with --html")
    if args.recording and not args.recording.exists():
        raise InputError(f"{args.recording}: no such file or folder")
    check_outputs(_outputs(args), [args.captions, args.compare, args.corrections, args.recording])
