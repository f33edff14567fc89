"""Turns a picture into an encoder's input. Flight and training both come through here."""

from typing import Literal

import cv2
import numpy as np
from pydantic import PositiveFloat, PositiveInt

from uav_change_caption.validation import StrictModel
from uav_change_caption.vision.frame import Image


class Preprocessing(StrictModel):
    """The encoder's input size and normalisation. The defaults are ImageNet's."""

    width: PositiveInt
    height: PositiveInt
    portrait: Literal["rotate", "stretch"] = "stretch"
    interpolation: Literal["area", "bicubic"] = "area"
    mean: tuple[float, float, float] = (0.485, 0.456, 0.406)
    std: tuple[PositiveFloat, PositiveFloat, PositiveFloat] = (0.229, 0.224, 0.225)

    def rotates(self, image: Image) -> bool:
        """Whether the picture is laid on its side, which distorts it less than stretching."""
        return self.portrait == "rotate" and image.shape[0] > image.shape[1]

    def of_tile(self, tiles: tuple[int, int]) -> "Preprocessing":
        """Return that of one tile, where the input is cut into these rows and columns."""
        size = {"height": self.height // tiles[0], "width": self.width // tiles[1]}
        return self.model_copy(update=size)

    def tensor(self, image: Image) -> np.ndarray:
        """Return (1, 3, height, width), float32."""
        if self.rotates(image):
            image = cv2.rotate(image, cv2.ROTATE_90_COUNTERCLOCKWISE)
        if self.interpolation == "bicubic":
            small = cv2.resize(image, (self.width, self.height), interpolation=cv2.INTER_CUBIC)
        else:
            small = resized(image, self.width, self.height)
        mean, std = (np.array(v, np.float32).reshape(3, 1, 1) for v in (self.mean, self.std))
        planes = small.transpose(2, 0, 1).astype(np.float32, order="C")
        return ((planes / 255 - mean) / std)[None]

    def upright(self, patches: np.ndarray, image: Image) -> np.ndarray:
        """Turn an encoder's (rows, columns, channels) output to lie as `image` does."""
        return np.ascontiguousarray(np.rot90(patches, -1)) if self.rotates(image) else patches


def halved(image: np.ndarray, width: int, height: int) -> np.ndarray:
    """Halve it for as long as it stays at least this large."""
    while image.shape[1] >= 2 * width and image.shape[0] >= 2 * height:
        image = cv2.resize(image, (image.shape[1] // 2, image.shape[0] // 2))
    return image


def resized(image: np.ndarray, width: int, height: int) -> np.ndarray:
    """Resize without aliasing. Halving is far cheaper than one area average of any ratio."""
    image = halved(image, width, height)
    shrinks = image.shape[1] > width and image.shape[0] > height
    method = cv2.INTER_AREA if shrinks else cv2.INTER_LINEAR
    return cv2.resize(image, (width, height), interpolation=method)


def fitted(image: np.ndarray, long_side: int) -> np.ndarray:
    """Resize, keeping the shape, so that the longer side has `long_side` pixels."""
    height, width = image.shape[:2]
    scale = long_side / max(height, width)
    return resized(image, max(1, round(width * scale)), max(1, round(height * scale)))
