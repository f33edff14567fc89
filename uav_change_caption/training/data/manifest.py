"""The scene manifest: which subjects there are, and which pictures label them how."""

from fnmatch import fnmatch
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, PositiveFloat, PositiveInt, model_validator

from uav_change_caption.errors import SettingsError
from uav_change_caption.language.grammar import Noun, SubjectName
from uav_change_caption.textfiles import read_yaml
from uav_change_caption.validation import StrictModel, validate

OTHER = "other"  # surely none of the source's subjects
UNSURE = "unsure"  # nothing is known
BOX_LABELS = ("yolo", "coco", "voc")


class SceneSubject(Noun):
    """A subject's words, and how its labels are read."""

    lies_on: tuple[SubjectName, ...] = ()  # where it hides one of these, that one is unknown
    least_patches: PositiveInt = 3  # fewer are neither clearly present nor clearly absent
    moves: bool = False  # it may appear and disappear; needs a source with `sequences`
    # A claim with less confidence is vetoed. By default, what does best on unseen places.
    threshold: float | None = Field(None, gt=0, lt=1)


class Source(StrictModel):
    """Pictures that are labelled alike, and how views are cut from them."""

    pictures: str = ""  # a pattern such as "farm/*.jpg"
    labels: Literal[
        "masks", "yolo", "coco", "voc", "flags", "outlines", "none", "rendered", "unfamiliar"
    ]
    file: str = ""  # for coco, flags and outlines
    classes: dict[Annotated[int | str, Field(union_mode="left_to_right")], str] = Field({})
    complete: tuple[SubjectName, ...] = ()  # absent wherever they are not labelled
    name_column: str = "picture"  # for flags
    sequences: tuple[str, ...] = ()  # patterns, each for the frames of one still camera
    look: Literal["natural", "grey", "false_colour"] = "natural"
    limit: PositiveInt | None = None  # use only this many pictures, evenly spread
    visits: PositiveInt = 1  # spots in each picture
    views: PositiveInt = 5  # overlapping views of each spot
    span: tuple[PositiveFloat, PositiveFloat] = (0.6, 1.0)  # a view's width, over the picture's
    # For the detector:
    share: PositiveFloat = 1.0  # how often it is drawn, against the other sources
    zoom: tuple[PositiveFloat, PositiveFloat] = (0.6, 1.4)  # its pictures are scaled by this
    widen: PositiveFloat = 1.0  # undoes an export that squeezed them square
    crowd: PositiveInt | None = None  # a picture with this many of a subject has more, unlabelled
    separate: bool = False  # each blob of a mask is one thing
    thermal: bool = False  # the network for grey pictures learns mostly from these
    oblique: bool = False  # up is up in its pictures, so they are not turned
    # How tall a person would stand in them. With that, `figures` are rendered over them.
    person_px: tuple[PositiveFloat, PositiveFloat] | None = None
    figures: tuple[Literal["person", "vehicle", "boat"], ...] = ("person", "vehicle")

    @model_validator(mode="after")
    def _has_what_its_labels_need(self) -> "Source":
        if self.labels in ("coco", "flags", "outlines") and not self.file:
            raise ValueError(f"{self.labels} labels need a `file`")
        if self.labels not in ("outlines", "rendered") and not self.pictures:
            raise ValueError(f"{self.labels} labels need `pictures`")
        if self.labels in ("masks", *BOX_LABELS, "flags") and not self.classes:
            raise ValueError(f"{self.labels} labels need `classes`")
        if any(low > high for low, high in (self.zoom, self.person_px or (1, 1))):
            raise ValueError("`zoom` and `person_px` give the least value first")
        return self


class SceneManifest(StrictModel):
    version: Literal[1] = 1
    subjects: dict[SubjectName, SceneSubject] = Field(min_length=1, max_length=100)
    sources: dict[str, Source] = Field(min_length=1)
    places: dict[str, str] = Field({})  # pattern -> place; otherwise each picture is a place
    validation: tuple[str, ...] = ()  # places that the decoder never trains on

    @classmethod
    def read(cls, path: Path) -> "SceneManifest":
        return validate(cls, read_yaml(path), path, SettingsError)

    def place_of(self, picture: str) -> str:
        matches = (place for pattern, place in self.places.items() if fnmatch(picture, pattern))
        return next(matches, picture)

    @model_validator(mode="after")
    def _names_only_its_subjects(self) -> "SceneManifest":
        named = {name for subject in self.subjects.values() for name in subject.lies_on}
        for source in self.sources.values():
            named |= {*source.classes.values(), *source.complete} - {OTHER, UNSURE}
        if unknown := sorted(named - set(self.subjects)):
            raise ValueError(f"'{unknown[0]}' is not among the subjects {list(self.subjects)}")
        return self
