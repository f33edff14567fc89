"""Shows why a caption says what it does."""

import textwrap
from collections.abc import Sequence

import cv2
import numpy as np

from uav_change_caption.caption import Box, Caption, Detection
from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.homography import Homography
from uav_change_caption.vision.preprocessing import fitted

PANEL = 600  # pixels along a frame's longer side
GAP = 8
LINE_HEIGHT = 26
LETTER_WIDTH = 11
PAPER, INK = (24, 26, 30), (240, 240, 240)
ARRIVING, DEPARTING = (255, 214, 10), (90, 200, 255)
FONT = cv2.FONT_HERSHEY_SIMPLEX
DETECTIONS_SIDE = 1920
MAX_LABELS = 20  # more would hide the picture
DEPARTURES = ("leaves", "disappears")

Mark = tuple[str, tuple[Box, ...]]
"""A label and its boxes."""


def draw_caption(
    caption: Caption, before: Image, after: Image, warp: Homography | None = None
) -> Image:
    """Draw both frames with their boxes, over the text. Their overlap is dimmed."""
    departing, arriving = (_marks(caption, departs) for departs in (True, False))
    warp = warp or _warp_of(caption, before, after)
    panels = [
        _panel(before, "before", warp and warp.inverse(), departing, DEPARTING),
        _panel(after, "after", warp, arriving, ARRIVING),
    ]
    width = max(PANEL, sum(panel.shape[1] for panel in panels) + 3 * GAP)
    top = max(panel.shape[0] for panel in panels) + GAP
    lines = textwrap.wrap(caption.text, (width - 2 * GAP) // LETTER_WIDTH)
    page = np.full((top + LINE_HEIGHT * max(2, len(lines)) + 2 * GAP, width, 3), PAPER, np.uint8)
    left = GAP
    for panel in panels:
        page[GAP : GAP + panel.shape[0], left : left + panel.shape[1]] = panel
        left += panel.shape[1] + GAP
    for number, line in enumerate(lines, 1):
        cv2.putText(page, line, (GAP, top + LINE_HEIGHT * number), FONT, 0.62, INK, 1, cv2.LINE_AA)
    return page


def draw_detections(image: Image, detections: list[Detection]) -> Image:
    """Box each thing on a copy of the picture. Only the reported ones are named."""
    page = (fitted(image, DETECTIONS_SIDE) if max(image.shape) > DETECTIONS_SIDE else image).copy()
    _draw_marks(page, [("", (d.box,)) for d in detections if not d.reported], DEPARTING)
    reported = [(_name(d.subject, d.confidence), (d.box,)) for d in detections if d.reported]
    _draw_marks(page, reported, ARRIVING)
    return page


def _marks(caption: Caption, departing: bool) -> list[Mark]:
    found = {(finding.subject, finding.event) for finding in caption.findings}
    return [
        (f"F{f.id} {f'{f.count} ' if f.count > 1 else ''}{f.subject}", (f.box,))
        for f in caption.findings
        if f.box and (f.event in DEPARTURES) == departing
    ] + [
        (_name(claim.subject, claim.confidence), claim.boxes)
        for claim in caption.claims
        if (claim.event in DEPARTURES) == departing and (claim.subject, claim.event) not in found
    ]


def _name(subject: str, confidence: float | None) -> str:
    return f"{subject} {confidence:.2f}" if confidence else subject


def _warp_of(caption: Caption, before: Image, after: Image) -> Homography | None:
    """Rebuild the warp from the record, less any tilt."""
    if caption.motion is None:
        return None
    motion = caption.motion
    (before_height, before_width), (height, width) = before.shape[:2], after.shape[:2]
    scale = (before_width * before_height / (width * height)) ** 0.5 / max(motion.zoom, 1e-3)
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), -motion.rotation_deg, scale)
    matrix[0, 2] += (0.5 + motion.shift_x) * before_width - width / 2
    matrix[1, 2] += (0.5 + motion.shift_y) * before_height - height / 2
    return Homography.from_pixels(np.vstack([matrix, [0, 0, 1]]), before.shape[:2], after.shape[:2])


def _panel(
    image: Image,
    title: str,
    warp: Homography | None,
    marks: list[Mark],
    colour: tuple[int, int, int],
) -> Image:
    panel = fitted(image, PANEL).copy()
    height, width = panel.shape[:2]
    if warp is not None:
        covered = warp.covered((-(-height // 2), -(-width // 2))).astype(np.uint8)
        shared = cv2.resize(covered, (width, height), interpolation=cv2.INTER_NEAREST)
        panel[shared > 0] = panel[shared > 0] * 0.65
        outline, _ = cv2.findContours(shared, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        cv2.drawContours(panel, outline, -1, INK, 1, cv2.LINE_AA)
    _draw_marks(panel, marks, colour, [_label(panel, title, (0, 0), INK, [])])
    return panel


def _draw_marks(
    page: Image,
    marks: Sequence[Mark],
    colour: tuple[int, int, int],
    taken: Sequence[tuple[int, int, int]] = (),
) -> None:
    plates, size = list(taken), np.array(page.shape[1::-1]) - 1
    for text, boxes in marks:
        # Each lies outside its thing, which may be only a few pixels wide.
        corners = (np.reshape(boxes, (-1, 2, 2)) * size + [[-3], [3]]).clip(0, size).astype(int)
        for corner, opposite in corners.tolist():
            cv2.rectangle(page, corner, opposite, colour, 2 if text else 1)
        if text and boxes and len(plates) < MAX_LABELS:
            x, y = corners[0, 0].tolist()
            plates.append(_label(page, text, (x, y - 18), colour, plates))


def _label(
    panel: Image,
    text: str,
    corner: tuple[int, int],
    colour: tuple[int, int, int],
    taken: list[tuple[int, int, int]],
) -> tuple[int, int, int]:
    """Write on a plate that covers none of those `taken`, and return its x, y and width."""
    width, height = cv2.getTextSize(text, FONT, 0.45, 1)[0][0] + 6, 18
    x, y = max(0, min(corner[0], panel.shape[1] - width)), max(0, corner[1])
    while any(abs(y - y0) < height and x < x0 + w and x0 < x + width for x0, y0, w in taken):
        y += height
    cv2.rectangle(panel, (x, y), (x + width, y + height), colour, -1)
    cv2.putText(panel, text, (x + 3, y + 13), FONT, 0.45, PAPER, 1, cv2.LINE_AA)
    return x, y, width
