"""The layers of a `detect` graph, and what flows through them on sample pictures."""

from collections import defaultdict
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import onnx
from numpy.lib.stride_tricks import sliding_window_view
from onnx.helper import get_attribute_value
from onnx.numpy_helper import to_array

from uav_change_caption.inference.onnx.session import CPU, PROVIDERS, import_onnxruntime
from uav_change_caption.vision.frame import Image

COVERED = 0.97  # the share of the pictures whose extremes a channel's range holds
WINDOWS_A_PICTURE = 64


@dataclass(eq=False)
class Layer:
    """A Conv, an Add or a Resize, with the ReLU after it. The picture is a layer too."""

    operator: str
    name: str  # from the network's modules, so that it stays when a head is added
    output: str  # its tensor in the graph
    inputs: list["Layer"] = field(default_factory=list)
    attributes: dict[str, Any] = field(default_factory=dict)
    weights: list[np.ndarray] = field(default_factory=list)  # a Conv's kernel and bias


@dataclass(frozen=True)
class Statistics:
    low: np.ndarray  # of each channel
    high: np.ndarray
    windows: np.ndarray | None  # (n, channels, side, side): samples of what a Conv's kernel covers


def read_layers(graph: onnx.ModelProto) -> list[Layer]:
    """Return the picture, then the layers in order. The first Conv takes its bytes as they are."""
    stored = {each.name: to_array(each) for each in graph.graph.initializer}
    layers: list[Layer] = []
    by_output: dict[str, Layer] = {}
    for node in graph.graph.node:
        inputs, output = (
            [by_output[name] for name in node.input if name in by_output],
            node.output[0],
        )
        attributes = {each.name: get_attribute_value(each) for each in node.attribute}
        if node.op_type == "Cast":
            layers.append(Layer("Picture", "picture", output))
        elif node.op_type == "Conv":
            name = node.input[1].removesuffix(".weight")
            weights = [stored[each] for each in node.input[1:]]
            layers.append(Layer("Conv", name, output, inputs, attributes, weights))
        elif node.op_type in ("Add", "Resize"):
            name = f"{inputs[-1].name}.{node.op_type.lower()}"
            layers.append(Layer(node.op_type, name, output, inputs, attributes))
        elif node.op_type == "Relu":
            inputs[0].output = output
        if inputs or node.op_type == "Cast":
            by_output[output] = inputs[0] if node.op_type in ("Relu", "Sub", "Mul") else layers[-1]
    kernel, bias = layers[1].weights
    kernel = kernel * stored["gain"]
    layers[1].weights = [kernel, bias - (kernel * stored["mean"]).sum((1, 2, 3))]
    return layers


def measure_layers(
    graph: onnx.ModelProto, layers: list[Layer], images: Iterable[Image]
) -> dict[Layer, Statistics]:
    exposed = deepcopy(graph)
    del exposed.graph.output[:]
    exposed.graph.output.extend(onnx.ValueInfoProto(name=layer.output) for layer in layers)
    runtime = import_onnxruntime()
    options = runtime.SessionOptions()
    options.intra_op_num_threads = 1
    session = runtime.InferenceSession(exposed.SerializeToString(), options, [PROVIDERS[CPU]])

    random = np.random.default_rng(0)
    lows, highs, windows = (defaultdict[Layer, list[np.ndarray]](list) for _ in range(3))
    for image in images:
        maps = dict(zip(layers, session.run(None, {"image": image[None]}), strict=True))
        for layer in layers:
            lows[layer].append(maps[layer].min((0, 2, 3)))
            highs[layer].append(maps[layer].max((0, 2, 3)))
            if layer.operator == "Conv":
                side = layer.weights[0].shape[-1]
                windows[layer].append(_sample_windows(maps[layer.inputs[0]][0], side, random))
    return {
        layer: Statistics(
            np.quantile(lows[layer], 1 - COVERED, axis=0),
            np.quantile(highs[layer], COVERED, axis=0),
            np.concatenate(windows[layer]) if layer in windows else None,
        )
        for layer in layers
    }


def _sample_windows(maps: np.ndarray, side: int, random: np.random.Generator) -> np.ndarray:
    short = [(0, 0), *((0, max(0, side - size)) for size in maps.shape[1:])]
    windows = sliding_window_view(np.pad(maps, short), (side, side), (1, 2))
    ys, xs = random.integers(windows.shape[1:3], size=(WINDOWS_A_PICTURE, 2)).T
    return windows[:, ys, xs].swapaxes(0, 1)
