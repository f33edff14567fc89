"""Random people, vehicles, boats and clutter, for `rendering` to draw over real ground."""

import colorsys
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from uav_change_caption.training.detector.shapes import (
    Part,
    ball,
    limb,
    loft,
    panel,
    ring,
    rotation,
    transform,
)

POSES = {
    "walking": 0.62,
    "riding": 0.1,
    "sitting": 0.08,
    "bending": 0.07,
    "lying": 0.08,
    "waving": 0.05,
}
TYRE = np.full(3, 18.0)


def person(rng: Generator) -> list[Part]:
    pose = rng.choice(list(POSES), p=list(POSES.values()))
    seated, sprawling = pose in ("sitting", "riding"), pose in ("lying", "waving")
    skin = np.array([235.0, 185, 155]) * rng.uniform(0.35, 1)
    hair = _colour(rng) if rng.random() < 0.15 else np.array([60.0, 48, 40]) * rng.uniform(0.2, 1.2)
    top, trousers = _colour(rng), _colour(rng, dark=0.6)
    sleeves = skin if rng.random() < 0.5 else top
    shins = skin if rng.random() < 0.2 else trousers
    shoes, girth = _colour(rng, dark=0.5), rng.uniform(0.9, 1.35)
    lean = rng.uniform(0.5, 1.3) if pose == "bending" else rng.normal(0.15 * seated, 0.07)
    spine = np.array([np.sin(lean), 0, np.cos(lean)])
    neck, stride = 0.53 * spine, rng.uniform(-0.5, 0.5) * (rng.random() < 0.7)

    parts = [
        ball(neck + 0.14 * spine, 0.095, skin),
        ball(neck + 0.17 * spine - (0.03, 0, 0), 0.1, hair),
    ]
    for side in (-1, 1):
        left = np.array([0, side, 0])
        hip, shoulder = 0.085 * left, neck - 0.07 * spine + 0.19 * left
        swing = rng.uniform(1.1, 1.6) if seated else side * stride + 0.1
        spread = side * (rng.uniform(0, 0.45) if sprawling or seated else rng.uniform(0, 0.1))
        knee = hip + 0.44 * _direction(swing, spread)
        foot = knee + 0.43 * _direction(swing - rng.uniform(0, 1.7 if seated else 0.5), spread / 2)
        swing = rng.uniform(0.3, 1) if seated else -side * stride + rng.normal(0, 0.15)
        spread = side * rng.uniform(0.05, 2.6 if sprawling else 0.25)
        elbow = shoulder + 0.29 * _direction(swing, spread)
        hand = elbow + 0.3 * _direction(swing + rng.exponential(0.5), spread)
        parts += [
            limb(
                0.1 * spine + 0.06 * left, shoulder - 0.11 * left - 0.03 * spine, 0.115 * girth, top
            ),
            limb(hip, knee, 0.085 * girth, trousers),
            limb(knee, foot, 0.058 * girth, shins),
            limb(foot, foot + np.array([0.13, 0, -0.03]), 0.045, shoes),
            limb(shoulder, elbow, 0.052 * girth, top),
            limb(elbow, hand, 0.04 * girth, sleeves),
        ]
    if rng.random() < 0.15 and not seated:  # a skirt or a long coat
        parts.append(
            limb((0, 0, 0), (0, 0, -rng.uniform(0.2, 0.6)), 0.19, (top, trousers)[rng.integers(2)])
        )
    if rng.random() < 0.2:  # a rucksack
        behind = np.array([-0.17, 0, 0])
        parts.append(
            limb(0.2 * spine + behind, 0.38 * spine + behind, 0.12, _colour(rng, dark=0.5))
        )
    if pose == "lying":
        roll = rotation(0, rng.normal(0, 0.6))
        parts = transform(parts, roll @ rotation(1, rng.choice([-1, 1]) * np.pi / 2))
    lowest = min(part.points[:, 2].min() - part.radius for part in parts)
    parts = transform(parts, np.eye(3), (0, 0, 0.85 if pose == "riding" else -lowest))
    if pose == "riding":
        parts += _two_wheeler(rng)
    return transform(parts, np.eye(3) * rng.uniform(0.85, 1.08))


