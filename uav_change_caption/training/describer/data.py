"""From phrased scenes to a describer's examples. All but the cheap last step is cached."""

import json
import logging
import os
import shutil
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
from uav_change_caption.training.config.recipe import Recipe
from uav_change_caption.training.data.examples import Example, Splits
from uav_change_caption.training.data.features import FeatureCache, digest, stamp
from uav_change_caption.training.data.manifest import SceneManifest
from uav_change_caption.training.data.phrases import phrase_files, read_kinds, read_phrases
from uav_change_caption.training.describer.embedding import embeds, fit_embedding
from uav_change_caption.training.describer.kinds import Kinds
from uav_change_caption.training.describer.pairs import VisitPairs
from uav_change_caption.training.describer.views import (
    PhrasedView,
    PhrasedVisit,
    phrased_visits,
    visit_weights,
)
from uav_change_caption.training.run import EMBEDDING_FILE, weights_file
from uav_change_caption.vision.ros_image import read_picture

CACHE_VERSION = 2
VIEWS_FILE = "views.npz"
CACHES_KEPT = 4  # the last used; each edit of a phrase makes a new one

EmbeddedVisit = tuple[PhrasedVisit, list[np.ndarray]]

log = logging.getLogger(__name__)
_drawn: dict[object, Splits] = {}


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
    kinds = kinds_of(recipe, manifest)
    with FileLock(home / "lock"):
        if not (home / VIEWS_FILE).exists():
            visits = phrased_visits(recipe, manifest, data, features)
            _embed_views(recipe, visits, kinds, held_out, home)
    give_embedding(home, folder)
    key = home, recipe.encoder.tokens, recipe.masks, recipe.describer.rounds
    if key not in _drawn:  # the runs of an ablation share them
        _drawn.clear()
        _drawn[key] = _draw_examples(recipe, _load(home / VIEWS_FILE), kinds, held_out)
    return _drawn[key]


def kinds_of(recipe: Recipe, manifest: SceneManifest) -> Kinds:
    path = Path(recipe.phrases)
    if kinds := read_kinds(path):
        return Kinds(kinds, manifest.subjects)
    entries = read_phrases(path).values()
    phrases = (words for entry in entries for words in entry.paint(recipe.describer.reword)[1])
    return Kinds.of_phrases(phrases, manifest.subjects)


def _draw_examples(
    recipe: Recipe, visits: list[EmbeddedVisit], kinds: Kinds, held_out: tuple[str, ...]
) -> Splits:
    log.info("Deriving captions")
    perception = Perception(tokens=recipe.encoder.tokens, masks=recipe.masks)
    training: list[Example] = []
    validation: list[Example] = []
    for number, weight in enumerate(visit_weights([visit for visit, _ in visits])):
        visit, embedded = visits[number]
        pairs = VisitPairs(visit, embedded, perception, kinds, visit.place in held_out)
        random = np.random.default_rng([recipe.data_seed, number])
        if visit.place in held_out:
            validation += pairs.draw(random)
            continue
        for _ in range(max(1, round(recipe.describer.rounds * weight))):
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
        recipe.describer.model_dump_json(exclude={"rounds", "unsure"}),
        recipe.data_seed,
        recipe.init and [sha256(file) for file in earlier_folder(recipe).glob(EMBEDDING_FILE)],
    )


def _embed_views(
    recipe: Recipe, visits: list[PhrasedVisit], kinds: Kinds, held_out: tuple[str, ...], home: Path
) -> None:
    training = [visit for visit in visits if visit.place not in held_out]
    if not training:
        raise SettingsError(f"{recipe.phrases}: only validation places have phrases")
    if recipe.init:  # the earlier model reads no other
        give_embedding(earlier_folder(recipe), home)
    else:
        log.info("Fitting the embedding on %d visits", len(training))
        graph = fit_embedding(training, kinds, recipe.describer.steps, recipe.data_seed)
        onnx.save(graph, home / EMBEDDING_FILE)
    session = Session(home / EMBEDDING_FILE, SessionConfig(CPU, 1, 0))
    if not embeds(onnx.load(home / EMBEDDING_FILE), kinds):
        raise SettingsError(f"{recipe.init} learned other kinds than {recipe.phrases} has")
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


def _load(file: Path) -> list[EmbeddedVisit]:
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
