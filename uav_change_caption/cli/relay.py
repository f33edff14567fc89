"""Send captions to the ground: briefs over MAVLink, whole records over a WebSocket, or both."""

import argparse
import sys

from uav_change_caption.cli.options import CAPTIONS_HELP, add_flags, flags_as, stopped_by_sigterm
from uav_change_caption.downlink.relay import Relay, RelaySettings, relay_feed
from uav_change_caption.store.reader import Feed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--from", dest="source", required=True, metavar="FILE", help=CAPTIONS_HELP)
    parser.add_argument(
        "--follow", action="store_true", help="go on sending as the file grows, in place of exiting"
    )
    add_flags(parser, RelaySettings)


def run(args: argparse.Namespace) -> None:
    settings = flags_as(RelaySettings, args)
    feed = Feed(args.source, args.follow)
    relay = Relay(settings, feed.log, feed.health, feed.is_live)
    try:
        relay_feed(feed, relay, stopped_by_sigterm())
    except KeyboardInterrupt:
        _print_counts(relay)
        raise
    _print_counts(relay)


def _print_counts(relay: Relay) -> None:
    counts = (f"{name.replace('_', ' ')} {count}" for name, count in relay.counts().items())
    print(", ".join(counts), file=sys.stderr)
