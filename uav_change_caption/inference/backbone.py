"""Finds a pretrained backbone's weights and puts them into a graph that was stored without."""

import hashlib
import json
import logging
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from uav_change_caption.errors import BundleError

if TYPE_CHECKING:
    import onnx

WEIGHTS_FILE = "model.safetensors"
# The graph's metadata under this key maps each empty input to [tensor name, transposed].
HOLES_KEY = "backbone_weights"

log = logging.getLogger(__name__)


def sha256(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            digest.update(block)
    return digest.hexdigest()


def find_weights(name: str, folder: str = "") -> Path:
    """Return the weights in `folder`, else those that `name` names: a folder or a hub model."""
    if folder or Path(name).is_dir():
        path = Path(folder or name).expanduser() / WEIGHTS_FILE
        if not path.is_file():
            raise BundleError(f"{path}: no such file; it should hold the weights of {name}")
        return path

    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        cached = try_to_load_from_cache(name, WEIGHTS_FILE)
        if isinstance(cached, str):
            return Path(cached)
        log.info("Downloading %s, once", name)
        return Path(hf_hub_download(name, WEIGHTS_FILE))
    except Exception as error:  # the hub's errors share no base, and differ between its releases
        raise BundleError(
            f"the backbone {name} is not on this machine and could not be downloaded "
            f"({type(error).__name__}). Where there is a network, run "
            "`uav-caption prepare --to DIR`, copy DIR here, and give it as the model"
        ) from error


def holes_of(model: "onnx.ModelProto") -> dict[str, tuple[str, bool]]:
    """Return the inputs that the backbone's weights fill. Only `encode` has any."""
    metadata = {entry.key: entry.value for entry in model.metadata_props}
    return json.loads(metadata.get(HOLES_KEY, "{}"))


def filled(graph: Path, weights: Path) -> "onnx.ModelProto":
    """Load a graph and turn its empty inputs into the backbone's constants."""
    import onnx
    from safetensors import safe_open

    model = onnx.load(graph)
    holes = holes_of(model)
    with safe_open(weights, framework="numpy") as tensors:
        for hole, (name, transposed) in holes.items():
            value = tensors.get_tensor(name).astype(np.float32)
            constant = onnx.numpy_helper.from_array(value.T if transposed else value, hole)
            model.graph.initializer.append(constant)
    for empty in [entry for entry in model.graph.input if entry.name in holes]:
        model.graph.input.remove(empty)
    return model


def quantise(source: Path, target: Path) -> None:
    """Write an int8 copy of the encoder, leaving the heads that we trained in float."""
    import onnx
    from onnxruntime.quantization import quantize_dynamic

    model = onnx.load(source)
    holes = holes_of(model)
    products = [n.name for n in model.graph.node if n.op_type == "MatMul" and n.input[1] in holes]
    # It advises a step that we do not need, in a way that would configure the root logger.
    silence = logging.NullHandler()
    logging.root.addHandler(silence)
    try:
        quantize_dynamic(
            model,
            target,
            op_types_to_quantize=["MatMul"],
            nodes_to_quantize=products,
            per_channel=True,
            reduce_range=True,  # 7-bit weights cannot saturate on a CPU without VNNI
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        )
    finally:
        logging.root.removeHandler(silence)
