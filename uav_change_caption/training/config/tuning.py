"""The recipe that fine-tunes a bundle's describer: its own, with a short budget."""

from typing import Any

from uav_change_caption.errors import SettingsError
from uav_change_caption.inference.bundle import RECIPE_FILE, Bundle
from uav_change_caption.training.config.paths import SHIPPED
from uav_change_caption.training.config.recipe import Recipe, deep_merge, load_recipe

TUNING: dict[str, Any] = {
    "name": "tuned",
    "scenes": "",
    "phrases": "",
    "card": "",
    "losses": {"hcm_occ": False},  # a corrected flight has no reverse captions
    "find_and_perceive": {"pretraining_share": 0, "fgfl": False, "wsd": False},
    "schedule": {
        "steps": 150,
        "minutes": None,
        "batch_size": 16,
        "learning_rate": 3e-4,
        "warm_up_steps": 10,
        "validate_every": 50,
    },
}


def open_bundle(name: str) -> Bundle:
    return Bundle.open("" if name == SHIPPED else name)


def load_tuning_recipe(changes: dict[str, Any]) -> Recipe:
    """`changes` names the bundle as `init`. The default method is its first describer's."""
    bundle = open_bundle(changes["init"])
    method = changes.get("method", next(iter(bundle.manifest.describers), "hdc-cl"))
    require_describer(bundle, method)
    whole = deep_merge(TUNING | {"scenery": changes["init"]}, changes)
    return load_recipe(str(bundle.folder / method / RECIPE_FILE), whole)


def require_describer(bundle: Bundle, method: str) -> None:
    if method not in list(bundle.manifest.describers):
        raise SettingsError(
            f"{bundle.folder} has no describer of {method} to fine-tune. For a bundle of free "
            "captions, name its recipe and give --init its run"
        )
