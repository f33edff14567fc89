"""Gives a bundle its change network, and the rules that are calibrated with it."""

import logging
from pathlib import Path

import onnx

from uav_change_caption.errors import BundleError
from uav_change_caption.inference.bundle import MANIFEST_FILE, Bundle
from uav_change_caption.inference.detector import Detector
from uav_change_caption.inference.manifest import Graph, RevisitManifest
from uav_change_caption.inference.onnx.weights import sha256
from uav_change_caption.inference.revisit.comparer import Comparer
from uav_change_caption.inference.runtime import Runtime
from uav_change_caption.settings import Settings
from uav_change_caption.training.data.scenes import SceneReader
from uav_change_caption.training.revisits.calibration import calibrate, compare_methods, observe
from uav_change_caption.training.revisits.examples import encode_pair, make_pairs
from uav_change_caption.training.revisits.network import ChangeNetwork, change_graph
from uav_change_caption.training.revisits.recipe import RevisitRecipe
from uav_change_caption.training.revisits.trainer import fit_network

log = logging.getLogger(__name__)


def train_network(folder: Path, recipe: RevisitRecipe, reader: SceneReader) -> None:
    """It reads only the backbone's features, so it outlasts a new evidence head or detector."""
    comparer = _open_comparer(folder, recipe)
    examples = [encode_pair(pair, comparer) for pair in make_pairs(recipe, reader, "train")]
    install_network(folder, fit_network(examples, recipe))


def install_network(folder: Path, network: ChangeNetwork) -> None:
    bundle = Bundle.open(folder)
    onnx.save(change_graph(network), file := bundle.graph("revisit"))
    graph = Graph(sha256=sha256(file), inputs=("patches", "cues"), outputs=("maps",))
    _update(bundle, graphs={**bundle.manifest.graphs, "revisit": graph}, revisit=RevisitManifest())


def calibrate_rules(folder: Path, recipe: RevisitRecipe, reader: SceneReader) -> None:
    comparer = _open_comparer(folder, recipe)
    if not comparer.runtime.manifest.revisit:
        raise BundleError(f"{folder} has no change network to calibrate; train one first")
    observed = [observe(pair, comparer) for pair in make_pairs(recipe, reader, "validation")]
    rules = calibrate(observed, recipe)
    for subject in rules.scenery:
        for line in compare_methods(observed, subject, recipe.false_alarms[subject]):
            log.info("%s", line)
    _update(comparer.runtime.bundle, revisit=rules)


def _open_comparer(folder: Path, recipe: RevisitRecipe) -> Comparer:
    bundle, settings = Bundle.open(folder), Settings(describer="none")
    if not bundle.manifest.detector or recipe.subjects.keys() - bundle.manifest.subjects.keys():
        subjects = ", ".join(recipe.subjects)
        raise BundleError(f"{folder} needs a detector, and evidence of each of: {subjects}")
    return Comparer.open(Runtime(bundle, settings), Detector.open(bundle, settings), settings)


def _update(bundle: Bundle, **fields: object) -> None:
    manifest = bundle.manifest.model_copy(update=fields)
    (bundle.folder / MANIFEST_FILE).write_text(manifest.model_dump_json(indent=1) + "\n")
