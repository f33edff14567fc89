"""From labelled scenes to an evidence head and its calibration."""

import logging
from pathlib import Path

import numpy as np
import torch
from tqdm import tqdm

from uav_change_caption.inference.manifest import Subject
from uav_change_caption.training.config.recipe import Recipe
from uav_change_caption.training.data.features import FeatureCache
from uav_change_caption.training.data.manifest import SceneManifest, SceneSubject
from uav_change_caption.training.data.scenes import SceneReader
from uav_change_caption.training.data.view_groups import ViewGroup, cuts, encoded_visit
from uav_change_caption.training.evidence.calibration import Scores, calibrated_subject
from uav_change_caption.training.evidence.change import change_model
from uav_change_caption.training.evidence.head import Crops, assign_folds, fit_head, score_patches
from uav_change_caption.training.evidence.ood import fit_ood_detector
from uav_change_caption.training.models.evidence import EvidenceHead
from uav_change_caption.training.run import load_weights, save_weights, weights_file

log = logging.getLogger(__name__)


def encoded_visits(
    recipe: Recipe, manifest: SceneManifest, data: Path | None, features: FeatureCache
) -> list[ViewGroup]:
    beside = Path(recipe.scenes).parent
    scenes = SceneReader(manifest, beside, data or beside)
    log.info("Cutting and encoding views")
    progress = tqdm(cuts(scenes, recipe.seed), "Encoding", unit="visit", disable=None)
    return [encoded_visit(cut, manifest, features) for cut in progress]


def fit_evidence(
    recipe: Recipe, manifest: SceneManifest, visits: list[ViewGroup], folder: Path
) -> dict[str, Subject]:
    """Leave the head in `folder`, unless one is there, and return its calibrated subjects."""
    folds = assign_folds(visits, manifest.validation, recipe.evidence.folds)
    head = _head(recipe, visits, folds, manifest.validation, folder)
    visits = [visit for visit in visits if not visit.unfamiliar]

    unseen: Scores = {}  # from the member that never saw the place
    for visit in tqdm(visits, "Scoring patches", unit="visit", disable=None):
        for shot in visit.shots:
            unseen[shot] = score_patches(head, shot)[folds[visit.place]].copy()
    log.info("Calibrating")
    return calibrated_subjects(manifest.subjects, visits, unseen, manifest.validation)


def calibrated_subjects(
    wanted: dict[str, SceneSubject],
    visits: list[ViewGroup],
    unseen: Scores,
    validation: tuple[str, ...],
) -> dict[str, Subject]:
    training = [visit for visit in visits if visit.place not in validation]
    subjects = {}
    for index, name in enumerate(tqdm(wanted, "Calibrating", disable=None)):
        subjects[name] = calibrated_subject(name, wanted, visits, unseen)
        if wanted[name].moves:
            change = change_model(training, unseen, index, name)
            subjects[name] = subjects[name].model_copy(update={"change": change})
    return subjects


def _head(
    recipe: Recipe,
    visits: list[ViewGroup],
    folds: dict[str, int],
    validation: tuple[str, ...],
    folder: Path,
) -> EvidenceHead:
    shot = visits[0].shots[0]
    torch.manual_seed(recipe.seed)
    head = EvidenceHead(shot.patches().shape[-1], shot.labels.shape[-1], recipe.evidence)
    if weights_file(folder, "evidence").exists():
        return load_weights(folder, "evidence", head)
    log.info("Fitting the evidence head on %d views", sum(len(visit.shots) for visit in visits))
    random = np.random.default_rng(recipe.seed)
    labelled = [visit for visit in visits if not visit.unfamiliar]
    crops = Crops(labelled, recipe.evidence.crop, random)
    fit_head(head, crops, folds, recipe.evidence.steps)
    fit_ood_detector(head, visits, folds, validation)
    save_weights(folder, "evidence", head)
    return head.eval()
