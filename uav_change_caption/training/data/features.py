"""Runs the frozen backbone once for each picture, and keeps the result on disk."""

import hashlib
import logging
import shutil
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import numpy as np
import onnx
import PIL.Image

from uav_change_caption.files import replacing
from uav_change_caption.inference.onnx.build import open_encoder
from uav_change_caption.inference.onnx.session import Session
from uav_change_caption.inference.onnx.weights import find_weights, sha256
from uav_change_caption.settings import Settings
from uav_change_caption.training.config.perception import EncoderRecipe
from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.preprocessing import fitted

PREVIEW_SIDE = 448
RETIRED_FOLDERS = ("scenes-*", "tokens-*")  # the first release's, which nothing reads

log = logging.getLogger(__name__)


def backbone_graph(recipe: EncoderRecipe, cache: Path) -> Path:
    """Return the weightless graph, in a folder keyed by the backbone and the preprocessing."""
    return _graph(recipe, sha256(find_weights(recipe.backbone)), cache)


def _graph(recipe: EncoderRecipe, weights_sha256: str, cache: Path) -> Path:
    # The weights stand for the backbone's name, and pooling to tokens comes later.
    identity = recipe.model_dump_json(exclude={"backbone", "tokens", "fast"})
    graph = cache / digest(weights_sha256, identity) / "backbone.onnx"
    if not graph.exists():
        from uav_change_caption.training.models.backbone import Backbone  # slow to import

        log.info("Tracing %s", recipe.backbone)
        model = Backbone(recipe.backbone, recipe.layers, recipe.tiles)
        weights = find_weights(recipe.backbone)
        with replacing(graph) as partial:
            onnx.save(model.weightless_graph(recipe.preprocessing, weights), partial)
    return graph


class FeatureCache:
    """Features from the same encoder as in flight, keyed by the picture's pixels."""

    def __init__(self, recipe: EncoderRecipe, cache: Path, settings: Settings) -> None:
        self.preprocessing, self._settings = recipe.preprocessing, settings
        self._weights = find_weights(recipe.backbone)
        self.backbone_sha256 = sha256(self._weights)
        self._graph = _graph(recipe, self.backbone_sha256, cache)
        self.folder = self._graph.parent
        for pattern in RETIRED_FOLDERS:
            for folder in self.folder.glob(pattern):
                shutil.rmtree(folder, ignore_errors=True)
        shape = onnx.load(self._graph).graph.output[0].type.tensor_type.shape
        _, rows, columns, self.channels = (side.dim_value for side in shape.dim)
        self.grid = rows, columns

    def patches(self, image: Image) -> np.ndarray:
        """Run the encoder, and keep nothing: (rows, columns, channels), float16."""
        patches = self._encoder.run(image=self.preprocessing.tensor(image))["patches"][0]
        return self.preprocessing.upright(patches, image).astype(np.float16)

    def file(self, image: Image) -> Path:
        """Return the .npy file of the picture's `patches`. A small .jpg of it lies beside that."""
        path = self.folder / f"{digest(image.shape, image.tobytes())}.npy"
        if not path.exists():
            PIL.Image.fromarray(fitted(image, PREVIEW_SIDE)).save(path.with_suffix(".jpg"))
        return cached(path, self.patches, image)

    @cached_property
    def _encoder(self) -> Session:
        """Opened late, as a second run needs none."""
        return open_encoder(
            self._graph, lambda: self._weights, self.folder, self.preprocessing, self._settings
        )


def cached(path: Path, make: Callable[..., np.ndarray], *arguments: object) -> Path:
    """Return `path`, having saved the array there if it was missing. A kill leaves no half file."""
    if not path.exists():
        with replacing(path) as partial:
            np.save(partial, make(*arguments))
    return path


def digest(*parts: object) -> str:
    """Return a short name for these bytes, or for these values as they print."""
    whole = hashlib.sha256()
    for part in parts:
        whole.update(part if isinstance(part, bytes) else repr(part).encode())
    return whole.hexdigest()[:24]


def stamp(path: Path) -> str:
    """Return a name that changes when the file does, without reading it."""
    status = path.stat()
    return digest(str(path.resolve()), status.st_size, status.st_mtime_ns)
