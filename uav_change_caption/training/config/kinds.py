"""A kind of ground, as a phrase file defines it."""

import re
from typing import Annotated

from pydantic import Field, PositiveFloat, field_validator

from uav_change_caption.validation import StrictModel

PHRASE = r"[a-z]+(?:[ -][a-z]+)*"
PhraseWords = Annotated[str, Field(pattern=f"^{PHRASE}$")]


class Tint(StrictModel):
    """A range of CIELAB colours."""

    hue: tuple[float, float]  # in degrees, from red through yellow and green
    chroma: PositiveFloat  # at least

    @field_validator("hue")
    @classmethod
    def _is_under_a_half_turn(cls, hue: tuple[float, float]) -> tuple[float, float]:
        if not 0 < hue[1] - hue[0] < 180:
            raise ValueError("the second hue must lie under 180 degrees after the first")
        return hue


class Kind(StrictModel):
    phrases: re.Pattern[str]  # it is searched for in those of the kind's own subject
    sure: float = Field(0.5, ge=0, lt=1)  # the probability from which a patch is of this kind
    tint: Tint | None = None  # which its pixels must have too
    said: bool = True  # or it is learned only so as not to be taken for another
    larger: dict[float, PhraseWords] = Field({})  # other words, from these shares of a frame on
