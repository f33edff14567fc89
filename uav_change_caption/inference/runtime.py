"""A bundle's scene graphs, ready to run. A grounded bundle needs only its encoder."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from uav_change_caption.errors import SettingsError
from uav_change_caption.inference.alignment import FrameFeatures
from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.manifest import Manifest
from uav_change_caption.inference.onnx.build import open_encoder
from uav_change_caption.inference.onnx.session import CPU, DeviceTensor, Session, SessionConfig
from uav_change_caption.inference.tokens import common_tokens, pooled
from uav_change_caption.language.vocabulary import END, START
from uav_change_caption.settings import Settings
from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.homography import Homography
from uav_change_caption.vision.patches import coloured_patches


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
        self._small = SessionConfig(device, 1, settings.gpu_memory_mb)
        if not self.manifest.subjects:
            self._compare.warm_up()
            self._step.warm_up()

    @cached_property
    def _compare(self) -> Session:
        return Session(self.bundle.graph("compare"), self._small, resident={"memory"})

    @cached_property
    def _step(self) -> Session:
        return Session(self.bundle.graph("step"), self._small, resident={"next_state"})

    def encode(self, image: Image) -> FrameFeatures:
        preprocessing = self.manifest.preprocessing
        outputs = self.encoder.run(image=preprocessing.tensor(image))
        patches = preprocessing.upright(outputs["patches"][0], image)
        if "evidence" not in outputs:
            return FrameFeatures(patches)
        evidence = preprocessing.upright(outputs["evidence"][0], image)
        coloured = coloured_patches(image, patches.shape[:2])
        return FrameFeatures(patches, evidence, coloured, outputs["strangeness"].item())

    def describe(self, before: FrameFeatures, after: FrameFeatures, warp: Homography | None) -> str:
        """Return an ungrounded bundle's own words for two frames."""
        features = [pooled(frame, self.manifest) for frame in (before, after)]
        memory = self.compare(features, common_tokens(before, after, warp, self.manifest))
        return self.bundle.vocabulary.text(self.decode(memory))

    def compare(self, features: Sequence[np.ndarray], masks: Sequence[np.ndarray]) -> DeviceTensor:
        """Return the decoder's memory of a before and an after frame's tokens."""
        inputs = {}
        for suffix, tokens, common in zip("ba", features, masks, strict=True):
            inputs[f"features_{suffix}"], inputs[f"mask_{suffix}"] = tokens[None], common[None]
        wanted = self.manifest.graphs["compare"].inputs
        return self._compare.run(**{name: inputs[name] for name in wanted})["memory"]

    def decode(self, memory: DeviceTensor, prefix: Sequence[int] = ()) -> list[int]:
        """Continue `prefix` greedily, and return the new words' numbers."""
        tokens = [START, *prefix]
        state = np.zeros(self._step.inputs["state"], np.float32)
        for position in range(self.manifest.max_words):
            outputs = self._step.run(
                token=np.array([tokens[position]], np.int64),
                position=np.array([position], np.int64),
                memory=memory,
                state=state,
            )
            state = outputs["next_state"]
            if position == len(tokens) - 1:
                # The words before END are padding, unknown and start, and are never said.
                token = END + int(outputs["logits"][0, END:].argmax())
                if token == END:
                    break
                tokens.append(token)
        return tokens[1 + len(prefix) :]


def _fast_manifest(bundle: Bundle) -> Manifest:
    """Return the manifest as it would be if the fast encoder were the only one."""
    if bundle.manifest.fast is None:
        raise SettingsError(
            f"`fast` is set, but {bundle.folder} has no fast encoder. Turn it off, or train the "
            "bundle with `encoder.fast` in its recipe"
        )
    return bundle.manifest.model_copy(update=dict(bundle.manifest.fast))
