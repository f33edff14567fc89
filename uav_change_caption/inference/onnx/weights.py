"""Finds a pretrained backbone's weights, for a graph that was stored without them."""

import hashlib
import json
import logging
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from uav_change_caption.errors import BundleError

if TYPE_CHECKING:
    import onnx

WEIGHTS_FILE = "model.safetensors"
# The graph's metadata under this key maps each empty input to [tensor name, transposed].
EXTERNAL_WEIGHTS_KEY = "backbone_weights"
# Bundles of the first release name no revision. These are their backbones', by SHA-256.
KNOWN_REVISIONS = {
    "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1": (
        "ed25f3a31f01632728cabb09d1542f84ab7b0056"  # facebook/dinov2-small
    ),
}

log = logging.getLogger(__name__)


def sha256(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            digest.update(block)
    return digest.hexdigest()


def find_weights(name: str, folder: str = "", revision: str | None = None) -> Path:
    """Return the weights in `folder`, else those that `name` names: a folder or a hub model."""
    if folder or Path(name).is_dir():
        path = Path(folder or name).expanduser() / WEIGHTS_FILE
        if not path.is_file():
            raise BundleError(f"{path}: no such file; it should hold the weights of {name}")
        return path

    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        cached = try_to_load_from_cache(name, WEIGHTS_FILE, revision=revision)
        if isinstance(cached, str):
            return Path(cached)
        log.info("Downloading %s, once", name)
        return Path(hf_hub_download(name, WEIGHTS_FILE, revision=revision))
    except Exception as error:  # the hub's errors share no base, and differ between its releases
        raise BundleError(
            f"the backbone {name} is not on this machine and could not be downloaded "
            f"({type(error).__name__}). To caption, run `uav-caption prepare --to DIR` where "
            "there is a network, copy DIR here, and give it as the model. To train, give a copy "
            "of its folder, or another model, as `encoder.backbone`"
        ) from error


def revision_of(weights: Path) -> str | None:
    """Return the commit that weights in the hub's cache came from; None for a folder's."""
    return weights.parent.name if weights.parent.parent.name == "snapshots" else None


def external_weights(model: "onnx.ModelProto") -> dict[str, tuple[str, bool]]:
    """Return the inputs that the backbone's weights fill. Only `encode` has any."""
    metadata = {entry.key: entry.value for entry in model.metadata_props}
    return json.loads(metadata.get(EXTERNAL_WEIGHTS_KEY, "{}"))


def load_weights(model: "onnx.ModelProto", weights: Path) -> Iterator[tuple[str, np.ndarray]]:
    """Take the empty inputs out of a graph, and yield each with its value, one at a time."""
    from safetensors import safe_open

    external = external_weights(model)
    for empty in [entry for entry in model.graph.input if entry.name in external]:
        model.graph.input.remove(empty)
    for input_name, (name, transposed) in external.items():
        # Opened each time, as it keeps in memory all that it has read.
        with safe_open(weights, framework="numpy") as tensors:
            value = tensors.get_tensor(name).astype(np.float32, copy=False)
        yield input_name, value.T if transposed else value
