"""Trains what a bundle lacks, a detector or further subjects, and makes a bundle with both."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import onnx

from uav_change_caption.errors import SettingsError
from uav_change_caption.inference.bundle import (
    CARD_FILE,
    DETECTOR_RECIPE_FILE,
    MANIFEST_FILE,
    Bundle,
)
from uav_change_caption.inference.detector import INT8
from uav_change_caption.inference.manifest import BUNDLE_VERSION, DetectorManifest, Graph, Manifest
from uav_change_caption.settings import Settings
from uav_change_caption.textfiles import read_text
from uav_change_caption.training.config.detector import DetectorRecipe
from uav_change_caption.training.config.paths import SHIPPED, check_card, check_data, strip_folders
from uav_change_caption.training.config.tuning import open_bundle
from uav_change_caption.training.data.manifest import BOX_LABELS, SceneManifest
from uav_change_caption.training.data.scenes import SceneReader
from uav_change_caption.training.detector.train import GREY, PICTURES_FOLDER, train_detector
from uav_change_caption.training.evidence.extend import check_subjects, extend_evidence
from uav_change_caption.training.export.graphs import save_graph
from uav_change_caption.training.run import claim_folder, write_recipe

DETECTOR_HEADING = "\n## The detector\n"  # from here on, a model card is written by this module


def extend(
    recipe: DetectorRecipe, folder: Path, data: Path | None, cache: Path, settings: Settings
) -> None:
    """Train into `folder`, and leave the product in its `bundle`. A run cut short goes on."""
    earlier, reader = _open(recipe, data)
    things, scenery = _divide(recipe, reader.manifest, earlier)
    claim_folder(folder, recipe, DETECTOR_RECIPE_FILE, [PICTURES_FOLDER])
    graphs: dict[str, onnx.ModelProto] = {}
    changes: dict[str, Any] = {}
    if scenery:
        graphs, changes["subjects"] = extend_evidence(earlier, reader, scenery, cache, settings)
    if things:
        known = earlier.manifest.detector if recipe.init else None
        learned = train_detector(
            recipe, reader, things, earlier if known else None, folder, settings
        )
        files = (folder / f"{name}{form}.onnx" for name in learned for form in ("", INT8))
        graphs |= {file.stem: onnx.load(file) for file in files if file.exists()}
        kept, grey = (known.subjects, known.grey) if known else ({}, {})
        grey = {name: subject for name, subject in grey.items() if name not in things}
        changes["detector"] = DetectorManifest(
            subjects=kept | learned["detect"], grey=learned.get(GREY, grey)
        )
    target = folder / "bundle"
    _write_bundle(earlier, graphs, changes | {"name": recipe.name}, target)
    (target / CARD_FILE).write_text(_model_card(recipe, earlier, things + scenery), "utf-8")
    travelling = recipe.model_copy(update=strip_folders(recipe.model_dump()))
    write_recipe(target, travelling, DETECTOR_RECIPE_FILE)


def check_extension(recipe: DetectorRecipe, data: Path | None) -> Iterator[str]:
    """Read every picture and label, and say what would be learned."""
    earlier, reader = _open(recipe, data)
    things, scenery = _divide(recipe, reader.manifest, earlier)
    if scenery:
        check_subjects(earlier, reader, scenery)
    boxes = [[name for name, _ in scene.boxes or ()] for scene in reader]
    yield f"{len(boxes)} pictures"
    for name in things:
        yield f"{name}: for the detector, with {sum(each.count(name) for each in boxes)} boxes"
    for name in scenery:
        yield f"{name}: for the scenery's evidence"


def _open(recipe: DetectorRecipe, data: Path | None) -> tuple[Bundle, SceneReader]:
    check_data(data)
    check_card(recipe.card)
    name, scenes = recipe.init or recipe.scenery, Path(recipe.scenes)
    earlier = open_bundle(name)
    if not earlier.manifest.subjects:
        raise SettingsError(f"{earlier.folder} makes no claims, so it cannot take more subjects")
    return earlier, SceneReader(SceneManifest.read(scenes), scenes.parent, data or scenes.parent)


def _divide(
    recipe: DetectorRecipe, manifest: SceneManifest, earlier: Bundle
) -> tuple[list[str], list[str]]:
    """Return the subjects that are things, for the detector, and those that are scenery."""
    if not recipe.init:
        return list(manifest.subjects), []
    boxed = {
        name
        for source in manifest.sources.values()
        if source.labels in BOX_LABELS or source.separate
        for name in source.classes.values()
    }
    things = [name for name in manifest.subjects if name in boxed]
    if things and not earlier.manifest.detector:
        raise SettingsError(
            f"{earlier.folder} has no detector to teach '{things[0]}'. Give it one with "
            f"`train detector --set scenery={earlier.folder}`, or start from --init {SHIPPED}"
        )
    return things, [name for name in manifest.subjects if name not in boxed]


def _write_bundle(
    earlier: Bundle, graphs: dict[str, onnx.ModelProto], changes: dict[str, Any], target: Path
) -> None:
    """A version 1 bundle's decoder is left out, as nothing runs it."""
    dropped = {"compare", "step", *graphs}
    if "detector" in changes and not changes["detector"].grey:
        dropped.add(GREY)
    entries: dict[str, Graph] = {
        name: graph for name, graph in earlier.manifest.graphs.items() if name not in dropped
    }
    earlier.copy_files(target)
    for name in dropped:
        (target / f"{name}.onnx").unlink(missing_ok=True)
    entries |= {name: save_graph(graph, target / f"{name}.onnx") for name, graph in graphs.items()}
    manifest = Manifest.model_validate(
        dict(earlier.manifest) | changes | {"version": BUNDLE_VERSION, "graphs": entries}
    )
    (target / MANIFEST_FILE).write_text(manifest.model_dump_json(indent=1) + "\n")


def _model_card(recipe: DetectorRecipe, earlier: Bundle, names: list[str]) -> str:
    card = earlier.folder / CARD_FILE
    opening = read_text(card) if card.exists() else f"# {recipe.name}\n"
    heading = f"\n## Added to {earlier.name}\n"
    if not recipe.init:
        opening, heading = opening.partition(DETECTOR_HEADING)[0], DETECTOR_HEADING
    text = "Its sources, figures and blind spots have not been written down."
    text = read_text(recipe.card).strip() if recipe.card else text
    learned = f"It learned {', '.join(names)} from `{Path(recipe.scenes).name}`."
    return f"{opening}{heading}\n{learned} {text}\n"
