"""`uav-caption train`."""

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from uav_change_caption.cli.training_options import (
    add_training_arguments,
    device_settings,
    recipe_changes,
)
from uav_change_caption.errors import SettingsError
from uav_change_caption.training.config.detector import (
    DETECTOR_PRESET,
    DetectorRecipe,
    is_bundle,
    load_detector_recipe,
)
from uav_change_caption.training.config.paths import SHIPPED
from uav_change_caption.training.config.recipe import PRESETS, Recipe, load_recipe
from uav_change_caption.training.config.tuning import load_tuning_recipe


def add_arguments(parser: argparse.ArgumentParser) -> None:
    presets = ", ".join([*PRESETS, DETECTOR_PRESET])
    parser.add_argument("recipe", nargs="?", help=f"a YAML file, or a preset: {presets}")
    parser.add_argument("--to", metavar="DIR", type=Path, help="the run; DIR/bundle is its product")
    parser.add_argument(
        "--init",
        metavar="RUN",
        help=f"a run to fine-tune; or, with no recipe, a bundle's folder or `{SHIPPED}`: "
        "--scenes adds subjects to it, and --pairs fine-tunes its descriptions",
    )
    add_training_arguments(parser)


def run(args: argparse.Namespace) -> None:
    if not (args.recipe or (args.init and is_bundle(args.init))):
        raise SettingsError(
            f"name a recipe or a preset; or a bundle, with --init {SHIPPED} or --init BUNDLE"
        )
    if not (args.to or args.check):
        raise SettingsError("name the run's folder with --to DIR")
    changes: dict[str, Any] = recipe_changes(args) | ({"init": args.init} if args.init else {})
    if args.pairs and args.init and is_bundle(args.init):
        if args.recipe:
            raise SettingsError("a bundle is fine-tuned by its own recipe; name none")
        _train(load_tuning_recipe(changes), args)
    elif recipe := load_detector_recipe(args.recipe, changes):
        _extend(recipe, args)
    else:
        _train(load_recipe(args.recipe, changes), args)
    if not args.check:
        print(f"The bundle is ready. Use it with --model {args.to / 'bundle'}")


# These import only once the recipe is checked, because torch is slow to import.
def _extend(recipe: DetectorRecipe, args: argparse.Namespace) -> None:
    from uav_change_caption.training.extend import check_extension, extend

    if args.check:
        _print_check(check_extension(recipe, args.data))
    else:
        extend(recipe, args.to, args.data, args.cache, device_settings(args))


def _train(recipe: Recipe, args: argparse.Namespace) -> None:
    from uav_change_caption.training.check import check
    from uav_change_caption.training.export.bundle import export
    from uav_change_caption.training.export.describer import scenery_bundle
    from uav_change_caption.training.prepare import read_source
    from uav_change_caption.training.train import train

    settings = device_settings(args)
    if recipe.trains_describer:
        scenery_bundle(recipe)  # it would otherwise refuse only after the training
    if args.check:
        _print_check(check(recipe, read_source(recipe, args.data), args.cache, settings))
    else:
        trained = train(recipe, args.to, args.data, args.cache, settings)
        export(trained, args.to / "bundle", args.cache)


def _print_check(lines: Iterable[str]) -> None:
    for line in lines:
        print(line)
    print("Ready to train.")
