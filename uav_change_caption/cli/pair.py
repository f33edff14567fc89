"""`uav-caption pair`."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from uav_change_caption.api import Captioner
from uav_change_caption.cli.options import add_settings_arguments, settings_from
from uav_change_caption.cli.output import PICTURE, add_json_argument, check_outputs, print_caption
from uav_change_caption.errors import InputError
from uav_change_caption.files import replacing
from uav_change_caption.sources.photos import read_photo
from uav_change_caption.vision.drawing import draw_caption


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("before", type=Path)
    parser.add_argument("after", type=Path)
    parser.add_argument(
        "--picture", metavar="FILE", type=Path, help="also draw the frames and each claim's boxes"
    )
    add_revisit_argument(parser)
    add_json_argument(parser)
    add_settings_arguments(parser)


def add_revisit_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--revisit",
        action="store_true",
        help="the pictures are from different visits: say what came and went on the ground in both",
    )


def run(args: argparse.Namespace) -> None:
    settings = settings_from(args)
    before, after = read_photo(args.before), read_photo(args.after)
    if args.picture:
        check_picture_output(args.picture, [args.before, args.after])

    captioner = Captioner(settings)
    caption = captioner.pair(before, after, revisit=args.revisit)
    print_caption(caption, args.json)
    if args.picture and (pair := captioner.describer.last_pair):
        save_picture(draw_caption(caption, before.image, after.image, pair.warp), args.picture)


def check_picture_output(path: Path, inputs: Sequence[str | Path]) -> None:
    if path.suffix.lower() not in (".png", ".jpg", ".jpeg", ".webp"):
        raise InputError(f"{path}: --picture takes a .png, .jpg or .webp file")
    if path.exists() and any(Path(each).exists() and path.samefile(each) for each in inputs):
        raise InputError(f"{path}: --picture would overwrite a picture that it draws")
    check_outputs([(path, PICTURE)], [])


def save_picture(image: np.ndarray, path: Path) -> None:
    with replacing(path) as partial:
        Image.fromarray(image).save(partial)
