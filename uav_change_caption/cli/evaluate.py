"""`uav-caption evaluate`."""

import argparse
from dataclasses import replace
from pathlib import Path

from uav_change_caption.cli.training_options import (
    add_data_arguments,
    data_changes,
    device_settings,
    positive,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="RUN", type=Path, help="what `train --to` named")
    parser.add_argument(
        "--split", choices=("train", "val", "test"), help="by default test, or val if there is none"
    )
    parser.add_argument("--beam", metavar="N", type=positive, default=1, help="1 is greedy search")
    parser.add_argument(
        "--pictures", metavar="N", type=positive, default=0, help="draw masks and attention"
    )
    parser.add_argument(
        "--to", metavar="DIR", type=Path, help="for the files; by default RUN/SPLIT"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_data_arguments(parser)


def run(args: argparse.Namespace) -> None:
    from uav_change_caption.training.experiments.evaluate import evaluate
    from uav_change_caption.training.experiments.splits import open_split
    from uav_change_caption.training.prepare import read_source
    from uav_change_caption.training.run import Run

    trained, changes, settings = Run.open(args.folder), data_changes(args), device_settings(args)
    if args.pairs and args.pairs.suffix.lower() in (".csv", ".jsonl"):
        changes["benchmark"] = ""  # the user's own pairs, whatever the run was trained on
    trained = replace(trained, recipe=trained.recipe.model_copy(update=changes))
    source = read_source(trained.recipe, args.data)
    split = open_split(trained, source, args.split or "", args.cache, settings)
    folder = args.to or args.folder / (split.name + f"-beam{args.beam}" * (args.beam > 1))
    evaluation = evaluate(trained, split, folder, settings.device, args.beam, args.pictures)
    if args.json:
        print(evaluation.model_dump_json())
    else:
        print(f"{evaluation.to_markdown()}\n\nThe captions and the scores are in {folder}")
