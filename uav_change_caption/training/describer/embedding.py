"""Fits the patch embedding to foretell the words of each patch's phrase.

A caption tells a model one thing about a whole strip of ground. These labels tell it something of
every patch, which is why minutes of training suffice.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional
from tqdm import tqdm

from uav_change_caption.language.phrases import stems_of
from uav_change_caption.language.synonyms import find_subjects
from uav_change_caption.training.config.describer import DescriberRecipe
from uav_change_caption.training.data.phrases import NO_REGION
from uav_change_caption.training.describer.views import PhrasedVisit
from uav_change_caption.training.models.embedding import PatchEmbedding
from uav_change_caption.training.models.tracing import trace
from uav_change_caption.vision.patches import COLOUR_CHANNELS, patch_colours
from uav_change_caption.vision.ros_image import read_picture

PATCHES_A_VIEW = 128
BATCH_SIZE = 256
LEARNING_RATE = 4e-3
WEIGHT_DECAY = 0.7
NOISE = 1.5  # of each channel's spread; there are few places to learn from


def fit_embedding(
    visits: Sequence[PhrasedVisit], recipe: DescriberRecipe, seed: int
) -> onnx.ModelProto:
    phrases = sorted({phrase for visit in visits for phrase in visit.phrases})
    patches, colours, labels = _sample(visits, phrases, np.random.default_rng(seed))
    targets = _word_shares(phrases)
    torch.manual_seed(seed)
    embedding = PatchEmbedding(patches.shape[1], recipe)
    some = patches[:: max(1, len(patches) // 10_000)].float()
    embedding.mean.copy_(some.mean(0))
    embedding.spread.copy_(some.std(0) + 1e-3)
    to_words = nn.Linear(recipe.channels, targets.shape[1])

    weights = [*embedding.parameters(), *to_words.parameters()]
    optimiser = torch.optim.AdamW(weights, weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, recipe.steps + 1)
    noise = NOISE * embedding.spread * torch.randn(8 * BATCH_SIZE, patches.shape[1])  # drawn once
    for step in tqdm(range(recipe.steps), "Embedding", disable=None):
        rows = torch.randint(len(patches), (BATCH_SIZE,))
        noisy = patches[rows].float() + noise[37 * step % (7 * BATCH_SIZE) :][:BATCH_SIZE]
        logits = to_words(embedding(noisy, colours[rows]))
        optimiser.zero_grad()
        functional.cross_entropy(logits, targets[labels[rows]]).backward()
        optimiser.step()
        schedule.step()

    inputs = {
        "patches": torch.zeros(2, patches.shape[1]),
        "colours": torch.zeros(2, COLOUR_CHANNELS),
    }
    any_count = {name: {0: torch.export.Dim.DYNAMIC} for name in inputs}
    return trace(embedding, inputs, ["embedded"], any_count)


def _sample(
    visits: Sequence[PhrasedVisit], phrases: list[str], random: np.random.Generator
) -> tuple[Tensor, Tensor, Tensor]:
    """Draw patches, their colours and their phrases. Small regions and places are favoured."""
    numbers = {phrase: number for number, phrase in enumerate(phrases)}
    places = Counter(visit.place for visit in visits)
    usual = np.mean([places[visit.place] ** -0.25 for visit in visits])
    patches, colours, labels = [], [], []
    for visit in visits:
        count = round(PATCHES_A_VIEW * places[visit.place] ** -0.25 / usual)
        own = np.array([numbers[phrase] for phrase in visit.phrases])
        for view in visit.views:
            regions = view.regions.ravel()
            odds = (regions != NO_REGION) / np.sqrt(np.bincount(regions)[regions] + 4)
            if odds.any():
                chosen = random.choice(len(odds), count, p=odds / odds.sum())
                picture = read_picture(view.file.with_suffix(".jpg"))
                cells = np.unravel_index(chosen, view.regions.shape)
                patches.append(np.load(view.file, mmap_mode="r")[cells])
                colours.append(patch_colours(picture, view.regions.shape)[cells])
                labels.append(own[regions[chosen]])
    first, second, third = (torch.from_numpy(np.concatenate(p)) for p in (patches, colours, labels))
    return first, second, third


def _word_shares(phrases: list[str]) -> Tensor:
    """Return (phrases, words), whose rows add up to 1. A subject counts as one more word."""
    bags = [stems_of(p) | {f"<{subject}>" for _, subject in find_subjects(p)} for p in phrases]
    words = sorted(frozenset().union(*bags))
    shown = torch.tensor([[word in bag for word in words] for bag in bags]).float()
    return functional.normalize(shown, p=1)
