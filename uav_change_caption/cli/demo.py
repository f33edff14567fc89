"""`uav-caption demo`."""

import argparse

from uav_change_caption.api import Captioner
from uav_change_caption.cli.options import add_settings_arguments, settings_from
from uav_change_caption.cli.output import add_json_argument, print_caption, progress
from uav_change_caption.sources.synthetic import rendered_flight

SECONDS, RATE_HZ = 20, 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json_argument(parser)
    add_settings_arguments(parser)


def run(args: argparse.Namespace) -> None:
    captioner = Captioner(settings_from(args))
    for caption in captioner.frames(progress(rendered_flight(SECONDS, RATE_HZ), SECONDS * RATE_HZ)):
        print_caption(caption, args.json)
