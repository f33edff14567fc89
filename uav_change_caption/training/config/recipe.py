"""A recipe: everything that decides what a training run makes. It overrides one of the presets."""

from pathlib import Path
from typing import Any, Literal

from pydantic import Field, PositiveFloat, PositiveInt, model_validator

from uav_change_caption.errors import SettingsError
from uav_change_caption.textfiles import read_yaml
from uav_change_caption.training.config.describer import DESCRIBER, DescriberRecipe
from uav_change_caption.training.config.detector import is_bundle
from uav_change_caption.training.config.methods import (
    METHODS,
    FindAndPerceiveRecipe,
    LossRecipe,
    MethodName,
    ModelRecipe,
)
from uav_change_caption.training.config.paths import SHIPPED, resolve_paths, strip_folders
from uav_change_caption.training.config.perception import (
    EDGE_PERCEPTION,
    TINY_PERCEPTION,
    EncoderRecipe,
    EvidenceRecipe,
)
from uav_change_caption.validation import StrictModel, validate
from uav_change_caption.vision.masks import Masking

Benchmark = Literal[
    "",
    "clevr-change",
    "spot-the-diff",
    "spot-the-diff-multi",
    "birds-to-words",
    "image-editing-request",
    "levir-cc",
]


class ScheduleRecipe(StrictModel):
    steps: PositiveInt = 10_000
    minutes: PositiveFloat | None = None  # a budget in place of `steps`; validation is not counted
    batch_size: PositiveInt = 32  # on each device
    learning_rate: PositiveFloat = 2e-4
    decay: Literal["steps", "cosine", "stages"] = "steps"
    warm_up_steps: int = Field(0, ge=0)
    validate_every: PositiveInt = 1000
    select_by: Literal["cider", "bleu_4", "rouge_l"] = "cider"
    reversed_pairs: bool = False  # also learn to caption each pair backwards
    devices: PositiveInt = 1  # on each machine
    machines: PositiveInt = 1
    precision: Literal["fp32", "bf16", "fp16"] = "fp32"  # the last two are mixed with the first


class Recipe(StrictModel):
    """The defaults are the `paper` preset: HDC-CL's, changed by those of the `method`."""

    version: Literal[1] = 1
    name: str = Field("hdc-cl", pattern=r"^[\w.-]+$")  # by default, the method's
    method: MethodName = "hdc-cl"
    seed: int = Field(0, ge=0)
    data_seed: int = Field(0, ge=0)  # cuts the scenes' views, so that seeds can share them
    scenes: str = ""  # a scene manifest; trains the evidence of a grounded bundle
    phrases: str = ""  # with a file or folder of phrases for them, it trains a describer instead
    scenery: str = SHIPPED  # the bundle that gets the describer
    pairs: str = ""  # or a table of captioned pairs; trains an ungrounded one
    benchmark: Benchmark = ""  # then `pairs` is the folder that its authors ship
    card: str = ""  # Markdown that opens the model card
    init: str = ""  # the folder of a run or a bundle, whose weights this one starts from
    shuffle_images: bool = False  # gives each caption another pair's images: a floor for scores
    encoder: EncoderRecipe = EncoderRecipe()
    masks: Masking = Masking()
    model: ModelRecipe = ModelRecipe()
    losses: LossRecipe = LossRecipe()
    find_and_perceive: FindAndPerceiveRecipe = FindAndPerceiveRecipe()
    schedule: ScheduleRecipe = ScheduleRecipe()
    evidence: EvidenceRecipe = EvidenceRecipe()
    describer: DescriberRecipe = DescriberRecipe()

    @model_validator(mode="before")
    @classmethod
    def _with_the_methods_defaults(cls, data: Any) -> Any:
        if isinstance(data, dict) and (method := str(data.get("method"))) in METHODS:
            return deep_merge({"name": method, **METHODS[method]}, data)
        return data

    @model_validator(mode="after")
    def _suits_the_method(self) -> "Recipe":
        known = METHODS[self.method].get("losses", {}).get("weights", {})
        if unknown := [name for name in self.losses.weights if name not in known]:
            raise ValueError(
                f"unknown setting 'losses.weights.{unknown[0]}': "
                f"{self.method} has {', '.join(known) or 'only `losses.weight`'}"
            )
        if self.method != "hdc-cl" and self.model.width % (2 * self.model.heads):
            raise ValueError(f"for {self.method}, twice `model.heads` must divide `model.width`")
        if self.model.region_skip and self.method not in ("hdc-cl", "find-and-perceive"):
            raise ValueError(f"'model.region_skip' is not made for {self.method}")
        if self.method != "find-and-perceive" and self.schedule.decay == "stages":
            raise ValueError(f"'schedule.decay' is steps or cosine, as {self.method} has no stages")
        return self

    @property
    def trains_describer(self) -> bool:
        """Whether its model joins a grounded bundle: from phrases, or from that bundle's own."""
        return bool(self.phrases) or bool(self.init and is_bundle(self.init))

    def without_folders(self) -> "Recipe":
        return Recipe.model_validate(strip_folders(self.model_dump()))


