"""From a recipe to a trained run."""

import logging
from pathlib import Path

from uav_change_caption.errors import SettingsError
from uav_change_caption.inference.bundle import RECIPE_FILE
from uav_change_caption.language.motion import MOTION_WORDS
from uav_change_caption.language.vocabulary import SPECIAL_WORDS
from uav_change_caption.settings import Settings
from uav_change_caption.training.captioner.init import starting_model
from uav_change_caption.training.captioner.trainer import fit
from uav_change_caption.training.config.recipe import Recipe
from uav_change_caption.training.data.change_types import with_change_types
from uav_change_caption.training.data.examples import (
    Example,
    shuffle_images,
    sizes_of,
    vocabulary_of,
)
from uav_change_caption.training.data.features import FeatureCache
from uav_change_caption.training.evidence.train import Splits
from uav_change_caption.training.prepare import check_trainable, prepare, read_source
from uav_change_caption.training.run import (
    CHECKPOINT_FILE,
    FACTS_FILE,
    LOGS_FOLDER,
    Run,
    RunMetadata,
    read_recipe,
    weights_file,
    write_recipe,
)

log = logging.getLogger(__name__)


def train(recipe: Recipe, folder: Path, data: Path | None, cache: Path, settings: Settings) -> Run:
    """Train into `folder`. A run that was cut short there goes on from where it stopped."""
    source = read_source(recipe, data)
    check_trainable(recipe, source)
    _claim(folder, recipe)
    features = FeatureCache(recipe.encoder, cache, settings)
    prepared = prepare(recipe, source, features, folder)
    return train_model(recipe, folder, prepared, features.backbone_sha256, settings.device)


def train_model(
    recipe: Recipe, folder: Path, data: Splits, backbone_sha256: str, device: str
) -> Run:
    """Train on examples that are ready."""
    _claim(folder, recipe)
    training, validation = _as_the_recipe_asks(recipe, data)
    also = MOTION_WORDS if data.perception.subjects else ""
    vocabulary = vocabulary_of(training, also, recipe.model.min_word_count)
    if len(vocabulary) == len(SPECIAL_WORDS):
        raise SettingsError("no word of the captions is as frequent as `model.min_word_count`")
    facts = RunMetadata(
        backbone_sha256=backbone_sha256,
        perception=data.perception,
        sizes=sizes_of(training, vocabulary),
        words=tuple(vocabulary.words),
    )
    run = Run(folder, recipe, facts)
    if weights_file(folder, "model").exists():
        earlier = Run.open(folder).facts
        if (earlier.words, earlier.sizes) != (facts.words, facts.sizes):
            raise SettingsError(f"{folder} was trained on other data; name a new folder")
    model = run.new_model() if (folder / CHECKPOINT_FILE).exists() else starting_model(run)
    run.save()
    log.info(
        "Training %s on %d pairs, and validating on %d", model.title, len(training), len(validation)
    )
    fit(model, run, training, validation, device)
    return run


def _as_the_recipe_asks(recipe: Recipe, data: Splits) -> tuple[list[Example], list[Example]]:
    """Return the examples to train on, and those to validate on."""
    training = data.training
    if recipe.losses.hcm_occ and not any(example.reverse for example in training):
        raise SettingsError("HCM-OCC needs reverse captions; add them or set losses.hcm_occ: false")
    if recipe.schedule.reversed_pairs:
        training = training + [example.swapped() for example in training if example.reverse]
    if recipe.method == "find-and-perceive" and data.perception.subjects:
        training = with_change_types(training, data.perception.subjects)
    if recipe.shuffle_images:
        return shuffle_images(training, recipe.seed), shuffle_images(data.validation, recipe.seed)
    return training, data.validation


def _claim(folder: Path, recipe: Recipe) -> None:
    """Take the folder for this recipe, unless that would mix it with other work."""
    learned = any(weights_file(folder, name).exists() for name in ("evidence", "model"))
    if learned and (folder / RECIPE_FILE).exists():
        if read_recipe(folder) != recipe:
            raise SettingsError(f"{folder} holds a run of another recipe; name a new folder")
    elif {path.name for path in folder.glob("[!.]*")} - {RECIPE_FILE, FACTS_FILE, LOGS_FOLDER}:
        raise SettingsError(f"{folder} holds other files; name a new or empty folder")
    write_recipe(folder, recipe)
