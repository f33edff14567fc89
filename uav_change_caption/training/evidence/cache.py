"""Caches the evidence head and the captioned views, for runs that differ in nothing before them."""

import json
import logging
import shutil
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock

import uav_change_caption
from uav_change_caption.files import replacing
from uav_change_caption.inference.manifest import Perception
from uav_change_caption.inference.onnx.weights import sha256
from uav_change_caption.training.config.recipe import Recipe
from uav_change_caption.training.data.examples import Example, ImageFeatures, Text
from uav_change_caption.training.data.features import FeatureCache, digest, stamp
from uav_change_caption.training.data.manifest import SceneManifest
from uav_change_caption.training.data.outlines import read_outlines
from uav_change_caption.training.evidence.train import Splits, encoded_visits, scene_data
from uav_change_caption.training.run import weights_file

# The code that derives views, labels, evidence and captions, as patterns inside the package.
DEPENDS_ON = (
    "inference/alignment.py",
    "inference/change.py",
    "inference/claims.py",
    "inference/evidence.py",
    "inference/tokens.py",
    "language/*.py",
    "sources/synthetic*.py",
    "training/data/*.py",
    "training/evidence/*.py",
    "training/models/evidence.py",
    "vision/*.py",
)

log = logging.getLogger(__name__)


def cached_scene_data(
    recipe: Recipe, manifest: SceneManifest, data: Path | None, features: FeatureCache, folder: Path
) -> Splits:
    """The run in `folder` gets the evidence head too. One that has a head keeps its own."""
    recipe = recipe.model_copy(update={"seed": recipe.data_seed})
    beside = Path(recipe.scenes).parent
    home = (
        features.folder / f"scenes-{digest(recipe.scenes, str(data), recipe.seed, recipe.evidence)}"
    )
    shared = home / digest(manifest, _files(manifest, beside, data or beside), _code())
    head, shared_head = weights_file(folder, "evidence"), weights_file(shared, "evidence")

    def examples_file() -> Path:
        return shared / f"{digest(sha256(head), recipe.encoder.tokens, recipe.masks)}.npz"

    home.mkdir(parents=True, exist_ok=True)
    with FileLock(home / "lock"):
        _remove_stale(shared)
        if shared_head.exists() and not head.exists():
            _copy(shared_head, head)
        if head.exists() and examples_file().exists():
            log.info("The evidence head and the captioned views are in the cache")
            return _load(examples_file())
        fits_the_head = not head.exists()
        made = scene_data(
            recipe, manifest, encoded_visits(recipe, manifest, data, features), folder
        )
        if fits_the_head:
            _copy(head, shared_head)
        _save(made, examples_file())
        return made


def _remove_stale(current: Path) -> None:
    """Remove what earlier pictures, labels or code gave for this manifest."""
    home = current.parent
    first_format = [head.parent for head in home.parent.glob("scenes-*/evidence.safetensors")]
    for folder in [*home.iterdir(), *first_format]:
        if folder.is_dir() and folder != current:
            log.info("Removing the stale cache %s", folder)
            shutil.rmtree(folder, ignore_errors=True)


def _files(manifest: SceneManifest, beside: Path, data: Path) -> list[str]:
    """Return what changes when any picture or label does."""
    pictures, labels = set(), set()
    for source in manifest.sources.values():
        if source.pictures:  # with the masks and boxes that lie beside them
            pictures |= set(data.glob(source.pictures))
        files = {folder / source.file for folder in (beside, data)}
        labels |= {(file, source.labels) for file in files if file.is_file()}
    for file, kind in labels:
        if kind == "outlines":
            pictures |= {data / entry.picture for entry in read_outlines(file).pictures}
    pictures |= {path.with_suffix(suffix) for path in pictures for suffix in (".png", ".txt")}
    stamps = [stamp(path) for path in sorted(pictures) if path.is_file()]
    return stamps + sorted(sha256(file) for file, _ in labels)


@cache
def _code() -> str:
    package = Path(uav_change_caption.__file__).parent
    files = sorted(file for pattern in DEPENDS_ON for file in package.glob(pattern))
    return digest(*(file.read_bytes() for file in files))


def _copy(source: Path, target: Path) -> None:
    with replacing(target) as partial:
        shutil.copyfile(source, partial)


def _save(data: Splits, file: Path) -> None:
    examples = data.training + data.validation
    halves = [half for example in examples for half in (example.before, example.after)]
    features = {id(half.features): half.features for half in halves}  # a view is in many pairs
    rows = {key: row for row, key in enumerate(features)}
    record = {
        "perception": data.perception.model_dump(mode="json"),
        "training": len(data.training),
        "halves": [(rows[id(half.features)], half.label, half.picture) for half in halves],
        "examples": list(map(_fields, examples)),
    }
    with replacing(file) as partial:
        np.savez(
            partial,
            record=np.frombuffer(json.dumps(record, default=str).encode(), np.uint8),
            features=np.stack(list(features.values())),
            evidence=np.stack([half.evidence for half in halves]),
            common=np.stack([half.common for half in halves]),
        )


def _load(file: Path) -> Splits:
    with np.load(file) as arrays:
        record, features = json.loads(arrays["record"].tobytes()), list(arrays["features"])
        halves = [
            ImageFeatures(features[row], evidence, common, label, picture and Path(picture))
            for (row, label, picture), evidence, common in zip(
                record["halves"], arrays["evidence"], arrays["common"], strict=True
            )
        ]
    examples = list(map(_example, record["examples"], halves[::2], halves[1::2]))
    count = record["training"]
    return Splits(
        Perception.model_validate(record["perception"]), examples[:count], examples[count:]
    )


def _fields(example: Example) -> dict[str, Any]:
    texts = {way: list(map(vars, getattr(example, way))) for way in ("forward", "reverse")}
    return {
        key: value for key, value in vars(example).items() if not isinstance(value, ImageFeatures)
    } | texts


def _example(fields: dict[str, Any], before: ImageFeatures, after: ImageFeatures) -> Example:
    texts = {way: tuple(Text(**text) for text in fields[way]) for way in ("forward", "reverse")}
    fields |= texts
    return Example(before=before, after=after, **fields)
