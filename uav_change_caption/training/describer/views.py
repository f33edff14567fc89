"""Lays the phrases on the scenes' encoded views."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatch
from functools import lru_cache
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
from uav_change_caption.training.data.scenes import Scene, unlabelled
from uav_change_caption.training.data.view_groups import cuts
from uav_change_caption.vision.homography import Grid
from uav_change_caption.vision.patches import patch_colours
from uav_change_caption.vision.ros_image import read_picture


@dataclass(frozen=True, eq=False)
class PhrasedView:
    to_ground: np.ndarray  # a homography from its fractions
    file: Path  # of its features; a small picture of it lies beside that
    regions: np.ndarray  # (rows, columns): an index into the visit's phrases, or NO_REGION

    def read(self) -> tuple[np.ndarray, np.ndarray]:
        """Return its patches' features and colours."""
        picture = read_picture(self.file.with_suffix(".jpg"))
        return np.load(self.file).astype(np.float32), patch_colours(picture, self.regions.shape)


@dataclass(frozen=True, eq=False)
class PhrasedVisit:
    """Overlapping views of one spot."""

    scene: str
    place: str
    phrases: list[str]
    views: list[PhrasedView]


def visit_weights(visits: Sequence[PhrasedVisit]) -> np.ndarray:
    """A place with few pictures gets more out of each. The mean is 1."""
    places = Counter(visit.place for visit in visits)
    weights = np.array([places[visit.place] ** -0.25 for visit in visits])
    return weights / weights.mean()


def phrased_scenes(
    recipe: Recipe, manifest: SceneManifest, data: Path | None
) -> Iterator[tuple[Scene, PhrasedPicture]]:
    """Yield each phrased picture, with the first source whose `pictures` it matches."""
    entries = read_phrases(Path(recipe.phrases)).values()
    # Recolouring would make the phrases' colours false.
    natural = [
        source
        for source in manifest.sources.values()
        if source.look == "natural"
        and source.labels not in ("unfamiliar", "rendered")
        and not source.sequences
    ]
    sources = {
        entry.picture: next((s for s in natural if fnmatch(entry.picture, s.pictures or "*")), None)
        for entry in entries
    }
    strays = (picture for picture, source in sources.items() if source is None)
    refuse(
        [f"{recipe.phrases}: {picture} is in no source of {recipe.scenes}" for picture in strays]
    )
    read = lru_cache(maxsize=1)(read_picture)  # a mosaic is slow to read, and has many windows
    for entry in entries:
        image = entry.cut(read((data or Path(recipe.scenes).parent) / entry.picture))
        source, place = sources[entry.picture], manifest.place_of(entry.picture)
        assert source is not None
        yield Scene(entry.scene, place, source, image, unlabelled(image)), entry


def phrased_visits(
    recipe: Recipe, manifest: SceneManifest, data: Path | None, features: FeatureCache
) -> list[PhrasedVisit]:
    """The views are those that the evidence learns from, so their features are shared."""
    visits, sides = [], (features.preprocessing.width, features.preprocessing.height)
    for scene, entry in tqdm(phrased_scenes(recipe, manifest, data), "Encoding", disable=None):
        canvas, phrases = entry.paint(recipe.describer.reword)
        for cut in cuts([scene], recipe.data_seed):
            views = [
                PhrasedView(
                    view.to_ground,
                    features.file(view.picture(scene, *sides)),
                    regions_of(view, canvas, scene.image.shape[1::-1], features.grid),
                )
                for _, view in cut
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
