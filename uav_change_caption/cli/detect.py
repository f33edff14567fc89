"""`uav-caption detect`: the people, vehicles and boats in each picture."""

import argparse
import json
import logging
from collections import Counter
from dataclasses import asdict
from pathlib import Path

from tqdm import tqdm

from uav_change_caption.caption import Detection
from uav_change_caption.cli.options import add_settings_arguments, settings_from
from uav_change_caption.cli.output import add_json_argument, printable, progress
from uav_change_caption.cli.pair import check_picture_output, save_picture
from uav_change_caption.errors import BundleError, InputError
from uav_change_caption.geo.locator import Locator
from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.detector import Detector
from uav_change_caption.pipeline.places import detect_and_locate
from uav_change_caption.sources.photos import read_photo
from uav_change_caption.vision.drawing import draw_detections

log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("pictures", metavar="PICTURE", nargs="+")
    parser.add_argument("--all", action="store_true", help="add the candidates under the threshold")
    parser.add_argument("--picture", metavar="FILE", type=Path, help="also draw the boxes")
    add_json_argument(parser)
    add_settings_arguments(parser)


def run(args: argparse.Namespace) -> int:
    """An unreadable picture does not stop the others, but makes the exit code 1."""
    settings = settings_from(args)
    if args.picture:
        if len(args.pictures) > 1:
            raise InputError(f"--picture draws one picture, and {len(args.pictures)} were given")
        check_picture_output(args.picture, args.pictures)
    bundle = Bundle.open(settings.model)
    if (detector := Detector.open(bundle, settings)) is None:
        raise BundleError(f"{bundle.folder} has no detector; leave out --model for the shipped one")
    locator, failed = Locator(settings), False
    for path in progress(args.pictures, len(args.pictures), "picture"):
        try:
            frame = read_photo(path)
        except InputError as error:
            log.error("%s", error)
            if args.json:
                tqdm.write(json.dumps({"source": path, "detections": None, "error": str(error)}))
            failed = True
            continue
        found = [d for d in detect_and_locate(detector, locator, frame) if d.reported or args.all]
        record = {"source": path, "detections": [asdict(detection) for detection in found]}
        tqdm.write(json.dumps(record) if args.json else printable(f"{path}  {_summary(found)}"))
        if args.picture:
            save_picture(draw_detections(frame.image, found), args.picture)
    return int(failed)


def _summary(detections: list[Detection]) -> str:
    counts = Counter(d.subject + ("" if d.reported else " (candidate)") for d in detections)
    return ", ".join(f"{count} {name}" for name, count in counts.items()) or "nothing found"
