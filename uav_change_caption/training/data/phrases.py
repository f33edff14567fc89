"""Phrase files: a noun phrase and a few shapes for each region of a picture."""

import re
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from pydantic import Field, field_validator

from uav_change_caption.errors import InputError
from uav_change_caption.language.phrases import mend_article
from uav_change_caption.textfiles import read_yaml
from uav_change_caption.training.config.describer import Rewording
from uav_change_caption.training.config.kinds import PHRASE, Kind, PhraseWords
from uav_change_caption.training.data.outlines import LabelledPart, Shape
from uav_change_caption.validation import StrictModel, validate

NO_REGION = 255
_Side = Annotated[int, Field(gt=0, le=10_000)]


class PhrasedPicture(LabelledPart):
    size: tuple[_Side, _Side]  # the canvas that the shapes' numbers refer to
    regions: tuple[str, ...] = Field(min_length=1, max_length=NO_REGION)  # PHRASE | SHAPE + SHAPE

    @field_validator("regions")
    @classmethod
    def _are_well_formed(cls, regions: tuple[str, ...]) -> tuple[str, ...]:
        for region in regions:
            _parse(region)
        return regions

    def paint(self, reword: Rewording = ()) -> tuple[np.ndarray, list[str]]:
        """Return a canvas of indices into the phrases. Later regions paint over earlier ones."""
        canvas = np.full(self.size[::-1], NO_REGION, np.uint8)
        codes: dict[str, int] = {}
        for phrase, shapes in map(_parse, self.regions):
            kept = reword_phrase(phrase, reword)
            for shape in shapes:
                shape.draw(canvas, codes.setdefault(kept, len(codes)) if kept else NO_REGION)
        return canvas, list(codes)


class PhraseFile(StrictModel):
    version: Literal[1] = 1
    pictures: tuple[PhrasedPicture, ...] = ()
    kinds: dict[PhraseWords, Kind] = Field({})  # by their words


def phrase_files(path: Path) -> list[Path]:
    """`path` is one file, or a folder of them."""
    files = sorted(path.glob("[!.]*.yaml")) if path.is_dir() else [path]
    if not (files and files[0].is_file()):
        raise InputError(f"{path}: `phrases` is neither a file nor a folder with .yaml files")
    return files


def read_phrases(path: Path) -> dict[str, PhrasedPicture]:
    """Return the entries by the names of their scenes."""
    entries: dict[str, PhrasedPicture] = {}
    for file, content in _read(path):
        for entry in content.pictures:
            if entries.setdefault(entry.scene, entry) is not entry:
                raise InputError(f"{file}: {entry.scene} has phrases already; join the two entries")
    if not entries:
        raise InputError(f"{path}: lists no `pictures`")
    return entries


def read_kinds(path: Path) -> dict[str, Kind]:
    kinds: dict[str, Kind] = {}
    for file, content in _read(path):
        for words, kind in content.kinds.items():
            if kinds.setdefault(words, kind) is not kind:
                raise InputError(f"{file}: the kind '{words}' is in another file too")
    return kinds


def _read(path: Path) -> list[tuple[Path, PhraseFile]]:
    return [(f, validate(PhraseFile, read_yaml(f), f, InputError)) for f in phrase_files(path)]


def _parse(region: str) -> tuple[str, list[Shape]]:
    words, bar, shapes = region.partition("|")
    phrase = " ".join(words.lower().split())
    if not bar:
        raise ValueError(f"'{region}' is not PHRASE | SHAPE")
    if not re.fullmatch(PHRASE, phrase) or " beside " in phrase:
        raise ValueError(
            f"'{phrase}' is not one noun phrase of the letters a to z, spaces and hyphens"
        )
    return phrase, [Shape.parse(shape.strip()) for shape in shapes.split("+")]


def reword_phrase(phrase: str, reword: Rewording) -> str:
    for pattern, replacement in reword:
        phrase = pattern.sub(replacement, phrase)
    return mend_article(phrase)
