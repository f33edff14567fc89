"""The parts of a recipe that describe a method, and each method's own defaults."""

from typing import Any, Literal

from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from uav_change_caption.validation import StrictModel

MethodName = Literal[
    "hdc-cl", "find-and-perceive", "duda", "srdrl", "scorer", "smart", "dirl", "card"
]


class ModelRecipe(StrictModel):
    width: PositiveInt = 512
    heads: PositiveInt = 8
    word_width: PositiveInt = 300
    decoder_layers: PositiveInt = 2
    feed_forward: PositiveInt = 2048
    dropout: float = Field(0.1, ge=0, lt=1)
    feature_dropout: float = Field(0.0, ge=0, lt=1)  # of whole channels
    # In neither paper: a different region's tokens get its totals, and HDC-CL's memory gets them.
    region_skip: bool = False
    max_words: PositiveInt = 129
    min_word_count: PositiveInt = 1  # rarer words are unknown
    word_vectors: str = ""  # a text file of word2vec's or GloVe's, to start the embeddings from

    @model_validator(mode="after")
    def _heads_divide_the_width(self) -> "ModelRecipe":
        if self.width % self.heads or self.word_width % 2:
            raise ValueError("`heads` must divide `width`, and `word_width` must be even")
        return self


class LossRecipe(StrictModel):
    weight: NonNegativeFloat = 0.01  # HDC-CL's lambda: of each loss that `weights` does not name
    weights: dict[str, NonNegativeFloat] = Field({})  # of another method's own losses
    global_context: bool = True  # HDC-CL's; the next two are also CARD's
    common_context: bool = True
    hsic: bool = True
    hcm_occ: bool = True  # any method may have it
    both_ways: bool = False  # learn the reverse caption from HCM-OCC's swapped pass, at little cost
    temperature: PositiveFloat = 0.07
    kernel_width: PositiveFloat = 1.0
    margin: NonNegativeFloat = 0.3


class FindAndPerceiveRecipe(StrictModel):
    fgfl: bool = True  # off keeps the blocks, and drops their training by classes
    de: bool = True
    wsd: bool = True
    fgfl_layers: NonNegativeInt = 2  # none in the CLIP variant
    shared_fgfl: bool = False  # one set of blocks for both images
    de_layers: PositiveInt = 2

    # Each stage's share of the budget. Captioning alone gets the rest.
    pretraining_share: NonNegativeFloat = 0.6
    fgfl_share: NonNegativeFloat = 0.05
    wsd_share: PositiveFloat = 0.2
    # How often each task is drawn in pre-training.
    mlm: NonNegativeFloat = 8
    mvcl: NonNegativeFloat = 1
    fda: NonNegativeFloat = 2
    fine_tuning_rate: PositiveFloat = 3e-5  # with `schedule.decay: stages`

    thresholds: tuple[PositiveFloat, ...] = Field((0.04, 0.06), min_length=1)  # one a round of WSD
    rescaled_attention: bool = False  # so that a caption's length does not decide its labels

    @model_validator(mode="after")
    def _each_stage_has_work(self) -> "FindAndPerceiveRecipe":
        if self.pretraining_share + self.fgfl_share + self.wsd_share >= 1:
            raise ValueError("the shares must add up to less than 1, as captioning gets the rest")
        if self.pretraining_share and not self.mlm + self.mvcl + self.fda:
            raise ValueError("pre-training needs `mlm`, `mvcl` or `fda`")
        return self


def _losses(temperature: float | None = None, **weights: float) -> dict[str, Any]:
    losses = {"hcm_occ": False, "weights": weights}
    return losses if temperature is None else {**losses, "temperature": temperature}


# Where each method's published settings differ from HDC-CL's.
METHODS: dict[str, dict[str, Any]] = {
    "hdc-cl": {},
    "find-and-perceive": {
        "encoder": {"layers": [4], "tokens": [7, 7]},
        "model": {"decoder_layers": 3, "dropout": 0.2},
        "losses": _losses(temperature=1, mlm=1, mvcl=1, fda=1, fgfl=1, wsd=1),
        "schedule": {
            "steps": 100_000,
            "learning_rate": 1e-4,
            "decay": "stages",
            "warm_up_steps": 4000,
        },
    },
    "duda": {
        "model": {"dropout": 0.5},
        "losses": _losses(attention=0.0025, entropy=0),
        "schedule": {"learning_rate": 1e-3},
    },
    "srdrl": {
        "model": {"heads": 4, "dropout": 0.5},
        "losses": _losses(attention=0.0025, tags=1),
        "schedule": {"learning_rate": 1e-3},
    },
    "scorer": {"losses": _losses(match=0.1, cbr=0.001)},
    "smart": {"losses": _losses(temperature=0.5, attention=0.0025, tags=0.4, nce=0.1)},
    "dirl": {"losses": _losses(temperature=0.5, dirl=0.03, ccr=0.05)},
    "card": {"losses": _losses(common=0.001, hsic=0.001)},
}
