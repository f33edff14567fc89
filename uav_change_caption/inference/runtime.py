"""A bundle's scene graphs, ready to run."""

from uav_change_caption.errors import SettingsError
from uav_change_caption.inference.alignment import FrameFeatures
from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.decoder import Decoder
from uav_change_caption.inference.describer import Describer
from uav_change_caption.inference.manifest import Manifest
from uav_change_caption.inference.onnx.build import open_encoder
from uav_change_caption.inference.onnx.session import CPU, SessionConfig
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
        self.encoder = open_encoder(
            bundle.graph("encode_fast" if settings.fast else "encode"),
            lambda: bundle.weights(settings.backbone),
            bundle.cache,
            self.manifest.preprocessing,
            settings,
            weights_sha256=self.manifest.backbone.sha256,
            preparing=preparing,
        )
        self.provider, self.precision = self.encoder.provider, self.encoder.placement.precision
        # The decoder is too small to gain from a second thread, from FP16 or from an engine.
        device = CPU if self.encoder.placement.device == CPU else "cuda"
        small = SessionConfig(device, 1, settings.gpu_memory_mb)
        self.describer = Describer.open(bundle, settings.describer, small)
        if not self.manifest.subjects:
            self.decoder = Decoder(bundle.folder, self.manifest.max_words, small)

    def encode(self, image: Image) -> FrameFeatures:
        preprocessing = self.manifest.preprocessing
        outputs = self.encoder.run(image=preprocessing.tensor(image))
        patches = preprocessing.upright(outputs["patches"][0], image)
        if "evidence" not in outputs:
            return FrameFeatures(patches)
        evidence = preprocessing.upright(outputs["evidence"][0], image)
        pixels = colour_samples(image, patches.shape[:2])
        coloured = coloured_patches(pixels, patches.shape[:2])
        return FrameFeatures(patches, evidence, coloured, outputs["strangeness"].item(), pixels)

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
    return bundle.manifest.model_copy(update=dict(bundle.manifest.fast))
