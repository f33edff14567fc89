"""The recipe of a detector, and of subjects that are added to a bundle."""

from pathlib import Path
from typing import Any, Literal

from pydantic import Field, PositiveFloat, PositiveInt

from uav_change_caption.errors import SettingsError
from uav_change_caption.inference.bundle import MANIFEST_FILE
from uav_change_caption.inference.detector import ALIGNMENT
from uav_change_caption.textfiles import read_yaml
from uav_change_caption.training.config.paths import SHIPPED, resolve_paths
from uav_change_caption.validation import StrictModel, validate

DETECTOR_PRESET = "detector"
# A head alone, on a backbone that stays as it is, learns fast.
EXTENSION = {"name": "extended", "steps": 1200, "learning_rate": 2e-3}


class DetectorRecipe(StrictModel):
    version: Literal[1] = 1
    preset: Literal["detector"] = "detector"
    name: str = Field("detector", pattern=r"^[\w.-]+$")
    scenes: str = Field(min_length=1)  # a scene manifest
    card: str = ""  # Markdown that joins the model card
    scenery: str = SHIPPED  # the bundle that gets the new detector
    init: str = ""  # or the bundle that keeps all it knows, and gains the manifest's subjects
    backbone: str = "timm/mobilenetv4_conv_small.e2400_r224_in1k"  # on the hub, or its folder
    seed: int = Field(0, ge=0)
    steps: PositiveInt = 9000
    # If a source is `thermal`, one copy is then tuned for colour pictures and one for grey ones.
    tuning_steps: PositiveInt = 1800
    batch_size: PositiveInt = 12
    side_px: PositiveInt = Field(256, ge=2 * ALIGNMENT, multiple_of=ALIGNMENT)
    learning_rate: PositiveFloat = 1.2e-3


def load_detector_recipe(name: str | None, changes: dict[str, Any]) -> DetectorRecipe | None:
    """Return None if `name`, a preset or a file, is the recipe of a captioner instead."""
    if name in (None, DETECTOR_PRESET):
        data = {}
    elif Path(name).is_file() and (data := read_yaml(name)).get("preset") == DETECTOR_PRESET:
        data = resolve_paths(data, Path(name).parent)
    else:
        return None
    data |= resolve_paths(changes, Path())
    if data.pop("pairs", "") or not data.get("scenes"):
        raise SettingsError("give the labelled pictures with --scenes MANIFEST")
    defaults = EXTENSION if data.get("init") else {}
    return validate(DetectorRecipe, defaults | data, name or "--set", SettingsError)


def is_bundle(name: str) -> bool:
    return name == SHIPPED or Path(name, MANIFEST_FILE).expanduser().exists()
