"""Simple solids, in metres: x ahead, y to the left and z up."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike


@dataclass(frozen=True)
class Part:
    """A rounded limb through `points` if it has a radius, or else a face with those corners."""

    points: np.ndarray  # (n, 3)
    colour: np.ndarray
    radius: float = 0.0
    layer: int = 0  # higher layers are drawn later, whatever their depth
    boxed: bool = True  # a rider's box leaves out the bicycle


def limb(start: ArrayLike, end: ArrayLike, radius: float, colour: np.ndarray) -> Part:
    return Part(np.array([start, end], float), colour, radius)


def ball(centre: ArrayLike, radius: float, colour: np.ndarray) -> Part:
    return limb(centre, centre, radius, colour)


def ring(back: float, front: float, width: float, z: float, chamfer: float = 0.0) -> np.ndarray:
    """Return a rectangle's corners at height `z`, anticlockwise from above."""
    side = width / 2
    right = [(back, -side), (front, -side)]
    if chamfer:
        inner = side - chamfer
        right = [(back, -inner), (back + chamfer, -side), (front - chamfer, -side), (front, -inner)]
    return np.array([(x, y, z) for x, y in right] + [(x, -y, z) for x, y in right[::-1]])


def loft(lower: np.ndarray, upper: np.ndarray, colour: np.ndarray, layer: int = 0) -> list[Part]:
    """Return the walls between two rings, and last the lid: anticlockwise from outside."""
    walls = [np.array([lower[k - 1], lower[k], upper[k], upper[k - 1]]) for k in range(len(lower))]
    return [Part(face, colour, layer=layer) for face in [*walls, upper]]


def panel(
    wall: Part, across: tuple[float, float], up: tuple[float, float], colour: np.ndarray
) -> Part:
    """Return a rectangle on a wall, such as a window, given in fractions of the wall."""
    a, b, c, d = wall.points
    spots = [(across[0], up[0]), (across[1], up[0]), (across[1], up[1]), (across[0], up[1])]
    points = [(a + (b - a) * u) * (1 - v) + (d + (c - d) * u) * v for u, v in spots]
    return Part(np.array(points), colour, layer=wall.layer + 1)


def transform(parts: list[Part], matrix: np.ndarray, offset: ArrayLike = 0.0) -> list[Part]:
    return [replace(part, points=part.points @ matrix.T + offset) for part in parts]


def rotation(axis: int, angle: float) -> np.ndarray:
    first, second = (axis + 1) % 3, (axis + 2) % 3
    matrix = np.eye(3)
    matrix[first, first] = matrix[second, second] = np.cos(angle)
    matrix[second, first], matrix[first, second] = np.sin(angle), -np.sin(angle)
    return matrix
