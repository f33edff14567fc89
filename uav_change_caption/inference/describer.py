"""HDC-CL or Find & Perceive in flight. It sees pixels and masks, and never the evidence."""

from weakref import WeakKeyDictionary

import numpy as np

from uav_change_caption.errors import SettingsError
from uav_change_caption.inference.alignment import FrameFeatures
from uav_change_caption.inference.bundle import VOCABULARY_FILE, Bundle
from uav_change_caption.inference.decoder import Decoder
from uav_change_caption.inference.onnx.session import Session, SessionConfig
from uav_change_caption.inference.tokens import describer_tokens, token_masks
from uav_change_caption.language.vocabulary import Vocabulary
from uav_change_caption.textfiles import read_json
from uav_change_caption.vision.homography import Homography
from uav_change_caption.vision.patches import patch_colours

AUTO, NONE = "auto", "none"


class Describer:
    def __init__(self, bundle: Bundle, name: str, config: SessionConfig) -> None:
        folder, self.manifest = bundle.folder / name, bundle.manifest.describers[name]
        self._embed = Session(folder / "embed.onnx", config)
        self._tokens: WeakKeyDictionary[FrameFeatures, np.ndarray] = WeakKeyDictionary()
        self._vocabulary = Vocabulary(read_json(folder / VOCABULARY_FILE))
        self.decoder = Decoder(folder, self.manifest.max_words, config)

    @classmethod
    def open(cls, bundle: Bundle, name: str, config: SessionConfig) -> "Describer | None":
        """`name` is the setting. With `auto` it is the bundle's first, if that has any."""
        names = [*bundle.manifest.describers, NONE]
        name = names[0] if name == AUTO else name
        if name not in names:
            raise SettingsError(
                f"{bundle.folder} has no describer '{name}'; choose {', '.join(names)} or {AUTO}"
            )
        return None if name == NONE else cls(bundle, name, config)

    def tokens(self, frame: FrameFeatures) -> np.ndarray:
        """Return (tokens, channels), whatever the frame's grid of patches."""
        assert frame.pixels is not None
        if frame not in self._tokens:  # each frame is in two pairs
            embedded = embed(self._embed, frame.patches, frame.pixels)
            self._tokens[frame] = describer_tokens(embedded, self.manifest.tokens)
        return self._tokens[frame]

    def describe(self, before: FrameFeatures, after: FrameFeatures, warp: Homography | None) -> str:
        """With no warp, it says what can be seen in the after frame."""
        tokens = [self.tokens(before if warp else after), self.tokens(after)]
        masks = token_masks(tokens, warp, self.manifest.tokens, self.manifest.masks)
        return self._vocabulary.text(self.decoder.decode(self.decoder.compare(tokens, masks)))


def embed(graph: Session, patches: np.ndarray, picture: np.ndarray) -> np.ndarray:
    """Project each of (rows, columns, channels) patches, with the picture's colours there."""
    colours = patch_colours(picture, patches.shape[:2])
    return graph.run(patches=patches.astype(np.float32, copy=False), colours=colours)["embedded"]
