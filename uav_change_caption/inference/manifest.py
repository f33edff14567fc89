"""A bundle's manifest.json."""

import math
from typing import Literal

from pydantic import Field, PositiveInt, model_validator

from uav_change_caption.language.grammar import Noun, SubjectName
from uav_change_caption.validation import StrictModel
from uav_change_caption.vision.masks import Masking
from uav_change_caption.vision.preprocessing import Preprocessing

BUNDLE_VERSION = 1
SKY = "sky"  # a subject of this name is never claimed; it tells that the camera looks forward


class Calibration(StrictModel):
    """A region's confidence is sigmoid(scale × the mean of its best patches' scores + bias)."""

    best_patches: PositiveInt = 1
    scale: float = 1.0
    bias: float = 0.0

    def confidence(self, score: float) -> float:
        return 0.5 + 0.5 * math.tanh((self.scale * score + self.bias) / 2)


class ChangeModel(StrictModel):
    """Scores a patch for showing a subject that the other frame lacks at the same spot."""

    weights: tuple[float, ...]  # one for each of inference.comparison.change_cues
    calibration: Calibration = Calibration()


class Subject(Noun):
    threshold: float = Field(gt=0, lt=1)
    calibration: Calibration = Calibration()
    change: ChangeModel | None = None  # for subjects that come and go


class BackboneSource(StrictModel):
    name: str
    sha256: str


class Graph(StrictModel):
    sha256: str
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]


class FastEncoder(StrictModel):
    """The input of the graph `encode_fast`, which is smaller than that of `encode`."""

    preprocessing: Preprocessing
    patch_grid: tuple[PositiveInt, PositiveInt]


class Perception(StrictModel):
    """What turns two encoded frames into the input of `compare`."""

    tokens: tuple[PositiveInt, PositiveInt]  # patches are pooled to these rows and columns
    masks: Masking
    subjects: dict[SubjectName, Subject] = Field({})  # most notable first; none if ungrounded


class Manifest(Perception):
    version: Literal[1] = 1
    name: str
    method: str  # for people; nothing depends on it
    backbone: BackboneSource
    preprocessing: Preprocessing
    patch_grid: tuple[PositiveInt, PositiveInt]
    fast: FastEncoder | None = None
    max_words: PositiveInt
    vocabulary_sha256: str
    graphs: dict[Literal["encode", "encode_fast", "compare", "step"], Graph]

    @model_validator(mode="after")
    def _has_its_graphs(self) -> "Manifest":
        needed = {"encode", "compare", "step"} | ({"encode_fast"} if self.fast else set())
        if missing := needed - set(self.graphs):
            raise ValueError(f"`graphs` lacks '{min(missing)}'")
        return self
