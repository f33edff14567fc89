"""Cuts overlapping camera views from a scene, and labels their patches."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from uav_change_caption.training.data.manifest import SceneSubject
from uav_change_caption.training.data.scenes import OTHER_CODE, UNLABELLED_CODE, Scene
from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.homography import Grid, Homography

PRESENT, ABSENT, UNKNOWN = 1, 0, -1
LABEL_SAMPLES = 7  # along each side of a patch
PRESENT_SHARE = 0.3  # of a patch; paths and cars seldom fill more
ASPECTS = (4 / 3, 3 / 2, 16 / 9)


@dataclass(frozen=True)
class View:
    """A camera's view of a scene. Beyond its edges the scene repeats, mirrored."""

    to_ground: np.ndarray  # a homography from fractions of the view
    aspect: float
    seed: int  # of its light
    # From the scene's pixels to the ground, which several frames of a sequence share.
    registration: np.ndarray = field(default_factory=lambda: np.eye(3))

    def warp_from(self, before: "View") -> Homography:
        return Homography(
            np.linalg.inv(before.to_ground) @ self.to_ground, before.aspect, self.aspect
        )

    def picture(self, scene: Scene, width: int, height: int) -> Image:
        # Twice the size and halved, so that a wide view does not alias.
        large = self.cut(scene.image, 2 * width, 2 * height)
        random = np.random.default_rng(self.seed)
        image = relight(cv2.resize(large, (width, height)), random)
        if scene.source.look == "grey":
            return cv2.cvtColor(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
        return _false_colour(image, random) if scene.source.look == "false_colour" else image

    def labels(self, scene: Scene, subjects: dict[str, SceneSubject], grid: Grid) -> np.ndarray:
        """Return PRESENT, ABSENT or UNKNOWN for each patch and subject: (rows, columns, S)."""
        rows, columns = grid
        samples = (columns * LABEL_SAMPLES, rows * LABEL_SAMPLES)
        classes = self.cut(scene.classes, *samples, nearest=True)

        def share(selected: np.ndarray) -> np.ndarray:
            pixels = selected.astype(np.float32)
            return cv2.resize(pixels, (columns, rows), interpolation=cv2.INTER_AREA)

        labels = np.full((rows, columns, len(subjects)), UNKNOWN, np.int8)
        for index, name in enumerate(subjects):
            shown = (classes == index).astype(np.uint8)
            near = cv2.dilate(shown, np.ones((5, 5), np.uint8))  # outlines are not exact
            absent = np.isin(classes, _excluding(name, scene, subjects))
            labels[(share(absent) > 0.9) & (share(near) == 0), index] = ABSENT
            labels[share(shown) >= PRESENT_SHARE, index] = PRESENT
        return labels

    def cut(self, ground: np.ndarray, width: int, height: int, nearest: bool = False) -> np.ndarray:
        matrix = (
            np.linalg.inv(self.registration) @ self.to_ground @ np.diag([1 / width, 1 / height, 1])
        )
        flags = (cv2.INTER_NEAREST if nearest else cv2.INTER_LINEAR) | cv2.WARP_INVERSE_MAP
        return cv2.warpPerspective(
            ground, matrix, (width, height), flags=flags, borderMode=cv2.BORDER_REFLECT
        )


def _excluding(name: str, scene: Scene, subjects: dict[str, SceneSubject]) -> list[int]:
    """Return the classes on whose pixels the subject `name` is known to be absent."""
    if name not in scene.labelled:
        return []
    complete = name in scene.complete
    codes = [OTHER_CODE, UNLABELLED_CODE] if complete else [OTHER_CODE]
    for index, (other, subject) in enumerate(subjects.items()):
        may_be_hidden = name in subject.lies_on
        may_lie_there = other in subjects[name].lies_on and not complete
        if other != name and not may_be_hidden and not may_lie_there:
            codes.append(index)
    return codes


def passing_views(scene: Scene, random: np.random.Generator) -> list[View]:
    """Return views that overlap as the keyframes of a pass over one spot do."""
    camera = _camera(scene, random)
    return [_view(*camera, random) for _ in range(scene.source.views)]


def hovering_views(scene: Scene, random: np.random.Generator) -> list[View]:
    """Return views of one spot that differ as those of a hovering camera do."""
    still = _view(*_camera(scene, random), random, reach=0)
    views = []
    for _ in range(scene.source.views):
        sway = np.eye(3)
        sway[:2] += random.normal(0, (0.01, 0.01, 0.02), (2, 3))
        views.append(View(still.to_ground @ sway, still.aspect, int(random.integers(2**31))))
    return views


def _camera(scene: Scene, random: np.random.Generator) -> tuple[np.ndarray, float, float, float]:
    """Choose a spot, a view's width, a heading and a frame's shape."""
    size = np.array(scene.image.shape[1::-1])
    width = size[0] * np.exp(random.uniform(*np.log(scene.source.span)))
    spot = _spot(scene, np.minimum(0.6 * width, size / 2), random)
    heading = random.choice(4) * np.pi / 2 + random.normal(0, 0.3)
    return spot, width, 0.0 if scene.source.oblique else heading, random.choice(ASPECTS)


def _spot(scene: Scene, margin: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """Choose a point that is not on the black or white that fills a mosaic's gaps."""
    for _ in range(100):
        spot = random.uniform(margin, scene.image.shape[1::-1] - margin)
        if 3 < scene.image[int(spot[1]), int(spot[0])].mean() < 254:
            break
    return spot


def _view(
    spot: np.ndarray,
    width: float,
    heading: float,
    aspect: float,
    random: np.random.Generator,
    reach: float = 0.27,
) -> View:
    turn = random.uniform(-np.pi, np.pi) if random.random() < 0.2 else random.normal(0, 0.08)
    width *= np.exp(random.normal(0, 0.25 if random.random() < 0.15 else 0.04))
    cos, sin = np.cos(heading + turn), np.sin(heading + turn)
    x, y = spot + random.uniform(-reach, reach, 2) * width
    placed = np.array([[cos, -sin, x], [sin, cos, y], [0, 0, 1]])
    scaled = np.diag([width, width / aspect, 1])
    tilted = np.array([[1, 0, 0], [0, 1, 0], [*random.normal(0, (0.06, 0.12)), 1]])
    centred = np.array([[1, 0, -0.5], [0, 1, -0.5], [0, 0, 1]])
    return View(placed @ scaled @ tilted @ centred, float(aspect), int(random.integers(2**31)))


def _false_colour(image: Image, random: np.random.Generator) -> Image:
    """Swap the bands as an infrared camera does, or use a thermal camera's palette."""
    if random.random() < 0.5:
        return image[..., [1, 0, 2] if random.random() < 0.5 else [1, 2, 2]].copy()
    palettes = (cv2.COLORMAP_INFERNO, cv2.COLORMAP_JET, cv2.COLORMAP_HOT, cv2.COLORMAP_PLASMA)
    grey = cv2.equalizeHist(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY))
    return cv2.applyColorMap(grey, int(random.choice(palettes)))[..., ::-1].copy()


def relight(image: Image, random: np.random.Generator) -> Image:
    """Vary exposure, white balance, colour, haze, focus and compression."""
    pixels = image.astype(np.float32) / 255
    grey = pixels.mean(axis=2, keepdims=True)
    pixels = np.clip(grey + (pixels - grey) * random.uniform(0.6, 1.35), 0, 1)
    gain = np.exp(random.normal(-0.06, 0.15) + random.normal(0, 0.04, 3)).astype(np.float32)
    pixels = pixels ** float(np.exp(random.normal(0, 0.18))) * gain
    if random.random() < 0.25:
        pixels += (0.75 - pixels) * random.uniform(0, 0.35)
    if random.random() < 0.2:
        pixels = cv2.GaussianBlur(pixels, (0, 0), random.uniform(0.4, 1.2))
    levels = (np.clip(pixels, 0, 1) * 255).astype(np.uint8)
    _, jpeg = cv2.imencode(".jpg", levels, [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(60, 98))])
    return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))
