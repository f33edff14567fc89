"""Measures speed and memory, beside the peers. docs/speed.md gives the method and the figures.

python benchmarks/speed [--rows caption detector node replay] [--scale 0.5] [--vlm]

Run it on an idle machine with two cores, or under `taskset -c 0,1`. It prints a Markdown table.
"""

import argparse
import subprocess
import sys
from importlib import import_module

from uav_change_caption.cli.options import add_settings_arguments, settings_from

# Each is a module beside this one, whose `rows` yields a measure and its result.
# Each has a process of its own, free of the others' threads, allocator settings and failures.
GROUPS = ("caption", "detector", "node", "replay")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rows", nargs="+", choices=GROUPS, default=GROUPS)
    parser.add_argument("--scale", type=float, default=1.0, help="under 1 for a shorter trial")
    parser.add_argument("--vlm", action="store_true", help="time SmolVLM too, for a minute more")
    parser.add_argument("--here", choices=GROUPS, help=argparse.SUPPRESS)
    add_settings_arguments(parser)
    args = parser.parse_args()
    settings = settings_from(args)

    if args.here:
        for measure, result in import_module(f"{args.here}_rows").rows(settings, args):
            print(f"| {measure} | {result} |", flush=True)
        return
    print("| Measure | Result |\n|---|---|", flush=True)
    command = [sys.executable, *sys.argv, "--here"]
    if failed := [group for group in args.rows if subprocess.call([*command, group])]:
        sys.exit(f"These rows failed: {' '.join(failed)}")


main()
