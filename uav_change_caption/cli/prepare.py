"""`uav-caption prepare`."""

import argparse
from pathlib import Path

from uav_change_caption.cli.options import add_settings_arguments, settings_from
from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.runtime import Runtime


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--to", metavar="DIR", type=Path, help="make a bundle that needs no network"
    )
    add_settings_arguments(parser)


def run(args: argparse.Namespace) -> None:
    settings = settings_from(args)
    bundle = Bundle.open(settings.model)
    if args.to:
        bundle = bundle.copy_with_backbone(args.to, settings.backbone)
    runtime = Runtime(bundle, settings, preparing=True)
    if runtime.manifest.revisit and runtime.manifest.fast and not settings.fast:
        Runtime(bundle, settings.model_copy(update={"fast": True}), preparing=True)  # for `since`
    print(f"{runtime.name} is ready, and runs here on {runtime.provider} in {runtime.precision}.")
    if args.to:
        print(f"Use it with --model {args.to}, or the node's parameter model:={args.to.resolve()}")
