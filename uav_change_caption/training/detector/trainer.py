"""The detector's loss and training loop."""

import logging
import math
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import logsigmoid
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from uav_change_caption.files import replacing
from uav_change_caption.training.config.detector import DetectorRecipe
from uav_change_caption.training.detector.batches import Batch, MosaicSampler
from uav_change_caption.training.detector.network import Network
from uav_change_caption.vision.frame import Image

CHECKPOINT_EVERY = 250  # steps
AVERAGE_EVERY = 5
BOX_WEIGHT = 1.5

log = logging.getLogger(__name__)


def fit(
    network: Network, sampler: MosaicSampler, recipe: DetectorRecipe, checkpoint: Path, device: str
) -> Network:
    """Train the last head, and all else that is not frozen. Return the weights' moving average."""
    network.to(device, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    learned = [weight for weight in network.parameters() if weight.requires_grad]
    optimizer = _optimizer(learned, recipe)
    decay = 1 - min(1, 25 * AVERAGE_EVERY / recipe.steps)  # over the last 4% of the steps
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(decay), use_buffers=True)
    parts: dict[str, nn.Module | torch.optim.Optimizer] = {
        "network": network, "average": average, "optimizer": optimizer,
    }  # fmt: skip
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, device)
        for name, part in parts.items():
            part.load_state_dict(saved[name])
        done = saved["step"]
        log.info("Going on from step %d", done)
    sampler.seed(recipe.seed, done)

    @torch.no_grad()
    def score(image: Image) -> np.ndarray:
        maps = average.eval()(torch.as_tensor(image[None], device=device))[-1]
        return maps[0, 4:].sigmoid().cpu().numpy()

    history = []
    for step in range(done + 1, recipe.steps + 1):
        for group in optimizer.param_groups:
            group["lr"] = recipe.learning_rate * _schedule(step / recipe.steps)
        batch = sampler.batch(recipe.batch_size)
        maps = network.heads[-1](network.features(torch.as_tensor(batch.images, device=device)))
        centre_loss, box_loss = losses(maps, batch)
        optimizer.zero_grad()
        (centre_loss + BOX_WEIGHT * box_loss).backward()
        nn.utils.clip_grad_norm_(learned, 10.0)
        optimizer.step()
        sampler.mine(score)
        history.append((centre_loss.item(), box_loss.item()))
        if step % AVERAGE_EVERY == 0 or step == recipe.steps:
            average.update_parameters(network)
        if step % CHECKPOINT_EVERY == 0 or step == recipe.steps:
            means, history = torch.tensor(history).mean(0).tolist(), []
            log.info("Step %d of %d: centre loss %.3f, box loss %.3f", step, recipe.steps, *means)
            with replacing(checkpoint) as partial:
                torch.save({"step": step} | {k: v.state_dict() for k, v in parts.items()}, partial)
    return average.module.cpu().eval()  # type: ignore[return-value]


def losses(maps: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
    """Return CenterNet's focal loss and the GIoU loss, each for a thing."""
    centres, absent, sides, weights = (
        torch.as_tensor(each, device=maps.device)
        for each in (batch.centres, batch.absent, batch.sides, batch.side_weights)
    )
    logits, things = maps[:, 4:], centres.sum().clamp(min=len(maps))
    scores = logits.sigmoid()
    focal = centres * (1 - scores) ** 2 * logsigmoid(logits) + absent * scores**2 * logsigmoid(
        -logits
    )

    near = weights > 0
    predicted, wanted = (
        maps[:, :4].movedim(1, -1)[near].clamp(max=6).exp(),
        sides.movedim(1, -1)[near],
    )
    common, hull = _area(torch.minimum(predicted, wanted)), _area(torch.maximum(predicted, wanted))
    union = _area(predicted) + _area(wanted) - common
    giou = common / union - (hull - union) / hull
    return -focal.sum() / things, (weights[near] * (1 - giou)).sum() / things


def _area(sides: Tensor) -> Tensor:
    return (sides[:, :2] + sides[:, 2:]).clamp(min=0).prod(1)


def _optimizer(weights: Iterable[Tensor], recipe: DetectorRecipe) -> torch.optim.Optimizer:
    kernels, others = ([w for w in weights if (w.ndim > 1) == wanted] for wanted in (True, False))
    groups = [{"params": kernels, "weight_decay": 0.03}, {"params": others, "weight_decay": 0.0}]
    return torch.optim.AdamW(groups, recipe.learning_rate, (0.9, 0.99), fused=True)


def _schedule(progress: float) -> float:
    """Warm up, hold, and fall through the last half."""
    return min(
        progress / 0.015, 1, 0.02 + math.sin(math.pi * (1 - progress)) if progress > 0.5 else 1
    )
