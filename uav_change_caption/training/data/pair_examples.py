"""Turns captioned pairs into examples, whose features stay on disk."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from tqdm import tqdm

from uav_change_caption.errors import SettingsError
from uav_change_caption.inference.alignment import FrameFeatures
from uav_change_caption.inference.manifest import Perception
from uav_change_caption.inference.tokens import common_tokens, pooled
from uav_change_caption.training.data.examples import Example, ImageFeatures, StoredArray
from uav_change_caption.training.data.features import FeatureCache, cached, digest, stamp
from uav_change_caption.training.data.pairs import UNCHANGED, CaptionedPair, is_blank
from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.matching import Thumbnail, match
from uav_change_caption.vision.ros_image import read_picture


def trainable_pairs(pairs: Iterable[CaptionedPair]) -> list[CaptionedPair]:
    """Return what is trained on: no blank caption, and each stand-in as a pair of its own."""
    result = []
    for pair in pairs:
        if texts := [text for text in pair.forward if not is_blank(text.rest)]:
            result.append(replace(pair, forward=texts))
            if pair.stand_in:
                before, after = pair.stand_in
                result.append(replace(pair, forward=texts, before=before, after=after))
    return result


class PairEncoder:
    """Knows a picture by its path, size and time, so that a second run opens none."""

    def __init__(self, features: FeatureCache, perception: Perception) -> None:
        self.features, self.perception = features, perception
        rows, columns = perception.tokens
        if rows > features.grid[0] or columns > features.grid[1]:
            raise SettingsError(
                f"'encoder.tokens' is {rows}x{columns}, but the encoder gives only "
                f"{features.grid[0]}x{features.grid[1]} patches"
            )
        self.folder = features.folder / f"pooled-{rows}x{columns}"
        self._by_geometry = perception.masks.source == "geometry"
        # Unpooled features are kept too, unless the tokens are the same and masks need no more.
        self._keeps_patches = self._by_geometry or perception.tokens != features.grid
        patches = math.prod(features.grid) if self._keeps_patches else 0
        self.bytes_per_picture = 2 * (rows * columns + patches) * features.channels

    def examples(self, pairs: Sequence[CaptionedPair]) -> list[Example]:
        """Return one for each pair, in order. Classes are numbered among these pairs."""
        kinds = _number(pair.kind for pair in pairs)
        species = _number(name for pair in pairs for name in pair.species)
        examples = []
        for pair in tqdm(pairs, "Encoding", unit="pair", disable=None):
            paths = pair.before, pair.after
            files = [cached(self.folder / f"{stamp(p)}.npy", self._pool, p) for p in paths]
            name = digest(self.perception.masks, [file.stem for file in files])
            masks = np.load(cached(self.folder / f"masks/{name}.npy", self._masks, paths, files))
            labels = map(species.get, pair.species)
            before, after = map(ImageFeatures, map(StoredArray, files), masks, labels, paths)
            group = pair.scene or " ".join(sorted(map(str, paths)))
            texts = tuple(pair.forward), tuple(pair.reverse)
            label, changed = kinds.get(pair.kind), pair.kind != UNCHANGED
            examples.append(Example(group, before, after, *texts, label, changed))
        return examples

    def _pool(self, path: Path) -> np.ndarray:
        return pooled(self._encode(read_picture(path)), self.perception).astype(np.float16)

    def _encode(self, image: Image) -> FrameFeatures:
        if self._keeps_patches:
            return FrameFeatures(np.load(self.features.file(image)))
        return FrameFeatures(self.features.patches(image))

    def _masks(self, paths: Sequence[Path], files: Sequence[Path]) -> np.ndarray:
        warp = None
        if self._by_geometry:
            images = [read_picture(path) for path in paths]
            before, after = map(self._encode, images)
            warp = match(*map(Thumbnail, images))
        else:  # votes are cast on the pooled features
            grids = (np.load(file).reshape(*self.perception.tokens, -1) for file in files)
            before, after = map(FrameFeatures, grids)
        return np.stack(common_tokens(before, after, warp, self.perception))


def _number(names: Iterable[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(sorted(set(names) - {""}))}
