"""The training loop, on Lightning."""

import logging
import math
import sys
import warnings
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

import lightning
import numpy as np
import torch
from lightning.pytorch.callbacks import ModelCheckpoint, TQDMProgressBar
from lightning.pytorch.loggers import CSVLogger
from torch.utils.data import DataLoader, IterableDataset

from uav_change_caption.evaluation.metrics import cider
from uav_change_caption.language.words import Vocabulary
from uav_change_caption.training.data.examples import Example, collated, images_of, shuffled_batches
from uav_change_caption.training.models.hdc_cl import Batch, HdcCl
from uav_change_caption.training.recipe import ScheduleRecipe
from uav_change_caption.training.run import Run

MOST_VALIDATION_PAIRS = 600

log = logging.getLogger(__name__)


def greedy_captions(model: HdcCl, examples: Sequence[Example], vocabulary: Vocabulary) -> list[str]:
    """Return what the model says of each example after its opening."""
    device, captions = model.positions.device, []
    for start in range(0, len(examples), 64):
        some = examples[start : start + 64]
        before, after = images_of([e.before for e in some]), images_of([e.after for e in some])
        with torch.no_grad():
            memory = model(before.to(device), after.to(device))
        prefixes = [vocabulary.ids(example.forward[0].opening) for example in some]
        captions += map(vocabulary.text, model.decoder.greedy(memory, prefixes))
    return captions


class Learner(lightning.LightningModule):
    """An epoch is the steps between two validations. The best model by CIDEr is kept."""

    def __init__(self, model: HdcCl, run: Run, validation: Sequence[Example]) -> None:
        super().__init__()
        self.model, self.run = model, run
        self.validation = validation[:: math.ceil(len(validation) / MOST_VALIDATION_PAIRS) or 1]
        self.best = -math.inf

    def training_step(self, batch: Batch) -> torch.Tensor:
        losses = self.model.losses(batch, self.run.recipe.losses)
        self.log_dict(losses, on_step=False, on_epoch=True, batch_size=len(batch.tokens))
        return losses["total"]

    def on_train_epoch_start(self) -> None:
        # So that a resumed run draws what an unbroken one does.
        torch.manual_seed(self.run.recipe.seed * 1000 + self.current_epoch)

    def on_train_epoch_end(self) -> None:
        score = 0.0
        if len(self.validation) > 1:  # CIDEr needs two
            said = greedy_captions(self.model.eval(), self.validation, self.run.vocabulary)
            self.model.train()
            score = cider(said, [[text.rest for text in e.forward] for e in self.validation])
        loss = float(self.trainer.callback_metrics["caption"])
        log.info("Step %d: caption loss %.3f, validation CIDEr %.3f", self.global_step, loss, score)
        self.log("cider", score)
        if score >= self.best:
            self.best = score
            self.run.save_weights("model", self.model)

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        checkpoint["best"] = self.best

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        self.best = checkpoint["best"]

    def configure_optimizers(self) -> Any:
        schedule = self.run.recipe.schedule
        optimiser = torch.optim.Adam(self.parameters(), schedule.learning_rate)
        rates = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: _rate(schedule, step))
        return {"optimizer": optimiser, "lr_scheduler": {"scheduler": rates, "interval": "step"}}


class _Batches(IterableDataset[Batch]):
    def __init__(self, examples: Sequence[Example], learner: Learner) -> None:
        self.examples, self.learner = examples, learner

    def __iter__(self) -> Iterator[Batch]:
        run = self.learner.run
        recipe = run.recipe
        random = np.random.default_rng([recipe.seed, self.learner.global_step])
        batches = shuffled_batches(self.examples, recipe.schedule.batch_size, random)
        for batch in islice(batches, len(self)):
            yield collated(batch, run.vocabulary, recipe.model.max_words, random)

    def __len__(self) -> int:
        return self.learner.run.recipe.schedule.validate_every


def fit(
    model: HdcCl, run: Run, training: Sequence[Example], validation: Sequence[Example], device: str
) -> None:
    """Train, going on from the run's checkpoint if it has one."""
    for name in ("lightning.pytorch", "lightning.fabric"):
        logging.getLogger(name).setLevel(logging.ERROR)
    learner = Learner(model, run, validation)
    checkpoint = run.folder / "last.ckpt"
    saver = ModelCheckpoint(run.folder, checkpoint.stem, enable_version_counter=False)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="lightning")  # advice on workers and folders
        trainer = lightning.Trainer(
            accelerator={"tensorrt": "cuda"}.get(device, device),
            devices=1,
            max_steps=run.recipe.schedule.steps,
            logger=CSVLogger(run.folder, "logs"),
            callbacks=[saver, TQDMProgressBar(10)] if sys.stderr.isatty() else [saver],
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
