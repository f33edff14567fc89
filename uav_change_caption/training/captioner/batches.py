"""The batch of each step. It depends on the seed, the step and the stage, so a run can resume."""

import logging
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from torch import Tensor

from uav_change_caption.language.vocabulary import END
from uav_change_caption.training.captioner.pseudo_labels import PseudoLabels
from uav_change_caption.training.captioner.schedule import FGFL, PRETRAINING, Stage
from uav_change_caption.training.data.examples import (
    Example,
    Sampler,
    add_markers,
    collate,
    pad_rows,
    sample_evenly,
)
from uav_change_caption.training.data.hard_negatives import HardNegatives
from uav_change_caption.training.models.base import Batch, Method
from uav_change_caption.training.run import Run

JUDGED_PAIRS = 64  # whose pseudo-labels decide whether a round has both classes
MIN_CLASS_SHARE = 0.005

log = logging.getLogger(__name__)


class BatchSampler:
    def __init__(self, run: Run, examples: Sequence[Example], rank: int = 0) -> None:
        self._run, self._examples, self._rank = run, examples, rank
        self._sampler = Sampler(examples)
        self._labels: PseudoLabels | None = None

    def relabel(self, teacher: Method, threshold: float) -> float:
        """Begin a round of WSD, and return the share of patches that it calls changed."""
        self._labels = PseudoLabels(teacher, threshold)
        share = self._labels.of(sample_evenly(self._examples, JUDGED_PAIRS)).float().mean().item()
        log.info("The pseudo-labels call %.1f%% of the patches changed", 100 * share)
        if min(share, 1 - share) < MIN_CLASS_SHARE:
            log.warning(
                "This round's pseudo-labels are nearly all alike, so it trains without WSD. "
                "Change find_and_perceive.thresholds or find_and_perceive.rescaled_attention"
            )
            self._labels = None
        return share

    def batch(self, step: int, stage: Stage) -> Batch:
        recipe = self._run.recipe
        random = np.random.default_rng([recipe.seed, step, self._rank])
        examples = self._sampler.draw(recipe.schedule.batch_size, random)
        batch = collate(examples, self._run.vocabulary, recipe.model.max_words, random)
        if stage.name == FGFL:
            return batch._replace(task="fgfl")
        if stage.name == PRETRAINING:
            task = self._pretraining_task(step)
            wrong = self._wrong_tokens(examples, batch.tokens, random) if task == "fda" else None
            return batch._replace(task=task, wrong_tokens=wrong)
        return batch._replace(regions=self._labels.of(examples) if self._labels else None)

    def _pretraining_task(self, step: int) -> str:
        """Every device draws the same one."""
        seed, own = self._run.recipe.seed, self._run.recipe.find_and_perceive
        odds = np.array([own.mlm, own.mvcl, own.fda])
        random = np.random.default_rng([seed, step, 0, 1])  # apart from the batches'
        return str(random.choice(["mlm", "mvcl", "fda"], p=odds / odds.sum()))

    def _wrong_tokens(
        self, examples: Sequence[Example], tokens: Tensor, random: np.random.Generator
    ) -> Tensor:
        rows = [
            add_markers(wrong, self._run.recipe.model.max_words)
            for example, row in zip(examples, tokens.tolist(), strict=True)
            for wrong in self._wrong.of(example, tuple(row[1 : row.index(END)]), random)
        ]
        return pad_rows(rows).unflatten(0, (len(examples), -1))

    @cached_property
    def _wrong(self) -> HardNegatives:
        return HardNegatives(self._examples, self._run.vocabulary, self._run.recipe.model.max_words)
