"""A made-up landscape and a flight over it, for the demo and for tests."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from uav_change_caption.geo.camera import Intrinsics
from uav_change_caption.geo.geodesy import move
from uav_change_caption.geo.pose import CameraPose, LatLon
from uav_change_caption.sources.telemetry import position_of
from uav_change_caption.vision.frame import Frame, Image

CLASSES = ("field", "water", "road", "parking_lot", "building", "trees", "vehicle")
HEIGHT, BLOCK = 1100, 560  # pixels
PIXEL_M = 0.1
NORTH_WEST_CORNER = (47.3977, 8.5456)
FLYING_HEIGHT_M = 60.0
VIEW_WIDTH = 840
SPEED = 200  # pixels a second
DEMO_SEED = 0  # no training scene uses it
DEMO_BLOCKS = (
    "meadow",
    "meadow",
    "street",
    "woods",
    "lake",
    "meadow",
    "parking",
    "hamlet",
    "woods",
)

Colour = tuple[int, int, int]
ASPHALT = (98, 98, 102)
ROOFS = [(168, 84, 62), (120, 122, 130), (150, 106, 84), (84, 92, 104), (196, 194, 188)]
PAINTS = [(236, 236, 238), (190, 34, 34), (36, 66, 150), (30, 30, 34), (176, 180, 186)]
DEMO_PEOPLE = ((3020, 470, (214, 44, 36)), (3190, 640, (40, 92, 200)))  # x, y and a coat
DEMO_CHANGES = {  # x and y of each
    "new houses": ((1250, 440), (1250, 670)),
    "razed house": ((4357, 557),),
    "new cars": ((4181, 470),),
    "new tarpaulin": ((3060, 570),),
}
REVISIT_LIGHT = (0.92, 0.86, 0.78)  # an evening's, on red, green and blue
REVISIT_CLIMB = 0.9


@dataclass(frozen=True)
class Landscape:
    image: Image
    classes: np.ndarray  # each pixel's index in CLASSES


def rendered_landscape(seed: int = DEMO_SEED, revisit: bool = False) -> Landscape:
    """Paint a strip of country, block by block from the left. A `revisit` has DEMO_CHANGES."""
    painter = _Painter(np.random.default_rng(seed), BLOCK * len(DEMO_BLOCKS))
    grass = painter.image.copy() if revisit else None
    blocks = DEMO_BLOCKS if seed == DEMO_SEED else painter.random.permutation(DEMO_BLOCKS)
    for index, block in enumerate(blocks):
        getattr(painter, block)(index * BLOCK + BLOCK // 2)
    if grass is not None:
        painter.change(grass)
    return painter.finished()


def landscape_place(x: float, y: float) -> LatLon:
    """Return where a pixel of the landscape lies. North is up."""
    return move(NORTH_WEST_CORNER, -y * PIXEL_M, x * PIXEL_M)


def rendered_flight(
    seconds: float = 20.0,
    rate_hz: float = 10.0,
    size: tuple[int, int] = (840, 560),
    revisit: bool = False,
) -> Iterator[Frame]:
    """Fly east over the demo's landscape, swaying a little, and back. The poses are exact.

    A `revisit` finds the landscape changed. It starts in the east, turned round and lower down.
    """
    ground, climb = rendered_landscape(revisit=revisit).image, REVISIT_CLIMB if revisit else 1.0
    if revisit:
        ground = cv2.transform(ground, np.diag(REVISIT_LIGHT))
    for x, y, coat in () if revisit else DEMO_PEOPLE:
        draw_person(ground, x, y, coat)
    width, height = size
    focal = FLYING_HEIGHT_M / PIXEL_M * width / VIEW_WIDTH
    lens = Intrinsics.from_pixels(size, (focal, focal), (width / 2 + 0.5, height / 2 + 0.5))
    span = ground.shape[1] - VIEW_WIDTH - 200
    for index in range(round(seconds * rate_hz)):
        time = index / rate_hz
        x = VIEW_WIDTH / 2 + 100 + span - abs((SPEED * time + revisit * span) % (2 * span) - span)
        y = HEIGHT / 2 + 30 * np.sin(time / 2)
        heading = float(3 * np.sin(time / 3) + 180 * revisit)
        view = cv2.getRotationMatrix2D((x, y), heading, width / VIEW_WIDTH / climb)
        view[:, 2] += (width / 2 - x, height / 2 - y)
        image = cv2.warpAffine(ground, view, size, borderMode=cv2.BORDER_REFLECT)
        position = position_of(*landscape_place(x, y), FLYING_HEIGHT_M * climb, "takeoff", heading)
        pose = CameraPose(heading, -90.0, 0.0)
        yield Frame(image, time, "relative", f"#{index}", position, pose=pose, intrinsics=lens)


def draw_person(image: Image, x: int, y: int, coat: Colour) -> None:
    """A walker with the feet at x and y, seen a little from the side, and a shadow."""
    trousers, skin, shadow = (34, 38, 56), (206, 160, 130), (58, 74, 44)
    strokes = [  # from, to, width and colour, in pixels from the feet
        ((0, 0), (12, 4), 3, shadow),
        ((-1.5, 0), (-0.8, -6), 1.8, trousers),
        ((1.8, -0.6), (0.8, -6), 1.8, trousers),
        ((0, -7.5), (0, -10), 4, coat),
        ((-2, -10.5), (-3, -6.5), 1.2, coat),
        ((2, -10.5), (3, -6.5), 1.2, coat),
        ((0, -12.6), (0, -12.8), 2.2, skin),
        ((0, -13.5), (0, -13.6), 2.2, (48, 36, 30)),
    ]
    reach, fine = 20, 8  # drawn larger and shrunk, as limbs are about a pixel wide
    patch = image[y - reach : y + reach, x - reach : x + reach]
    large = cv2.resize(patch, None, fx=fine, fy=fine, interpolation=cv2.INTER_NEAREST)
    for *ends, width, colour in strokes:
        start, end = ((np.array(ends) + reach) * fine).astype(int).tolist()
        cv2.line(large, start, end, colour, round(width * fine))
    patch[:] = cv2.resize(large, patch.shape[1::-1], interpolation=cv2.INTER_AREA)


class _Painter:
    """Each kind of block is a method that paints round a given x."""

    def __init__(self, random: np.random.Generator, width: int) -> None:
        self.random = random
        self.classes = np.zeros((HEIGHT, width), np.uint8)
        grass = [self._noise(160, 2) + level for level in (112, 134, 74)]
        tufts = self._noise(70, 5) + self._noise(16, 4) + self._noise(5, 7)
        self.image = cv2.merge([_bytes(grass.pop(0) + tufts) for _ in range(3)])

    def finished(self) -> Landscape:
        grain, image = self._noise(2, 5), cv2.GaussianBlur(self.image, (0, 0), 0.7)
        for y, classes in enumerate(self.classes):  # by rows, to spare memory
            strength = np.where(classes == CLASSES.index("water"), 0.4, 1)
            image[y] = _bytes(image[y] + (grain[y] * strength)[:, None])
        return Landscape(image, self.classes)

    def change(self, grass: Image) -> None:
        """Make DEMO_CHANGES. `grass` is the ground before anything was painted on it."""
        for x, y in DEMO_CHANGES["razed house"]:
            plot = np.s_[y - 102 : y + 102, x - 90 : x + 90]
            self.image[plot], self.classes[plot] = grass[plot], CLASSES.index("field")
        for x, y in DEMO_CHANGES["new houses"]:
            self._house(x, y)
        for x, y in DEMO_CHANGES["new cars"]:
            self._car(x, y, across=False)
        for x, y in DEMO_CHANGES["new tarpaulin"]:
            sheet = np.add([[-34, -22], [30, -28], [37, 21], [4, 29], [-29, 25]], (x, y))
            self._fill(sheet, (40, 110, 215), "field")
            self._fill(sheet[[0, 2, 3]], (32, 94, 190), "field")

    def meadow(self, x: int) -> None:
        """Nothing but grass."""

    def woods(self, x: int) -> None:
        for _ in range(46):
            self._tree(x + self._spread(190), HEIGHT // 2 + self._spread(480))

    def lake(self, x: int) -> None:
        angles = np.linspace(0, 2 * np.pi, 90)
        reach = 1 + 0.1 * np.sin(3 * angles + self._spread(3)) + 0.04 * np.sin(7 * angles)
        shore = np.column_stack([220 * reach * np.cos(angles), 280 * reach * np.sin(angles)])
        centre = (x, HEIGHT // 2 + self._spread(100))
        self._fill(shore * 1.07 + centre, (168, 156, 120), "field")
        for depth in np.linspace(0, 1, 12):
            colour = (int(84 - 42 * depth), int(118 - 36 * depth), int(118 - 10 * depth))
            self._fill(shore * (1 - 0.3 * depth) + centre, colour, "water")

    def street(self, x: int) -> None:
        self._road(x)
        for lane, y in ((-19, 400), (19, 680)):
            self._car(x + lane, y + self._spread(60), across=False)

    def hamlet(self, x: int) -> None:
        self._road(x)
        for y in range(130, HEIGHT, 210):
            for side in (-1, 1):
                self._house(x + side * 150 + self._spread(16), y + self._spread(24))

    def parking(self, x: int) -> None:
        top = 330 + self._spread(60)
        self._box(x, top + 200, 360, 440, ASPHALT, "parking_lot")
        for row in (-140, -28, 28, 140):
            for y in range(top, top + 400, 31):
                self._box(x + row, y, 54, 1, (226, 226, 220), "parking_lot")
                if self.random.random() < 0.55:
                    self._car(x + row, y + 15, across=True)

    def _road(self, x: int) -> None:
        self._box(x, HEIGHT // 2, 96, HEIGHT, (164, 160, 150), "road")
        self._box(x, HEIGHT // 2, 78, HEIGHT, ASPHALT, "road")
        for y in range(0, HEIGHT, 64):
            self._box(x, y, 2, 30, (232, 232, 224), "road")

    def _house(self, x: int, y: int) -> None:
        width, length = 104 + self._spread(14), 132 + self._spread(22)
        roof = ROOFS[self.random.integers(len(ROOFS))]
        self._box(x + 14, y + 14, width, length, (46, 60, 42), "field")
        corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * (width / 2, length / 2) + (x, y)
        north, south = (x, y - length / 5), (x, y + length / 5)
        ridges = ([north], [south, north], [south], [north, south])
        for side, (ridge, light) in enumerate(zip(ridges, (1.1, 0.75, 0.85, 1.2), strict=True)):
            face = np.array([corners[side], corners[(side + 1) % 4], *ridge])
            self._fill(face, _lit(roof, light), "building")
        self._box(x + 18, y - 8, 9, 9, (70, 62, 58), "building")

    def _car(self, x: int, y: int, across: bool) -> None:
        paint = PAINTS[self.random.integers(len(PAINTS))]
        # The shadow, the body, the windows and the roof, each by offset, length and width.
        parts = ((2, 46, 22, (44, 44, 48)), (0, 44, 18, paint), (2, 27, 15, (28, 36, 46)))
        for offset, length, width, colour in (*parts, (4, 14, 14, _lit(paint, 1.05))):
            if across:
                self._box(x + offset, y, length, width, colour, "vehicle")
            else:
                self._box(x, y + offset, width, length, colour, "vehicle")

    def _tree(self, x: int, y: int) -> None:
        radius = 44 + self._spread(14)
        leaves = (62 + self._spread(14), 104 + self._spread(12), 46)
        cv2.circle(self.image, (x + 12, y + 12), radius, (36, 52, 34), -1)
        cv2.circle(self.classes, (x, y), radius, CLASSES.index("trees"), -1)
        for angle, distance, light in self.random.random((260, 3)):
            dx, dy = np.sqrt(distance) * np.array([np.cos(angle * 6.28), np.sin(angle * 6.28)])
            clump = (int(x + dx * radius), int(y + dy * radius))
            cv2.circle(self.image, clump, 5, _lit(leaves, 0.7 + 0.6 * light - (dx + dy) / 5), -1)

    def _box(self, x: int, y: int, width: int, height: int, colour: Colour, subject: str) -> None:
        corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * (width / 2, height / 2)
        self._fill(np.add(corners, (x, y)), colour, subject)

    def _fill(self, outline: np.ndarray, colour: Colour, subject: str) -> None:
        points = [outline.round().astype(np.int32)]
        cv2.fillPoly(self.image, points, colour)
        cv2.fillPoly(self.classes, points, CLASSES.index(subject))

    def _noise(self, size: int, strength: float) -> np.ndarray:
        height, width = self.classes.shape
        coarse = self.random.standard_normal((height // size, width // size), np.float32)
        return strength * cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)

    def _spread(self, reach: int) -> int:
        return int(self.random.integers(-reach, reach + 1))


def _bytes(levels: np.ndarray) -> np.ndarray:
    return np.clip(levels, 0, 255, out=levels).astype(np.uint8)


def _lit(colour: Colour, light: float) -> Colour:
    red, green, blue = (min(255, int(level * light)) for level in colour)
    return red, green, blue
