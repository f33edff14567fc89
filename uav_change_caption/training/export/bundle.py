"""Makes a bundle from a training run."""

import json
import logging
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from uav_change_caption.errors import BundleError
from uav_change_caption.inference import bundle
from uav_change_caption.inference.manifest import BackboneSource, FastEncoder, Graph, Manifest
from uav_change_caption.inference.onnx.weights import (
    external_weights,
    find_weights,
    revision_of,
    sha256,
)
from uav_change_caption.training.export.encoder import encoder_graph
from uav_change_caption.training.export.model_card import model_card
from uav_change_caption.training.models.base import Images, Method
from uav_change_caption.training.models.tracing import trace
from uav_change_caption.training.run import Run, write_recipe

log = logging.getLogger(__name__)


class _Compare(nn.Module):
    def __init__(self, model: Method) -> None:
        super().__init__()
        self.model = model

    def forward(
        self, features_b: Tensor, features_a: Tensor, mask_b: Tensor, mask_a: Tensor
    ) -> Tensor:
        memory = self.model(Images(features_b, mask_b), Images(features_a, mask_a))
        return self.model.decoder.precompute_kv(memory)


class _Step(nn.Module):
    def __init__(self, model: Method) -> None:
        super().__init__()
        self.decoder = model.decoder

    def forward(
        self, token: Tensor, position: Tensor, memory: Tensor, state: Tensor
    ) -> tuple[Tensor, Tensor]:
        return self.decoder.step(token, position, memory, state)


def export(run: Run, folder: Path, cache: Path, held_out: bool = False) -> None:
    """With `held_out`, the evidence comes only from the head that saw no validation place."""
    recipe, facts = run.recipe, run.facts
    if folder.is_dir() and any(folder.iterdir()) and not (folder / bundle.MANIFEST_FILE).exists():
        raise BundleError(f"{folder} holds other files; name a new folder or a bundle to replace")
    weights = find_weights(recipe.encoder.backbone)
    if sha256(weights) != facts.backbone_sha256:
        raise BundleError(f"{recipe.encoder.backbone} has changed since {run.folder} was trained")
    log.info("Exporting to %s", folder)
    graphs: dict[str, onnx.ModelProto] = {}
    graphs["encode"], grid = encoder_graph(run, recipe.encoder.preprocessing, cache, held_out)
    fast = None
    if smaller := recipe.encoder.fast:
        graphs["encode_fast"], its_grid = encoder_graph(run, smaller, cache, held_out)
        fast = FastEncoder(preprocessing=smaller, patch_grid=its_grid)
    model = run.model()
    graphs |= decoder_graphs(model)

    folder.mkdir(parents=True, exist_ok=True)
    (folder / bundle.VOCABULARY_FILE).write_text(json.dumps(facts.words) + "\n")
    manifest = Manifest(
        **dict(facts.perception),
        name=recipe.name + ("-held-out" if held_out else ""),
        method=model.title,
        backbone=BackboneSource(
            name=recipe.encoder.backbone,
            sha256=facts.backbone_sha256,
            revision=revision_of(weights),
        ),
        preprocessing=recipe.encoder.preprocessing,
        patch_grid=grid,
        fast=fast,
        max_words=recipe.model.max_words,
        vocabulary_sha256=sha256(folder / bundle.VOCABULARY_FILE),
        graphs={name: save_graph(graph, folder / f"{name}.onnx") for name, graph in graphs.items()},
    )
    (folder / bundle.MANIFEST_FILE).write_text(manifest.model_dump_json(indent=1) + "\n")
    (folder / bundle.CARD_FILE).write_text(model_card(recipe, manifest), encoding="utf-8")
    write_recipe(folder, recipe.without_folders())  # bundles travel


def decoder_graphs(model: Method) -> dict[str, onnx.ModelProto]:
    sizes = model.sizes
    shape = (1, sizes.tokens, sizes.feature_channels + sizes.evidence_channels)
    pair = {f"features_{side}": torch.zeros(shape) for side in "ba"}
    pair |= {f"mask_{side}": torch.ones(shape[:2], dtype=torch.bool) for side in "ba"}
    compare = _Compare(model).eval()
    with torch.no_grad():
        memory = compare(**pair)
    word = {name: torch.zeros(1, dtype=torch.int64) for name in ("token", "position")}
    state = model.decoder.with_room(model.decoder.empty_state(memory), model.recipe.model.max_words)
    word |= {"memory": memory, "state": state}
    return {
        "compare": trace(compare, pair, ["memory"]),
        "step": trace(_Step(model), word, ["logits", "next_state"]),
    }


def save_graph(model: onnx.ModelProto, path: Path) -> Graph:
    onnx.save(model, path)
    external = external_weights(model)
    return Graph(
        sha256=sha256(path),
        inputs=tuple(entry.name for entry in model.graph.input if entry.name not in external),
        outputs=tuple(entry.name for entry in model.graph.output),
    )
