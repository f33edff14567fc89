"""`uav-caption export`."""

import argparse
from pathlib import Path

from uav_change_caption.cli.training_options import add_cache_argument


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="RUN", type=Path, help="what `train --to` named")
    parser.add_argument("--to", metavar="BUNDLE", type=Path, required=True)
    parser.add_argument(
        "--held-out",
        action="store_true",
        help="leave out all that has seen the validation places, to measure on those",
    )
    add_cache_argument(parser)


def run(args: argparse.Namespace) -> None:
    from uav_change_caption.training.export.bundle import export
    from uav_change_caption.training.run import Run

    export(Run.open(args.folder), args.to, args.cache, args.held_out)
    print(f"The bundle is ready. Use it with --model {args.to}")
