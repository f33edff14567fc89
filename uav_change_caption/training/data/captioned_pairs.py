"""Pairs of pictures with captions that people wrote: a table of before, after and caption."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from tqdm import tqdm

from uav_change_caption.errors import InputError
from uav_change_caption.inference.comparison import Encoded, compared, pooled
from uav_change_caption.inference.manifest import Perception
from uav_change_caption.language.words import words_of
from uav_change_caption.textfiles import read_table
from uav_change_caption.training.data.examples import Example, Half, Text
from uav_change_caption.training.data.features import FeatureCache
from uav_change_caption.vision.decoding import read_picture
from uav_change_caption.vision.matching import Thumbnail, match

SPLITS = {"train": "train", "val": "val", "valid": "val", "validation": "val", "test": "test"}
VALIDATION_SHARE = 0.1


@dataclass
class CaptionedPair:
    before: Path
    after: Path
    split: str
    forward: list[Text] = field(default_factory=list)
    reverse: list[Text] = field(default_factory=list)


def read_captioned_pairs(path: Path) -> list[CaptionedPair]:
    """Rows of the same two pictures are one pair with several captions."""
    pairs: dict[tuple[Path, Path], CaptionedPair] = {}
    for row in read_table(path, ("before", "after", "caption"), ("reverse_caption", "split")):
        where = f"{path}, line {row.line}"
        before, after = (path.parent / row[column] for column in ("before", "after"))
        if missing := [picture for picture in (before, after) if not picture.is_file()]:
            raise InputError(f"{where}: there is no picture {missing[0]}")
        if not words_of(row["caption"]):
            raise InputError(f"{where}: the caption is blank")
        if row["split"] and row["split"].lower() not in SPLITS:
            raise InputError(f"{where}: the split is train, val or test, not '{row['split']}'")
        split = SPLITS.get(row["split"].lower(), "train")
        pair = pairs.setdefault((before, after), CaptionedPair(before, after, split))
        if pair.split != split:
            raise InputError(f"{where}: this pair is already in the split {pair.split}")
        pair.forward.append(Text(row["caption"]))
        pair.reverse += [Text(row["reverse_caption"])] if row["reverse_caption"] else []

    training = [pair for pair in pairs.values() if pair.split == "train"]
    if not training:
        raise InputError(f"{path}: there is no pair to train on")
    if not any(pair.split == "val" for pair in pairs.values()):
        # The last rows and not random ones: neighbours in a flight share a frame.
        for pair in training[len(training) - int(VALIDATION_SHARE * len(training)) :]:
            pair.split = "val"
    return list(pairs.values())


def captioned_examples(
    pairs: list[CaptionedPair], features: FeatureCache, perception: Perception
) -> dict[str, list[Example]]:
    """Return the examples of the train and val splits."""
    examples = defaultdict(list)
    for pair in tqdm(
        [p for p in pairs if p.split != "test"], "Encoding", unit="pair", disable=None
    ):
        images = [read_picture(path) for path in (pair.before, pair.after)]
        frames = [Encoded(np.load(features.file(image))) for image in images]
        warp = match(*map(Thumbnail, images)) if perception.masks.source == "geometry" else None
        sides = compared(frames[0], frames[1], warp, perception)
        before, after = (
            Half(pooled(frame, perception).astype(np.float16), side.evidence, side.common)
            for frame, side in zip(frames, sides, strict=True)
        )
        group = " ".join(sorted(map(str, (pair.before, pair.after))))
        examples[pair.split].append(
            Example(group, before, after, tuple(pair.forward), tuple(pair.reverse))
        )
    return examples
