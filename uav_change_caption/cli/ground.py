"""Receive captions from relays, MAVLink or a file, keep them, and serve the live page."""

import argparse
import hashlib
import sys
import time
from pathlib import Path

from uav_change_caption.cli.options import CAPTIONS_HELP, add_flags, flags_as, stopped_by_sigterm
from uav_change_caption.ground.app import POLL_S, Ground, GroundSettings
from uav_change_caption.store.database import default_log
from uav_change_caption.store.reader import STANDARD_INPUT, Feed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--from", dest="source", metavar="FILE", help=f"{CAPTIONS_HELP}; followed as it grows"
    )
    add_flags(parser, GroundSettings)


def run(args: argparse.Namespace) -> None:
    if args.log is None and args.source not in (None, STANDARD_INPUT):
        # A log of its own keeps one file's flight apart from every other's.
        name = hashlib.sha256(bytes(Path(args.source).resolve())).hexdigest()[:12]
        args.log = default_log(f"ground-{name}")
    settings = flags_as(GroundSettings, args)
    ground = Ground(settings, Feed(args.source, follow=True) if args.source else None)
    stopped = stopped_by_sigterm()
    ground.start()
    try:
        kept = f"\nCaptions are kept in {settings.log}" if settings.log else ""
        print(f"The page is at {ground.url}{kept}", file=sys.stderr, flush=True)
        while not stopped.is_set():
            time.sleep(POLL_S)
    finally:
        ground.stop()
