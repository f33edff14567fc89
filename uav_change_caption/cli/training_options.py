"""The flags that the commands for training share."""

import argparse
from pathlib import Path
from typing import Any, get_args

from uav_change_caption.cli.options import add_device_argument, add_set_argument, assignments
from uav_change_caption.inference.bundle import user_cache
from uav_change_caption.settings import Settings
from uav_change_caption.textfiles import parse_yaml
from uav_change_caption.training.config.recipe import ScheduleRecipe
from uav_change_caption.training.experiments.table import nest_keys

_SCALE = ("devices", "machines", "precision")  # flags for these keys of the recipe's schedule


def add_data_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("data", "by default, what the recipe names")
    source = group.add_mutually_exclusive_group()
    source.add_argument("--scenes", metavar="MANIFEST", type=Path, help="labelled scenes")
    source.add_argument(
        "--pairs",
        metavar="PATH",
        type=Path,
        help="or a CSV or JSONL file of before, after and caption; or the benchmark's folder",
    )
    group.add_argument("--data", metavar="DIR", type=Path, help="the pictures, if elsewhere")
    add_cache_argument(group)
    add_device_argument(parser)


def add_cache_argument(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument(
        "--cache",
        metavar="DIR",
        type=Path,
        default=user_cache() / "training",
        help="where the backbone's graph and features are kept between runs",
    )


def add_training_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--check", action="store_true", help="read all the data, name what is wrong, and stop"
    )
    add_set_argument(parser, "change the recipe, as in schedule.steps=500")
    add_data_arguments(parser)
    scale = parser.add_argument_group("scale")
    scale.add_argument("--devices", metavar="N", type=positive, help="GPUs on each machine")
    scale.add_argument("--machines", metavar="N", type=positive, help="run the command on each")
    scale.add_argument(
        "--precision",
        choices=get_args(ScheduleRecipe.model_fields["precision"].annotation),
        help="bf16 and fp16 are mixed with fp32",
    )


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number above 0, not '{text}'")
    return int(text)


def data_changes(args: argparse.Namespace) -> dict[str, Any]:
    """The paths are absolute, so that the run can be evaluated from any folder."""
    given = {key: getattr(args, key) for key in ("scenes", "pairs")}
    if not any(given.values()):
        return {}
    return {key: str(path.resolve()) if path else "" for key, path in given.items()}


def recipe_changes(args: argparse.Namespace) -> dict[str, Any]:
    """Flags override --set."""
    changes = {key: parse_yaml(text, f"--set {key}") for key, text in assignments(args).items()}
    changes |= {f"schedule.{key}": getattr(args, key) for key in _SCALE if getattr(args, key)}
    return nest_keys(changes | data_changes(args))


def device_settings(args: argparse.Namespace) -> Settings:
    return Settings(device=args.device) if args.device else Settings()
