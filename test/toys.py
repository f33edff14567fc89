"""Made-up pairs and the smallest models, for tests of the methods and of training."""

import numpy as np
import torch

from uav_change_caption.inference.manifest import Perception
from uav_change_caption.language.vocabulary import PAD, Vocabulary
from uav_change_caption.training.config.methods import METHODS
from uav_change_caption.training.config.recipe import deep_merge, load_recipe
from uav_change_caption.training.data.examples import (
    Example,
    ImageFeatures,
    Splits,
    Text,
    collate,
    sizes_of,
)
from uav_change_caption.training.models.registry import MODELS
from uav_change_caption.training.train import train_model

ALL_METHODS = list(METHODS)
FIND = "find-and-perceive"
THINGS = ["meadow", "street", "red car", "lake", "long green shore", "lot", "hamlet", "big tree"]
VOCABULARY = Vocabulary.of([*THINGS, "the moved left right ."])


def recipe_of(method="hdc-cl", **changes):
    small = {
        "method": method,
        "encoder": {"tokens": [2, 4]},
        "model": {"max_words": 10, "feature_dropout": 0},
    }
    return load_recipe("tiny", deep_merge(small, changes))


def examples_of(count=8):
    random = np.random.default_rng(0)

    def half():
        common = np.array([True, False, *(random.random(6) < 0.5)])
        return ImageFeatures(random.normal(size=(8, 15)), common)

    def texts(index):
        return [(Text(f"The {THINGS[index % 8]} moved {way}."),) for way in ("left", "right")]

    return [Example(str(i), half(), half(), *texts(i), label=i % 3) for i in range(count)]


def batch_of(count, examples=None, max_words=10):
    return collate(examples or examples_of(count), VOCABULARY, max_words, np.random.default_rng(0))


def with_padding(batch):
    def longer(tokens, value=PAD):
        return torch.nn.functional.pad(tokens, (0, 2), value=value)

    return batch._replace(
        tokens=longer(batch.tokens),
        targets=longer(batch.targets),
        reverse_tokens=longer(batch.reverse_tokens),
        tags=longer(batch.tags, -1),
    )


def model_of(method="hdc-cl", examples=None, **changes):
    torch.manual_seed(0)
    sizes = sizes_of(examples or examples_of(), VOCABULARY)
    return MODELS[method](recipe_of(method, **changes), sizes).eval()


def losses_of(model, batch):
    torch.manual_seed(1)
    return {name: loss.item() for name, loss in model.losses(batch).items()}


def trained_parts(model):
    moved = (n for n, p in model.named_parameters() if p.grad is not None and p.grad.any())
    return {name.split(".")[0] for name in moved}


def has_finite_gradients(model, loss):
    loss.backward()
    return all(p.grad.isfinite().all() for p in model.parameters() if p.grad is not None)


def trained(folder, method="hdc-cl", examples=None, **changes):
    recipe, examples = recipe_of(method, **changes), examples or examples_of()
    data = Splits(Perception(tokens=recipe.encoder.tokens, masks=recipe.masks), examples, examples)
    return train_model(recipe, folder, data, "no backbone", "cpu")
