"""Each method, by its name in a recipe."""

from uav_change_caption.training.config.methods import MethodName
from uav_change_caption.training.models.base import Method
from uav_change_caption.training.models.baselines.card import Card
from uav_change_caption.training.models.baselines.dirl import Dirl
from uav_change_caption.training.models.baselines.duda import Duda
from uav_change_caption.training.models.baselines.scorer import Scorer
from uav_change_caption.training.models.baselines.smart import Smart
from uav_change_caption.training.models.baselines.srdrl import Srdrl
from uav_change_caption.training.models.find_and_perceive import FindAndPerceive
from uav_change_caption.training.models.hdc_cl import HdcCl

MODELS: dict[MethodName, type[Method]] = {
    "hdc-cl": HdcCl,
    "find-and-perceive": FindAndPerceive,
    "duda": Duda,
    "srdrl": Srdrl,
    "scorer": Scorer,
    "smart": Smart,
    "dirl": Dirl,
    "card": Card,
}
