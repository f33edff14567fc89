"""The JPEGs that a log keeps: small keyframes, and a crop of each finding."""

import io
import math
from typing import TYPE_CHECKING

import numpy as np
import PIL.Image
import PIL.ImageOps

from uav_change_caption.caption import REVISIT, Box, Caption
from uav_change_caption.store.database import CaptionLog
from uav_change_caption.store.records import FindingKey, Run, is_quiet_revisit
from uav_change_caption.vision.frame import Image

if TYPE_CHECKING:
    from uav_change_caption.vision.keyframes import KeyframePair

JPEG_QUALITY = 70
CROP_PX = 128
CROP_BYTES = 3500
CROP_QUALITIES = (85, 70, 50, 30, 15)  # the best that fits CROP_BYTES is used
CROP_MARGIN = 1.5  # the window's side over the box's, so that the ground round it shows
MIN_WINDOW_PX = 80
CHANGE_PX = 192  # of each half of a change's crop
CHANGE_BYTES = 14_000


def small_jpeg(picture: PIL.Image.Image, longer_side: int, quality: int = JPEG_QUALITY) -> bytes:
    small = picture.convert("RGB")
    small.thumbnail((longer_side, longer_side))
    jpeg = io.BytesIO()
    small.save(jpeg, "JPEG", quality=quality, optimize=True)
    return jpeg.getvalue()


def cut_crop(image: Image, box: Box) -> bytes:
    """Return a square round the box, moved inwards where it would cross the frame's edge."""
    left, top, right, bottom = _window(image, box)
    window = PIL.Image.fromarray(image[top:bottom, left:right])
    window.thumbnail((CROP_PX, CROP_PX))
    return _best_jpeg(window, CROP_BYTES)


def cut_change(before: Image, after: Image, matrix: np.ndarray, box: Box) -> bytes:
    """Return the ground round a box of the after frame twice: as it was, and on the right as it is.

    `matrix` is the homography from `after` to `before`. What `before` does not see is black.
    """
    left, top, right, bottom = _window(after, box)
    now = PIL.Image.fromarray(after[top:bottom, left:right])
    shift = [[1, 0, left], [0, 1, top], [0, 0, 1]]
    sizes = (np.diag([*image.shape[1::-1], 1]) for image in (before, after))
    pixels = next(sizes) @ matrix @ np.linalg.inv(next(sizes)) @ shift
    then = PIL.Image.fromarray(before).transform(
        now.size,
        PIL.Image.Transform.PERSPECTIVE,
        (pixels / pixels[2, 2]).ravel()[:8].tolist(),
        PIL.Image.Resampling.BICUBIC,
    )
    both = PIL.Image.new("RGB", (2 * CHANGE_PX, CHANGE_PX))
    for index, half in enumerate((then, now)):
        both.paste(PIL.ImageOps.pad(half, (CHANGE_PX, CHANGE_PX)), (index * CHANGE_PX, 0))
    return _best_jpeg(both, CHANGE_BYTES)


def _window(image: Image, box: Box) -> tuple[int, int, int, int]:
    height, width = image.shape[:2]
    x0, y0, x1, y1 = (min(max(edge, 0), 1) for edge in box)
    side = max(MIN_WINDOW_PX, round(CROP_MARGIN * max((x1 - x0) * width, (y1 - y0) * height)))
    left = max(0, min(round((x0 + x1) / 2 * width - side / 2), width - side))
    top = max(0, min(round((y0 + y1) / 2 * height - side / 2), height - side))
    return left, top, left + side, top + side


def _best_jpeg(picture: PIL.Image.Image, max_bytes: int) -> bytes:
    for quality in CROP_QUALITIES:
        if len(jpeg := small_jpeg(picture, max(picture.size), quality)) <= max_bytes:
            break
    return jpeg


def keyframes_of(caption: Caption, pair: "KeyframePair") -> list[tuple[Run, int, Image]]:
    if is_quiet_revisit(caption):  # its own keyframe is a plain caption's too
        return []
    return [
        (Run.of_keyframe(caption, info), info.id, keyframe.frame.image)
        for info, keyframe in ((caption.before, pair.before), (caption.after, pair.after))
    ]


def crops_of(caption: Caption, pair: "KeyframePair") -> dict[FindingKey, bytes]:
    before, after, crops = pair.before.frame.image, pair.after.frame.image, {}
    for finding in caption.findings:
        if not (finding.box and finding.keyframe in (caption.before.id, caption.after.id)):
            continue
        key, is_before = FindingKey.of(caption, finding), caption.side_of(finding) == "before"
        if caption.trigger == REVISIT and pair.warp:
            box = pair.warp.inverse().apply_box(finding.box) if is_before else finding.box
            crops[key] = cut_change(before, after, pair.warp.matrix, box)
        else:
            crops[key] = cut_crop(before if is_before else after, finding.box)
    return crops


def add_keyframe(
    log: CaptionLog, run: Run, keyframe: int, image: Image, side: int, budget_bytes: float
) -> None:
    if log.picture(run, keyframe) is None:  # one caption's after frame is the next one's before
        log.add_picture(run, keyframe, small_jpeg(PIL.Image.fromarray(image), side), budget_bytes)


def add_pictures(
    log: CaptionLog,
    caption: Caption,
    pair: "KeyframePair",
    side: int,
    budget_bytes: float = math.inf,
) -> None:
    """Add a caption's crops, and its keyframes with a longer side of at most `side`."""
    log.add_crops(crops_of(caption, pair))
    for keyframe in keyframes_of(caption, pair):
        add_keyframe(log, *keyframe, side, budget_bytes)
