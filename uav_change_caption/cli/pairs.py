"""`uav-caption pairs`: caption each row of a list."""

import argparse
from functools import lru_cache

from uav_change_caption.api import Captioner
from uav_change_caption.cli.options import add_settings_arguments, settings_from
from uav_change_caption.cli.output import add_json_argument, print_caption, progress
from uav_change_caption.cli.pair import add_revisit_argument
from uav_change_caption.sources.pair_lists import read_pair_list
from uav_change_caption.sources.photos import read_photo


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "list",
        metavar="LIST.csv",
        help="columns before,after; relative paths start at the list's folder",
    )
    add_revisit_argument(parser)
    add_json_argument(parser)
    add_settings_arguments(parser)


def run(args: argparse.Namespace) -> None:
    settings = settings_from(args)
    pairs = read_pair_list(args.list)
    captioner = Captioner(settings)
    read = lru_cache(maxsize=2)(read_photo)  # a row often starts where the last one ended
    for before, after in progress(pairs, len(pairs), "pair"):
        print_caption(captioner.pair(read(before), read(after), revisit=args.revisit), args.json)
