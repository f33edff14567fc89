"""The JPEGs that a log keeps: small keyframes, and a crop of each finding."""

import io
import math
from typing import TYPE_CHECKING

import PIL.Image

from uav_change_caption.caption import Box, Caption
from uav_change_caption.store.database import CaptionLog
from uav_change_caption.store.records import FindingKey, Run
from uav_change_caption.vision.frame import Image

if TYPE_CHECKING:
    from uav_change_caption.vision.keyframes import KeyframePair

JPEG_QUALITY = 70
CROP_PX = 128
CROP_BYTES = 3500
CROP_QUALITIES = (85, 70, 50, 30, 15)  # the best that fits CROP_BYTES is used
CROP_MARGIN = 1.5  # the window's side over the box's, so that the ground round it shows
MIN_WINDOW_PX = 80


def small_jpeg(picture: PIL.Image.Image, longer_side: int, quality: int = JPEG_QUALITY) -> bytes:
    small = picture.convert("RGB")
    small.thumbnail((longer_side, longer_side))
    jpeg = io.BytesIO()
    small.save(jpeg, "JPEG", quality=quality, optimize=True)
    return jpeg.getvalue()


def cut_crop(image: Image, box: Box) -> bytes:
    """Return a square round the box, moved inwards where it would cross the frame's edge."""
    height, width = image.shape[:2]
    x0, y0, x1, y1 = (min(max(edge, 0), 1) for edge in box)
    side = max(MIN_WINDOW_PX, round(CROP_MARGIN * max((x1 - x0) * width, (y1 - y0) * height)))
    left = max(0, min(round((x0 + x1) / 2 * width - side / 2), width - side))
    top = max(0, min(round((y0 + y1) / 2 * height - side / 2), height - side))
    window = PIL.Image.fromarray(image[top : top + side, left : left + side])
    window.thumbnail((CROP_PX, CROP_PX))
    for quality in CROP_QUALITIES:
        if len(jpeg := small_jpeg(window, CROP_PX, quality)) <= CROP_BYTES:
            break
    return jpeg


def keyframes_of(caption: Caption, pair: "KeyframePair") -> list[tuple[Run, int, Image]]:
    run = Run.of(caption)
    return [
        (run, caption.before.id, pair.before.frame.image),
        (run, caption.after.id, pair.after.frame.image),
    ]


def crops_of(caption: Caption, pair: "KeyframePair") -> dict[FindingKey, bytes]:
    images = {keyframe: image for _, keyframe, image in keyframes_of(caption, pair)}
    return {
        FindingKey.of(caption, finding): cut_crop(images[finding.keyframe], finding.box)
        for finding in caption.findings
        if finding.box and finding.keyframe in images
    }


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
