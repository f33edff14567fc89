"""From the data that a recipe names to the examples that a model trains on."""

from dataclasses import dataclass
from pathlib import Path

from uav_change_caption.errors import InputError, SettingsError
from uav_change_caption.inference.manifest import Perception
from uav_change_caption.training.captioner.init import earlier_folder
from uav_change_caption.training.config.paths import check_card, check_data
from uav_change_caption.training.config.recipe import Recipe
from uav_change_caption.training.data.benchmarks import read_benchmark
from uav_change_caption.training.data.captioned_pairs import read_captioned_pairs
from uav_change_caption.training.data.examples import Splits
from uav_change_caption.training.data.features import FeatureCache
from uav_change_caption.training.data.manifest import SceneManifest
from uav_change_caption.training.data.pair_examples import PairEncoder, trainable_pairs
from uav_change_caption.training.data.pairs import CaptionedPair, in_split
from uav_change_caption.training.data.phrases import phrase_files
from uav_change_caption.training.describer.data import phrase_data


@dataclass(frozen=True)
class Source:
    """The data as read, before any picture is opened: labelled scenes, or captioned pairs."""

    manifest: SceneManifest | None
    pairs: list[CaptionedPair]
    pictures: Path | None  # their folder, if the user named one


def read_source(recipe: Recipe, pictures: Path | None) -> Source:
    if bool(recipe.scenes) == bool(recipe.pairs):
        raise SettingsError("give either --scenes MANIFEST or --pairs PATH, here or in the recipe")
    if recipe.phrases and not recipe.scenes:
        raise SettingsError("`phrases` label the pictures of `scenes`; give --scenes MANIFEST")
    check_data(pictures)
    if recipe.scenes:
        return Source(SceneManifest.read(Path(recipe.scenes)), [], pictures)
    path = Path(recipe.pairs)
    if recipe.benchmark:
        return Source(None, read_benchmark(recipe.benchmark, path, pictures), pictures)
    if not path.is_file():
        raise InputError(
            f"{path}: no such file; give a table of pairs with --pairs, or a benchmark's folder "
            "with its recipe"
        )
    return Source(None, read_captioned_pairs(path, pictures), pictures)


def check_trainable(recipe: Recipe, source: Source) -> None:
    """Raise what would otherwise show only after the pictures are encoded."""
    check_card(recipe.card)
    if recipe.init:
        earlier_folder(recipe)
    if (backbone := Path(recipe.encoder.backbone)).is_absolute() and not backbone.is_dir():
        raise SettingsError(f"{backbone}: `encoder.backbone` is no folder")
    if recipe.model.word_vectors and not Path(recipe.model.word_vectors).is_file():
        raise SettingsError(f"{recipe.model.word_vectors}: `model.word_vectors` does not exist")
    if recipe.phrases:
        phrase_files(Path(recipe.phrases))
    if source.manifest:
        return
    training = trainable_pairs(in_split(source.pairs, "train"))
    if not training:
        raise InputError(f"{recipe.pairs}: the split 'train' is empty")
    if recipe.losses.hcm_occ and not any(pair.reverse for pair in training):
        raise SettingsError(
            f"{recipe.pairs}: HCM-OCC needs a `reverse_caption` column. "
            "Add one, or train without it: --set losses.hcm_occ=false"
        )


def prepare(recipe: Recipe, source: Source, features: FeatureCache, folder: Path) -> Splits:
    """It is cached, so a second call is quick. Phrases leave their embedding in `folder`."""
    if source.manifest:
        if not recipe.phrases:
            raise SettingsError(f"{recipe.scenes}: only with `phrases` do scenes give captions")
        return phrase_data(recipe, source.manifest, source.pictures, features, folder)
    perception = Perception(tokens=recipe.encoder.tokens, masks=recipe.masks)
    training = trainable_pairs(in_split(source.pairs, "train"))
    validation = in_split(source.pairs, "val")
    examples = PairEncoder(features, perception).examples(training + validation)
    return Splits(perception, examples[: len(training)], examples[len(training) :])
