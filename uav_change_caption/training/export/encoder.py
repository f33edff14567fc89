"""The encoder's graphs: the backbone, with the evidence head joined to it."""

from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from uav_change_caption.training.data.features import backbone_graph
from uav_change_caption.training.evidence.head import VALIDATION_FOLD
from uav_change_caption.training.models.evidence import EvidenceHead
from uav_change_caption.training.models.tracing import trace
from uav_change_caption.training.run import Run
from uav_change_caption.vision.homography import Grid
from uav_change_caption.vision.preprocessing import Preprocessing


class _Heads(nn.Module):
    def __init__(self, head: EvidenceHead) -> None:
        super().__init__()
        self.head = head

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        return self.head(features).mean(0), self.head.familiarity(
            self.head.global_feature(features)
        )


def encoder_graph(
    run: Run, size: Preprocessing, cache: Path, held_out: bool
) -> tuple[onnx.ModelProto, Grid]:
    """Return the graph for one size of input, and its grid of patches."""
    recipe = run.recipe.encoder.model_copy(update={"preprocessing": size})
    graph = onnx.load(backbone_graph(recipe, cache))
    shape = [side.dim_value for side in graph.graph.output[0].type.tensor_type.shape.dim]
    if run.facts.perception.subjects:
        graph = _with_heads(graph, shape, run, held_out)
    return graph, (shape[1], shape[2])


def _with_heads(
    backbone: onnx.ModelProto, shape: list[int], run: Run, held_out: bool
) -> onnx.ModelProto:
    head = EvidenceHead(shape[-1], len(run.facts.perception.subjects), run.recipe.evidence)
    run.loaded("evidence", head)
    if held_out:
        head.members = nn.ModuleList([head.members[VALIDATION_FOLD]])
        head.familiarity = head.held_out_familiarity
    heads = trace(_Heads(head), {"features": torch.zeros(shape)}, ["evidence", "strangeness"])
    heads = onnx.compose.add_prefix(heads, "heads.", rename_inputs=False, rename_outputs=False)
    outputs = ["patches", "evidence", "strangeness"]
    return onnx.compose.merge_models(backbone, heads, [("patches", "features")], outputs=outputs)