def vehicle(rng: Generator) -> list[Part]:
    kind = rng.choice(["saloon", "estate", "van", "lorry", "bus"], p=[0.4, 0.35, 0.11, 0.09, 0.05])
    # Length, width, waist and roof; then the cabin's back and front, at its foot and at its top.
    sizes, cabin = {
        "saloon": ((4.6, 1.8, 0.92, 1.43), (0.13, 0.75, 0.28, 0.58)),
        "estate": ((4.4, 1.82, 1.0, 1.6), (0.02, 0.75, 0.1, 0.58)),
        "van": ((5.0, 1.9, 1.15, 2.0), (0.0, 0.9, 0.02, 0.78)),
        "lorry": ((6.5, 2.2, 1.2, 2.2), (0.74, 0.99, 0.74, 0.93)),
        "bus": ((10.5, 2.5, 1.4, 3.0), (0.0, 1.0, 0.01, 0.98)),
    }[kind]
    length, width, waist, roof = np.array(sizes) * rng.uniform(0.92, 1.08, 4)
    back, front, top_back, top_front = length * (np.array(cabin) - 0.5)
    paint = np.full(3, rng.uniform(170, 255)) if rng.random() < 0.35 else _colour(rng, dark=0.3)
    glass = np.array([0.85, 1, 1.15]) * rng.uniform(12, 75)
    end, chamfer = length / 2, rng.uniform(0.15, 0.4)

    parts = [Part(ring(-end, end, width, 0.02), TYRE * 1.5)]
    body = loft(
        ring(-end, end, width, 0.25, chamfer),
        ring(0.06 - end, end - 0.15, width - 0.08, waist, chamfer),
        paint,
        1,
    )
    parts += body
    for wall, lamp in ((body[0], np.array([150.0, 20, 20])), (body[4], np.full(3, 210.0))):
        parts += [panel(wall, across, (0.6, 0.88), lamp) for across in ((-0.1, 0.18), (0.82, 1.1))]
        parts.append(panel(wall, (0.25, 0.75), (0.1, rng.uniform(0.3, 0.7)), TYRE * 2))
    turn = np.linspace(0, 2 * np.pi, 8, endpoint=False)
    for x in (-0.3 * length, 0.31 * length):
        for side in (-1, 1):
            rim = np.stack([-side * np.cos(turn), 0 * turn, np.sin(turn)], 1)
            hub = np.array([x, side * width / 2, 0.35])
            parts.append(Part(hub + 0.37 * rim, TYRE, layer=2))
            parts.append(Part(hub + 0.19 * rim, TYRE * rng.uniform(2, 9), layer=3))
    *walls, lid = loft(
        ring(back, front, width - 0.12, waist),
        ring(top_back, top_front, width - 0.45, roof, 0),
        paint,
        4,
    )
    parts += [*walls, lid]
    for index, wall in enumerate(walls):
        edges = np.linspace(0.04, 0.96, 2 if index % 2 == 0 else 2 + int((front - back) / 1.6))
        spans = zip(edges[:-1] + 0.015, edges[1:] - 0.015, strict=True)
        parts += [panel(wall, span, (0.06, 0.92), glass) for span in spans]
    if rng.random() < 0.3:  # a sunroof
        parts.append(panel(lid, (0.5, 0.85), (0.18, 0.82), glass))
    if kind == "lorry":
        top = rng.uniform(1.6, 3.2)
        parts += loft(
            ring(-end, back - 0.1, width, waist),
            ring(-end, back - 0.1, width, top),
            _colour(rng),
            4,
        )
    return parts


def boat(rng: Generator) -> list[Part]:
    length = rng.uniform(4, 9)
    width = length * rng.uniform(0.24, 0.38)
    paint = np.full(3, rng.uniform(200, 255)) if rng.random() < 0.7 else _colour(rng)
    half = np.array([(-0.5, -0.42), (0, -0.5), (0.3, -0.33), (0.5, -0.02)])
    plan = np.vstack([half, half[::-1] * (1, -1)]) * (length, width)

    def level(scale: float, z: float) -> np.ndarray:
        return np.column_stack([plan * scale, np.full(len(plan), z)])

    deck = 0.11 * length
    parts = [
        *loft(level(0.85, 0), level(1, deck), paint),
        Part(level(0.75, deck), _colour(rng), layer=1),
    ]
    if rng.random() < 0.7:
        back, front = length * rng.uniform(-0.3, -0.05), length * rng.uniform(0.1, 0.25)
        lower = ring(back, front, 0.7 * width, deck)
        upper = ring(back, front - 0.5, 0.6 * width, deck + rng.uniform(0.5, 1.5))
        *walls, lid = loft(lower, upper, paint, 2)
        parts += [*walls, lid, *(panel(wall, (0.1, 0.9), (0.4, 0.85), TYRE * 2) for wall in walls)]
    if rng.random() < 0.5:  # an outboard motor
        parts.append(ball((-0.5 * length, 0, deck), 0.25, TYRE))
    return parts


