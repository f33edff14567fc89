"""What the model trains on, and how it is batched."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
from numpy.typing import DTypeLike

from uav_change_caption.inference.manifest import Perception
from uav_change_caption.language.vocabulary import END, PAD, START, Vocabulary, words_of
from uav_change_caption.language.word_classes import WORD_CLASSES, word_class
from uav_change_caption.training.models.base import Batch, Images, Sizes


@dataclass(frozen=True)
class StoredArray:
    """Read whenever NumPy asks, as a benchmark's features outgrow both memory and its mappings."""

    file: Path

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> np.ndarray:
        return np.asarray(np.load(self.file), dtype)


@dataclass(frozen=True, eq=False)
class ImageFeatures:
    """One image of a pair, as `compare` takes it."""

    features: np.ndarray | StoredArray  # (tokens, channels)
    common: np.ndarray  # (tokens,)
    label: int | None = None  # the picture's class, such as a species, counted from 0
    picture: Path | None = None  # to draw maps on


@dataclass(frozen=True)
class Text:
    """A caption, as it was written."""

    rest: str


@dataclass(frozen=True, eq=False)
class Example:
    group: str  # examples of one group show the same ground, so a batch takes only one
    before: ImageFeatures
    after: ImageFeatures
    forward: tuple[Text, ...]
    reverse: tuple[Text, ...] = ()
    label: int | None = None  # the pair's class, such as its type of change, counted from 0
    changed: bool = True

    def swapped(self) -> "Example":
        """The pair backwards. Its class is then unknown: what was added is dropped."""
        sides = self.after, self.before
        return Example(self.group, *sides, self.reverse, self.forward, None, self.changed)


@dataclass(frozen=True)
class Splits:
    """What a model trains on."""

    perception: Perception
    training: list[Example]
    validation: list[Example]


def vocabulary_of(examples: Sequence[Example], also: str = "", least_count: int = 1) -> Vocabulary:
    texts = (text for example in examples for text in (*example.forward, *example.reverse))
    counts = Counter(word for text in texts for word in words_of(text.rest))
    return Vocabulary.of([also, *(word for word, count in counts.items() if count >= least_count)])


def sizes_of(examples: Sequence[Example], vocabulary: Vocabulary) -> Sizes:
    def classes(labelled: Iterable[ImageFeatures | Example]) -> int:
        return 1 + max(map(_label, labelled))

    half = examples[0].before
    return Sizes(
        len(half.common),
        np.asarray(half.features).shape[1],
        0,
        len(vocabulary),
        classes(side for example in examples for side in (example.before, example.after)),
        classes(examples),
    )


def shuffle_images(examples: Sequence[Example], seed: int) -> list[Example]:
    """Return the examples in their order, each with the images of another."""
    order = np.random.default_rng(seed).permutation(len(examples))
    lenders = [examples[index] for index in np.roll(order, 1)[order.argsort()]]
    pairs = zip(examples, lenders, strict=True)
    return [replace(own, before=other.before, after=other.after) for own, other in pairs]


def sample_evenly(examples: Sequence[Example], most: int) -> Sequence[Example]:
    """Return at most so many, from all through the examples."""
    return examples[:: math.ceil(len(examples) / most) or 1]


class Sampler:
    """Draws at most one example of a group: two would be false negatives for each other."""

    def __init__(self, examples: Sequence[Example]) -> None:
        grouped = defaultdict(list)
        for example in examples:
            grouped[example.group].append(example)
        self._groups = list(grouped.values())
        self._shares = np.array([len(group) for group in self._groups]) / len(examples)

    def draw(self, size: int, random: np.random.Generator) -> list[Example]:
        count = len(self._groups)
        chosen = random.choice(count, min(size, count), replace=False, p=self._shares)
        groups = [self._groups[index] for index in chosen]
        return [group[random.integers(len(group))] for group in groups]


def images_of(halves: Sequence[ImageFeatures]) -> Images:
    features = np.stack([np.asarray(half.features) for half in halves])
    common = np.stack([half.common for half in halves])
    return Images(torch.from_numpy(features).float(), torch.from_numpy(common))


def pad_rows(rows: Sequence[Sequence[int]]) -> torch.Tensor:
    length = max(map(len, rows))
    return torch.tensor([[*row, *[PAD] * (length - len(row))] for row in rows])


def add_markers(words: Sequence[int], max_words: int) -> list[int]:
    return [START, *words[: max_words - 1], END]


def collate(
    examples: Sequence[Example], vocabulary: Vocabulary, max_words: int, random: np.random.Generator
) -> Batch:
    """Stack the examples, with one of each one's captions."""

    def drawn(texts: tuple[Text, ...]) -> Text | None:
        return texts[random.integers(len(texts))] if texts else None

    forward = [drawn(example.forward) for example in examples]
    texts = [*forward, *(drawn(example.reverse) for example in examples)]
    rows = [add_markers(vocabulary.ids(text.rest), max_words) if text else [] for text in texts]
    tokens, reverse = pad_rows(rows).chunk(2)
    targets = tokens[:, 1:]
    return Batch(
        before=images_of([example.before for example in examples]),
        after=images_of([example.after for example in examples]),
        tokens=tokens,
        targets=targets,
        reverse_tokens=reverse,
        tags=_tags(vocabulary)[targets].masked_fill(targets == PAD, -1),
        image_labels=torch.tensor([[_label(e.before), _label(e.after)] for e in examples]),
        pair_labels=torch.tensor([_label(example) for example in examples]),
        changed=torch.tensor([example.changed for example in examples]),
    )


def _label(labelled: ImageFeatures | Example) -> int:
    return -1 if labelled.label is None else labelled.label


@lru_cache(maxsize=1)
def _tags(vocabulary: Vocabulary) -> torch.Tensor:
    return torch.tensor([WORD_CLASSES.index(word_class(word)) for word in vocabulary.words])
