"""`uav-caption locate`."""

import argparse
import json
import math
from dataclasses import asdict
from pathlib import Path

from uav_change_caption.cli.options import add_settings_arguments, settings_from
from uav_change_caption.geo.locator import Locator
from uav_change_caption.sources.photos import read_photo


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("photo", type=Path)
    parser.add_argument(
        "points", metavar="X,Y", type=_pixel, nargs="+", help="pixels from the upright top left"
    )
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each point")
    add_settings_arguments(parser)


def run(args: argparse.Namespace) -> None:
    settings = settings_from(args)
    frame = read_photo(args.photo)
    height, width = frame.image.shape[:2]
    view = Locator(settings).view(frame)
    for x, y in args.points:
        point = (x / width, y / height)
        is_inside = 0 <= x <= width and 0 <= y <= height
        location = view.locate(point) if is_inside else None
        reason = None
        if location is None:
            outside = f"the point is outside the photo, which is {width}x{height}"
            reason = view.why_not(point) if is_inside else outside
        if args.json:
            nulls = dict.fromkeys(("latitude", "longitude", "error_m"))
            print(json.dumps({**(asdict(location) if location else nulls), "reason": reason}))
        elif location:
            place = f"{location.latitude:.6f}, {location.longitude:.6f}"
            print(f"{x:g},{y:g}: {place}, within {math.ceil(location.error_m)} m")
        else:
            print(f"{x:g},{y:g}: no place: {reason}")


def _pixel(text: str) -> tuple[float, float]:
    try:
        x, y = map(float, text.split(","))
    except ValueError:
        raise argparse.ArgumentTypeError(f"a point is X,Y, as in 640,360, not '{text}'") from None
    return x, y
