"""Fits a bundle's out-of-distribution detector anew, and leaves its evidence as it is."""

from pathlib import Path

import onnx
from tqdm import tqdm

from uav_change_caption.errors import SettingsError
from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.settings import Settings
from uav_change_caption.training.config.perception import EvidenceRecipe
from uav_change_caption.training.data.scenes import SceneReader
from uav_change_caption.training.data.view_groups import cuts, encoded_visit
from uav_change_caption.training.evidence.bundle_features import BundleFeatures, encoders
from uav_change_caption.training.evidence.head import assign_folds
from uav_change_caption.training.evidence.ood import fit_ood_detector
from uav_change_caption.training.export.encoder import (
    evidence_graph,
    head_weights,
    replace_ood_detector,
)
from uav_change_caption.training.models.evidence import EvidenceHead

SEED = 0


def refit_ood_detector(
    bundle: Bundle, reader: SceneReader, cache: Path, settings: Settings
) -> dict[str, onnx.ModelProto]:
    """Return the new graphs by name. Each is fitted on its own features, as sizes differ."""
    if not bundle.manifest.subjects:
        raise SettingsError(f"{bundle.folder} makes no claims, so it calls nothing unfamiliar")
    graphs, recipe = {}, EvidenceRecipe()
    for name in encoders(bundle.manifest):
        features = BundleFeatures(bundle, name, cache, settings)
        progress = tqdm(cuts(reader, SEED), name, unit="visit", disable=None)
        visits = [encoded_visit(cut, reader.manifest, features) for cut in progress]
        graphs[name] = graph = onnx.load(bundle.graph(name))
        weights = head_weights(graph)
        head = EvidenceHead(len(weights["mean"]), len(bundle.manifest.subjects), recipe)
        head.mean, head.spread = weights["mean"], weights["spread"]
        fit_ood_detector(head, visits, assign_folds(visits, (), recipe.folds), validation=())
        replace_ood_detector(graph, head.familiarity)
    if bundle.manifest.tiles:
        graphs["evidence"] = evidence_graph(graphs["encode"])
    return graphs
