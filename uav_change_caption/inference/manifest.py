"""A bundle's manifest.json."""

import math
from typing import Literal

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from uav_change_caption.language.grammar import Noun, SubjectName
from uav_change_caption.validation import StrictModel
from uav_change_caption.vision.masks import Masking
from uav_change_caption.vision.preprocessing import Preprocessing

BUNDLE_VERSION = 2
SKY = "sky"  # a subject of this name is never claimed; it tells that the camera looks forward


class Calibration(StrictModel):
    """A region's confidence is sigmoid(scale × the mean of its best patches' scores + bias)."""

    best_patches: PositiveInt = 1
    scale: float = 1.0
    bias: float = 0.0

    def confidence(self, score: float) -> float:
        return 0.5 + 0.5 * math.tanh((self.scale * score + self.bias) / 2)

    def score(self, confidence: float) -> float:
        """The inverse of `confidence`."""
        return (math.log(confidence / (1 - confidence)) - self.bias) / self.scale


class ChangeModel(StrictModel):
    """Scores a patch for showing a subject that the other frame lacks at the same spot."""

    weights: tuple[float, ...]  # one for each of inference.change.change_cues
    calibration: Calibration = Calibration()


class Subject(Noun):
    threshold: float = Field(gt=0, lt=1)
    calibration: Calibration = Calibration()
    change: ChangeModel | None = None  # for subjects that come and go


class DetectedSubject(Noun):
    threshold: float = Field(gt=0, lt=1)
    calibration: Calibration = Calibration()
    size_weight: float = 0.0  # times `smallness`, added to the calibrated log-odds
    head: NonNegativeInt = 0  # which output of the graph `detect` marks it
    channel: NonNegativeInt = 0  # and which of that head's subjects it is


class DetectorManifest(StrictModel):
    subjects: dict[SubjectName, DetectedSubject] = Field(min_length=1)  # most notable first
    # Those that the graph `detect_grey` finds instead, in thermal and monochrome pictures.
    grey: dict[SubjectName, DetectedSubject] = Field({})


class BackboneSource(StrictModel):
    name: str
    sha256: str
    revision: str | None = None  # the commit on the hub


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
    version: Literal[1, 2] = 2
    name: str
    method: str  # for people; nothing depends on it
    backbone: BackboneSource
    preprocessing: Preprocessing
    patch_grid: tuple[PositiveInt, PositiveInt]
    fast: FastEncoder | None = None
    max_words: PositiveInt
    vocabulary_sha256: str
    detector: DetectorManifest | None = None
    graphs: dict[
        Literal["encode", "encode_fast", "compare", "step", "detect", "detect_grey"], Graph
    ]

    @model_validator(mode="after")
    def _has_its_graphs(self) -> "Manifest":
        needed = {"encode"} if self.subjects and self.version > 1 else {"encode", "compare", "step"}
        needed |= {"encode_fast"} if self.fast else set()
        needed |= {"detect"} if self.detector else set()
        needed |= {"detect_grey"} if self.detector and self.detector.grey else set()
        if missing := needed - set(self.graphs):
            raise ValueError(f"`graphs` lacks '{min(missing)}'")
        return self
