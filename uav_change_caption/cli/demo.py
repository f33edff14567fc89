"""`uav-caption demo`."""

import argparse
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime, timezone
from itertools import islice

from uav_change_caption.api import Captioner
from uav_change_caption.cli.options import add_settings_arguments, settings_from
from uav_change_caption.cli.output import add_json_argument, print_caption, progress
from uav_change_caption.cli.replay import ReplayRecorder, add_keeping_arguments, print_comparison
from uav_change_caption.pipeline.revisits.earlier import EarlierFlight
from uav_change_caption.sources.synthetic import rendered_flight
from uav_change_caption.vision.frame import Frame

SECONDS, RATE_HZ = 20, 10
EARLIER_FROM_S = 4  # so that the later flight ends over ground that cannot be compared
MAY_DAYS = (3, 10)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--revisit", action="store_true", help="fly back a week later, and say what has changed"
    )
    add_json_argument(parser)
    add_keeping_arguments(parser)
    add_settings_arguments(parser)


def run(args: argparse.Namespace) -> None:
    settings = settings_from(args)
    keeper = ReplayRecorder(args, None, settings.since)
    captioner = Captioner(settings)
    frames = rendered_flight(SECONDS, RATE_HZ, revisit=args.revisit)
    if args.revisit:
        earlier = islice(rendered_flight(SECONDS, RATE_HZ), EARLIER_FROM_S * RATE_HZ, None)
        named = settings.model_copy(update={"since": "rendered a week before"})
        captioner.describer.earlier = EarlierFlight(named, _dated(earlier, MAY_DAYS[0]))
        frames = _dated(frames, MAY_DAYS[1])
    for caption in captioner.frames(progress(frames, SECONDS * RATE_HZ)):
        keeper.keep(caption, captioner.describer.last_pair)
        print_caption(caption, args.json)
    keeper.finish()
    print_comparison(captioner)


def _dated(frames: Iterable[Frame], day: int) -> Iterator[Frame]:
    start = datetime(2026, 5, day, 9, tzinfo=timezone.utc).timestamp()
    for frame in frames:
        yield replace(frame, stamp=start + (frame.stamp or 0), clock="utc")
