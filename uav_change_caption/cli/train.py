"""`uav-caption train`."""

import argparse
from pathlib import Path
from typing import Any

import yaml

from uav_change_caption.cli.options import add_device_argument, add_set_argument, assignments
from uav_change_caption.errors import SettingsError
from uav_change_caption.inference.bundle import user_cache
from uav_change_caption.settings import Settings
from uav_change_caption.training.recipe import PRESETS, load_recipe, merged


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("recipe", help=f"a YAML file, or a preset: {', '.join(PRESETS)}")
    parser.add_argument(
        "--to", metavar="DIR", type=Path, required=True, help="the run; DIR/bundle is its product"
    )
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--scenes", metavar="MANIFEST", help="labelled scenes to train on")
    source.add_argument("--pairs", metavar="TABLE", help="or a table of before, after and caption")
    parser.add_argument(
        "--data", metavar="DIR", type=Path, help="the scenes' pictures, if not beside the manifest"
    )
    add_set_argument(parser, "change the recipe, as in schedule.steps=500")
    add_device_argument(parser)
    add_cache_argument(parser)


def add_cache_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--cache",
        metavar="DIR",
        type=Path,
        default=user_cache() / "training",
        help="where the backbone's graph and features are kept between runs",
    )


def run(args: argparse.Namespace) -> None:
    recipe = load_recipe(args.recipe, _changes(args))

    # After the recipe is checked, because torch is slow to import.
    from uav_change_caption.training.export import export
    from uav_change_caption.training.train import train

    settings = Settings(device=args.device) if args.device else Settings()
    trained = train(recipe, args.to, args.data, args.cache, settings)
    export(trained, args.to / "bundle", args.cache)
    print(f"The bundle is ready. Use it with --model {args.to / 'bundle'}")


def _changes(args: argparse.Namespace) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    if args.scenes or args.pairs:
        changes = {"scenes": args.scenes or "", "pairs": args.pairs or ""}
    for key, text in assignments(args).items():
        try:
            change = yaml.safe_load(text)
        except yaml.YAMLError as error:
            raise SettingsError(f"--set {key}: cannot read the value '{text}'") from error
        for part in reversed(key.split(".")):
            change = {part: change}
        changes = merged(changes, change)
    return changes
