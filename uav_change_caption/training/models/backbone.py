"""A frozen pretrained backbone, as an ONNX graph that holds none of its weights.

Training reads its features through ONNX Runtime, from the graph that is used in flight.
"""

import json
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from safetensors.numpy import load_file
from torch import Tensor, nn

from uav_change_caption.errors import SettingsError
from uav_change_caption.inference.onnx.weights import EXTERNAL_WEIGHTS_KEY
from uav_change_caption.training.models.tracing import trace
from uav_change_caption.vision.homography import Grid
from uav_change_caption.vision.preprocessing import Preprocessing

FUSED_ATTENTION = "onnxruntime"


class Backbone(nn.Module):
    """Image (1, 3, H, W) to the chosen layers' patch features, joined: (1, rows, columns, C).

    Each of the `tiles` is encoded alone, which spares most of the cost of attention.
    """

    def __init__(self, name: str, layers: tuple[int, ...], tiles: Grid = (1, 1)) -> None:
        super().__init__()
        self.tiles = tiles
        import transformers

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        transformers.AttentionInterface.register(FUSED_ATTENTION, _fused_attention)
        # Not AutoBackbone, which asks the hub about every name, even that of a folder.
        config = transformers.AutoConfig.from_pretrained(name)
        if config.model_type in ("clip", "clip_vision_model"):
            from uav_change_caption.training.models.clip import ClipBackbone

            self.network: Any = ClipBackbone(name, layers).requires_grad_(False).eval()
            return
        kind: Any = transformers.MODEL_FOR_BACKBONE_MAPPING.get(type(config), None)
        if kind is None:
            raise SettingsError(f"transformers cannot use {name} as a backbone")
        try:
            config.out_indices = list(layers)
        except ValueError as error:
            raise SettingsError(f"'encoder.layers' does not fit {name}: {error}") from error
        self.network = kind.from_pretrained(name, config=config)
        self.requires_grad_(False).eval()

    def forward(self, image: Tensor) -> Tensor:
        down, across = self.tiles
        tiles = image[0].unflatten(2, (across, -1)).unflatten(1, (down, -1))
        maps = self.network(tiles.permute(1, 3, 0, 2, 4).flatten(0, 1)).feature_maps
        patches = torch.cat([layer.permute(0, 2, 3, 1) for layer in maps], dim=-1)
        return patches.unflatten(0, self.tiles).transpose(1, 2).flatten(2, 3).flatten(0, 1)[None]

    @property
    def can_choose_patches(self) -> bool:
        return self.network.config.model_type == "dinov2" and self.network.config.apply_layernorm

    def weightless_graph(
        self, preprocessing: Preprocessing, weights: Path, loose_tiles: bool = False
    ) -> onnx.ModelProto:
        """Export, and replace each tensor that the file `weights` holds by an empty input.

        With `loose_tiles` the graph takes any number of tiles, and encodes their `chosen` patches.
        """
        self.network.config._attn_implementation = FUSED_ATTENTION
        if loose_tiles:
            tile, any_count = preprocessing.of_tile(self.tiles), {0: torch.export.Dim.DYNAMIC}
            inputs = {
                "image": torch.zeros(2, 3, tile.height, tile.width),
                "chosen": torch.arange(3),
            }
            model = trace(_LooseTiles(self.network), inputs, ["patches"], (any_count, any_count))
        else:
            image = torch.zeros(1, 3, preprocessing.height, preprocessing.width)
            model = trace(self, {"image": image}, ["patches"])

        # By value, because transformers renames tensors as it loads them.
        known = {}
        for name, tensor in load_file(weights).items():
            known[_identity(tensor.T)] = (name, True)
            known[_identity(tensor)] = (name, False)
        external = {}
        for constant in list(model.graph.initializer):
            value = onnx.numpy_helper.to_array(constant)
            if value.dtype == np.float32 and value.ndim and _identity(value) in known:
                external[constant.name] = known[_identity(value)]
                model.graph.initializer.remove(constant)
                model.graph.input.append(
                    onnx.helper.make_tensor_value_info(
                        constant.name, constant.data_type, value.shape
                    )
                )
        onnx.helper.set_model_props(model, {EXTERNAL_WEIGHTS_KEY: json.dumps(external)})
        return model


class _LooseTiles(nn.Module):
    """DINOv2 on some of each tile's patches, which keep their positions' embeddings."""

    def __init__(self, network: Any) -> None:
        super().__init__()
        self.network = network

    def forward(self, image: Tensor, chosen: Tensor) -> Tensor:
        """(tiles, 3, H, W) and the numbers of N patches to (tiles, N, C)."""
        network, layers = self.network, []
        states = network.embeddings(image)
        states = torch.cat(
            [states[:, :1], states.index_select(1, chosen + 1)], dim=1
        )  # [CLS] first
        for number, block in enumerate(network.encoder.layer, 1):
            states = block(states)
            if number in network.config.out_indices:
                layers.append(network.layernorm(states)[:, 1:])
        return torch.cat(layers, dim=-1)


def _identity(tensor: np.ndarray) -> tuple[tuple[int, ...], bytes]:
    return tensor.shape, tensor.astype(np.float32).tobytes()


def _fused_attention(
    module: nn.Module, query: Tensor, key: Tensor, value: Tensor, *_: Any, **__: Any
) -> tuple[Tensor, None]:
    """Trace to ONNX Runtime's own attention, which never holds the whole score matrix."""
    batch, heads, tokens, head_width = query.shape
    attended = torch.onnx.ops.symbolic(
        "com.microsoft::MultiHeadAttention",
        [part.transpose(1, 2).flatten(2) for part in (query, key, value)],
        {"num_heads": heads},
        dtype=query.dtype,
        shape=(batch, tokens, heads * head_width),
        version=1,
    )
    return attended.unflatten(2, (heads, head_width)), None
