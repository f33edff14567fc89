"""Labelled pictures as the detector learns from them: decoded once, and kept on disk."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
from tqdm import tqdm

from uav_change_caption.training.data.manifest import UNSURE, Source
from uav_change_caption.training.data.scenes import UNSURE_CODE, Scene

ANY = -1  # as a box's subject: whichever


@dataclass(frozen=True)
class Labels:
    boxes: np.ndarray  # (n, 4): x0, y0, x1, y1 in pixels
    subjects: np.ndarray  # (n,): an index, or ANY
    sure: np.ndarray  # (n,): where false, the box counts neither for nor against

    @classmethod
    def of(cls, rows: Sequence[tuple[Sequence[float] | np.ndarray, int, bool]]) -> "Labels":
        boxes, subjects, sure = zip(*rows, strict=True) if rows else ((), (), ())
        return cls(np.reshape(boxes, (-1, 4)), np.array(subjects, int), np.array(sure, bool))

    def __getitem__(self, chosen: np.ndarray) -> "Labels":
        return Labels(self.boxes[chosen], self.subjects[chosen], self.sure[chosen])

    def __add__(self, other: "Labels") -> "Labels":
        pairs = zip(vars(self).values(), vars(other).values(), strict=True)
        return Labels(*map(np.concatenate, pairs))


@dataclass(frozen=True, eq=False)
class LabelledPicture:
    name: str
    place: str
    source: Source
    file: Path
    scale: float  # of the stored pixels, over the picture's own
    labels: Labels
    complete: np.ndarray  # for each subject, whether it is absent wherever it has no box

    @property
    def image(self) -> np.ndarray:
        return np.load(self.file, mmap_mode="r")


def store_pictures(
    scenes: Iterable[Scene], codes: dict[str, int], subjects: Sequence[str], folder: Path
) -> list[LabelledPicture]:
    """`codes` are the subjects' values in the scenes' class maps."""
    pictures = []
    for number, scene in enumerate(tqdm(scenes, "Reading pictures", unit="", disable=None)):
        source, image = scene.source, scene.image
        scale = min(1.0, source.zoom[1])
        fx, fy = scale * source.widen, scale
        if (fx, fy) != (1, 1):
            kind = cv2.INTER_AREA if fx <= 1 else cv2.INTER_CUBIC
            image = cv2.resize(image, None, fx=fx, fy=fy, interpolation=kind)
        np.save(file := folder / f"{number}.npy", image)
        labels = _labels(scene, codes, subjects)
        labels = replace(labels, boxes=labels.boxes * (fx, fy, fx, fy))
        complete = np.array([name in scene.complete for name in subjects])
        if source.crowd:
            counts = np.bincount(labels.subjects[labels.sure], minlength=len(subjects))
            complete &= counts < source.crowd
        pictures.append(
            LabelledPicture(scene.name, scene.place, source, file, scale, labels, complete)
        )
    return pictures


def _labels(scene: Scene, codes: dict[str, int], subjects: Sequence[str]) -> Labels:
    indices = {name: index for index, name in enumerate(subjects)} | {UNSURE: ANY}
    if scene.boxes is not None:
        known = [(box, name) for name, box in scene.boxes if name in indices]
        return Labels.of([(box, indices[name], name != UNSURE) for box, name in known])
    # A mask that does not part neighbours teaches only where a subject is not.
    rows = []
    for name, index in indices.items():
        mask = scene.classes == (UNSURE_CODE if name == UNSURE else codes[name])
        blobs = cv2.connectedComponentsWithStats(mask.view(np.uint8))[2][1:]
        sure = scene.source.separate and name != UNSURE
        rows += [((x, y, x + width, y + height), index, sure) for x, y, width, height, _ in blobs]
    return Labels.of(rows)
