"""Fits the change network on windows of encoded pairs."""

import logging
from collections.abc import Sequence

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional

from uav_change_caption.training.revisits.examples import UNKNOWN, Example
from uav_change_caption.training.revisits.network import ChangeNetwork
from uav_change_caption.training.revisits.recipe import RevisitRecipe

WINDOW = 14  # patches a side
LEARNING_RATE = 4e-3
MAP_WEIGHTS = (1.0, 3.0, 2.0, 2.0)  # the rarer a map's changes, the more it counts

log = logging.getLogger(__name__)


def fit_network(examples: Sequence[Example], recipe: RevisitRecipe) -> ChangeNetwork:
    torch.manual_seed(recipe.seed)
    rng = np.random.default_rng(recipe.seed)
    network = ChangeNetwork(examples[0].patches.shape[-1])
    samples = np.concatenate(
        [each.patches[0, 2::5, 2::5].reshape(-1, len(network.centre)) for each in examples]
    )
    network.fit_axes(torch.tensor(samples).float())
    stacks = [_stack(example, network) for example in examples]

    optimizer = torch.optim.AdamW(network.parameters(), LEARNING_RATE, weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, LEARNING_RATE, recipe.steps)
    sizes = [network.axes.shape[1], examples[0].cues.shape[-1], len(MAP_WEIGHTS)]
    for step in range(recipe.steps):
        chosen = rng.integers(len(stacks), size=recipe.batch)
        windows = torch.stack([_window(stacks[index], rng) for index in chosen]).float()
        reduced, cues, targets = torch.cat([windows[:, 0], windows[:, 1].flip(0)]).split(sizes, -1)
        logits = network.score(reduced, cues).permute(0, 2, 3, 1)
        weights = (targets != UNKNOWN) * torch.tensor(MAP_WEIGHTS)
        loss = functional.binary_cross_entropy_with_logits(logits, targets.clamp(min=0), weights)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
        if step % 200 == 0:
            log.info("Step %d of %d: loss %.3f", step, recipe.steps, loss.item())
    return network.eval()


def _stack(example: Example, network: ChangeNetwork) -> Tensor:
    """Return inputs and targets side by side, so that they are cut and turned together."""
    reduced = network.reduce(torch.tensor(example.patches).float())
    targets = torch.tensor(example.targets).permute(0, 2, 3, 1)
    return torch.cat([reduced.half(), torch.tensor(example.cues), targets.half()], -1)


def _window(stack: Tensor, rng: Generator) -> Tensor:
    side = min(WINDOW, *stack.shape[1:3])
    # The frame's edges are drawn as often as its middle.
    top, left = (
        np.clip(rng.integers(-side // 3, length - side + side // 3 + 1), 0, length - side)
        for length in stack.shape[1:3]
    )
    window = stack[:, top : top + side, left : left + side]
    window = window.flip([axis for axis in (1, 2) if rng.random() < 0.5])
    return window.transpose(1, 2) if rng.random() < 0.5 else window
