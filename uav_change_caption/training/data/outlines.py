"""Outlines: labels as a few shapes a picture, in a text file that is easy to write and review."""

from pathlib import Path
from typing import Literal

import cv2
import numpy as np
from pydantic import PositiveInt, field_validator, model_validator

from uav_change_caption.errors import InputError
from uav_change_caption.textfiles import read_yaml
from uav_change_caption.training.data.manifest import OTHER, UNSURE
from uav_change_caption.validation import StrictModel, validate
from uav_change_caption.vision.frame import Image


class Outlined(StrictModel):
    picture: str
    window: tuple[int, int, int, int] | None = None  # x0, y0, x1, y1 of the part that is labelled
    size: tuple[PositiveInt, PositiveInt]  # the canvas that the shapes' numbers refer to
    complete: frozenset[str] = frozenset()
    shapes: tuple[str, ...] = ()  # later ones paint over earlier ones

    @field_validator("shapes")
    @classmethod
    def _are_well_formed(cls, shapes: tuple[str, ...]) -> tuple[str, ...]:
        for shape in shapes:
            _parse(shape)
        return shapes

    def cut(self, whole: Image) -> Image:
        if self.window is None:
            return whole
        x0, y0, x1, y1 = self.window
        return whole[y0:y1, x0:x1].copy()

    def paint(self, image: Image, codes: dict[str, int], background: int) -> np.ndarray:
        """Return a class map of the size of `image`. Classes with no code count as `other`."""
        canvas = np.full(self.size[::-1], background, np.uint8)
        for name, kind, numbers in map(_parse, self.shapes):
            code = codes.get(name, codes[OTHER])
            if kind == "box":
                cv2.rectangle(canvas, numbers[:2], numbers[2:], code, -1)
            elif kind == "poly":
                cv2.fillPoly(canvas, [_points(numbers)], code)
            else:
                cv2.polylines(canvas, [_points(numbers[1:])], False, code, max(1, numbers[0]))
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


def _parse(shape: str) -> tuple[str, str, list[int]]:
    words = shape.split()
    count = len(words) - 2
    fits = {
        "box": count == 4,
        "poly": count >= 6 and count % 2 == 0,
        "line": count >= 5 and count % 2 == 1,
    }
    if count < 0 or not fits.get(words[1]):
        raise ValueError(
            f"'{shape}' is not a class and then box X0 Y0 X1 Y1, poly X Y ... or line WIDTH X Y ..."
        )
    return words[0], words[1], [int(word) for word in words[2:]]


def _points(numbers: list[int]) -> np.ndarray:
    return np.array(numbers, np.int32).reshape(-1, 2)
