"""Fits the evidence head, holding out each fold of the places in turn."""

from collections import Counter

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from tqdm import tqdm

from uav_change_caption.errors import SettingsError
from uav_change_caption.training.data.augment import ABSENT, PRESENT, UNKNOWN
from uav_change_caption.training.data.view_groups import LabelledView, ViewGroup
from uav_change_caption.training.models.evidence import VALIDATION_FOLD, EvidenceHead
from uav_change_caption.vision.patches import dilate

BATCH_SIZE = 14
LEARNING_RATE = 3e-3
WEIGHT_DECAY = 0.1
NOISE = 0.3  # of each channel's spread
CHANNEL_DROPOUT = 0.2
REGION_WEIGHT = 0.1
REGION_PATCHES = 2


def assign_folds(
    visits: list[ViewGroup], validation: tuple[str, ...], folds: int
) -> dict[str, int]:
    """The validation places make the first fold. The rest share out the others, largest first."""
    sizes = Counter(visit.place for visit in visits if not visit.unfamiliar)
    if unknown := sorted(set(validation) - {visit.place for visit in visits}):
        raise SettingsError(f"no picture is of the validation place '{unknown[0]}'")
    if len(set(sizes) - set(validation)) < folds - bool(validation):
        raise SettingsError(
            f"{len(sizes)} places are too few for {folds} folds; add some or lower evidence.folds"
        )
    assigned = dict.fromkeys(validation, VALIDATION_FOLD)
    loads = dict.fromkeys(range(bool(validation), folds), 0)
    for place, size in sizes.most_common():
        if place not in assigned:
            assigned[place] = lightest = min(loads, key=loads.__getitem__)
            loads[lightest] += size
    return assigned


class Crops:
    """Draws labelled squares. A place with a hundred times the views comes ten times as often."""

    def __init__(self, visits: list[ViewGroup], side: int, random: np.random.Generator) -> None:
        shots = [(v.place, s) for v in visits for s in v.shots if (s.labels != UNKNOWN).any()]
        self.places, self.shots = zip(*shots, strict=True)
        self.side, self.random = min(side, *self.shots[0].labels.shape[:2]), random
        sizes = Counter(self.places)
        self._shot_odds = np.cumsum([sizes[place] ** -0.5 for place in self.places])
        self._patch_odds = [np.cumsum(_worth(shot)) for shot in self.shots]

    def draw(self, count: int) -> tuple[Tensor, Tensor, list[str]]:
        """Return patches (B, side, side, channels), their labels, and each square's place."""
        patches, labels, places = [], [], []
        for _ in range(count):
            index = self._choice(self._shot_odds)
            shot = self.shots[index]
            grid = np.array(shot.labels.shape[:2])
            chosen = np.divmod(self._choice(self._patch_odds[index]), grid[1])
            corner = np.clip(chosen - self.random.integers(self.side, size=2), 0, grid - self.side)
            square = tuple(slice(start, start + self.side) for start in corner)
            patches.append(shot.patches()[square])
            labels.append(shot.labels[square])
            places.append(self.places[index])
        return torch.from_numpy(np.stack(patches)), torch.from_numpy(np.stack(labels)), places

    def _choice(self, running_odds: np.ndarray) -> int:
        return int(np.searchsorted(running_odds, self.random.random() * running_odds[-1]))


def fit_head(head: EvidenceHead, crops: Crops, folds: dict[str, int], steps: int) -> None:
    some = crops.draw(16 * BATCH_SIZE)[0].flatten(0, 2).float()
    head.mean.copy_(some.mean(0))
    head.spread.copy_(some.std(0) + 1e-3)

    optimiser = torch.optim.AdamW(head.members.parameters(), weight_decay=WEIGHT_DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, steps + 1)
    shape = (2 * BATCH_SIZE, crops.side, crops.side, len(head.mean))
    noise = NOISE * torch.randn(shape)  # drawing it anew is slow
    for step in tqdm(range(steps), "Evidence", disable=None):
        patches, labels, places = crops.draw(BATCH_SIZE)
        inputs = head.standardised(patches) + noise[step % BATCH_SIZE :][:BATCH_SIZE]
        inputs *= functional.dropout(torch.ones_like(inputs[:, :1, :1]), CHANNEL_DROPOUT)
        optimiser.zero_grad()
        for fold, member in enumerate(head.members):
            allowed = torch.tensor([folds[place] != fold for place in places])
            if allowed.any():
                _loss(member(inputs[allowed]), labels[allowed]).backward()
        optimiser.step()
        schedule.step()


def _loss(logits: Tensor, labels: Tensor) -> Tensor:
    """Each patch counts. So do a square's best few, as they alone decide what is claimed."""
    logits, labels = logits.flatten(1, 2), labels.flatten(1, 2)
    present, absent = labels == PRESENT, labels == ABSENT
    of_patches = functional.softplus(torch.where(present, -logits, logits)) * (present | absent)

    def best(among: Tensor) -> Tensor:
        return logits.masked_fill(~among, -30).topk(REGION_PATCHES, dim=1).values.mean(1)

    missed = functional.softplus(-best(present)) * (present.sum(1) >= REGION_PATCHES)
    return of_patches.mean() + REGION_WEIGHT * (missed + functional.softplus(best(absent))).mean()


@torch.no_grad()
def score_patches(head: EvidenceHead, shot: LabelledView) -> np.ndarray:
    """Return every member's log-odds: (folds, rows, columns, subjects)."""
    return head(torch.from_numpy(np.array(shot.patches()))[None])[:, 0].numpy()


def _worth(shot: LabelledView) -> np.ndarray:
    """Weigh patches for sampling: rare subjects and the ground right beside them teach most."""
    present = shot.labels == PRESENT
    weights = (shot.labels != UNKNOWN).mean(axis=2) / present[..., 0].size
    for index in np.flatnonzero(present.any(axis=(0, 1))):
        shown = present[..., index]
        beside = dilate(dilate(shown)) & (shot.labels[..., index] == ABSENT)
        weights = weights + 0.2 * shown / shown.sum() + 0.1 * beside / max(1, beside.sum())
    return weights
