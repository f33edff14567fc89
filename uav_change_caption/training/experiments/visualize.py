"""Draws a model's attention and its caption over a pair."""

import textwrap
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
import PIL.Image

from uav_change_caption.training.data.examples import Example, ImageFeatures
from uav_change_caption.training.run import Run
from uav_change_caption.vision.drawing import FONT, GAP, INK, LETTER_WIDTH, LINE_HEIGHT, PAPER
from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.homography import Grid
from uav_change_caption.vision.preprocessing import fitted
from uav_change_caption.vision.ros_image import read_picture

PANEL = 384  # pixels along a picture's longer side
TITLES = ("before, after", "mask: common ground is dim", "attention")


def save_picture(
    path: Path, run: Run, example: Example, attention: Sequence[np.ndarray], said: str
) -> None:
    """A row for each image: as it is, under its mask, and under the model's attention."""
    tokens, halves = run.facts.perception.tokens, (example.before, example.after)
    rows = [_panels(half, heat, tokens) for half, heat in zip(halves, attention, strict=True)]
    width = 3 * (PANEL + GAP) + GAP
    texts = {"Said": said, "Reference": example.forward[0].rest}
    lines = [
        line
        for label, text in texts.items()
        for line in textwrap.wrap(f"{label}: {text.strip()}", width // LETTER_WIDTH)
    ]
    top = LINE_HEIGHT + GAP
    height = top + sum(len(row[0]) + GAP for row in rows) + LINE_HEIGHT * len(lines) + 2 * GAP
    page = np.full((height, width, 3), PAPER, np.uint8)
    lefts = range(GAP, width, PANEL + GAP)
    for left, title in zip(lefts, TITLES, strict=True):
        _write(page, title, left, LINE_HEIGHT)
    for row in rows:
        for left, panel in zip(lefts, row, strict=True):
            page[top : top + panel.shape[0], left : left + panel.shape[1]] = panel
        top += len(row[0]) + GAP
    for number, line in enumerate(lines, 1):
        _write(page, line, GAP, top + LINE_HEIGHT * number)
    PIL.Image.fromarray(page).save(path, quality=90)


def _panels(half: ImageFeatures, heat: np.ndarray, tokens: Grid) -> list[Image]:
    assert half.picture
    picture = fitted(read_picture(half.picture), PANEL)

    def spread(values: np.ndarray) -> np.ndarray:
        size = picture.shape[1::-1]
        grid = np.reshape(values, tokens).astype(np.uint8)
        return cv2.resize(grid, size, interpolation=cv2.INTER_NEAREST)

    masked = np.where(spread(half.common)[..., None], picture // 3, picture)
    colours = cv2.applyColorMap(spread(255 * heat), cv2.COLORMAP_INFERNO)[..., ::-1]
    return [picture, masked, picture // 2 + colours // 2]


def _write(page: Image, text: str, left: int, bottom: int) -> None:
    cv2.putText(page, text, (left, bottom), FONT, 0.62, INK, 1, cv2.LINE_AA)
