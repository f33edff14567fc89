"""`uav-caption train`."""

import argparse
from pathlib import Path

from uav_change_caption.cli.training_options import (
    add_training_arguments,
    device_settings,
    recipe_changes,
)
from uav_change_caption.errors import SettingsError
from uav_change_caption.training.config.recipe import PRESETS, load_recipe


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("recipe", help=f"a YAML file, or a preset: {', '.join(PRESETS)}")
    parser.add_argument("--to", metavar="DIR", type=Path, help="the run; DIR/bundle is its product")
    parser.add_argument("--init", metavar="RUN", type=Path, help="fine-tune this run's weights")
    add_training_arguments(parser)


def run(args: argparse.Namespace) -> None:
    if not (args.to or args.check):
        raise SettingsError("name the run's folder with --to DIR")
    init = {"init": str(args.init)} if args.init else {}
    recipe, settings = load_recipe(args.recipe, recipe_changes(args) | init), device_settings(args)

    # After the recipe is checked, because torch is slow to import.
    from uav_change_caption.training.check import check
    from uav_change_caption.training.export.bundle import export
    from uav_change_caption.training.prepare import read_source
    from uav_change_caption.training.train import train

    if args.check:
        for line in check(recipe, read_source(recipe, args.data), args.cache, settings):
            print(line)
        print("Ready to train.")
        return
    trained = train(recipe, args.to, args.data, args.cache, settings)
    export(trained, args.to / "bundle", args.cache)
    print(f"The bundle is ready. Use it with --model {args.to / 'bundle'}")
