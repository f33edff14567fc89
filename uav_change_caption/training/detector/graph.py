"""The detector as an ONNX graph, which holds its weights, and back again."""

from pathlib import Path

import onnx
import torch
from onnx.numpy_helper import to_array

from uav_change_caption.errors import BundleError
from uav_change_caption.inference.detector import ALIGNMENT
from uav_change_caption.training.detector.network import Network
from uav_change_caption.training.models.tracing import trace


def detector_graph(network: Network) -> onnx.ModelProto:
    """The graph takes a picture of any size."""
    example = torch.zeros((1, 2 * ALIGNMENT, 3 * ALIGNMENT, 3), dtype=torch.uint8)
    sides = {1: ALIGNMENT * torch.export.Dim("rows"), 2: ALIGNMENT * torch.export.Dim("columns")}
    outputs = [f"head_{index}" for index in range(len(network.heads))]
    return trace(network.fuse(), {"image": example}, outputs, dynamic_shapes=(sides,))


def read_network(graph: Path) -> Network:
    """Return the network of a `detect` graph, with its batch norms folded."""
    stored = {each.name: to_array(each) for each in onnx.load(graph).graph.initializer}
    heads = sum(name.endswith(".out.bias") for name in stored)
    try:
        network = Network([len(stored[f"heads.{k}.out.bias"]) - 4 for k in range(heads)]).fuse()
        network.load_state_dict({key: torch.tensor(stored[key]) for key in network.state_dict()})
    except (KeyError, RuntimeError) as error:
        raise BundleError(
            f"{graph} is not a network that this release can train: {error}"
        ) from error
    return network
