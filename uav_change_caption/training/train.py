"""From a recipe to a trained run."""

import logging
from pathlib import Path

import torch

from uav_change_caption.errors import SettingsError
from uav_change_caption.inference.bundle import RECIPE_FILE
from uav_change_caption.inference.manifest import Perception
from uav_change_caption.language.motion import MOTION_WORDS
from uav_change_caption.settings import Settings
from uav_change_caption.training.data.captioned_pairs import (
    captioned_examples,
    read_captioned_pairs,
)
from uav_change_caption.training.data.examples import vocabulary_of
from uav_change_caption.training.data.features import FeatureCache
from uav_change_caption.training.data.manifest import SceneManifest
from uav_change_caption.training.fitting import fit
from uav_change_caption.training.models.hdc_cl import HdcCl, Sizes
from uav_change_caption.training.recipe import Recipe
from uav_change_caption.training.run import (
    FACTS_FILE,
    Facts,
    Run,
    read_recipe,
    weights_file,
    write_recipe,
)
from uav_change_caption.training.scene_stage import Data, encoded_visits, scene_data

log = logging.getLogger(__name__)


def train(recipe: Recipe, folder: Path, data: Path | None, cache: Path, settings: Settings) -> Run:
    """Train into `folder`. A run that was cut short there goes on from where it stopped."""
    if bool(recipe.scenes) == bool(recipe.pairs):
        raise SettingsError("give either --scenes MANIFEST or --pairs TABLE, here or in the recipe")
    if recipe.card and not Path(recipe.card).is_file():
        raise SettingsError(f"{recipe.card}: the recipe's `card` does not exist")
    manifest = SceneManifest.read(Path(recipe.scenes)) if recipe.scenes else None
    pairs = read_captioned_pairs(Path(recipe.pairs)) if recipe.pairs else []
    if pairs and recipe.losses.hcm_occ and not any(pair.reverse for pair in pairs):
        raise SettingsError(
            f"{recipe.pairs}: HCM-OCC needs a `reverse_caption` column. "
            "Add one, or train without it: --set losses.hcm_occ=false"
        )
    _claim(folder, recipe)

    features = FeatureCache(recipe.encoder, cache, settings)
    if manifest:
        visits = encoded_visits(recipe, manifest, data, features)
        prepared = scene_data(recipe, manifest, visits, folder)
    else:
        perception = Perception(tokens=recipe.encoder.tokens, masks=recipe.masks)
        examples = captioned_examples(pairs, features, perception)
        prepared = Data(perception, examples["train"], examples["val"])
    return train_model(recipe, folder, prepared, features.backbone_sha256, settings.device)


def train_model(recipe: Recipe, folder: Path, data: Data, backbone_sha256: str, device: str) -> Run:
    training = data.training
    if recipe.schedule.reversed_pairs:
        training = training + [example.swapped() for example in training if example.reverse]
    vocabulary = vocabulary_of(training, also=MOTION_WORDS if data.perception.subjects else "")
    half = training[0].before
    sizes = Sizes(len(half.common), half.features.shape[1], half.evidence.shape[1], len(vocabulary))
    facts = Facts(
        backbone_sha256=backbone_sha256,
        perception=data.perception,
        sizes=sizes,
        words=tuple(vocabulary.words),
    )
    if weights_file(folder, "model").exists() and Run.open(folder).facts.words != facts.words:
        raise SettingsError(f"{folder} was trained on other data; name a new folder")
    run = Run(folder, recipe, facts)
    run.save()
    log.info(
        "Training HDC-CL on %d pairs, and validating on %d", len(training), len(data.validation)
    )
    torch.manual_seed(recipe.seed)
    fit(HdcCl(recipe.model, sizes), run, training, data.validation, device)
    return run


def _claim(folder: Path, recipe: Recipe) -> None:
    """Take the folder for this recipe, unless that would mix it with other work."""
    learned = any(weights_file(folder, name).exists() for name in ("evidence", "model"))
    if learned and (folder / RECIPE_FILE).exists():
        if read_recipe(folder) != recipe:
            raise SettingsError(f"{folder} holds a run of another recipe; name a new folder")
    elif folder.is_dir() and {path.name for path in folder.iterdir()} - {
        RECIPE_FILE,
        FACTS_FILE,
        "logs",
    }:
        raise SettingsError(f"{folder} holds other files; name a new or empty folder")
    folder.mkdir(parents=True, exist_ok=True)
    write_recipe(folder, recipe)
