"""From phrased scenes to a describer's examples. All but the cheap last step is cached."""

import json
import logging
import os
import shutil
from collections import Counter
from functools import lru_cache
from pathlib import Path

import numpy as np
import onnx
from filelock import FileLock

from uav_change_caption.errors import SettingsError
from uav_change_caption.files import replacing
from uav_change_caption.inference.describer import embed
from uav_change_caption.inference.manifest import Perception
from uav_change_caption.inference.onnx.session import CPU, Session, SessionConfig
from uav_change_caption.inference.onnx.weights import sha256
from uav_change_caption.training.captioner.init import earlier_folder
from uav_change_caption.training.config.describer import DescriberRecipe
from uav_change_caption.training.config.recipe import Recipe
from uav_change_caption.training.data.examples import Example, Splits
from uav_change_caption.training.data.features import FeatureCache, digest, stamp
from uav_change_caption.training.data.manifest import SceneManifest
from uav_change_caption.training.data.phrases import phrase_files, read_phrases
from uav_change_caption.training.describer.embedding import fit_embedding
from uav_change_caption.training.describer.pairs import VisitPairs
from uav_change_caption.training.describer.views import PhrasedView, PhrasedVisit, phrased_visits
from uav_change_caption.training.run import EMBEDDING_FILE, weights_file
from uav_change_caption.vision.homography import Grid
from uav_change_caption.vision.masks import Masking
from uav_change_caption.vision.ros_image import read_picture

CACHE_VERSION = 1
VIEWS_FILE = "views.npz"
CACHES_KEPT = 4  # the last used; each edit of a phrase makes a new one

log = logging.getLogger(__name__)


def phrase_data(
    recipe: Recipe, manifest: SceneManifest, data: Path | None, features: FeatureCache, folder: Path
) -> Splits:
    """The run in `folder` gets the embedding too."""
    held_out = recipe.describer.held_out(manifest.validation)
    home = features.folder / f"phrases-{_identity(recipe, manifest, data)}"
    home.mkdir(exist_ok=True)
    home.touch()
    for stale in sorted(features.folder.glob("phrases-*"), key=os.path.getmtime)[:-CACHES_KEPT]:
        shutil.rmtree(stale, ignore_errors=True)
    with FileLock(home / "lock"):
        if not (home / VIEWS_FILE).exists():
            _embed_views(recipe, phrased_visits(recipe, manifest, data, features), held_out, home)
    give_embedding(home, folder)
    seen = recipe.encoder.tokens, recipe.masks
    drawn = recipe.describer, recipe.data_seed
    return _draw_examples(home, *seen, tuple(manifest.subjects), held_out, *drawn)


@lru_cache(maxsize=1)  # the runs of an ablation share them
def _draw_examples(
    home: Path,
    tokens: Grid,
    masks: Masking,
    subjects: tuple[str, ...],
    held_out: tuple[str, ...],
    recipe: DescriberRecipe,
    seed: int,
) -> Splits:
    log.info("Deriving captions")
    visits = _load(home / VIEWS_FILE)
    places = Counter(visit.place for visit, _ in visits)
    usual = np.mean([places[visit.place] ** -0.25 for visit, _ in visits])
    perception = Perception(tokens=tokens, masks=masks)
    training: list[Example] = []
    validation: list[Example] = []
    for number, (visit, embedded) in enumerate(visits):
        pairs = VisitPairs(visit, embedded, perception, subjects, recipe)
        random = np.random.default_rng([seed, number])
        if visit.place in held_out:
            validation += pairs.draw(random)
            continue
        # A place with few pictures gets more rounds of each.
        for _ in range(max(1, round(recipe.rounds * places[visit.place] ** -0.25 / usual))):
            training += pairs.draw(random)
    return Splits(perception, training, validation)


def _identity(recipe: Recipe, manifest: SceneManifest, data: Path | None) -> str:
    """Return what changes when any picture, phrase or setting of the embedding does."""
    phrases, beside = Path(recipe.phrases), Path(recipe.scenes).parent
    pictures = {(data or beside) / entry.picture for entry in read_phrases(phrases).values()}
    return digest(
        CACHE_VERSION,
        manifest,
        [sha256(file) for file in phrase_files(phrases)],
        [stamp(picture) for picture in sorted(pictures) if picture.is_file()],
        recipe.describer.model_dump_json(exclude={"rounds", "simplify", "others", "unsure"}),
        recipe.data_seed,
        recipe.init and [sha256(file) for file in earlier_folder(recipe).glob(EMBEDDING_FILE)],
    )


def _embed_views(
    recipe: Recipe, visits: list[PhrasedVisit], held_out: tuple[str, ...], home: Path
) -> None:
    training = [visit for visit in visits if visit.place not in held_out]
    if not training:
        raise SettingsError(f"{recipe.phrases}: only validation places have phrases")
    if recipe.init:  # the earlier model reads no other
        give_embedding(earlier_folder(recipe), home)
    else:
        log.info("Fitting the embedding on %d visits", len(training))
        graph = fit_embedding(training, recipe.describer, recipe.data_seed)
        onnx.save(graph, home / EMBEDDING_FILE)
    session = Session(home / EMBEDDING_FILE, SessionConfig(CPU, 1, 0))
    views = [view for visit in visits for view in visit.views]
    embedded = [
        embed(session, np.load(v.file), read_picture(v.file.with_suffix(".jpg"))).astype(np.float16)
        for v in views
    ]
    record = [(v.scene, v.place, v.phrases, [str(view.file) for view in v.views]) for v in visits]
    with replacing(home / VIEWS_FILE) as partial:
        np.savez(
            partial,
            record=np.frombuffer(json.dumps(record).encode(), np.uint8),
            to_ground=np.stack([view.to_ground for view in views]),
            regions=np.stack([view.regions for view in views]),
            embedded=np.stack(embedded),
        )


def _load(file: Path) -> list[tuple[PhrasedVisit, list[np.ndarray]]]:
    with np.load(file) as arrays:
        record = json.loads(arrays["record"].tobytes())
        to_ground, regions, embedded = (
            iter(arrays[k]) for k in ("to_ground", "regions", "embedded")
        )
    visits = []
    for scene, place, phrases, files in record:
        views = [PhrasedView(next(to_ground), Path(name), next(regions)) for name in files]
        visits.append((PhrasedVisit(scene, place, phrases, views), [next(embedded) for _ in files]))
    return visits


def give_embedding(source: Path, folder: Path) -> None:
    """Copy it from one folder into a run's."""
    file, own = source / EMBEDDING_FILE, folder / EMBEDDING_FILE
    if not file.exists():
        raise SettingsError(f"{source} is no describer's run, so `init` cannot name it")
    if weights_file(folder, "model").exists() and own.exists() and sha256(own) != sha256(file):
        raise SettingsError(f"{folder} was trained on other pictures or phrases; name a new folder")
    with replacing(own) as partial:
        shutil.copyfile(file, partial)
