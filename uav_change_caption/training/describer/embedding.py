"""Fits the patch embedding to foretell the kind of each patch's phrase, and a roof's colour.

A caption tells a model one thing about a whole strip of ground. These labels tell it something of
every patch, which is why minutes of training suffice.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
import onnx
import torch
from torch import Tensor
from torch.nn import functional
from tqdm import tqdm

from uav_change_caption.errors import InputError
from uav_change_caption.language.phrases import BUILDING, roof_colour
from uav_change_caption.training.data.phrases import NO_REGION
from uav_change_caption.training.describer.kinds import Kinds
from uav_change_caption.training.describer.views import PhrasedView, PhrasedVisit, visit_weights
from uav_change_caption.training.models.embedding import PatchEmbedding
from uav_change_caption.training.models.tracing import trace
from uav_change_caption.vision.patches import COLOUR_CHANNELS
from uav_change_caption.vision.roofs import ROOF_COLOURS

KINDS_KEY = "kinds"  # in the graph's metadata
PATCHES_A_VIEW = 160
BATCH_SIZE = 256
LEARNING_RATE, WEIGHT_DECAY = 4e-3, 0.3
# There are few places to learn from. A roof's colour is to come mostly from its pixels.
FEATURE_NOISE, ROOF_FEATURE_NOISE, COLOUR_NOISE = 1.1, 2.0, 0.1
ROOF_BALANCE = 0.35  # a colour weighs as its rarity to this power, or every roof would be grey


class Patches(NamedTuple):
    cues: Tensor
    kinds: Tensor  # True at each that it may be of
    roofs: Tensor  # an index into ROOF_COLOURS, or -1


def fit_embedding(
    visits: Sequence[PhrasedVisit], kinds: Kinds, steps: int, seed: int
) -> onnx.ModelProto:
    torch.manual_seed(seed)
    embedding = new_embedding(visits, kinds)
    train(embedding, sample(embedding, visits, kinds, np.random.default_rng(seed)), steps)
    inputs = {
        "patches": torch.zeros(8, 9, len(embedding.axes)),
        "colours": torch.zeros(8, 9, COLOUR_CHANNELS),
    }
    any_grid = {name: dict.fromkeys((0, 1), torch.export.Dim.DYNAMIC) for name in inputs}
    graph = trace(embedding, inputs, ["embedded"], any_grid)
    onnx.helper.set_model_props(graph, {KINDS_KEY: ", ".join(kinds.words)})
    return graph


def embeds(graph: onnx.ModelProto, kinds: Kinds) -> bool:
    """Whether its channels are those of `kinds`."""
    return {p.key: p.value for p in graph.metadata_props}.get(KINDS_KEY) == ", ".join(kinds.words)


def new_embedding(visits: Sequence[PhrasedVisit], kinds: Kinds) -> PatchEmbedding:
    some = [np.load(v.file, mmap_mode="r")[::7, ::9] for visit in visits for v in visit.views]
    return PatchEmbedding(
        torch.from_numpy(np.stack(some)).flatten(0, 2).float(),
        list(kinds.kinds.values()),
        torch.from_numpy(kinds.subject_of[:, None] == np.array(kinds.subjects, str)),
        torch.tensor([subject == BUILDING for subject in kinds.subjects]),
    )


def sample(
    embedding: PatchEmbedding,
    visits: Sequence[PhrasedVisit],
    kinds: Kinds,
    random: np.random.Generator,
) -> Patches:
    parts, colours = [], {colour: index for index, colour in enumerate(ROOF_COLOURS)}
    for visit, weight in zip(visits, visit_weights(visits), strict=True):
        fitting = torch.tensor(np.array([kinds.fitting(phrase) for phrase in visit.phrases]))
        roofs = torch.tensor([colours.get(roof_colour(phrase), -1) for phrase in visit.phrases])
        for view in visit.views:
            if (odds := _odds(view)).any():
                chosen = random.choice(len(odds), round(PATCHES_A_VIEW * weight), p=odds)
                cues = embedding.cues(*map(torch.from_numpy, view.read())).flatten(0, 1)
                regions = view.regions.ravel()[chosen].astype(int)
                parts.append((cues[chosen], fitting[regions], roofs[regions]))
    if not parts:
        raise InputError("no region of the training places' `phrases` is left, or is large enough")
    return Patches(*map(torch.cat, zip(*parts, strict=True)))


def _odds(view: PhrasedView) -> np.ndarray:
    """Small regions are favoured, and so are their insides, as the shapes are rough."""
    edges = cv2.morphologyEx(view.regions, cv2.MORPH_GRADIENT, np.ones((3, 3))).ravel() > 0
    regions = view.regions.ravel()
    odds = (regions != NO_REGION) * (1.5 - edges) / (np.bincount(regions)[regions] + 4) ** 0.4
    return odds / (odds.sum() or 1)


def train(embedding: PatchEmbedding, patches: Patches, steps: int) -> None:
    optimiser = torch.optim.AdamW(embedding.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, steps + 1)
    roofed = (patches.roofs >= 0).nonzero()[:, 0]
    counts = Counter(patches.roofs[roofed].tolist())
    weights = torch.tensor([1.0 + counts[n] for n in range(len(ROOF_COLOURS))]) ** -ROOF_BALANCE
    noise = torch.randn(16 * BATCH_SIZE, embedding.width)  # drawn once, as that is slow

    def noisy(rows: Tensor, feature_noise: float) -> Tensor:
        spread = torch.where(embedding.is_colour(), COLOUR_NOISE, feature_noise)
        return patches.cues[rows] + spread * noise[torch.randint(len(noise), (len(rows),))]

    for _ in tqdm(range(steps), "Embedding", disable=None):
        rows = torch.randint(len(patches.cues), (BATCH_SIZE,))
        likely = embedding.to_kinds(noisy(rows, FEATURE_NOISE)).log_softmax(-1)
        loss = -likely.masked_fill(~patches.kinds[rows], -1e4).logsumexp(1).mean()
        if len(roofed):
            rows = roofed[torch.randint(len(roofed), (BATCH_SIZE // 2,))]
            logits = embedding.to_roofs(noisy(rows, ROOF_FEATURE_NOISE))
            loss = loss + functional.cross_entropy(logits, patches.roofs[rows], weights)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
