"""The training loop, on Lightning."""

import logging
import math
import sys
import warnings
from collections.abc import Sequence
from typing import Any

import lightning
import numpy as np
import torch
from lightning.pytorch.callbacks import TQDMProgressBar
from lightning.pytorch.loggers import CSVLogger
from torch.utils.data import DataLoader, Dataset

from uav_change_caption.evaluation.metrics import cider
from uav_change_caption.language.words import Vocabulary
from uav_change_caption.training.data.examples import Example, Sampler, collated, images_of
from uav_change_caption.training.models.hdc_cl import Batch, HdcCl
from uav_change_caption.training.recipe import ScheduleRecipe
from uav_change_caption.training.run import Run, save_weights

MOST_VALIDATION_PAIRS = 600
CHECKPOINT_FILE = "last.ckpt"

log = logging.getLogger(__name__)


def greedy_captions(model: HdcCl, examples: Sequence[Example], vocabulary: Vocabulary) -> list[str]:
    """Return what the model says of each example after its opening."""
    device = model.positions.device
    captions: list[str] = []
    for start in range(0, len(examples), 64):
        some = examples[start : start + 64]
        before, after = images_of([e.before for e in some]), images_of([e.after for e in some])
        with torch.no_grad():
            memory = model(before.to(device), after.to(device))
        prefixes = [vocabulary.ids(example.forward[0].opening) for example in some]
        captions += map(vocabulary.text, model.decoder.greedy(memory, prefixes))
    return captions


class Learner(lightning.LightningModule):
    """The whole run is one epoch. Every so many steps it validates, and keeps the best by CIDEr."""

    def __init__(self, model: HdcCl, run: Run, validation: Sequence[Example]) -> None:
        super().__init__()
        self.model, self.run = model, run
        self.validation = validation[:: math.ceil(len(validation) / MOST_VALIDATION_PAIRS) or 1]
        self.best = -math.inf

    def training_step(self, batch: Batch) -> torch.Tensor:
        # So that a resumed run draws what an unbroken one does.
        torch.manual_seed(self.run.recipe.seed * 1_000_003 + self.global_step)
        losses = self.model.losses(batch, self.run.recipe.losses)
        self.log_dict(losses, batch_size=len(batch.tokens))
        return losses["total"]

    def on_train_batch_end(self, *_: Any) -> None:
        schedule = self.run.recipe.schedule
        if self.global_step % schedule.validate_every and self.global_step < schedule.steps:
            return
        score = self._validation_score()
        log.info("Step %d of %d: validation CIDEr %.3f", self.global_step, schedule.steps, score)
        for logger in self.loggers:
            logger.log_metrics({"cider": score}, self.global_step)
        if score >= self.best:
            self.best = score
            save_weights(self.run.folder, "model", self.model)
        self.trainer.save_checkpoint(self.run.folder / CHECKPOINT_FILE, weights_only=False)

    def _validation_score(self) -> float:
        if len(self.validation) < 2:  # CIDEr needs two; then the last weights are kept
            return 0.0
        said = greedy_captions(self.model.eval(), self.validation, self.run.vocabulary)
        self.model.train()
        return cider(said, [[text.rest for text in e.forward] for e in self.validation])

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        checkpoint["best"] = self.best

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        self.best = checkpoint["best"]

    def configure_optimizers(self) -> Any:
        schedule = self.run.recipe.schedule
        optimiser = torch.optim.Adam(self.parameters(), schedule.learning_rate)
        rates = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: _rate(schedule, step))
        return {"optimizer": optimiser, "lr_scheduler": {"scheduler": rates, "interval": "step"}}


class _Batches(Dataset[Batch]):
    """A batch depends on the seed and the step alone: `index` starts again when a run resumes."""

    def __init__(self, examples: Sequence[Example], learner: Learner) -> None:
        self.sampler, self.learner = Sampler(examples), learner

    def __getitem__(self, index: int) -> Batch:
        run = self.learner.run
        random = np.random.default_rng([run.recipe.seed, self.learner.global_step])
        examples = self.sampler.draw(run.recipe.schedule.batch_size, random)
        return collated(examples, run.vocabulary, run.recipe.model.max_words, random)

    def __len__(self) -> int:
        return self.learner.run.recipe.schedule.steps


def fit(
    model: HdcCl, run: Run, training: Sequence[Example], validation: Sequence[Example], device: str
) -> None:
    """Train, going on from the run's checkpoint if it has one."""
    for name in ("lightning.pytorch", "lightning.fabric"):
        logging.getLogger(name).setLevel(logging.ERROR)
    torch.set_flush_denormal(True)  # tiny gradients are slow on a CPU, and change nothing
    learner = Learner(model, run, validation)
    checkpoint = run.folder / CHECKPOINT_FILE
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="lightning")  # advice on workers and folders
        trainer = lightning.Trainer(
            accelerator={"tensorrt": "cuda"}.get(device, device),
            devices=1,
            max_steps=run.recipe.schedule.steps,
            logger=CSVLogger(run.folder, "logs"),
            callbacks=[TQDMProgressBar(10)] if sys.stderr.isatty() else [],
            enable_checkpointing=False,
            enable_progress_bar=sys.stderr.isatty(),
            enable_model_summary=False,
        )
        trainer.fit(
            learner,
            DataLoader(
                _Batches(training, learner), batch_size=None, collate_fn=lambda batch: batch
            ),
            ckpt_path=checkpoint if checkpoint.exists() else None,
            weights_only=True,
        )


def _rate(schedule: ScheduleRecipe, step: int) -> float:
    done = step / schedule.steps
    warm = min(1.0, (step + 1) / (schedule.warm_up_steps + 1))
    if schedule.decay == "cosine":
        return warm * (1 + math.cos(math.pi * done)) / 2
    return warm * 0.1 ** ((done >= 0.45) + (done >= 0.9))
