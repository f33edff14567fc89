"""`uav-caption ablate`."""

import argparse
from pathlib import Path

from uav_change_caption.cli.training_options import (
    add_training_arguments,
    device_settings,
    positive,
    recipe_changes,
)
from uav_change_caption.errors import CaptionError
from uav_change_caption.training.experiments.table import read_ablation


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("tables", metavar="TABLE", type=Path, nargs="+", help="a YAML file of rows")
    parser.add_argument(
        "--to", metavar="DIR", type=Path, required=True, help="for the tables and their runs"
    )
    parser.add_argument("--recipe", metavar="FILE", help="run on this, not on the table's recipes")
    parser.add_argument("--seeds", metavar="N", type=positive, help="for each row")
    add_training_arguments(parser)


def run(args: argparse.Namespace) -> None:
    changes, settings = recipe_changes(args), device_settings(args)
    tables = [read_ablation(path, changes, args.recipe, args.seeds) for path in args.tables]

    from uav_change_caption.training.data.pairs import format_faults
    from uav_change_caption.training.experiments.ablation import Ablation

    ablation = Ablation(tables, args.to, args.data)
    if args.check:
        for line in ablation.check(args.cache, settings):
            print(line)
        return
    faults = ablation.run(args.cache, settings)
    print(*map(ablation.to_markdown, tables), f"The tables are in {args.to}", sep="\n")
    if faults:
        raise CaptionError(
            f"these runs failed; the same command tries again:\n  {format_faults(faults)}"
        )
