"""Rendered ground, as a camera at 30 Hz sees it."""

from dataclasses import replace

import cv2
import numpy as np

from uav_change_caption.sources.synthetic import (
    CLASSES,
    PAINTS,
    SPEED,
    VIEW_WIDTH,
    draw_person,
    rendered_flight,
    rendered_landscape,
)

RATE_HZ = 30
WIDTH, HEIGHT = SIZE = (1920, 1080)
SLOWED = 1.2  # which brings a keyframe about every 2 s
ZOOM = WIDTH / VIEW_WIDTH  # from the landscape's pixels to the camera's
SWAY = 40  # pixels
COATS = PAINTS[:3]


def frames(size=SIZE):
    """The demo's flight, there and back for an hour."""
    for frame in rendered_flight(3600, RATE_HZ * SLOWED, size):
        yield replace(frame, stamp=frame.stamp * SLOWED)


class Strip:
    """Landscapes laid end to end, so that no ground comes twice, with people on the grass.

    A frame is only cut out of it, which leaves the cores to what is measured.
    """

    def __init__(self, seeds, people_every_px, rows=1):
        self.people, parts = [], []
        for seed in seeds:
            left = sum(part.shape[1] for part in parts)
            part, people = _peopled(seed, round(people_every_px / ZOOM), rows)
            parts.append(part)
            self.people += [(left + x, y) for x, y in people]
        self.image = np.hstack(parts)

    @staticmethod
    def corner(seconds, speed=1):
        """Where the frame lies in the strip."""
        along = ZOOM * SPEED / SLOWED * speed * seconds
        return round(along), round(SWAY + SWAY * np.sin(along / 1000))

    def view(self, seconds, speed=1):
        x, y = self.corner(seconds, speed)
        assert x + WIDTH <= self.image.shape[1], "the strip has ended"
        return self.image[y : y + HEIGHT, x : x + WIDTH]


def _peopled(seed, every_px, rows):
    landscape, random = rendered_landscape(seed), np.random.default_rng(seed)
    band = slice(300, 300 + round((HEIGHT + 2 * SWAY) / ZOOM) + 1)
    image, classes = landscape.image[band].copy(), landscape.classes[band]
    people, lanes = [], np.linspace(60, len(image) - 60, 2 * rows + 1)[1::2]
    for column in range(every_px, image.shape[1] - 40, every_px):
        for lane in lanes:
            x, y = (random.integers(-8, 9, 2) + np.array([column, lane])).astype(int).tolist()
            if (classes[y - 16 : y + 4, x - 8 : x + 8] == CLASSES.index("field")).all():
                draw_person(image, x, y, COATS[random.integers(len(COATS))])
                people.append((x * ZOOM, (y - 7) * ZOOM))
    return cv2.resize(image, None, fx=ZOOM, fy=ZOOM), people
