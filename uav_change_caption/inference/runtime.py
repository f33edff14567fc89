"""A bundle's scene graphs, ready to run."""

import math

import numpy as np

from uav_change_caption.errors import SettingsError
from uav_change_caption.inference.alignment import FrameFeatures
from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.decoder import Decoder
from uav_change_caption.inference.describer import Describer
from uav_change_caption.inference.evidence import NO_EVIDENCE
from uav_change_caption.inference.manifest import Manifest
from uav_change_caption.inference.onnx.build import open_encoder
from uav_change_caption.inference.onnx.session import CPU, Session, SessionConfig, candidate_devices
from uav_change_caption.inference.tiles import Carried, encode_new, encode_whole
from uav_change_caption.inference.tokens import common_tokens, pooled
from uav_change_caption.settings import Settings
from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.homography import Homography
from uav_change_caption.vision.patches import colour_samples, coloured_patches


class Runtime:
    """Making one loads the graphs and runs each once. See open_encoder for `preparing`."""

    def __init__(self, bundle: Bundle, settings: Settings, preparing: bool = False) -> None:
        self.bundle = bundle
        self.manifest = _fast_manifest(bundle) if settings.fast else bundle.manifest
        self.name = bundle.name.replace("@", "-fast@") if settings.fast else bundle.name
        graph, size = "encode_fast" if settings.fast else "encode", self.manifest.preprocessing
        # Not on a GPU, where TensorRT would need an engine for each number of tiles.
        self.tiles = self.manifest.tiles if candidate_devices(settings.device) == [CPU] else None
        chosen = {}
        if self.tiles:
            graph, size = "encode_tile", size.of_tile(self.tiles)
            chosen = {
                "chosen": np.arange(math.prod(self.manifest.patch_grid) // math.prod(self.tiles))
            }
            on_cpu = SessionConfig(CPU, settings.threads, settings.gpu_memory_mb)
            self._head = Session(bundle.graph("evidence"), on_cpu)
        self.encoder = open_encoder(
            bundle.graph(graph),
            lambda: bundle.weights(settings.backbone),
            bundle.cache,
            size,
            settings,
            weights_sha256=self.manifest.backbone.sha256,
            preparing=preparing,
            other_inputs=chosen,
        )
        self.provider, self.precision = self.encoder.provider, self.encoder.placement.precision
        # The decoder is too small to gain from a second thread, from FP16 or from an engine.
        device = CPU if self.encoder.placement.device == CPU else "cuda"
        small = SessionConfig(device, 1, settings.gpu_memory_mb)
        self.describer = Describer.open(bundle, settings.describer, small)
        if not self.manifest.subjects:
            self.decoder = Decoder(bundle.folder, self.manifest.max_words, small)

    def encode(self, image: Image, carried: Carried | None = None) -> FrameFeatures:
        """An encoder with `tiles` takes the ground that is not new from `carried`."""
        preprocessing = self.manifest.preprocessing
        tensor = preprocessing.tensor(image)
        if carried and preprocessing.rotates(image):
            carried = carried.on_its_side()
        outputs = self._in_tiles(tensor, carried) if self.tiles else self.encoder.run(image=tensor)
        patches = preprocessing.upright(outputs["patches"][0], image)
        if "evidence" not in outputs:
            return FrameFeatures(patches)
        evidence = preprocessing.upright(outputs["evidence"][0], image)
        pixels = colour_samples(image, patches.shape[:2])
        coloured = coloured_patches(pixels, patches.shape[:2])
        ood_score = outputs["strangeness"].item()
        return FrameFeatures(patches, evidence, coloured, ood_score, pixels, carried is not None)

    def _in_tiles(self, tensor: np.ndarray, carried: Carried | None) -> dict[str, np.ndarray]:
        assert self.tiles
        if carried is None:
            patches = encode_whole(self.encoder, tensor, self.tiles, self.manifest.patch_grid)
            return {"patches": patches[None]} | self._head.run(patches=patches[None])
        unseen = encode_new(self.encoder, tensor, self.tiles, carried)
        outputs = self._head.run(patches=carried.patches[None])
        outputs["evidence"][0, unseen] = NO_EVIDENCE
        return {"patches": carried.patches[None]} | outputs

    def describe(self, before: FrameFeatures, after: FrameFeatures, warp: Homography | None) -> str:
        """Return an ungrounded bundle's own words for two frames."""
        features = [pooled(frame, self.manifest) for frame in (before, after)]
        memory = self.decoder.compare(features, common_tokens(before, after, warp, self.manifest))
        return self.bundle.vocabulary.text(self.decoder.decode(memory))


def _fast_manifest(bundle: Bundle) -> Manifest:
    """Return the manifest as it would be if the fast encoder were the only one."""
    if bundle.manifest.fast is None:
        raise SettingsError(
            f"`fast` is set, but {bundle.folder} has no fast encoder. Turn it off, or train the "
            "bundle with `encoder.fast` in its recipe"
        )
    return bundle.manifest.model_copy(update=dict(bundle.manifest.fast) | {"tiles": None})
