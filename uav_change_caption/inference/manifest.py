"""A bundle's manifest.json."""

import math
from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from uav_change_caption.language.grammar import Noun, SubjectName
from uav_change_caption.validation import StrictModel
from uav_change_caption.vision.masks import Masking
from uav_change_caption.vision.preprocessing import Preprocessing

BUNDLE_VERSION = 2
SKY = "sky"  # a subject of this name is never claimed; it tells that the camera looks forward

DescriberName = Annotated[str, Field(pattern=r"^[a-z][a-z-]*$")]  # its method's
GraphName = Literal[
    "encode", "encode_fast", "encode_tile", "evidence", "compare", "step", "revisit",
    "detect", "detect_int8", "detect_grey",
]  # fmt: skip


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


class ChangeRule(StrictModel):
    """A change's confidence is sigmoid(its cues · weights + bias)."""

    weights: tuple[float, ...] = (1.0,)
    bias: float = 0.0
    threshold: float = Field(0.7, gt=0, lt=1)
    best_patches: PositiveInt = 2  # of a stretch of patches, whose mean is its one cue

    def confidence(self, cues: tuple[float, ...]) -> float:
        odds = self.bias + sum(w * cue for w, cue in zip(self.weights, cues, strict=True))
        return 0.5 + 0.5 * math.tanh(odds / 2)


class RevisitManifest(StrictModel):
    """What decides changes between visits. The defaults serve a bundle with no graph `revisit`."""

    things: ChangeRule = ChangeRule(weights=(1.5, 2, 0, 0.5, 0, 0, 0, 10), bias=6.5)
    scenery: dict[SubjectName, ChangeRule] = Field(
        {"building": ChangeRule(), "water": ChangeRule(best_patches=6)}
    )
    objects: ChangeRule = ChangeRule()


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


class DescriberManifest(StrictModel):
    """A model that describes the scenery. Its files lie in a folder of its name."""

    title: str
    unsure: tuple[SubjectName, ...] = ()  # its phrases for these stay out of the text
    tokens: tuple[PositiveInt, PositiveInt]
    masks: Masking
    max_words: PositiveInt
    vocabulary_sha256: str
    graphs: dict[Literal["embed", "compare", "step"], Graph] = Field(min_length=3)


class Manifest(Perception):
    version: Literal[1, 2] = 2
    name: str
    method: str  # for people; nothing depends on it
    backbone: BackboneSource
    preprocessing: Preprocessing
    patch_grid: tuple[PositiveInt, PositiveInt]
    fast: FastEncoder | None = None
    # With these rows and columns, `encode` also comes in two parts: `encode_tile` and `evidence`.
    tiles: tuple[PositiveInt, PositiveInt] | None = None
    max_words: PositiveInt
    vocabulary_sha256: str
    detector: DetectorManifest | None = None
    revisit: RevisitManifest | None = None
    describers: dict[DescriberName, DescriberManifest] = Field({})  # the first is the default
    graphs: dict[GraphName, Graph]

    @model_validator(mode="after")
    def _has_its_graphs(self) -> "Manifest":
        needed = {"encode"} if self.subjects and self.version > 1 else {"encode", "compare", "step"}
        needed |= {"encode_fast"} if self.fast else set()
        needed |= {"encode_tile", "evidence"} if self.tiles else set()
        needed |= {"detect"} if self.detector else set()
        needed |= {"detect_grey"} if self.detector and self.detector.grey else set()
        needed |= {"revisit"} if self.revisit else set()
        if missing := needed - set(self.graphs):
            raise ValueError(f"`graphs` lacks '{min(missing)}'")
        return self
