"""Examples for fine-tuning a bundle's describer on captioned pairs, such as a corrected flight."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
from tqdm import tqdm

from uav_change_caption.errors import InputError
from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.manifest import Perception
from uav_change_caption.inference.runtime import Runtime
from uav_change_caption.inference.subjects import describable_subjects
from uav_change_caption.inference.tokens import token_masks
from uav_change_caption.language.phrases import read_description, write_description
from uav_change_caption.settings import Settings
from uav_change_caption.training.data.examples import Example, ImageFeatures, Splits, Text
from uav_change_caption.training.data.pairs import CaptionedPair, in_split
from uav_change_caption.vision.matching import Thumbnail, match
from uav_change_caption.vision.ros_image import read_picture

EVENTS = ("enters", "present", "leaves")  # a describer is never asked of the others

log = logging.getLogger(__name__)


def scenery_pairs(
    pairs: Sequence[CaptionedPair], bundle: Bundle, origin: str
) -> list[CaptionedPair]:
    """Keep what each caption says of the scenery. Motion and things are the grammar's to word."""
    subjects = describable_subjects(bundle.manifest)
    known = [*subjects, *(bundle.manifest.detector.subjects if bundle.manifest.detector else ())]

    def scenery(texts: list[Text]) -> list[Text]:
        descriptions = (
            [p for p in read_description(text.rest, known) if p.event in EVENTS] for text in texts
        )
        kept = ([p for p in each if set(p.subjects) <= set(subjects)] for each in descriptions)
        return [Text(write_description(phrases)) for phrases in kept if phrases]

    rewritten = [replace(p, forward=scenery(p.forward), reverse=scenery(p.reverse)) for p in pairs]
    kept = [pair for pair in rewritten if pair.forward]
    form = "as in 'A red barn came into view. A pond went out of view.'"
    if not in_split(kept, "train"):
        raise InputError(f"{origin}: no training caption describes scenery, {form}")
    if silent := [pair for pair in rewritten if not pair.forward]:
        log.warning(
            "%s: this caption describes no scenery, %s %d of %d pairs are left out for that",
            *(silent[0].origin, form, len(silent), len(pairs)),
        )
    return kept


def tuning_data(
    pairs: Sequence[CaptionedPair], bundle: Bundle, method: str, settings: Settings
) -> Splits:
    """The frames are seen as in flight, through the bundle's own encoder and embedding."""
    runtime = Runtime(bundle, settings.model_copy(update={"describer": method}))
    describer = runtime.describer
    assert describer is not None
    perception = Perception(tokens=describer.manifest.tokens, masks=describer.manifest.masks)

    @cache
    def seen(path: Path) -> tuple[np.ndarray, Thumbnail]:
        image = read_picture(path)
        return describer.tokens(runtime.encode(image)), Thumbnail(image)

    def example(pair: CaptionedPair) -> Example:
        (before, first), (after, second) = seen(pair.before), seen(pair.after)
        is_present = read_description(pair.forward[0].rest)[0].event == "present"
        warp = None if is_present else match(first, second)
        tokens = [before if warp else after, after]
        masks = token_masks(tokens, warp, perception.tokens, perception.masks)
        sides = map(ImageFeatures, tokens, masks)
        return Example(pair.id, next(sides), next(sides), tuple(pair.forward), tuple(pair.reverse))

    training, validation = (
        [example(pair) for pair in tqdm(in_split(pairs, name), "Encoding", disable=None)]
        for name in ("train", "val")
    )
    return Splits(perception, training, validation)