_EDGE: dict[str, Any] = {
    **EDGE_PERCEPTION,
    "masks": {"source": "geometry"},
    "model": {
        "width": 128,
        "heads": 4,
        "word_width": 96,
        "feed_forward": 384,
        "dropout": 0.0,
        "feature_dropout": 0.8,
        "max_words": 112,
    },
    "schedule": {
        "steps": 4000,
        "learning_rate": 1.5e-3,
        "decay": "cosine",
        "warm_up_steps": 150,
        "validate_every": 500,
        "reversed_pairs": True,
    },
}
_TINY: dict[str, Any] = {
    **TINY_PERCEPTION,
    "model": {"width": 32, "heads": 2, "word_width": 16, "feed_forward": 64},
    "schedule": {"steps": 40, "batch_size": 8, "warm_up_steps": 5, "validate_every": 20},
}
_SMALL_FIND_AND_PERCEIVE = {
    "find_and_perceive": {
        "pretraining_share": 0.15,  # a short run has little to spare
        "wsd_share": 0.3,
        "rescaled_attention": True,  # descriptions are long
        "thresholds": [0.021, 0.022],  # just over the mean, as its attention is still nearly flat
    }
}


def deep_merge(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    result = dict(base)
    for key, value in changes.items():
        both_nest = isinstance(value, dict) and isinstance(base.get(key), dict)
        result[key] = deep_merge(base[key], value) if both_nest else value
    return result


PRESETS: dict[str, dict[str, Any]] = {
    "paper": {},
    "edge": _EDGE,
    "describer": deep_merge(_EDGE, DESCRIBER),
    "tiny": deep_merge(_EDGE, _TINY),
}


def load_recipe(name: str, changes: dict[str, Any] | None = None) -> Recipe:
    """Read a preset's name or a YAML file. Paths in a file are relative to that file."""
    data: dict[str, Any] = {"preset": name}
    if name not in PRESETS:
        if not Path(name).exists():
            raise SettingsError(
                f"{name}: no such recipe file, and no preset ({', '.join(PRESETS)})"
            )
        data = resolve_paths(read_yaml(Path(name)), Path(name).parent)
    preset = data.pop("preset", "paper")
    if not isinstance(preset, str) or preset not in PRESETS:
        raise SettingsError(f"{name}: 'preset' is one of {', '.join(PRESETS)}, not {preset!r}")
    whole = deep_merge(deep_merge(PRESETS[preset], data), resolve_paths(changes or {}, Path()))
    if preset != "paper" and whole.get("method") == "find-and-perceive":
        whole = deep_merge(_SMALL_FIND_AND_PERCEIVE, whole)
    return validate(Recipe, whole, name, SettingsError)
