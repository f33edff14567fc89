"""From a recipe to a trained run."""

import logging
from pathlib import Path

from uav_change_caption.errors import SettingsError
from uav_change_caption.inference.manifest import Perception
from uav_change_caption.language.vocabulary import SPECIAL_WORDS
from uav_change_caption.settings import Settings
from uav_change_caption.training.captioner.init import earlier_folder, earlier_words, starting_model
from uav_change_caption.training.captioner.trainer import fit
from uav_change_caption.training.config.recipe import Recipe
from uav_change_caption.training.config.tuning import open_bundle
from uav_change_caption.training.data.examples import (
    Example,
    Splits,
    shuffle_images,
    sizes_of,
    vocabulary_of,
)
from uav_change_caption.training.data.features import FeatureCache
from uav_change_caption.training.describer.data import give_embedding
from uav_change_caption.training.describer.tuning import scenery_pairs, tuning_data
from uav_change_caption.training.evidence.train import encoded_visits, fit_evidence
from uav_change_caption.training.prepare import check_trainable, prepare, read_source
from uav_change_caption.training.run import (
    CHECKPOINT_FILE,
    Run,
    RunMetadata,
    claim_folder,
    weights_file,
)

log = logging.getLogger(__name__)


def train(recipe: Recipe, folder: Path, data: Path | None, cache: Path, settings: Settings) -> Run:
    """Train into `folder`. A run that was cut short there goes on from where it stopped."""
    source = read_source(recipe, data)
    check_trainable(recipe, source)
    claim_folder(folder, recipe)
    if recipe.trains_describer and not source.manifest:
        bundle = open_bundle(recipe.init)
        pairs = scenery_pairs(source.pairs, bundle, recipe.pairs)
        give_embedding(earlier_folder(recipe), folder)
        tuning = tuning_data(pairs, bundle, recipe.method, settings)
        return train_model(recipe, folder, tuning, bundle.manifest.backbone.sha256, settings.device)
    features = FeatureCache(recipe.encoder, cache, settings)
    if source.manifest and not recipe.phrases:
        seeded = recipe.model_copy(update={"seed": recipe.data_seed})
        visits = encoded_visits(seeded, source.manifest, data, features)
        subjects = fit_evidence(seeded, source.manifest, visits, folder)
        perception = Perception(tokens=recipe.encoder.tokens, masks=recipe.masks, subjects=subjects)
        facts = RunMetadata(backbone_sha256=features.backbone_sha256, perception=perception)
        run = Run(folder, recipe, facts)
        run.save()
        return run
    prepared = prepare(recipe, source, features, folder)
    return train_model(recipe, folder, prepared, features.backbone_sha256, settings.device)


def train_model(
    recipe: Recipe, folder: Path, data: Splits, backbone_sha256: str, device: str
) -> Run:
    """Train on examples that are ready."""
    claim_folder(folder, recipe)
    training, validation = _as_the_recipe_asks(recipe, data)
    # A describer that is fine-tuned on one flight still has its words for other ground.
    keeps_words = recipe.init and recipe.trains_describer
    also = " ".join(earlier_words(recipe)[len(SPECIAL_WORDS) :]) if keeps_words else ""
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
    if recipe.shuffle_images:
        return shuffle_images(training, recipe.seed), shuffle_images(data.validation, recipe.seed)
    return training, data.validation