def clutter(rng: Generator) -> list[Part]:
    """Return something that is drawn like the subjects, so that being drawn tells nothing."""
    colour, kind = _colour(rng), rng.integers(8)
    if kind == 5:
        return _vent(rng)
    if kind > 5:
        return _rubble(rng)
    if kind == 0:  # a post, with a lamp or a sign
        top = (0, 0, rng.uniform(0.6, 4))
        cap = ball(top, rng.uniform(0.02, 0.28), _colour(rng))
        return [limb((0, 0, 0), top, rng.uniform(0.04, 0.12), colour), cap]
    if kind == 1:  # a bush, rocks or rubbish
        spread = rng.uniform(0.15, 0.5, 3)
        return [
            ball(
                np.abs(rng.normal(0, spread)),
                rng.uniform(0.08, 0.3),
                colour * rng.uniform(0.6, 1.2),
            )
            for _ in range(rng.integers(2, 9))
        ]
    if kind == 2:  # logs and pipes
        ends = rng.uniform((-1, -1, 0), (1, 1, 0.4), (rng.integers(1, 4), 2, 3))
        return [limb(start, end, rng.uniform(0.05, 0.2), colour) for start, end in ends]
    # A bin or a cone; or a shed, a skip or a stack.
    length, width, height = rng.uniform(0.3, (0.8, 0.8, 1.3) if kind == 3 else (5, 3, 2.5))
    taper = rng.choice([1, rng.uniform(0.2, 1)])
    upper = ring(-length / 2 * taper, length / 2 * taper, width * taper, height)
    *walls, lid = loft(ring(-length / 2, length / 2, width, 0), upper, colour)
    return [*walls, replace(lid, colour=_colour(rng))]


FIGURES: dict[str, Callable[[Generator], list[Part]]] = {
    "person": person,
    "vehicle": vehicle,
    "boat": boat,
}


def _vent(rng: Generator) -> list[Part]:
    """A pipe, cowl or chimney on its flashing. With its shadow, it is a person's size."""
    metal = np.full(3, rng.uniform(15, 240)) if rng.random() < 0.8 else _colour(rng)
    half, top = rng.uniform(0.1, 0.4), (0, 0, rng.uniform(0.1, 0.9))
    return [
        Part(ring(-half, half, 2 * half, 0), metal * rng.uniform(0.4, 1.05), layer=-1),
        limb((0, 0, 0), top, rng.uniform(0.04, 0.16), metal),
        ball(top, rng.uniform(0.04, 0.26), np.full(3, rng.uniform(15, 240))),
    ]


def _rubble(rng: Generator) -> list[Part]:
    """One rock or a few, with flat faces."""
    stone, parts = np.array([1, 0.95, 0.85]) * rng.uniform(50, 240), []
    for _ in range(rng.integers(1, 5)):
        length, width, height = rng.uniform(0.15, (1.1, 0.7, 0.7))
        foot = ring(-length / 2, length / 2, width, 0)
        top = foot * rng.uniform(0.4, 1, (4, 1)) + (0, 0, height)
        rock = loft(foot, top, stone * rng.uniform(0.7, 1.05))
        parts += transform(rock, rotation(2, rng.uniform(0, np.pi)), (*rng.normal(0, 0.4, 2), 0))
    return parts


def _two_wheeler(rng: Generator) -> list[Part]:
    parts = [
        limb((-0.5, 0, 0.55), (0.6, 0, 0.6), rng.uniform(0.05, 0.2), _colour(rng, dark=0.5)),
        limb((0.55, -0.3, 1.05), (0.55, 0.3, 1.05), 0.03, TYRE),
        *(limb((x - 0.15, 0, 0.22), (x + 0.15, 0, 0.22), 0.12, TYRE) for x in (-0.5, 0.8)),
    ]
    return [replace(part, boxed=False) for part in parts]


def _direction(swing: float, spread: float) -> np.ndarray:
    """A limb hangs straight down, is spread to the left, and then swings ahead."""
    return np.array(
        [np.sin(swing) * np.cos(spread), np.sin(spread), -np.cos(swing) * np.cos(spread)]
    )


def _colour(rng: Generator, dark: float = 0.25) -> np.ndarray:
    """Most clothes and paints are dark or grey."""
    kind = rng.random()
    if kind < dark:
        hsv = rng.uniform(0.5, 0.75), rng.uniform(0, 0.5), rng.uniform(0.05, 0.3)
    elif kind < dark + 0.25:
        hsv = rng.random(), rng.uniform(0, 0.15), rng.uniform(0.35, 1)
    else:
        hue = rng.choice([rng.random(), rng.normal(0, 0.04) % 1, rng.normal(0.6, 0.04)])
        hsv = hue, rng.uniform(0.2, 0.9), rng.uniform(0.3, 0.95)
    return 255 * np.array(colorsys.hsv_to_rgb(*hsv))
