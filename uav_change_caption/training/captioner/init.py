"""A model's first weights: random, with word vectors from a file, or from an earlier model."""

import logging
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from uav_change_caption.errors import InputError, SettingsError
from uav_change_caption.inference.bundle import VOCABULARY_FILE
from uav_change_caption.language.vocabulary import Vocabulary
from uav_change_caption.textfiles import read_json, stream_lines
from uav_change_caption.training.config.detector import is_bundle
from uav_change_caption.training.config.recipe import Recipe
from uav_change_caption.training.config.tuning import open_bundle, require_describer
from uav_change_caption.training.export.graphs import decoder_weights
from uav_change_caption.training.models.base import Method
from uav_change_caption.training.run import Run

BY_WORD = ("decoder.embedding.", "decoder.output.")  # weights with a row for each word
BY_CLASS = "classifier."

log = logging.getLogger(__name__)


@torch.no_grad()
def starting_model(run: Run) -> Method:
    recipe = run.recipe
    torch.manual_seed(recipe.seed)
    model = run.new_model()
    if recipe.model.word_vectors:
        path = Path(recipe.model.word_vectors)
        vectors = read_word_vectors(path, run.vocabulary, recipe.model.word_width)
        log.info("%s has %d of the %d words", path, len(vectors), len(run.vocabulary))
        table = torch.from_numpy(np.stack(list(vectors.values())))
        # As large as the random ones beside them, and as the positions that are added to them.
        model.decoder.embedding.weight[list(vectors)] = table / table.square().mean().sqrt()
    if recipe.init:
        _take_over(model, run.vocabulary, recipe)
    return model


def earlier_folder(recipe: Recipe) -> Path:
    """Return where the model that `init` names lies: a run, or a bundle's describer."""
    if is_bundle(recipe.init):
        bundle = open_bundle(recipe.init)
        require_describer(bundle, recipe.method)
        return bundle.folder / recipe.method
    run = Run.open(Path(recipe.init))
    if run.recipe.method != recipe.method:
        raise SettingsError(f"{run.folder} is a run of {run.recipe.method}, not {recipe.method}")
    return run.folder


def earlier_words(recipe: Recipe) -> Sequence[str]:
    folder = earlier_folder(recipe)
    if is_bundle(recipe.init):
        return read_json(folder / VOCABULARY_FILE)
    return Run.open(folder).facts.words


def _take_over(model: Method, vocabulary: Vocabulary, recipe: Recipe) -> None:
    """Copy the earlier model's weights. Words that are new, and other classes, start afresh."""
    folder, ours = earlier_folder(recipe), model.state_dict()
    rows = {word: row for row, word in enumerate(earlier_words(recipe))}
    shared = {row: rows[word] for row, word in enumerate(vocabulary.words) if word in rows}
    if is_bundle(recipe.init):
        theirs = ours | decoder_weights(folder)
    else:
        theirs = Run.open(folder).model().state_dict()
    for name, weights in ours.items():
        old = theirs.get(name)
        if old is not None and name.startswith(BY_WORD) and old.shape[1:] == weights.shape[1:]:
            weights[list(shared)] = old[list(shared.values())]
        elif old is not None and old.shape == weights.shape:
            weights.copy_(old)
        elif not name.startswith(BY_CLASS):
            raise SettingsError(
                f"{folder} is a model of another size ({name} differs); "
                "`init` needs the same `encoder` and `model`"
            )


def read_word_vectors(path: Path, vocabulary: Vocabulary, width: int) -> dict[int, np.ndarray]:
    """Read lines of a word and its numbers. Return the vectors by the vocabulary's numbers."""
    wanted = {word: number for number, word in enumerate(vocabulary.words)}
    vectors = {}
    for line_number, line in enumerate(stream_lines(path), 1):
        word, *rest = line.split(maxsplit=1) or [""]
        number = wanted.get(word.lower())
        if number is None or (number in vectors and word != word.lower()):
            continue
        cells = "".join(rest).split()
        is_header = line_number == 1 and len(cells) == 1  # word2vec's count and width
        if is_header or (len(cells) > width and not _numbers(cells[:1]).size):  # or a phrase
            continue
        vectors[number] = _numbers(cells)
        if len(vectors[number]) != width:
            odd = next((cell for cell in cells if not _numbers([cell]).size), None)
            fault = f"{odd[:20]!r} is no number" if odd else f"has {len(cells)}"
            raise InputError(
                f"{path}, line {line_number}: '{word}' should be followed by {width} numbers in "
                f"text, as `model.word_width` says, but {fault}"
            )
    if not any(vector.any() for vector in vectors.values()):
        raise InputError(
            f"{path}: no line holds a word of the captions and then its numbers, between spaces"
        )
    return vectors


def _numbers(cells: list[str]) -> np.ndarray:
    """Return the cells' numbers, or none unless all are finite."""
    try:
        numbers = np.array(cells, np.float32)
    except ValueError:
        return np.zeros(0, np.float32)
    return numbers if np.isfinite(numbers).all() else numbers[:0]
