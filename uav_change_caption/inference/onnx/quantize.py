"""Fills the weightless encoder with its weights, in the form that a device runs best.

The CPU's forms are written one tensor at a time, so that a first start needs little memory.
ONNX Runtime's quantize_dynamic gives the same int8 graph, in two and a half times the memory.
"""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import onnx
from onnx import ModelProto, NodeProto, TensorProto
from onnx.helper import get_attribute_value, make_node
from onnx.numpy_helper import from_array

from uav_change_caption.files import replacing
from uav_change_caption.inference.onnx.session import CPU, FATAL_ONLY, PROVIDERS, import_onnxruntime
from uav_change_caption.inference.onnx.weights import external_weights, load_weights

MAX_INT8 = 64  # 7-bit weights cannot saturate on a CPU without VNNI


def write_fp32(graph: Path, weights: Path, target: Path) -> None:
    """The matrices go into a second file, which ONNX Runtime maps and need not copy."""
    model, matrices = onnx.load(graph), target.with_suffix(".weights")
    with replacing(matrices) as partial, partial.open("wb") as file:
        for name, value in load_weights(model, weights):
            tensor = from_array(value, name)
            if value.ndim > 1:
                onnx.external_data_helper.set_external_data(
                    tensor, matrices.name, file.tell(), value.nbytes
                )
                file.write(tensor.raw_data)
                tensor.ClearField("raw_data")
            model.graph.initializer.append(tensor)
    _save(model, target)


def write_int8(graph: Path, weights: Path, target: Path) -> None:
    """Quantise the backbone's matrix products. The heads that we trained stay in float."""
    model = onnx.load(graph)
    external = external_weights(model)

    def is_product(node: NodeProto) -> bool:
        return node.op_type == "MatMul" and node.input[1] in external

    factors = {node.input[1] for node in model.graph.node if is_product(node)}
    others = {name for node in model.graph.node if not is_product(node) for name in node.input}
    for name, value in load_weights(model, weights):
        if name in factors:
            model.graph.initializer.extend(_quantise(name, value))
        if name in others or name not in factors:
            model.graph.initializer.append(from_array(value, name))

    nodes, quantised = [], set()
    for node in model.graph.node:
        if not is_product(node):
            nodes.append(node)
            continue
        if (source := node.input[0]) not in quantised:  # query, key and value share theirs
            quantised.add(source)
            nodes.append(make_node("DynamicQuantizeLinear", [source], _parts(source)))
        nodes += _integer_product(node)
    _replace_nodes(model, nodes)
    _save(model, target)


def write_for_gpu(graph: Path, weights: Path, target: Path, half: bool, standard: bool) -> None:
    """With `half` the backbone runs in FP16. A `standard` graph suits TensorRT."""
    model = onnx.load(graph)
    model.graph.initializer.extend(from_array(v, name) for name, v in load_weights(model, weights))
    if standard:
        _replace_nodes(model, [new for node in model.graph.node for new in _expand_attention(node)])
    _save(_to_fp16(_fold_constants(model, target.parent)) if half else model, target)


def _parts(name: str) -> list[str]:
    return [f"{name}.{part}" for part in ("integers", "scale", "zero")]


def _quantise(name: str, matrix: np.ndarray) -> list[TensorProto]:
    """Symmetric, with a scale for each column."""
    scale = np.abs(matrix).reshape(-1, matrix.shape[-1]).max(0) / np.float32(MAX_INT8)
    scale[scale < np.finfo(np.float32).tiny] = 1
    values = np.round(matrix / scale).astype(np.int8), scale, np.zeros(len(scale), np.int8)
    return [from_array(value, part) for value, part in zip(values, _parts(name), strict=True)]


def _integer_product(product: NodeProto) -> list[NodeProto]:
    """ONNX Runtime knows this pattern, and fuses it with the bias into one kernel."""
    (left, left_scale, left_zero), (right, right_scale, right_zero) = map(_parts, product.input)
    sums, unscaled, scale = (f"{product.output[0]}.{part}" for part in ("sums", "raw", "factor"))
    return [
        make_node("MatMulInteger", [left, right, left_zero, right_zero], [sums]),
        make_node("Cast", [sums], [unscaled], to=TensorProto.FLOAT),
        make_node("Mul", [left_scale, right_scale], [scale]),
        make_node("Mul", [unscaled, scale], product.output),
    ]


def _expand_attention(node: NodeProto) -> list[NodeProto]:
    """Spell out ONNX Runtime's own attention, which TensorRT would hand back at every layer."""
    given = {attribute.name: get_attribute_value(attribute) for attribute in node.attribute}
    if (node.op_type, len(node.input), set(given)) != ("MultiHeadAttention", 3, {"num_heads"}):
        return [node]
    nodes: list[NodeProto] = []

    def apply(operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"{node.output[0]}.{len(nodes)}"
        nodes.append(make_node(operator, inputs, [output], **attributes))
        return output

    def shape(*sizes: int) -> str:
        return apply("Constant", value=from_array(np.array(sizes, np.int64)))

    by_head = shape(0, 0, given["num_heads"], -1)
    query, key, value = (
        apply("Transpose", apply("Reshape", part, by_head), perm=order)
        for part, order in zip(node.input, ([0, 2, 1, 3], [0, 2, 3, 1], [0, 2, 1, 3]), strict=True)
    )
    head_width = apply("Cast", apply("Shape", query, start=-1), to=TensorProto.FLOAT)
    query = apply("Div", query, apply("Sqrt", head_width))  # first, or FP16 could overflow
    attended = apply("MatMul", apply("Softmax", apply("MatMul", query, key), axis=-1), value)
    joined = apply("Transpose", attended, perm=[0, 2, 1, 3]), shape(0, 0, -1)
    return [*nodes, make_node("Reshape", joined, node.output)]


def _fold_constants(model: ModelProto, scratch: Path) -> ModelProto:
    """In FP16 the position table's Resize has no CPU kernel, and would run for every frame."""
    runtime = import_onnxruntime()
    options = runtime.SessionOptions()
    options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.log_severity_level = FATAL_ONLY
    scratch.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".partial-", dir=scratch) as folder:
        options.optimized_model_filepath = str(Path(folder, "folded.onnx"))
        runtime.InferenceSession(model.SerializeToString(), options, [PROVIDERS[CPU]])
        return onnx.load(options.optimized_model_filepath)


def _to_fp16(model: ModelProto) -> ModelProto:
    """Convert what leads to `patches` to FP16. The heads, which follow it, stay as they are."""
    from onnxruntime.transformers.float16 import convert_float_to_float16

    needed = {"patches"}
    backbone: list[NodeProto] = []
    heads: list[NodeProto] = []
    for number, node in enumerate(reversed(model.graph.node)):
        node.name = f"{node.op_type}_{number}"  # the converter names what it adds after these
        if needed.isdisjoint(node.output):
            heads.insert(0, node)
        else:
            backbone.insert(0, node)
            needed.update(node.input)
    outputs = [output for output in model.graph.output if output.name != "patches"]
    for output in outputs:
        model.graph.output.remove(output)
    _replace_nodes(model, backbone)
    del model.graph.value_info[:]  # or it would retype the heads' tensors too
    model = convert_float_to_float16(model, keep_io_types=True)
    model.graph.node.extend(heads)
    model.graph.output.extend(outputs)
    return model


def _replace_nodes(model: ModelProto, nodes: list[NodeProto]) -> None:
    del model.graph.node[:]
    model.graph.node.extend(nodes)


def _save(model: ModelProto, target: Path) -> None:
    with replacing(target) as partial:
        partial.write_bytes(model.SerializeToString())
