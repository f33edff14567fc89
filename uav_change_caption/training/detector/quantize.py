"""Makes the int8 copy of a `detect` graph, which a CPU runs in less time and memory.

ONNX Runtime's quantize_static moves this network's scores too far. So each channel gets a step of
its own, each weight makes up for the rounding of those before it (GPTQ, Frantar et al. 2022), and
each bias for what is left.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
import onnx
from onnx.helper import make_graph, make_model, make_node, make_opsetid
from onnx.numpy_helper import from_array, to_array

from uav_change_caption.inference.onnx.quantize import MAX_INT8
from uav_change_caption.training.detector.layers import (
    Layer,
    Statistics,
    measure_layers,
    read_layers,
)
from uav_change_caption.vision.frame import Image

EVENING = 0.5  # at 1 every channel would fill its byte, and the next layer's weights would suffer
MIN_RANGE = 0.02  # of a channel, as a share of its layer's widest
DAMPING = 0.01
PADDING_LEVEL = 114  # of the picture: near the mean colour, with which the float graph pads
MICROSOFT = "com.microsoft"
CHANNELS_FIRST, CHANNELS_LAST = [0, 3, 1, 2], [0, 2, 3, 1]


def quantize(
    graph: onnx.ModelProto, images: Iterable[Image], earlier: onnx.ModelProto | None = None
) -> onnx.ModelProto:
    """`images` are samples of what it will see. An `earlier` copy's layers stay as they are."""
    picture, *layers = every = read_layers(graph)
    statistics = measure_layers(graph, every, images)
    writer = _Writer(earlier)
    writer.store(picture, steps=np.ones(3, np.float32), zero=np.array(PADDING_LEVEL, np.uint8))
    heads = {output.name for output in graph.graph.output}
    for group in _added_together([layer for layer in layers if layer.output not in heads]):
        _choose_steps(writer, group, statistics)
    for layer in layers:
        if layer.operator == "Conv":
            _round_weights(writer, layer, statistics[layer], layer.output in heads)
        if layer.output in heads:
            writer.write_head(layer)
        elif layer.inputs == [picture]:
            writer.write_stem(layer)
        else:
            writer.write_layer(layer)
    constants = [from_array(value, name) for name, value in writer.constants.items()]
    return make_model(
        make_graph(writer.nodes, "detect", graph.graph.input, graph.graph.output, constants),
        ir_version=graph.ir_version,
        opset_imports=[*graph.opset_import, make_opsetid(MICROSOFT, 1)],
    )


