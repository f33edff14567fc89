"""Measures how true the captions are. docs/accuracy.md gives the method and the figures.

python benchmarks/truth SHARED --held-out BUNDLE

SHARED holds data/ and tools/judge.py. The held-out bundle comes from `export --held-out`.
`--only` runs one part, so that they can run side by side.
"""

import argparse
from pathlib import Path

from in_flight import measure_in_flight
from on_test_flights import measure_test_flights
from on_validation_places import measure_validation_places

from uav_change_caption import Captioner
from uav_change_caption.cli.options import add_settings_arguments, settings_from


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("shared", type=Path)
    parser.add_argument("--held-out", metavar="BUNDLE", help="also measure on validation places")
    parser.add_argument("--scenes", type=Path, default=Path("training/scenes.yaml"))
    parser.add_argument("--data", type=Path, help="the scenes' pictures; default: SHARED/data")
    parser.add_argument("--only", choices=("test", "flight", "validation"))
    add_settings_arguments(parser)
    args = parser.parse_args()
    settings = settings_from(args)

    if args.only in (None, "test"):
        measure_test_flights(Captioner(settings), args.shared)
    if args.only in (None, "flight"):
        measure_in_flight(Captioner(settings, detect=False, repeats=True), args.shared)
    if args.held_out and args.only in (None, "validation"):
        captioner = Captioner(settings, model=args.held_out)
        measure_validation_places(captioner, args.scenes, args.data or args.shared / "data")


main()
