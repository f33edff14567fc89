"""The training loop, on Lightning Fabric, which gives it devices, machines and mixed precision."""

import copy
import logging
import math
import pickle
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any

import torch
from lightning.fabric import Fabric
from lightning.fabric.loggers import CSVLogger, TensorBoardLogger
from lightning.fabric.plugins.environments import LightningEnvironment
from lightning.fabric.strategies import DDPStrategy
from lightning.fabric.utilities.exceptions import MisconfigurationException
from torch import nn
from tqdm import tqdm

from uav_change_caption.errors import CaptionError, InputError, SettingsError
from uav_change_caption.evaluation.metrics import METRIC_NAMES, plain_score
from uav_change_caption.files import replacing
from uav_change_caption.training.captioner.batches import BatchSampler
from uav_change_caption.training.captioner.generate import captions
from uav_change_caption.training.captioner.schedule import Stage, Stages
from uav_change_caption.training.config.recipe import ScheduleRecipe
from uav_change_caption.training.data.examples import Example, sample_evenly
from uav_change_caption.training.models.base import Batch, Losses, Method
from uav_change_caption.training.run import CHECKPOINT_FILE, LOGS_FOLDER, Run, save_weights

MAX_VALIDATION_PAIRS = 600
LOG_EVERY = 50
PRECISIONS: dict[str, Any] = {"fp32": "32-true", "bf16": "bf16-mixed", "fp16": "16-mixed"}

log = logging.getLogger(__name__)
# Here, so that it holds in each process from its start.
logging.getLogger("lightning.fabric").setLevel(logging.ERROR)
logging.getLogger("lightning.pytorch").setLevel(logging.ERROR)


def fit(
    model: Method, run: Run, training: Sequence[Example], validation: Sequence[Example], device: str
) -> None:
    """Train, going on from the run's checkpoint if it has one.

    On several devices each gets a process of its own, and this one waits for them.
    """
    fabric = _fabric(run.recipe.schedule, device)
    some = sample_evenly(validation, MAX_VALIDATION_PAIRS)
    # Bound here, because Fabric cannot take frozen dataclasses as arguments.
    work = partial(_work, model, run, training, some, log.getEffectiveLevel())
    if error := fabric.launch(work):
        raise error


def steps_taken(run: Run) -> int:
    checkpoint = torch.load(run.folder / CHECKPOINT_FILE, "cpu", weights_only=True, mmap=True)
    return Progress(**checkpoint["progress"]).step


def _fabric(schedule: ScheduleRecipe, device: str) -> Fabric:
    # A stage or a switch may leave parts of a model unused.
    ddp = DDPStrategy(start_method="spawn", find_unused_parameters=True)
    try:
        return Fabric(
            accelerator={"tensorrt": "cuda"}.get(device, device),
            strategy=ddp if schedule.devices * schedule.machines > 1 else "auto",
            devices=schedule.devices,
            num_nodes=schedule.machines,
            precision=PRECISIONS[schedule.precision],
            plugins=[LightningEnvironment()],
        )
    except (MisconfigurationException, RuntimeError) as error:
        raise SettingsError(f"cannot train on {schedule.devices} × {device}: {error}") from error


def _work(
    model: Method,
    run: Run,
    training: Sequence[Example],
    validation: Sequence[Example],
    log_level: int,
    fabric: Fabric,
) -> CaptionError | None:
    """An error is returned, since one raised in another process would come back as a traceback."""
    if fabric.world_size > 1:
        model = copy.deepcopy(model)  # it came in memory that the processes share
        logging.basicConfig(format="%(message)s")
        own = logging.getLogger(__name__.partition(".")[0])
        own.setLevel(logging.ERROR if fabric.local_rank else log_level)
    torch.set_flush_denormal(True)  # tiny gradients are slow on a CPU, and change nothing
    try:
        Trainer(fabric, model, run, training, validation).fit()
    except CaptionError as error:
        return error
    except torch.OutOfMemoryError:
        return SettingsError(
            f"{fabric.device} ran out of memory; lower schedule.batch_size or use --precision bf16"
        )
    finally:
        torch.set_flush_denormal(False)  # it holds for all of the process's arithmetic
    return None


@dataclass
class Progress:
    step: int = 0
    seconds: float = 0.0  # spent on steps
    stage: str = ""
    best: float = -math.inf

    def done(self, schedule: ScheduleRecipe) -> float:
        """Return the share of the budget that is spent."""
        if schedule.minutes:
            return self.seconds / 60 / schedule.minutes
        return self.step / schedule.steps


class _Objective(nn.Module):
    """DDP and mixed precision wrap `forward`."""

    def __init__(self, model: Method) -> None:
        super().__init__()
        self.model = model

    def forward(self, batch: Batch) -> Losses:
        return self.model.losses(batch)


