"""A bundle's three graphs, ready to run."""

from collections.abc import Sequence

import numpy as np

from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.comparison import Encoded, Side, pooled
from uav_change_caption.inference.encoder import open_encoder
from uav_change_caption.inference.sessions import PROVIDERS, Session
from uav_change_caption.language.words import END, START
from uav_change_caption.settings import Settings
from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.patches import coloured_patches


class Runtime:
    def __init__(self, bundle: Bundle, settings: Settings) -> None:
        self.bundle, self.manifest = bundle, bundle.manifest
        self.encoder = open_encoder(
            bundle.graph("encode"),
            lambda: bundle.weights(settings.backbone),
            bundle.cache,
            self.manifest.preprocessing,
            settings,
        )
        # These two are too small to gain from a second thread.
        self._compare = Session(bundle.graph("compare"), self.encoder.device, threads=1)
        self._step = Session(bundle.graph("step"), self.encoder.device, threads=1)
        self.provider = PROVIDERS[self.encoder.device]
        self.precision = "int8" if "int8" in self.encoder.name else "fp32"

    def encode(self, image: Image) -> Encoded:
        preprocessing = self.manifest.preprocessing
        outputs = self.encoder.run(image=preprocessing.tensor(image))
        patches = preprocessing.upright(outputs["patches"][0], image)
        if "evidence" not in outputs:
            return Encoded(patches)
        evidence = preprocessing.upright(outputs["evidence"][0], image)
        coloured = coloured_patches(image, patches.shape[:2])
        return Encoded(patches, evidence, coloured, outputs["strangeness"].item())

    def compare(self, frames: Sequence[Encoded], sides: Sequence[Side]) -> np.ndarray:
        """Return the decoder's memory of a before and an after frame."""
        inputs = {}
        for suffix, frame, side in zip("ba", frames, sides, strict=True):
            features = np.hstack([pooled(frame, self.manifest), side.evidence])
            inputs[f"features_{suffix}"] = features[None]
            inputs[f"mask_{suffix}"] = side.common[None]
        wanted = self.manifest.graphs["compare"].inputs
        return self._compare.run(**{name: inputs[name] for name in wanted})["memory"]

    def decode(self, memory: np.ndarray, prefix: Sequence[int] = ()) -> list[int]:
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
