"""The stages of a run, and the learning rate in each. Only Find & Perceive has more than one."""

import math
from dataclasses import dataclass

from uav_change_caption.training.config.recipe import Recipe
from uav_change_caption.training.models.base import Sizes

PRETRAINING, FGFL, CAPTIONING = "pre-training", "FGFL", "captioning"


@dataclass(frozen=True)
class Stage:
    name: str
    start: float  # as a share of the budget
    threshold: float | None = None  # of the pseudo-labels, in a round of WSD

    @property
    def captions(self) -> bool:
        return self.name not in (PRETRAINING, FGFL)


class Stages:
    """A stage that is switched off leaves its share to captioning, so the budget stays the same."""

    def __init__(self, recipe: Recipe, sizes: Sizes) -> None:
        self._recipe = recipe
        self._stages = [Stage(CAPTIONING, 0)]
        self.lacks_classes = False
        if recipe.method != "find-and-perceive":
            return
        own = recipe.find_and_perceive
        classifies = own.fgfl and own.fgfl_layers > 0
        self.lacks_classes = classifies and max(sizes.image_classes, sizes.pair_classes) < 2
        fgfl_share = own.fgfl_share if classifies and not self.lacks_classes else 0
        self._stages = [
            Stage(PRETRAINING, 0),
            Stage(FGFL, own.pretraining_share),
            Stage(CAPTIONING, own.pretraining_share + fgfl_share),
        ]
        for index, threshold in enumerate(own.thresholds if own.wsd else ()):
            start = 1 - own.wsd_share * (1 - index / len(own.thresholds))
            self._stages.append(Stage(f"WSD round {index + 1}", start, threshold))

    def at(self, done: float) -> Stage:
        """Return the stage at so much of the budget."""
        return [stage for stage in self._stages if round(stage.start, 9) <= done][-1]

    def rate(self, step: int, done: float) -> float:
        schedule = self._recipe.schedule
        warmth = (step + 1) / (schedule.warm_up_steps + 1)
        rate = schedule.learning_rate * min(1.0, warmth)
        if schedule.decay == "cosine":
            return rate * (1 + math.cos(math.pi * done)) / 2
        if schedule.decay == "steps":
            return rate * 0.1 ** ((done >= 0.45) + (done >= 0.9))
        stage = self.at(done)
        if stage.name == PRETRAINING:
            return rate / math.sqrt(max(1.0, warmth))
        if stage.name == FGFL:
            return schedule.learning_rate
        start = next(stage.start for stage in self._stages if stage.captions)
        thirds = int(3 * (done - start) / (1 - start))
        return self._recipe.find_and_perceive.fine_tuning_rate / 2**thirds