class Trainer:
    """One process's part in a run. The first on each machine writes to the run's folder."""

    def __init__(
        self,
        fabric: Fabric,
        model: Method,
        run: Run,
        training: Sequence[Example],
        validation: Sequence[Example],
    ) -> None:
        self.fabric, self.model, self.run, self.validation = fabric, model, run, validation
        self.schedule, self.stages = run.recipe.schedule, Stages(run.recipe, model.sizes)
        self.batches = BatchSampler(run, training, fabric.global_rank)
        self.objective = fabric.setup_module(_Objective(model.train()))
        adam = torch.optim.Adam(model.parameters(), fused=True)
        self.optimiser: Any = fabric.setup_optimizers(adam)
        self.progress = Progress()
        self.teacher: dict[str, torch.Tensor] = {}  # the weights that label this round of WSD
        table = CSVLogger(run.folder, LOGS_FOLDER, flush_logs_every_n_steps=10**9)
        self.loggers = [table, TensorBoardLogger(run.folder, LOGS_FOLDER, table.version, False)]

    def fit(self) -> None:
        if (self.run.folder / CHECKPOINT_FILE).exists():
            self._resume()
        elif self.stages.lacks_classes:
            log.warning("The pairs have no classes, so the FGFL stage is left out")
        if self._all_reduce_mean(self.progress.step) != self.progress.step:
            raise InputError(f"the machines' {CHECKPOINT_FILE} differ; copy one to all the others")
        hidden = True if self.fabric.local_rank else None
        with tqdm(desc="Training", total=100, unit="%", disable=hidden) as bar:
            try:
                while (done := self.progress.done(self.schedule)) < 1:
                    stage = self.stages.at(done)
                    self.step(stage, done)
                    done = self.progress.done(self.schedule)
                    if self.progress.step % self.schedule.validate_every == 0 or done >= 1:
                        self._checkpoint(stage, done)
                    bar.update(min(int(100 * done), 100) - bar.n)
            finally:
                for logger in self.loggers:
                    logger.finalize("")

    def step(self, stage: Stage, done: float) -> None:
        started, progress = time.monotonic(), self.progress
        first = stage.name != progress.stage
        if first:
            self._begin(stage)
        rate = self.stages.rate(progress.step, done)
        self.optimiser.param_groups[0]["lr"] = rate
        batch = self.fabric.to_device(self.batches.batch(progress.step, stage))
        # So that a resumed run draws what an unbroken one does.
        seed = self.run.recipe.seed * 1_000_003 + progress.step
        torch.manual_seed((seed * self.fabric.world_size + self.fabric.global_rank) % 2**63)

        losses = self.objective(batch)
        self.fabric.backward(losses["total"])
        self.optimiser.step()
        self.optimiser.zero_grad()

        progress.step += 1
        if first or progress.step % LOG_EVERY == 0:
            self._log(rate=rate, **{name: loss.item() for name, loss in losses.items()})
        progress.seconds += self._all_reduce_mean(time.monotonic() - started)

    def _begin(self, stage: Stage) -> None:
        log.info("Step %d: %s", self.progress.step, stage.name)
        self.progress.stage = stage.name
        if stage.threshold is not None:
            self.teacher = copy.deepcopy(self.model.state_dict())
            self._relabel(stage.threshold)

    def _relabel(self, threshold: float) -> None:
        teacher = self.run.new_model().to(self.model.device)
        teacher.load_state_dict(self.teacher)
        self._log(changed_share=self.batches.relabel(teacher, threshold))

    def _checkpoint(self, stage: Stage, done: float) -> None:
        """Save a checkpoint, and the weights if none have validated better."""
        if not all(weights.isfinite().all() for weights in self.model.parameters()):
            raise SettingsError(
                f"training diverged by step {self.progress.step}; lower schedule.learning_rate"
            )
        where, score = f"Step {self.progress.step} ({min(done, 1):.0%})", -math.inf
        if stage.captions and len(self.validation) > 1:  # CIDEr needs two pairs
            metric = self.schedule.select_by
            said = captions(self.model.eval(), self.validation, self.run.vocabulary)
            self.model.train()
            references = [[text.rest for text in example.forward] for example in self.validation]
            score = self._all_reduce_mean(plain_score(metric, said, references))
            self._log(**{metric: score})
            where += f": validation {METRIC_NAMES[metric]} {score:.3f}"
        log.info("%s", where)
        is_best, self.progress.best = score >= self.progress.best, max(score, self.progress.best)
        if self.fabric.local_rank:
            return
        if is_best:
            save_weights(self.run.folder, "model", self.model)
        checkpoint = {name: part.state_dict() for name, part in self._parts().items()}
        with replacing(self.run.folder / CHECKPOINT_FILE) as path:
            progress = asdict(self.progress)
            torch.save({**checkpoint, "progress": progress, "teacher": self.teacher}, path)
        for logger in self.loggers:
            logger.save()

    def _resume(self) -> None:
        path = self.run.folder / CHECKPOINT_FILE
        try:
            checkpoint = torch.load(path, "cpu", weights_only=True)
            for name, part in self._parts().items():
                part.load_state_dict(checkpoint[name])
            self.progress, self.teacher = Progress(**checkpoint["progress"]), checkpoint["teacher"]
        except (pickle.UnpicklingError, EOFError, LookupError, OSError, RuntimeError) as error:
            raise InputError(
                f"{path} is damaged, or holds more than weights; delete it to train afresh"
            ) from error
        if (done := self.progress.done(self.schedule)) < 1:
            log.info("Going on from step %d", self.progress.step)
            stage = self.stages.at(done)
            if stage.name == self.progress.stage and stage.threshold is not None:
                self._relabel(stage.threshold)

    def _parts(self) -> dict[str, Any]:
        scaler = self.fabric.strategy.precision  # fp16 adapts its scale as it goes
        return {"model": self.model, "optimiser": self.optimiser, "precision": scaler}

    def _all_reduce_mean(self, value: float) -> float:
        """Return the mean over the processes, so that all of them decide alike."""
        if self.fabric.world_size == 1:
            return value
        mean: Any = self.fabric.all_reduce(torch.tensor(value, dtype=torch.float64))
        return mean.item()

    def _log(self, **values: float) -> None:
        for logger in self.loggers:
            logger.log_metrics(values, self.progress.step)
