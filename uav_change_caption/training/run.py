"""A training run's folder: its recipe, what it learned of the data, and its weights."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, TypeVar

from ruamel.yaml import YAML
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import nn

from uav_change_caption.errors import InputError, SettingsError
from uav_change_caption.files import replacing
from uav_change_caption.inference.bundle import RECIPE_FILE
from uav_change_caption.inference.manifest import Perception
from uav_change_caption.language.vocabulary import SPECIAL_WORDS, Vocabulary
from uav_change_caption.textfiles import read_json, read_yaml
from uav_change_caption.training.config.recipe import Recipe
from uav_change_caption.training.models.base import Method, Sizes
from uav_change_caption.training.models.registry import MODELS
from uav_change_caption.validation import StrictModel, validate

FACTS_FILE = "run.json"
CHECKPOINT_FILE = "last.ckpt"
EMBEDDING_FILE = "embed.onnx"  # of a describer
LOGS_FOLDER = "logs"
_SCRATCH = (FACTS_FILE, LOGS_FOLDER, EMBEDDING_FILE)
_LEARNED = (".ckpt", ".safetensors", "bundle")  # how such names end

Module = TypeVar("Module", bound=nn.Module)


class RunMetadata(StrictModel):
    """What export needs beside the recipe and the weights."""

    version: Literal[1, 2] = 2
    backbone_sha256: str
    perception: Perception
    sizes: Sizes | None = None  # a run of the evidence has no model
    words: tuple[str, ...] = SPECIAL_WORDS


@dataclass(frozen=True)
class Run:
    folder: Path
    recipe: Recipe
    facts: RunMetadata

    @classmethod
    def open(cls, folder: Path) -> "Run":
        if not (folder / FACTS_FILE).is_file():
            raise InputError(f"{folder} is not a training run: it has no {FACTS_FILE}")
        facts = validate(
            RunMetadata, read_json(folder / FACTS_FILE), folder / FACTS_FILE, InputError
        )
        return cls(folder, read_recipe(folder), facts)

    def save(self) -> None:
        with replacing(self.folder / FACTS_FILE) as partial:
            partial.write_text(self.facts.model_dump_json(indent=1) + "\n", encoding="utf-8")

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.facts.words)

    def new_model(self) -> Method:
        if self.facts.sizes is None or self.facts.perception.subjects:
            raise InputError(
                f"{self.folder} is a run of the scenery's evidence, which has no model that "
                "writes; a recipe with `phrases` trains one"
            )
        return MODELS[self.recipe.method](self.recipe, self.facts.sizes)

    def model(self) -> Method:
        """Return the model with the weights that validated best, ready to caption."""
        return self.load("model", self.new_model())

    def load(self, name: str, module: Module) -> Module:
        return load_weights(self.folder, name, module)


def read_recipe(folder: Path) -> Recipe:
    return validate(Recipe, read_yaml(folder / RECIPE_FILE), folder / RECIPE_FILE, InputError)


def write_recipe(folder: Path, recipe: StrictModel, name: str = RECIPE_FILE) -> None:
    with replacing(folder / name) as partial:
        YAML().dump(recipe.model_dump(mode="json"), partial)


def claim_folder(
    folder: Path, recipe: StrictModel, name: str = RECIPE_FILE, scratch: Collection[str] = _SCRATCH
) -> None:
    """Take the folder for this recipe, unless that would mix it with other work.

    `scratch` is what a run writes before it has learned anything. Till then its recipe may change.
    """
    file, held = folder / name, {path.name for path in folder.glob("[!.]*")}
    if name in held and any(each.endswith(_LEARNED) for each in held):
        if validate(type(recipe), read_yaml(file), file, InputError) != recipe:
            raise SettingsError(f"{folder} holds a run of another recipe; name a new folder")
    elif held and not (name in held and held <= {name, *scratch}):
        raise SettingsError(f"{folder} holds other files; name a new or empty folder")
    write_recipe(folder, recipe, name)


def weights_file(folder: Path, name: str) -> Path:
    return folder / f"{name}.safetensors"


def save_weights(folder: Path, name: str, module: nn.Module) -> None:
    with replacing(weights_file(folder, name)) as partial:
        save_file(module.state_dict(), partial)


def load_weights(folder: Path, name: str, module: Module) -> Module:
    path = weights_file(folder, name)
    try:
        module.load_state_dict(load_file(path))
    except (OSError, SafetensorError, RuntimeError) as error:
        raise InputError(f"{path} is missing, damaged or of another recipe: {error}") from error
    return module.eval()
