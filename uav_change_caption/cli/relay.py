"""Send captions to the ground: briefs over MAVLink, whole records over a WebSocket, or both."""

import argparse
import sys
from collections.abc import Callable

from uav_change_caption.cli.options import CAPTIONS_HELP, add_flags, flags_as, stopped_by_sigterm
from uav_change_caption.downlink.relay import Relay, RelaySettings, relay_feed
from uav_change_caption.errors import BundleError
from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.subjects import sayable_subjects
from uav_change_caption.store.reader import Feed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--from", dest="source", required=True, metavar="FILE", help=CAPTIONS_HELP)
    parser.add_argument(
        "--follow", action="store_true", help="go on sending as the file grows, in place of exiting"
    )
    parser.add_argument(
        "--model",
        default="",
        metavar="BUNDLE",
        help="the captioner's bundle, if not the shipped one, to check the watch list against",
    )
    add_flags(parser, RelaySettings)


def run(args: argparse.Namespace) -> None:
    settings = flags_as(RelaySettings, args)
    feed = Feed(args.source, args.follow)
    relay = Relay(settings, feed.log, feed.health, feed.is_live)
    try:
        relay_feed(feed, relay, stopped_by_sigterm(), _subjects_by_model(args.model))
    except KeyboardInterrupt:
        _print_counts(relay)
        raise
    _print_counts(relay)


def _subjects_by_model(folder: str) -> Callable[[str | None], list[str]]:
    """Return a function from a caption's `model` to its subjects, which are known of one bundle."""
    try:
        bundle = Bundle.open(folder)
    except BundleError:
        if folder:
            raise
        return lambda _: []  # captions must go out even if the shipped bundle is damaged
    subjects = sayable_subjects(bundle.manifest)
    return lambda model: subjects if model == bundle.name else []


def _print_counts(relay: Relay) -> None:
    counts = (f"{name.replace('_', ' ')} {count}" for name, count in relay.counts().items())
    print(", ".join(counts), file=sys.stderr)
