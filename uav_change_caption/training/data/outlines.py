"""Outlines: labels as a few shapes a picture, in a text file that is easy to write and review."""

import re
from pathlib import Path
from typing import Literal, NamedTuple

import cv2
import numpy as np
from pydantic import PositiveInt, field_validator, model_validator

from uav_change_caption.errors import InputError
from uav_change_caption.textfiles import read_yaml
from uav_change_caption.training.data.manifest import OTHER, UNSURE
from uav_change_caption.validation import StrictModel, validate
from uav_change_caption.vision.frame import Image

MAX_WIDTH = 32767  # of a line that OpenCV draws
SHAPES = "box X0 Y0 X1 Y1, poly X Y ... or line WIDTH X Y ..."


class Shape(NamedTuple):
    kind: str
    numbers: list[int]

    @classmethod
    def parse(cls, text: str) -> "Shape":
        kind, *words = text.split() or [""]
        count = len(words)
        fits = {
            "box": count == 4,
            "poly": count >= 6 and count % 2 == 0,
            "line": count >= 5 and count % 2 == 1,
        }
        if not (fits.get(kind) and all(re.fullmatch(r"[-+]?\d{1,5}", word) for word in words)):
            raise ValueError(f"'{text}' is not {SHAPES}, in whole numbers")
        return cls(kind, [int(word) for word in words])

    def draw(self, canvas: np.ndarray, code: int) -> None:
        points = np.array(self.numbers[self.kind == "line" :], np.int32).reshape(-1, 2)
        if self.kind == "box":
            cv2.rectangle(canvas, self.numbers[:2], self.numbers[2:], code, -1)
        elif self.kind == "poly":
            cv2.fillPoly(canvas, [points], code)
        else:
            cv2.polylines(canvas, [points], False, code, min(max(1, self.numbers[0]), MAX_WIDTH))


class LabelledPart(StrictModel):
    picture: str
    window: tuple[int, int, int, int] | None = None  # x0, y0, x1, y1 of the part that is labelled

    @property
    def scene(self) -> str:
        return f"{self.picture} {self.window or ''}".strip()

    def cut(self, whole: Image) -> Image:
        if self.window is None:
            return whole
        x0, y0, x1, y1 = self.window
        part = whole[y0:y1, x0:x1].copy()
        if not part.size:
            raise InputError(f"{self.picture}: the window {list(self.window)} holds none of it")
        return part


class Outlined(LabelledPart):
    size: tuple[PositiveInt, PositiveInt]  # the canvas that the shapes' numbers refer to
    complete: frozenset[str] = frozenset()
    shapes: tuple[str, ...] = ()  # later ones paint over earlier ones

    @field_validator("shapes")
    @classmethod
    def _are_well_formed(cls, shapes: tuple[str, ...]) -> tuple[str, ...]:
        for shape in shapes:
            _parse(shape)
        return shapes

    def paint(self, image: Image, codes: dict[str, int], background: int) -> np.ndarray:
        """Return a class map of the size of `image`. Classes with no code count as `other`."""
        canvas = np.full(self.size[::-1], background, np.uint8)
        for name, shape in map(_parse, self.shapes):
            shape.draw(canvas, codes.get(name, codes[OTHER]))
        return cv2.resize(canvas, image.shape[1::-1], interpolation=cv2.INTER_NEAREST)


class Outlines(StrictModel):
    version: Literal[1] = 1
    subjects: tuple[str, ...]
    pictures: tuple[Outlined, ...]

    @model_validator(mode="after")
    def _names_only_its_subjects(self) -> "Outlines":
        for entry in self.pictures:
            named = {shape.split()[0] for shape in entry.shapes} | entry.complete
            if unknown := named - {*self.subjects, OTHER, UNSURE}:
                raise ValueError(f"{entry.picture}: '{min(unknown)}' is not among the subjects")
        return self


def read_outlines(path: Path) -> Outlines:
    return validate(Outlines, read_yaml(path), path, InputError)


def _parse(line: str) -> tuple[str, Shape]:
    name, *words = line.split() or [""]
    try:
        return name, Shape.parse(" ".join(words))
    except ValueError as error:
        raise ValueError(f"'{line}' is not a class and then {SHAPES}") from error
