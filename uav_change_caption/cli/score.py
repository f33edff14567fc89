"""Score captions against a corrected CSV, or COCO-style predictions against their references."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from uav_change_caption.cli.report import add_run_argument
from uav_change_caption.evaluation.metrics import PAPER_METRIC_NAMES
from uav_change_caption.evaluation.scoring import (
    SCORE_NAMES,
    Tally,
    score_coco,
    worded,
)
from uav_change_caption.reports.corrections import read_corrections
from uav_change_caption.reports.flight import Flight
from uav_change_caption.reports.scoring import score_flight
from uav_change_caption.store.reader import open_captions
from uav_change_caption.textfiles import read_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "predictions", help="a caption log, JSON lines or a bag; or COCO-style results"
    )
    parser.add_argument(
        "references", type=Path, help="a corrected CSV from `report`; or COCO-style annotations"
    )
    add_run_argument(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> None:
    tallies: dict[str, Tally] = {}
    if _is_json(args.references):
        scores = score_coco(args.predictions, args.references)
    else:
        flight = Flight.of(args.predictions, open_captions(args.predictions), args.run_name)
        scores, tallies = score_flight(flight, read_corrections(args.references, [flight]))

    if args.json:
        subjects = {"subjects": {name: asdict(tally) for name, tally in tallies.items()}}
        print(json.dumps(scores | subjects if "claim_recall" in scores else scores))
        return
    for key, score in scores.items():
        print(f"{(SCORE_NAMES | PAPER_METRIC_NAMES)[key]:16}{worded(score):>8}")
    if tallies:
        print(f"\n{'Claims':16}{'right':>8}{'false':>8}{'missed':>8}")
    for subject, tally in tallies.items():
        print(f"{subject:16}{tally.right:8}{tally.false:8}{tally.missed:8}")


def _is_json(path: Path) -> bool:
    return path.suffix.lower() == ".json" or read_text(path).lstrip().startswith(("{", "["))
