"""Captioned pairs from windows of a visit's views. New windows cost no encoding."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from uav_change_caption.inference.manifest import Perception
from uav_change_caption.inference.tokens import describer_tokens, token_masks, token_patches
from uav_change_caption.language.phrases import Phrase, write_description
from uav_change_caption.training.data.examples import Example, ImageFeatures, Text
from uav_change_caption.training.describer.captions import StripCaptioner
from uav_change_caption.training.describer.kinds import Kinds
from uav_change_caption.training.describer.views import PhrasedVisit
from uav_change_caption.vision.homography import Homography

WINDOWS_A_VIEW = 2
MIN_WINDOW = 0.65  # of a view's sides
OVERLAPS = (0.15, 0.97)
PAIRS_A_ROUND = 12  # of a visit, at most


@dataclass(frozen=True, eq=False)
class Window:
    """A part of a view, perhaps flipped, taken as a frame."""

    to_ground: np.ndarray  # a homography from its own fractions
    patches: np.ndarray  # that its captions tell of
    tokens: np.ndarray


class VisitPairs:
    """`embedded` holds (rows, columns, channels) for each of the visit's views.

    The captions tell of those too, or with `as_labelled` of the visit's own phrases.
    """

    def __init__(
        self,
        visit: PhrasedVisit,
        embedded: Sequence[np.ndarray],
        perception: Perception,
        kinds: Kinds,
        as_labelled: bool = False,
    ) -> None:
        self._visit, self._embedded, self._told = visit, embedded, embedded
        if as_labelled:
            table = kinds.as_embedded(visit.phrases)
            self._told = [table[view.regions] for view in visit.views]
        self._perception, self._subjects = perception, list(kinds.nouns)
        self._captioner = StripCaptioner(kinds)

    def draw(self, random: np.random.Generator) -> Iterator[Example]:
        """Yield one round: pairs that overlap, and a frame alone, as a flight's first one is."""
        share, flips = random.uniform(MIN_WINDOW, 1), random.random(3) < (0.5, 0.5, 0.25)
        views = [*range(len(self._embedded))] * WINDOWS_A_VIEW
        windows = [self._window(view, share, flips, random) for view in views]
        pairs, count = list(combinations(windows, 2)), 0
        for before, after in map(pairs.__getitem__, random.permutation(len(pairs))):
            # Only which ground each frame covers is read from it, so the aspects do not matter.
            warp = Homography(np.linalg.inv(before.to_ground) @ after.to_ground, 1, 1)
            overlap = warp.covered(self._perception.tokens).mean()
            if OVERLAPS[0] <= overlap <= OVERLAPS[1] and count < PAIRS_A_ROUND:
                count += 1
                yield self._passing(before, after, warp)
        alone = windows[random.integers(len(windows))]
        everything = np.ones(alone.patches.shape[:2], bool)
        said = self._captioner.phrases(alone.patches, everything, "present")
        yield self._example(alone, alone, None, said, said)

    def _window(
        self, view: int, share: float, flips: np.ndarray, random: np.random.Generator
    ) -> Window:
        grid = np.array(self._embedded[view].shape[:2])
        size = np.round(share * grid).astype(int)
        corner = random.integers(grid - size + 1)
        part = tuple(map(slice, corner, corner + size))
        both = np.stack([self._embedded[view][part], self._told[view][part]], dtype=np.float32)
        (height, width), (top, left) = size / grid, corner / grid
        to_view = np.array([[width, 0, left], [0, height, top], [0, 0, 1]])
        if flips[0]:
            both, to_view = both[:, ::-1], to_view @ [[1, 0, 0], [0, -1, 1], [0, 0, 1]]
        if flips[1]:
            both, to_view = both[:, :, ::-1], to_view @ [[-1, 0, 1], [0, 1, 0], [0, 0, 1]]
        if flips[2]:
            both, to_view = both.swapaxes(1, 2), to_view[:, [1, 0, 2]]
        tokens = describer_tokens(both[0], self._perception.tokens).astype(np.float16)
        return Window(self._visit.views[view].to_ground @ to_view, both[1], tokens)

    def _passing(self, before: Window, after: Window, warp: Homography) -> Example:
        old, new = self._strip(before, warp.inverse()), self._strip(after, warp)
        say = self._captioner.phrases
        forward = say(*new, "enters") + say(*old, "leaves")
        return self._example(
            before, after, warp, forward, say(*old, "enters") + say(*new, "leaves")
        )

    def _strip(self, window: Window, warp: Homography) -> tuple[np.ndarray, np.ndarray]:
        """Its ground is made of whole tokens, since a model's mask is no finer."""
        own = ~warp.covered(self._perception.tokens)
        return window.patches, token_patches(own, window.patches.shape[:2])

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
