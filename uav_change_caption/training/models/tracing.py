"""Traces a PyTorch module into an ONNX graph that every supported runtime loads."""

import logging
import warnings
from typing import Any

import onnx
import torch
from onnxscript import optimizer

OPSET = 20
IR_VERSION = 10  # onnxruntime 1.23, the last for Python 3.10, loads up to 11


def trace(
    module: torch.nn.Module,
    inputs: dict[str, torch.Tensor],
    outputs: list[str],
    dynamic_shapes: Any = None,
    fold: bool = True,
) -> onnx.ModelProto:
    """Export `module`, with the shapes of the example `inputs` fixed unless dynamic.

    Without `fold`, each weight keeps its name and its shape. ONNX Runtime folds as it loads.
    """
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", FutureWarning)
        program = torch.onnx.export(
            module.eval(),
            tuple(inputs.values()),
            input_names=list(inputs),
            output_names=outputs,
            opset_version=OPSET,
            dynamic_shapes=dynamic_shapes,
            dynamo=True,
            optimize=False,  # it would merge a backbone's weights beyond recognition
            verbose=False,
        )
    assert program is not None
    optimizer.inline(program.model)
    if fold:
        optimizer.fold_constants(program.model, onnx_shape_inference=True)
    optimizer.remove_unused_nodes(program.model)
    model = program.model_proto
    model.ir_version = IR_VERSION
    # The exporter notes stack traces, which hold the paths of this machine.
    graph = model.graph
    del graph.value_info[:]
    for part in (graph, *graph.node, *graph.input, *graph.output, *graph.initializer):
        del part.metadata_props[:]
    return model
