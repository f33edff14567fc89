"""Lays the phrases on the scenes' encoded views."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from tqdm import tqdm

from uav_change_caption.errors import InputError
from uav_change_caption.training.config.recipe import Recipe
from uav_change_caption.training.data.augment import View
from uav_change_caption.training.data.features import FeatureCache
from uav_change_caption.training.data.manifest import SceneManifest
from uav_change_caption.training.data.pairs import refuse
from uav_change_caption.training.data.phrases import PhrasedPicture, read_phrases
from uav_change_caption.training.data.scenes import Scene, SceneReader
from uav_change_caption.training.data.view_groups import cuts, encoded_visit
from uav_change_caption.vision.homography import Grid

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class PhrasedView:
    to_ground: np.ndarray  # a homography from its fractions
    file: Path  # of its features; a small picture of it lies beside that
    regions: np.ndarray  # (rows, columns): an index into the visit's phrases, or NO_REGION


@dataclass(frozen=True, eq=False)
class PhrasedVisit:
    """Overlapping views of one spot."""

    scene: str
    place: str
    phrases: list[str]
    views: list[PhrasedView]


def phrased_scenes(
    recipe: Recipe, manifest: SceneManifest, data: Path | None
) -> Iterator[tuple[Scene, PhrasedPicture]]:
    """Yield the scenes that have phrases. A recoloured one would make their colours false."""
    entries, beside = read_phrases(Path(recipe.phrases)), Path(recipe.scenes).parent
    natural = {
        name: source
        for name, source in manifest.sources.items()
        if source.look == "natural" and source.labels != "unfamiliar" and not source.sequences
    }
    unused = dict(entries)
    reader = SceneReader(manifest.model_copy(update={"sources": natural}), beside, data or beside)
    for scene in reader:
        if entry := unused.pop(scene.name, None):
            yield scene, entry
    if len(unused) == len(entries):
        refuse([f"{recipe.phrases}: {name} is no scene of {recipe.scenes}" for name in unused])
    if unused:
        log.warning(
            "%s: %s is no scene of %s, so its phrases are not used; %d in all are not",
            *(recipe.phrases, next(iter(unused)), recipe.scenes, len(unused)),
        )


def phrased_visits(
    recipe: Recipe, manifest: SceneManifest, data: Path | None, features: FeatureCache
) -> list[PhrasedVisit]:
    """The views are those that the evidence learns from, so their features are shared."""
    visits = []
    for scene, entry in tqdm(phrased_scenes(recipe, manifest, data), "Encoding", disable=None):
        canvas, phrases = entry.paint(recipe.describer.reword)
        for cut in cuts([scene], recipe.data_seed):
            size = scene.image.shape[1::-1]
            views = [
                PhrasedView(
                    s.view.to_ground, s.file, regions_of(s.view, canvas, size, features.grid)
                )
                for s in encoded_visit(cut, manifest, features).shots
            ]
            visits.append(PhrasedVisit(scene.name, scene.place, phrases, views))
    if not any(visit.phrases for visit in visits):
        raise InputError(f"{recipe.phrases}: `describer.reword` leaves nothing of its phrases")
    return visits


def regions_of(view: View, canvas: np.ndarray, size: tuple[int, ...], grid: Grid) -> np.ndarray:
    """Read a canvas at each patch's centre. It covers a scene of this width and height."""
    to_scene = np.diag([*np.divide(size, canvas.shape[::-1]), 1])
    corners = replace(view, registration=to_scene).cut(canvas, 2 * grid[1], 2 * grid[0], True)
    return corners[1::2, 1::2].copy()
