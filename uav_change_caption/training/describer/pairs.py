"""Captioned pairs from windows of a visit's views. New windows cost no encoding."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from uav_change_caption.inference.alignment import exclusive_patches
from uav_change_caption.inference.manifest import Perception
from uav_change_caption.inference.tokens import mean_pool, token_masks
from uav_change_caption.language.phrases import Phrase, write_description
from uav_change_caption.training.config.describer import DescriberRecipe
from uav_change_caption.training.data.examples import Example, ImageFeatures, Text
from uav_change_caption.training.describer.captions import StripCaptioner
from uav_change_caption.training.describer.views import PhrasedView, PhrasedVisit
from uav_change_caption.vision.homography import Homography

WINDOWS_A_VIEW = 2
MIN_WINDOW = 0.65  # of a view's sides
OVERLAPS = (0.15, 0.97)
PAIRS_A_ROUND = 12  # of a visit, at most


@dataclass(frozen=True, eq=False)
class Window:
    """A part of a view, perhaps flipped, taken as a frame."""

    to_ground: np.ndarray  # a homography from its own fractions
    tokens: np.ndarray
    regions: np.ndarray


class VisitPairs:
    """`embedded` holds (rows, columns, channels) for each of the visit's views."""

    def __init__(
        self,
        visit: PhrasedVisit,
        embedded: Sequence[np.ndarray],
        perception: Perception,
        subjects: Sequence[str],
        recipe: DescriberRecipe,
    ) -> None:
        self._visit, self._embedded = visit, embedded
        self._perception, self._subjects = perception, list(subjects)
        self._captioner = StripCaptioner(visit.phrases, subjects, recipe)

    def draw(self, random: np.random.Generator) -> Iterator[Example]:
        """Yield one round: pairs that overlap, and a frame alone, as a flight's first one is."""
        share, flips = random.uniform(MIN_WINDOW, 1), random.random(3) < (0.5, 0.5, 0.25)
        views = list(zip(self._visit.views, self._embedded, strict=True)) * WINDOWS_A_VIEW
        windows = [self._window(*view, share, flips, random) for view in views]
        pairs, count = list(combinations(windows, 2)), 0
        for before, after in map(pairs.__getitem__, random.permutation(len(pairs))):
            # Only which ground each frame covers is read from it, so the aspects do not matter.
            warp = Homography(np.linalg.inv(before.to_ground) @ after.to_ground, 1, 1)
            shared = warp.covered(after.regions.shape)
            if OVERLAPS[0] <= shared.mean() <= OVERLAPS[1] and count < PAIRS_A_ROUND:
                count += 1
                yield self._passing(before, after, warp, shared)
        alone = windows[random.integers(len(windows))]
        said = self._captioner.phrases(alone.regions, np.ones_like(alone.regions, bool), "present")
        yield self._example(alone, alone, None, said, said)

    def _window(
        self,
        view: PhrasedView,
        embedded: np.ndarray,
        share: float,
        flips: np.ndarray,
        random: np.random.Generator,
    ) -> Window:
        grid = np.array(view.regions.shape)
        size = np.round(share * grid).astype(int)
        corner = random.integers(grid - size + 1)
        part = tuple(map(slice, corner, corner + size))
        patches, regions = embedded[part], view.regions[part]
        (height, width), (top, left) = size / grid, corner / grid
        to_view = np.array([[width, 0, left], [0, height, top], [0, 0, 1]])
        if flips[0]:
            patches, regions = patches[::-1], regions[::-1]
            to_view = to_view @ [[1, 0, 0], [0, -1, 1], [0, 0, 1]]
        if flips[1]:
            patches, regions = patches[:, ::-1], regions[:, ::-1]
            to_view = to_view @ [[-1, 0, 1], [0, 1, 0], [0, 0, 1]]
        if flips[2]:
            patches, regions = patches.swapaxes(0, 1), regions.T
            to_view = to_view[:, [1, 0, 2]]
        tokens = mean_pool(patches.astype(np.float32), self._perception.tokens)
        return Window(view.to_ground @ to_view, tokens.astype(np.float16), regions)

    def _passing(
        self, before: Window, after: Window, warp: Homography, shared: np.ndarray
    ) -> Example:
        old = before.regions, exclusive_patches(warp.inverse().covered(before.regions.shape))
        new = after.regions, exclusive_patches(shared)
        say = self._captioner.phrases
        forward = say(*new, "enters") + say(*old, "leaves")
        return self._example(
            before, after, warp, forward, say(*old, "enters") + say(*new, "leaves")
        )

    def _example(
        self,
        before: Window,
        after: Window,
        warp: Homography | None,
        forward: list[Phrase],
        reverse: list[Phrase],
    ) -> Example:
        tokens, perception = [before.tokens, after.tokens], self._perception
        masks = token_masks(tokens, warp, perception.tokens, perception.masks)
        first, second = map(ImageFeatures, tokens, masks)
        texts = ((Text(write_description(phrases)),) for phrases in (forward, reverse))
        # Find & Perceive learns a class for each pair: the most notable subject in its caption.
        named = (s for phrase in forward for s in phrase.subjects if s in self._subjects)
        label = 1 + self._subjects.index(name) if (name := next(named, None)) else 0
        return Example(self._visit.scene, first, second, next(texts), next(texts), label)
