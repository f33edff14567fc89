"""A captioning model's two graphs: `compare` makes a memory, and `step` reads words from it."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from uav_change_caption.inference.onnx.session import DeviceTensor, Session, SessionConfig
from uav_change_caption.language.vocabulary import END, START


class Decoder:
    """Making one loads the graphs in `folder` and runs each once."""

    def __init__(self, folder: Path, max_words: int, config: SessionConfig) -> None:
        self._max_words = max_words
        self._compare = Session(folder / "compare.onnx", config, resident={"memory"})
        self._step = Session(folder / "step.onnx", config, resident={"next_state"})
        self._compare.warm_up()
        self._step.warm_up()

    def compare(self, features: Sequence[np.ndarray], masks: Sequence[np.ndarray]) -> DeviceTensor:
        """Return the memory of a before and an after frame's tokens."""
        inputs = {}
        for suffix, tokens, common in zip("ba", features, masks, strict=True):
            inputs[f"features_{suffix}"], inputs[f"mask_{suffix}"] = tokens[None], common[None]
        return self._compare.run(**{name: inputs[name] for name in self._compare.inputs})["memory"]

    def decode(self, memory: DeviceTensor) -> list[int]:
        """Search greedily, and return the words' numbers."""
        tokens = [START]
        state = np.zeros(self._step.inputs["state"], np.float32)
        for position in range(self._max_words):
            outputs = self._step.run(
                token=np.array(tokens[-1:], np.int64),
                position=np.array([position], np.int64),
                memory=memory,
                state=state,
            )
            state = outputs["next_state"]
            # The words before END are padding, unknown and start, and are never said.
            token = END + int(outputs["logits"][0, END:].argmax())
            if token == END:
                break
            tokens.append(token)
        return tokens[1:]
