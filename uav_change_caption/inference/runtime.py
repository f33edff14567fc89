"""A bundle's three graphs, ready to run."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

import numpy as np

from uav_change_caption.errors import SettingsError
from uav_change_caption.inference.alignment import FrameFeatures
from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.evidence import FrameEvidence, pooled
from uav_change_caption.inference.manifest import Manifest
from uav_change_caption.inference.onnx.build import open_encoder
from uav_change_caption.inference.onnx.session import CPU, DeviceTensor, Session, SessionConfig
from uav_change_caption.language.vocabulary import END, START
from uav_change_caption.settings import Settings
from uav_change_caption.vision.frame import Image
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
        # These two are too small to gain from a second thread, from FP16 or from an engine.
        device = CPU if self.encoder.placement.device == CPU else "cuda"
        small = SessionConfig(device, 1, settings.gpu_memory_mb)
        self._compare = Session(bundle.graph("compare"), small, resident={"memory"})
        self._step = Session(bundle.graph("step"), small, resident={"next_state"})
        self._compare.warm_up()
        self._step.warm_up()
        self._pooled: WeakKeyDictionary[FrameFeatures, np.ndarray] = WeakKeyDictionary()

    def encode(self, image: Image) -> FrameFeatures:
        preprocessing = self.manifest.preprocessing
        outputs = self.encoder.run(image=preprocessing.tensor(image))
        patches = preprocessing.upright(outputs["patches"][0], image)
        if "evidence" not in outputs:
            return FrameFeatures(patches)
        evidence = preprocessing.upright(outputs["evidence"][0], image)
        coloured = coloured_patches(image, patches.shape[:2])
        return FrameFeatures(patches, evidence, coloured, outputs["strangeness"].item())

    def compare(
        self, frames: Sequence[FrameFeatures], sides: Sequence[FrameEvidence]
    ) -> DeviceTensor:
        """Return the decoder's memory of a before and an after frame."""
        inputs = {}
        for suffix, frame, side in zip("ba", frames, sides, strict=True):
            if frame not in self._pooled:
                self._pooled[frame] = pooled(frame, self.manifest)
            features = np.hstack([self._pooled[frame], side.evidence])
            inputs[f"features_{suffix}"] = features[None]
            inputs[f"mask_{suffix}"] = side.common[None]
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
