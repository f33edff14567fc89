"""A captioning model as the graphs `compare` and `step`, and its weights back out of them."""

from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from uav_change_caption.inference.manifest import Graph
from uav_change_caption.inference.onnx.weights import external_weights, sha256
from uav_change_caption.training.models.base import Images, Method
from uav_change_caption.training.models.tracing import trace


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


def decoder_graphs(model: Method) -> dict[str, onnx.ModelProto]:
    sizes = model.sizes
    shape = (1, sizes.tokens, sizes.feature_channels)
    pair = {f"features_{side}": torch.zeros(shape) for side in "ba"}
    pair |= {f"mask_{side}": torch.ones(shape[:2], dtype=torch.bool) for side in "ba"}
    compare = _Compare(model).eval()
    with torch.no_grad():
        memory = compare(**pair)
    word = {name: torch.zeros(1, dtype=torch.int64) for name in ("token", "position")}
    state = model.decoder.with_room(model.decoder.empty_state(memory), model.recipe.model.max_words)
    word |= {"memory": memory, "state": state}
    return {
        "compare": trace(compare, pair, ["memory"], fold=False),
        "step": trace(_Step(model), word, ["logits", "next_state"], fold=False),
    }


def decoder_weights(folder: Path) -> dict[str, Tensor]:
    """Return the weights by their names in a model's state. A graph lacks those of losses."""
    return {
        tensor.name.removeprefix("model."): torch.tensor(onnx.numpy_helper.to_array(tensor))
        for name in ("compare", "step")
        for tensor in onnx.load(folder / f"{name}.onnx").graph.initializer
    }


def save_graph(model: onnx.ModelProto, path: Path) -> Graph:
    onnx.save(model, path)
    external = external_weights(model)
    return Graph(
        sha256=sha256(path),
        inputs=tuple(entry.name for entry in model.graph.input if entry.name not in external),
        outputs=tuple(entry.name for entry in model.graph.output),
    )
