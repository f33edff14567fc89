"""The encoder's graphs: the backbone, with the evidence head joined to it."""

import copy
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from uav_change_caption.inference.onnx.weights import find_weights
from uav_change_caption.training.config.perception import EncoderRecipe
from uav_change_caption.training.data.features import backbone_graph
from uav_change_caption.training.models.evidence import VALIDATION_FOLD, EvidenceHead, OodDetector
from uav_change_caption.training.models.tracing import trace
from uav_change_caption.training.run import Run
from uav_change_caption.vision.homography import Grid
from uav_change_caption.vision.preprocessing import Preprocessing

OUTPUTS = ["patches", "evidence", "strangeness"]
HEAD_PREFIX = "heads.head."  # of the tensors that tracing leaves their names


class _Heads(nn.Module):
    def __init__(self, head: EvidenceHead) -> None:
        super().__init__()
        self.head = head

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        return self.head(features).mean(0), self.head.familiarity(
            self.head.global_feature(features)
        )


class _MoreEvidence(nn.Module):
    def __init__(self, head: EvidenceHead) -> None:
        super().__init__()
        self.head = head

    def forward(self, features: Tensor, earlier: Tensor) -> Tensor:
        return torch.cat([earlier, self.head(features).mean(0)], dim=-1)


def encoder_graph(
    run: Run, size: Preprocessing, cache: Path, held_out: bool
) -> tuple[onnx.ModelProto, Grid]:
    """Return the graph for one size of input, and its grid of patches."""
    recipe = run.recipe.encoder.model_copy(update={"preprocessing": size})
    graph = onnx.load(backbone_graph(recipe, cache))
    shape = _shape(graph, "patches")
    if run.facts.perception.subjects:
        graph = _with_heads(graph, shape, run, held_out)
    return graph, (shape[1], shape[2])


def _with_heads(
    backbone: onnx.ModelProto, shape: list[int], run: Run, held_out: bool
) -> onnx.ModelProto:
    head = EvidenceHead(shape[-1], len(run.facts.perception.subjects), run.recipe.evidence)
    run.load("evidence", head)
    if held_out:
        head.members = nn.ModuleList([head.members[VALIDATION_FOLD]])
        head.familiarity = head.held_out_familiarity
    heads = trace(_Heads(head), {"features": torch.zeros(shape)}, ["evidence", "strangeness"])
    heads = onnx.compose.add_prefix(heads, "heads.", rename_inputs=False, rename_outputs=False)
    return onnx.compose.merge_models(backbone, heads, [("patches", "features")], outputs=OUTPUTS)


def tile_graph(recipe: EncoderRecipe) -> onnx.ModelProto | None:
    """Return the backbone alone, for any patches of the recipe's tiles, if it can be so run."""
    from uav_change_caption.training.models.backbone import Backbone  # slow to import

    model = Backbone(recipe.backbone, recipe.layers, recipe.tiles)
    if not model.can_choose_patches:
        return None
    weights = find_weights(recipe.backbone)
    return model.weightless_graph(recipe.preprocessing, weights, loose_tiles=True)


def evidence_graph(encoder: onnx.ModelProto) -> onnx.ModelProto:
    """Return what follows the backbone. It must be made anew whenever `encoder` changes."""
    return onnx.utils.Extractor(encoder).extract_model(OUTPUTS[:1], OUTPUTS[1:])


def with_more_evidence(encoder: onnx.ModelProto, head: EvidenceHead) -> onnx.ModelProto:
    """Return `encoder` with the subjects of `head` after its own, which stay as they are."""
    features, earlier = (torch.zeros(_shape(encoder, name)) for name in ("patches", "evidence"))
    prefix = f"after_{earlier.shape[-1]}."  # differs each time that a bundle is extended
    added = trace(_MoreEvidence(head), {"features": features, "earlier": earlier}, ["evidence"])
    added = onnx.compose.add_prefix(added, prefix, rename_inputs=False, rename_outputs=False)
    renamed = _with_output_renamed(encoder, "evidence", f"{prefix}earlier")
    joins = [("patches", "features"), (f"{prefix}earlier", "earlier")]
    return onnx.compose.merge_models(renamed, added, joins, outputs=OUTPUTS)


def head_weights(encoder: onnx.ModelProto) -> dict[str, Tensor]:
    """Return the first head's buffers and biases, by their names in its state."""
    return {
        tensor.name.removeprefix(HEAD_PREFIX): torch.tensor(onnx.numpy_helper.to_array(tensor))
        for tensor in encoder.graph.initializer
        if tensor.name.startswith(HEAD_PREFIX)
    }


def replace_ood_detector(encoder: onnx.ModelProto, detector: OodDetector) -> None:
    tensors = {tensor.name: tensor for tensor in encoder.graph.initializer}
    for name, value in detector.state_dict(prefix=f"{HEAD_PREFIX}familiarity.").items():
        tensors[name].CopyFrom(onnx.numpy_helper.from_array(value.numpy(), name))


def _with_output_renamed(model: onnx.ModelProto, old: str, new: str) -> onnx.ModelProto:
    model = copy.deepcopy(model)
    for node in model.graph.node:
        node.output[:] = [new if name == old else name for name in node.output]
    next(output for output in model.graph.output if output.name == old).name = new
    return model


def _shape(model: onnx.ModelProto, name: str) -> list[int]:
    output = next(output for output in model.graph.output if output.name == name)
    return [side.dim_value for side in output.type.tensor_type.shape.dim]
