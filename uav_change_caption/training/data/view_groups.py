"""Turns scenes into encoded, labelled views, in groups that overlap."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fnmatch import fnmatch
from pathlib import Path

import numpy as np

from uav_change_caption.training.data.augment import View, hovering_views, passing_views
from uav_change_caption.training.data.features import FeatureCache
from uav_change_caption.training.data.hidden import with_hidden_ground
from uav_change_caption.training.data.manifest import SceneManifest
from uav_change_caption.training.data.scenes import Scene
from uav_change_caption.vision.matching import Thumbnail, match
from uav_change_caption.vision.patches import coloured_patches

Cut = list[tuple[Scene, View]]


@dataclass(frozen=True, eq=False)
class LabelledView:
    view: View
    file: Path  # of its features
    labels: np.ndarray  # see View.labels
    coloured: np.ndarray
    scene: str = ""  # the name of the scene that it is cut from
    scene_size: tuple[int, int] = (0, 0)  # that scene's width and height

    def patches(self) -> np.ndarray:
        return np.load(self.file, mmap_mode="r")


@dataclass(frozen=True, eq=False)
class ViewGroup:
    """Views of one spot. Only in a sequence are they of different moments."""

    place: str
    shots: list[LabelledView]
    sequence: bool
    unfamiliar: str = ""  # for imagery that should get no claims, a name for its kind


def cuts(scenes: Iterable[Scene], seed: int) -> Iterator[Cut]:
    """Yield each visit's views, with the scene that each is cut from."""
    sequences: dict[str, list[Scene]] = defaultdict(list)
    for scene in scenes:
        patterns = [pattern for pattern in scene.source.sequences if fnmatch(scene.name, pattern)]
        if patterns:
            sequences[patterns[0]].append(scene)
        elif not scene.source.sequences:
            random = _random(seed, scene.name)
            for _ in range(scene.source.visits):
                yield [(scene, view) for view in passing_views(scene, random)]
    for pattern, frames in sequences.items():
        yield from _sequence_cuts(frames, _random(seed, pattern))


def encoded_visit(cut: Cut, manifest: SceneManifest, features: FeatureCache) -> ViewGroup:
    shots = []
    for scene, view in cut:
        image = view.picture(scene, features.preprocessing.width, features.preprocessing.height)
        labels = view.labels(scene, manifest.subjects, features.grid)
        labels = with_hidden_ground(labels, manifest.subjects)
        coloured = coloured_patches(image, features.grid)
        size = scene.image.shape[1], scene.image.shape[0]
        shots.append(LabelledView(view, features.file(image), labels, coloured, scene.name, size))
    first = cut[0][0]
    source = first.source
    kind = ""
    if source.labels == "unfamiliar":  # false colour is one kind, whatever it shows
        kind = source.look if source.look == "false_colour" else f"{source.pictures} {source.look}"
    return ViewGroup(first.place, shots, bool(source.sequences), kind)


def _sequence_cuts(frames: list[Scene], random: np.random.Generator) -> Iterator[Cut]:
    """Cut the same spot from several frames of a camera that held nearly still."""
    reference = frames[len(frames) // 2]
    thumbnail = Thumbnail(reference.image)
    registered = []
    for frame in frames:
        if warp := match(thumbnail, Thumbnail(frame.image)):
            to_pixels, from_pixels = (
                np.diag([*f.image.shape[1::-1], 1.0]) for f in (reference, frame)
            )
            registered.append((frame, to_pixels @ warp.matrix @ np.linalg.inv(from_pixels)))
    for _ in range(reference.source.visits if registered else 0):
        views = hovering_views(reference, random)
        chosen = [registered[index] for index in random.permutation(len(registered))]
        yield [
            (frame, replace(view, registration=registration))
            for view, (frame, registration) in zip(views, chosen, strict=False)
        ]


def _random(seed: int, name: str) -> np.random.Generator:
    return np.random.default_rng([seed, zlib.crc32(name.encode())])
