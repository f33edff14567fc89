"""Measures the detector. docs/detector.md gives the method and the figures.

python benchmarks/detection SHARED [--only PART...]

SHARED holds data/ and tools/judge_boxes.py.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cv2
import numpy as np

from uav_change_caption import Settings
from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.detector import Detector
from uav_change_caption.sources.photos import read_photo

COMMAND = [sys.executable, "-m", "uav_change_caption.cli"]
COLOUR_SETS = ["manipal-people", "visdrone-sample"]
SHEEP = Path(__file__).parents[2] / "training" / "sheep.yaml"
CROP_PX, CROPS_A_ROW = 96, 10


def judge(args, sets, command):
    folders = [args.shared / "data" / "things" / name / "test" for name in sets]
    script = args.shared / "tools" / "judge_boxes.py"
    subprocess.run([sys.executable, script, *folders, "--", *command], check=True)


def detect_command(model):
    return [*COMMAND, "detect", "--json", "--all", *(["--model", model] if model else [])]


def boxes(args):
    judge(args, COLOUR_SETS, detect_command(args.model))
    judge(args, ["hit-uav-thermal"], detect_command(args.model))


def detr(args):
    judge(args, COLOUR_SETS, [sys.executable, Path(__file__).with_name("detr.py")])


def flights(args):
    """Count the people reported on survey photos, and cut each out to be looked at."""
    detector, crops = Detector.open(Bundle.open(args.model), Settings()), []
    photos = sorted(args.shared.glob("data/flights/test/*/*"))
    for path in photos:
        image = read_photo(path).image
        for found in detector.detect(image):
            if found.reported and found.subject == "person":
                centre = np.reshape(found.box, (2, 2)).mean(0) * image.shape[1::-1]
                crops.append(cv2.getRectSubPix(image, (CROP_PX, CROP_PX), centre.tolist()))
    print(f"{len(crops)} people in {len(photos)} photos: {len(crops) / len(photos):.2f} a photo")
    if args.crops and crops:
        crops += [np.zeros_like(crops[0])] * (-len(crops) % CROPS_A_ROW)
        rows = np.reshape(crops, (-1, CROPS_A_ROW, *crops[0].shape))
        cv2.imwrite(args.crops, np.vstack([np.hstack(row) for row in rows])[..., ::-1])


def sheep(args):
    with tempfile.TemporaryDirectory() as run:
        started = time.monotonic()
        train = ["train", "--init", args.model or "shipped", "--scenes", SHEEP, "--to", run]
        subprocess.run([*COMMAND, *train, "--data", args.shared / "data"], check=True)
        print(f"Trained in {(time.monotonic() - started) / 60:.1f} minutes")
        judge(args, ["aerial-sheep"], detect_command(f"{run}/bundle"))


def main():
    parts = {part.__name__: part for part in (boxes, flights, sheep, detr)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("shared", type=Path)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--model", default="", help="a bundle; by default the one that we ship")
    parser.add_argument("--crops", metavar="FILE", help="a picture of the people on the flights")
    args = parser.parse_args()
    for name in args.only:
        print(f"== {name}", flush=True)
        parts[name](args)


main()
