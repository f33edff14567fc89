"""Makes a bundle from a training run."""

import json
import logging
from pathlib import Path

import onnx

from uav_change_caption.errors import BundleError
from uav_change_caption.inference import bundle
from uav_change_caption.inference.manifest import BackboneSource, FastEncoder, Manifest
from uav_change_caption.inference.onnx.weights import find_weights, revision_of, sha256
from uav_change_caption.training.export.describer import export_describer
from uav_change_caption.training.export.encoder import encoder_graph, evidence_graph, tile_graph
from uav_change_caption.training.export.graphs import decoder_graphs, save_graph
from uav_change_caption.training.export.model_card import model_card
from uav_change_caption.training.run import Run, write_recipe

log = logging.getLogger(__name__)


def export(run: Run, folder: Path, cache: Path, held_out: bool = False) -> None:
    """With `held_out`, the evidence comes only from the head that saw no validation place."""
    recipe, facts = run.recipe, run.facts
    if folder.is_dir() and any(folder.iterdir()) and not (folder / bundle.MANIFEST_FILE).exists():
        raise BundleError(f"{folder} holds other files; name a new folder or a bundle to replace")
    log.info("Exporting to %s", folder)
    if recipe.trains_describer:
        export_describer(run, folder)
        return
    weights = find_weights(recipe.encoder.backbone)
    if sha256(weights) != facts.backbone_sha256:
        raise BundleError(f"{recipe.encoder.backbone} has changed since {run.folder} was trained")
    graphs: dict[str, onnx.ModelProto] = {}
    graphs["encode"], grid = encoder_graph(run, recipe.encoder.preprocessing, cache, held_out)
    fast = None
    if smaller := recipe.encoder.fast:
        graphs["encode_fast"], its_grid = encoder_graph(run, smaller, cache, held_out)
        fast = FastEncoder(preprocessing=smaller, patch_grid=its_grid)
    tiles = None
    is_tiled = facts.perception.subjects and recipe.encoder.tiles != (1, 1)
    if is_tiled and (of_tiles := tile_graph(recipe.encoder)):
        tiles, graphs["encode_tile"] = recipe.encoder.tiles, of_tiles
        graphs["evidence"] = evidence_graph(graphs["encode"])
    method = "Evidence head"
    if not facts.perception.subjects:
        model = run.model()
        graphs, method = graphs | decoder_graphs(model), model.title

    folder.mkdir(parents=True, exist_ok=True)
    (folder / bundle.VOCABULARY_FILE).write_text(json.dumps(facts.words) + "\n")
    manifest = Manifest(
        **dict(facts.perception),
        name=recipe.name + ("-held-out" if held_out else ""),
        method=method,
        backbone=BackboneSource(
            name=recipe.encoder.backbone,
            sha256=facts.backbone_sha256,
            revision=revision_of(weights),
        ),
        preprocessing=recipe.encoder.preprocessing,
        patch_grid=grid,
        fast=fast,
        tiles=tiles,
        max_words=recipe.model.max_words,
        vocabulary_sha256=sha256(folder / bundle.VOCABULARY_FILE),
        graphs={name: save_graph(graph, folder / f"{name}.onnx") for name, graph in graphs.items()},
    )
    (folder / bundle.MANIFEST_FILE).write_text(manifest.model_dump_json(indent=1) + "\n")
    (folder / bundle.CARD_FILE).write_text(model_card(recipe, manifest), encoding="utf-8")
    write_recipe(folder, recipe.without_folders())  # bundles travel
