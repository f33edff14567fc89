"""Features from a finished bundle's own encoder, for training that has no run to start from."""

from functools import cached_property
from pathlib import Path

from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.manifest import FastEncoder, Manifest
from uav_change_caption.inference.onnx.build import open_encoder
from uav_change_caption.inference.onnx.session import Session
from uav_change_caption.inference.onnx.weights import sha256
from uav_change_caption.settings import Settings
from uav_change_caption.training.data.features import FeatureCache, digest
from uav_change_caption.vision.frame import Image


def encoders(manifest: Manifest) -> dict[str, Manifest | FastEncoder]:
    """Return the input size and the patch grid of each encoder, by the name of its graph."""
    return {"encode": manifest} | ({"encode_fast": manifest.fast} if manifest.fast else {})


class BundleFeatures(FeatureCache):
    def __init__(self, bundle: Bundle, graph: str, cache: Path, settings: Settings) -> None:
        manifest = bundle.manifest
        encoder = encoders(manifest)[graph]
        self.preprocessing, self.grid = encoder.preprocessing, encoder.patch_grid
        self.backbone_sha256 = manifest.backbone.sha256
        self.folder = cache / digest(self.backbone_sha256, sha256(bundle.graph(graph)))
        self.folder.mkdir(parents=True, exist_ok=True)
        self._bundle, self._graph, self._settings = bundle, bundle.graph(graph), settings

    def is_unfamiliar(self, image: Image) -> bool:
        return self._encoder.run(image=self.preprocessing.tensor(image))["strangeness"].item() > 1

    @cached_property
    def _encoder(self) -> Session:
        return open_encoder(
            self._graph,
            lambda: self._bundle.weights(self._settings.backbone),
            self._bundle.cache,
            self.preprocessing,
            self._settings,
            weights_sha256=self.backbone_sha256,
        )