class _Writer:
    """Holds the constants, of which an earlier graph's win, and the nodes."""

    def __init__(self, earlier: onnx.ModelProto | None) -> None:
        stored = earlier.graph.initializer if earlier else ()
        self.constants = {each.name: to_array(each) for each in stored}
        self.constants |= {"one": np.ones((), np.float32), "no_offset": np.zeros((), np.int8)}
        self.constants["doubling"] = np.array([1, 2, 2, 1])
        self.nodes: list[onnx.NodeProto] = []

    def store(self, layer: Layer, **parts: np.ndarray) -> None:
        for part, value in parts.items():
            self.constants.setdefault(f"{layer.name}.{part}", value)

    def stored(self, layer: Layer, part: str) -> Any:
        return self.constants.get(f"{layer.name}.{part}")

    def write_layer(self, layer: Layer) -> None:
        source = layer.inputs[0].name
        if layer.operator == "Conv":
            self._apply("QLinearConv", *self._conv_inputs(layer, source), **layer.attributes)
        elif layer.operator == "Add":
            terms = [
                f"{term.name}{part}" for term in layer.inputs for part in ("", ".scale", ".zero")
            ]
            self._apply("QLinearAdd", *terms, *_parts(layer, "scale", "zero"), domain=MICROSOFT)
        else:
            self._double(source)
        self.nodes[-1].output[0] = layer.name

    def write_stem(self, layer: Layer) -> None:
        """The fast kernels take channels in fours, so four pixels count as one and give two."""
        kernel, scales, bias = (self.stored(layer, part) for part in ("kernel", "scales", "bias"))
        wide = np.zeros((2, *kernel.shape[:3], 8), np.int8)
        wide[0, ..., 3:6] = wide[1, ..., 5:8] = kernel
        wide = wide.reshape(-1, 3, 3, 2, 4).transpose(0, 4, 1, 2, 3).reshape(-1, 12, 3, 2)
        paired = Layer("Conv", f"{layer.name}.paired", "", layer.inputs)
        self.store(paired, kernel=wide, scales=np.tile(scales, 2), bias=np.tile(bias, 2))
        self.store(paired, zero=self.stored(layer, "zero"))
        self.store(paired, fours=np.array([1, 0, -1, 12]), singles=np.array([1, 0, -1, len(bias)]))
        fours = self._apply("Reshape", "image", *_parts(paired, "fours"))
        inputs = self._conv_inputs(paired, self._apply("Transpose", fours, perm=CHANNELS_FIRST))
        twos = self._apply("QLinearConv", *inputs, strides=[2, 1], pads=[1, 1, 0, 0])
        twos = self._apply("Transpose", twos, perm=CHANNELS_LAST)
        singles = self._apply("Reshape", twos, *_parts(paired, "singles"))
        self._apply("Transpose", singles, perm=CHANNELS_FIRST)
        self.nodes[-1].output[0] = layer.name

    def write_head(self, layer: Layer) -> None:
        """Its scores stay in float. As bytes they would tie, and have few confidences."""
        source = layer.inputs[0]
        cells = self._apply("Transpose", source.name, perm=CHANNELS_LAST)
        kernel, scales, bias = _parts(layer, "kernel", "scales", "bias")
        operands = cells, kernel, "one", scales, *_parts(source, "zero"), "no_offset", bias
        maps = self._apply("MatMulIntegerToFloat", *operands, domain=MICROSOFT)
        self._apply("Transpose", maps, perm=CHANNELS_FIRST)
        self.nodes[-1].output[0] = layer.output

    def _double(self, source: str) -> None:
        """Repeat each cell, then each row. Resize would copy the bytes one at a time."""
        cells = self._apply("Transpose", source, perm=CHANNELS_LAST)
        shape = self._apply("Mul", self._apply("Shape", cells), "doubling")
        for axis in (3, 2):
            cells = self._apply("Concat", cells, cells, axis=axis)
        self._apply("Transpose", self._apply("Reshape", cells, shape), perm=CHANNELS_FIRST)

    def _conv_inputs(self, layer: Layer, source: str) -> list[str]:
        """The steps of the input and of the output are all in the kernel's scales."""
        kernel, scales, zero, bias = _parts(layer, "kernel", "scales", "zero", "bias")
        (source_zero,) = _parts(layer.inputs[0], "zero")
        return [source, "one", source_zero, kernel, scales, "no_offset", "one", zero, bias]

    def _apply(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"{operator}_{len(self.nodes)}"
        self.nodes.append(make_node(operator, inputs, [output], **attributes))
        return output


def _parts(layer: Layer, *parts: str) -> list[str]:
    return [f"{layer.name}.{part}" for part in parts]


def _added_together(layers: list[Layer]) -> list[list[Layer]]:
    """Group the layers whose channels' steps must be in one proportion."""
    groups = {layer: [layer] for layer in layers}
    for layer in layers:
        if layer.operator != "Conv":
            joined = [layer, *(member for each in layer.inputs for member in groups[each])]
            groups |= dict.fromkeys(joined, joined)
    return [sorted(group, key=layers.index) for layer, group in groups.items() if group[0] is layer]


def _choose_steps(writer: _Writer, group: list[Layer], seen: dict[Layer, Statistics]) -> None:
    """A byte stands for (byte - zero) * steps. After a ReLU the zero is 0, which does its work."""
    if (shape := writer.stored(group[0], "shape")) is None:
        ranges = np.max([np.maximum(seen[each].high, -seen[each].low) for each in group], axis=0)
        shape = np.maximum(ranges / max(ranges.max(), 1e-9), MIN_RANGE) ** np.float32(EVENING)
    writer.store(group[0], shape=shape)
    for layer in group:
        low, high = (
            (seen[layer].low / shape).min(initial=0),
            (seen[layer].high / shape).max(initial=1e-6),
        )
        scale = np.array((high - low) / 255, np.float32)
        zero = np.array(round(255 * low / (low - high)), np.uint8)
        if layer.operator == "Resize":  # it only copies bytes
            scale, zero = (writer.stored(layer.inputs[0], part) for part in ("scale", "zero"))
        writer.store(layer, scale=scale, zero=zero, steps=scale * shape)


def _round_weights(writer: _Writer, layer: Layer, seen: Statistics, is_head: bool) -> None:
    assert seen.windows is not None
    (kernel, bias), source = layer.weights, layer.inputs[0]
    steps = writer.stored(source, "steps")[:, None, None]
    windows, is_depthwise = seen.windows / steps, layer.attributes["group"] > 1
    kernel = kernel * (steps[:, None] if is_depthwise else steps)
    if source.operator == "Picture":
        windows, bias = windows - PADDING_LEVEL, bias + PADDING_LEVEL * kernel.sum((1, 2, 3))
    rows = kernel.reshape(len(kernel), -1)
    # A depthwise kernel cannot saturate. A dead channel's scale must leave its bias within 32 bits.
    scales = np.abs(rows).max(1) / (127 if is_depthwise else MAX_INT8)
    scales = np.maximum(scales, np.abs(bias) / 2**24 + 1e-12)
    rows = rows / scales[:, None]
    if is_depthwise:
        rounded, means = rows.round(), windows.mean(0).reshape(rows.shape)
    else:
        samples = windows.reshape(len(windows), -1)
        rounded, means = _round_in_turn(rows, samples), samples.mean(0)
    bias = bias / scales + ((rows - rounded) * means).sum(1)
    if is_head:
        kernel, bias = rounded.T, (bias * scales).astype(np.float32)
    else:
        kernel, bias = rounded.reshape(kernel.shape), bias.round().astype(np.int32)
        scales = scales / writer.stored(layer, "steps")
    writer.store(layer, kernel=kernel.astype(np.int8), scales=scales.astype(np.float32), bias=bias)


def _round_in_turn(rows: np.ndarray, samples: np.ndarray) -> np.ndarray:
    """Round a column at a time, and spread its error over the later ones as the inputs covary."""
    covariance = np.cov(samples.T)
    covariance += (DAMPING * covariance.diagonal().mean() + 1e-9) * np.eye(len(covariance))
    spread, columns = np.linalg.cholesky(np.linalg.inv(covariance)).T, rows.T.astype(float)
    for index, shares in enumerate(spread):
        rounded = columns[index].round().clip(-MAX_INT8, MAX_INT8)
        columns[index:] -= np.outer(shares[index:] / shares[index], columns[index] - rounded)
    return columns.T.round()
