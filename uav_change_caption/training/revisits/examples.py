"""Makes a recipe's pairs, and turns each into the network's inputs and targets."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from uav_change_caption.inference.revisit.changes import APPEARS, DISAPPEARS
from uav_change_caption.inference.revisit.comparer import Comparer
from uav_change_caption.inference.revisit.sides import CHANGED, MAPS
from uav_change_caption.inference.revisit.views import difference_cues
from uav_change_caption.training.data.manifest import UNSURE
from uav_change_caption.training.data.scenes import Scene, SceneReader
from uav_change_caption.training.revisits.edits import Editor, weather
from uav_change_caption.training.revisits.pairs import REPLACED, Pair, cut_pairs
from uav_change_caption.training.revisits.recipe import RevisitRecipe
from uav_change_caption.vision.frame import Frame

UNKNOWN = -1
PRESENT_SHARE = 0.35  # of a patch; with less of a change in it, it teaches nothing
EDITED = {"train": 0.75, "validation": 0.4}  # of the real pairs


@dataclass(frozen=True, eq=False)
class Example:
    """Each array begins with the two sides: the after view, then the earlier one."""

    patches: np.ndarray  # (2, rows, columns, channels)
    cues: np.ndarray  # (2, rows, columns, CUES)
    targets: np.ndarray  # (2, MAPS, rows, columns): 1, 0 or UNKNOWN


def make_pairs(recipe: RevisitRecipe, reader: SceneReader, split: str) -> Iterator[Pair]:
    """Yield the same pairs each time. No picture serves both splits, even as a texture."""
    held_out = split == "validation"
    scenes: dict[str, list[Scene]] = {name: [] for name in recipe.sources}
    names = {id(source): name for name, source in recipe.sources.items()}
    for scene in reader:
        if (scene.place in recipe.validation) == held_out:
            scenes[names[id(scene.source)]].append(scene)

    def lent(second: str) -> list[Scene]:
        return [s for name in scenes if recipe.pairs[name].second == second for s in scenes[name]]

    ground, stuff = ([scene.image for scene in lent(kind)] for kind in ("ground", "stuff"))
    editor = Editor(reader.codes, ground, stuff)
    for scene in lent("alone"):
        editor.take_cutouts(scene)
    for number, (name, pairing) in enumerate(recipe.pairs.items()):
        rng = np.random.default_rng([recipe.seed, number, held_out])
        usable = [scene for scene in scenes[name] if scene.name not in recipe.changed]
        for pair in cut_pairs(usable, pairing, getattr(pairing, split), rng):
            if edited := pair.second == "alone" or rng.random() < EDITED[split]:
                editor.change(pair, rng)
            if edited or pair.second != "twin":  # two years have weather of their own
                weather(pair, rng)
            yield pair


def encode_pair(pair: Pair, comparer: Comparer) -> Example:
    after, before, compared = comparer.views(Frame(pair.before), Frame(pair.after), pair.warp)
    patches = np.stack([after.features.patches, before.features.patches]).astype(np.float16)
    cues = difference_cues(after, before, compared).astype(np.float16)
    return Example(patches, cues, targets_of(pair, compared))


def targets_of(pair: Pair, compared: np.ndarray) -> np.ndarray:
    wanted, unsure = np.zeros((2, 2, len(MAPS), *compared.shape), bool)
    changed, vehicle = MAPS.index(CHANGED), MAPS.index("vehicle")
    unsure[:, vehicle] = pair.second == "twin"  # the cars of two years have no labels
    for mark in pair.marks:
        side = (APPEARS, DISAPPEARS).index(mark.event)
        mask = mark.mask.astype(np.float32)
        share = cv2.resize(mask, compared.shape[::-1], interpolation=cv2.INTER_AREA)
        touched, shown = share > 0.02, share >= PRESENT_SHARE
        unsure[:, changed] |= touched
        if mark.subject == UNSURE:
            unsure[side] |= touched
        elif mark.subject != REPLACED:
            wanted[:, changed] |= shown
        if mark.subject in MAPS:
            unsure[side, MAPS.index(mark.subject)] |= touched
            wanted[side, MAPS.index(mark.subject)] |= shown
    targets = np.where(wanted, 1, np.where(unsure, UNKNOWN, 0))
    return np.where(compared, targets, UNKNOWN).astype(np.int8)
