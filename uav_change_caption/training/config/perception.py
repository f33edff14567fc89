"""The parts of a recipe that decide what a bundle sees: its encoder and its evidence head."""

from typing import Any

from pydantic import Field, PositiveInt, model_validator

from uav_change_caption.validation import StrictModel
from uav_change_caption.vision.preprocessing import Preprocessing


class EncoderRecipe(StrictModel):
    backbone: str = "microsoft/resnet-101"  # on the hub, or a folder
    layers: tuple[PositiveInt, ...] = Field((3,), min_length=1)  # their features are joined
    preprocessing: Preprocessing = Preprocessing(width=224, height=224, interpolation="bicubic")
    tiles: tuple[PositiveInt, PositiveInt] = (1, 1)  # rows and columns, each encoded alone
    fast: Preprocessing | None = None  # a smaller input, for the `fast` setting
    tokens: tuple[PositiveInt, PositiveInt] = (14, 14)  # patches are pooled to these rows, columns

    @model_validator(mode="after")
    def _tiles_divide_the_input(self) -> "EncoderRecipe":
        for size in filter(None, (self.preprocessing, self.fast)):
            if size.height % self.tiles[0] or size.width % self.tiles[1]:
                raise ValueError(f"`tiles` must divide {size.width}×{size.height} evenly")
        return self


class EvidenceRecipe(StrictModel):
    hidden: PositiveInt = 64
    folds: int = Field(4, ge=2)
    steps: PositiveInt = 3000
    crop: PositiveInt = 14  # it learns from squares of this many patches a side


EDGE_PERCEPTION: dict[str, Any] = {
    "encoder": {
        "backbone": "facebook/dinov2-small",
        "layers": [8, 12],
        "preprocessing": {"width": 616, "height": 420, "portrait": "rotate"},
        "tiles": [2, 2],
        "fast": {"width": 392, "height": 280, "portrait": "rotate"},
        "tokens": [4, 8],
    },
}
TINY_PERCEPTION: dict[str, Any] = {
    "encoder": {
        "layers": [1],
        "preprocessing": {"width": 224, "height": 168},
        "fast": None,
        "tokens": [2, 4],
    },
    "evidence": {"hidden": 8, "folds": 2, "steps": 200, "crop": 6},
}
