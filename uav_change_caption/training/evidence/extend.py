"""Adds scenery subjects to a bundle: a head of their own, beside the heads that it has."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import onnx
import torch
from tqdm import tqdm

from uav_change_caption.errors import SettingsError
from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.manifest import Subject
from uav_change_caption.settings import Settings
from uav_change_caption.training.config.perception import EvidenceRecipe
from uav_change_caption.training.data.scenes import UNLABELLED_CODE, UNSURE_CODE, Scene, SceneReader
from uav_change_caption.training.data.view_groups import ViewGroup, cuts, encoded_visit
from uav_change_caption.training.evidence.bundle_features import BundleFeatures, encoders
from uav_change_caption.training.evidence.head import Crops, assign_folds, fit_head, score_patches
from uav_change_caption.training.evidence.train import calibrated_subjects
from uav_change_caption.training.export.encoder import evidence_graph, with_more_evidence
from uav_change_caption.training.models.evidence import EvidenceHead

SEED = 0
RECIPE = EvidenceRecipe(steps=600)  # a few dozen pictures need no more
MIN_PICTURES = 8  # that show a subject

log = logging.getLogger(__name__)


def extend_evidence(
    earlier: Bundle, reader: SceneReader, names: Sequence[str], cache: Path, settings: Settings
) -> tuple[dict[str, onnx.ModelProto], dict[str, Subject]]:
    """Return the encoders' new graphs by name, and all subjects in the order of their channels."""
    check_subjects(earlier, reader, names)
    visits = _encoded_visits(reader, names, BundleFeatures(earlier, "encode", cache, settings))
    recipe = RECIPE.model_copy(update={"folds": min(RECIPE.folds, len({v.place for v in visits}))})
    folds = assign_folds(visits, (), recipe.folds)

    log.info("Fitting the evidence head on %d views", sum(len(visit.shots) for visit in visits))
    torch.manual_seed(SEED)
    head = EvidenceHead(visits[0].shots[0].patches().shape[-1], len(names), recipe)
    fit_head(head, Crops(visits, recipe.crop, np.random.default_rng(SEED)), folds, recipe.steps)

    unseen = {
        shot: score_patches(head, shot)[folds[visit.place]]
        for visit in visits
        for shot in visit.shots
    }
    wanted = {name: reader.manifest.subjects[name] for name in names}
    added = calibrated_subjects(wanted, visits, unseen, validation=())
    graphs = {
        name: with_more_evidence(onnx.load(earlier.graph(name)), head)
        for name in encoders(earlier.manifest)
    }
    if earlier.manifest.tiles:
        graphs["evidence"] = evidence_graph(graphs["encode"])
    return graphs, earlier.manifest.subjects | added


def check_subjects(earlier: Bundle, reader: SceneReader, names: Sequence[str]) -> None:
    """Refuse what cannot be learned, before minutes are spent on it."""
    manifest = earlier.manifest
    if not manifest.subjects:
        raise SettingsError(f"{earlier.folder} makes no claims, so it cannot take more subjects")
    known = {*manifest.subjects, *(manifest.detector.subjects if manifest.detector else ())}
    if taken := known.intersection(names):
        raise SettingsError(
            f"{earlier.folder} has the subject '{min(taken)}' already; give yours another name, "
            "or take it out of the manifest"
        )
    places: dict[str, list[str]] = {name: [] for name in names}
    contrasted = set()
    for scene in _labelling(reader, names):
        codes = set(np.unique(scene.classes).tolist()) - {UNLABELLED_CODE, UNSURE_CODE}
        for name in scene.labelled.intersection(names):
            if reader.codes[name] in codes:
                places[name].append(scene.place)
            if name in scene.complete or codes - {reader.codes[name]}:
                contrasted.add(name)
    for name, shown in places.items():
        if len(shown) < MIN_PICTURES:
            raise SettingsError(
                f"the labels show '{name}' in {len(shown)} of the pictures. It takes at least "
                f"{MIN_PICTURES}, and about 40 to learn it well"
            )
        if len(set(shown)) < 2:
            raise SettingsError(
                f"every picture of '{name}' is of the place '{shown[0]}', which leaves none to "
                "calibrate it on. Add another place, or divide this one in `places`"
            )
        if name not in contrasted:
            raise SettingsError(
                f"no label says where '{name}' is absent. If all of it is labelled, give its "
                f"source `complete: [{name}]`"
            )


def _labelling(reader: SceneReader, names: Sequence[str]) -> Iterator[Scene]:
    return (scene for scene in reader if scene.labelled.intersection(names))


def _encoded_visits(
    reader: SceneReader, names: Sequence[str], features: BundleFeatures
) -> list[ViewGroup]:
    """Their labels are those of `names` alone."""
    channels = [reader.codes[name] for name in names]
    visits, unfamiliar = [], {}
    for cut in tqdm(cuts(_labelling(reader, names), SEED), "Encoding", unit="visit", disable=None):
        visit = encoded_visit(cut, reader.manifest, features)
        shots = [replace(shot, labels=shot.labels[..., channels]) for shot in visit.shots]
        visits.append(replace(visit, shots=shots))
        scene, view = cut[0]
        if scene.name not in unfamiliar:
            size = features.preprocessing
            image = view.picture(scene, size.width, size.height)
            unfamiliar[scene.name] = features.is_unfamiliar(image)
    if count := sum(unfamiliar.values()):
        log.warning(
            "The bundle calls %d of these %d pictures unfamiliar, and claims no scenery in such",
            count,
            len(unfamiliar),
        )
    return visits
