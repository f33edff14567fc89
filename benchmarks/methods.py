"""Scores the runs of `uav-caption ablate` on the test flights, with ../shared's judge of words.

    python benchmarks/methods.py runs/aerial

Each model's own description is scored: no evidence checks it, and the grammar adds nothing.
"""

import argparse
import json
import runpy
import sys
from collections import defaultdict
from functools import cache
from pathlib import Path

import numpy as np

from uav_change_caption.evaluation.tables import markdown, percent
from uav_change_caption.inference.alignment import FrameFeatures
from uav_change_caption.inference.describer import embed
from uav_change_caption.inference.onnx.session import CPU, Session, SessionConfig
from uav_change_caption.inference.runtime import Runtime
from uav_change_caption.inference.tokens import describer_tokens, token_masks
from uav_change_caption.settings import Settings
from uav_change_caption.training.captioner.generate import captions
from uav_change_caption.training.config.tuning import open_bundle
from uav_change_caption.training.data.examples import Example, ImageFeatures
from uav_change_caption.training.run import EMBEDDING_FILE, Run
from uav_change_caption.vision.homography import Homography
from uav_change_caption.vision.matching import Thumbnail, match
from uav_change_caption.vision.ros_image import read_picture

SHARED = Path(__file__).resolve().parents[2] / "shared"
FLIGHTS = SHARED / "data/flights/test"

Seen = tuple[FrameFeatures, FrameFeatures, Homography | None]


def encode_pairs(pairs: list[dict], bundle: str) -> list[Seen]:
    runtime = Runtime(open_bundle(bundle), Settings(device=CPU, describer="none"))

    @cache
    def encode(name: str) -> tuple[FrameFeatures, Thumbnail]:
        image = read_picture(FLIGHTS / name)
        return runtime.encode(image), Thumbnail(image)

    sides = ((encode(pair["before"]), encode(pair["after"])) for pair in pairs)
    return [(before, after, match(old, new)) for (before, old), (after, new) in sides]


def describe(run: Run, pairs: list[Seen]) -> list[str]:
    """As a describer does in flight, but in PyTorch, which spares exporting each run."""
    embedding = Session(run.folder / EMBEDDING_FILE, SessionConfig(CPU, 1, 0))
    grid, masking = run.facts.perception.tokens, run.facts.perception.masks
    examples = []
    for before, after, warp in pairs:
        frames = before if warp else after, after
        embedded = (embed(embedding, f.patches, np.asarray(f.pixels)) for f in frames)
        tokens = [describer_tokens(each, grid) for each in embedded]
        first, second = map(ImageFeatures, tokens, token_masks(tokens, warp, grid, masking))
        examples.append(Example("", first, second, ()))
    return captions(run.model(), examples, run.vocabulary)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="what `ablate --to` named")
    parser.add_argument("--bundle", default="shipped", help="one with the runs' encoder")
    args = parser.parse_args()
    sys.path.append(str(SHARED / "tools"))
    judge = runpy.run_path(str(SHARED / "tools/judge_words.py"))["score"]
    pairs = json.loads((FLIGHTS / "pairs.json").read_text())
    references = [pair["references"] for pair in pairs]
    flights = [Path(pair["before"]).parent.name for pair in pairs]
    seen = encode_pairs(pairs, args.bundle)

    tables = (json.loads(file.read_text()) for file in sorted(args.folder.glob("*.json")))
    results = {result["run"]: result for table in tables for result in table}
    said = defaultdict(list)
    for name, result in results.items():
        said[result["row"]].append(describe(Run.open(args.folder / "runs" / name), seen))
    said["Constant caption"] = [[result["constant"]["caption"]] * len(pairs)]

    rows = []
    for row, seeds in said.items():
        scores = [judge(texts, references, flights) for texts in seeds]
        matches, ciders = [s["match"] for s in scores], [s["cider"] / 100 for s in scores]
        rows.append([row, len(seeds), percent(*matches), percent(*ciders)])
    print(markdown(["Row", "Seeds", "Match, %", "CIDEr"], rows))


if __name__ == "__main__":
    main()
