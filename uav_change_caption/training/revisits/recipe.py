"""The recipe: a scene manifest, and how each source's pictures are paired."""

from pathlib import Path
from typing import Literal

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from uav_change_caption.errors import SettingsError
from uav_change_caption.language.grammar import SubjectName
from uav_change_caption.textfiles import read_yaml
from uav_change_caption.training.data.manifest import SceneManifest
from uav_change_caption.validation import StrictModel, validate


class Pairing(StrictModel):
    """Where a picture's second view comes from.

    twin: the picture whose name has `rename` applied, which lies on it. overlap: another of its
    place that can be matched. alone: itself, distorted. ground, stuff: none; the source only
    lends the textures that cover a building, or that objects are made of.
    """

    second: Literal["twin", "overlap", "alone", "ground", "stuff"]
    rename: tuple[str, str] = ("", "")
    train: NonNegativeInt = 0  # pairs
    validation: NonNegativeInt = 0


class RevisitRecipe(SceneManifest):
    pairs: dict[str, Pairing]  # by source
    changed: tuple[str, ...] = ()  # twins in which something was really built, dug or removed
    steps: PositiveInt = 1000
    batch: PositiveInt = 16
    seed: int = 0
    # The share of real, unchanged validation pairs in which each subject may be reported.
    false_alarms: dict[SubjectName, float] = Field(
        {"building": 0.03, "water": 0.01, "object": 0.01}
    )

    @classmethod
    def read(cls, path: Path) -> "RevisitRecipe":
        return validate(cls, read_yaml(path), path, SettingsError)

    @model_validator(mode="after")
    def _pairs_each_source(self) -> "RevisitRecipe":
        if odd := sorted(self.pairs.keys() ^ self.sources.keys()):
            raise ValueError(f"'{odd[0]}' must be in both `sources` and `pairs`")
        if lacking := {"ground", "stuff"} - {pairing.second for pairing in self.pairs.values()}:
            raise ValueError(f"`pairs` needs a source whose `second` is {min(lacking)}")
        return self
