"""Makes a bundle that has all that another has, and a run's model as its describer."""

import json
import re
import shutil
from pathlib import Path

import onnx

from uav_change_caption.errors import SettingsError
from uav_change_caption.inference.bundle import CARD_FILE, MANIFEST_FILE, VOCABULARY_FILE, Bundle
from uav_change_caption.inference.manifest import BUNDLE_VERSION, DescriberManifest, Manifest
from uav_change_caption.inference.onnx.weights import find_weights, sha256
from uav_change_caption.textfiles import read_text
from uav_change_caption.training.config.recipe import Recipe
from uav_change_caption.training.config.tuning import open_bundle
from uav_change_caption.training.export.graphs import decoder_graphs, save_graph
from uav_change_caption.training.run import EMBEDDING_FILE, Run, read_recipe, write_recipe


def scenery_bundle(recipe: Recipe) -> Bundle:
    """Return the bundle that gets the describer, if its encoder gives the same features."""
    bundle = open_bundle(recipe.scenery)
    if not bundle.manifest.subjects:
        raise SettingsError(f"{bundle.folder} makes no claims, so nothing would check a describer")
    if recipe.phrases:
        theirs = bundle.manifest.backbone.sha256, read_recipe(bundle.folder).encoder.layers
        if theirs != (sha256(find_weights(recipe.encoder.backbone)), recipe.encoder.layers):
            raise SettingsError(
                f"`encoder.backbone` and `encoder.layers` must be those of the `scenery` bundle "
                f"{bundle.folder}: {bundle.manifest.backbone.name} and {list(theirs[1])}"
            )
    return bundle


def export_describer(run: Run, folder: Path) -> None:
    """It becomes the default describer, and replaces one of the same method."""
    recipe, model, earlier = run.recipe, run.model(), scenery_bundle(run.recipe)
    graphs = {"embed": onnx.load(run.folder / EMBEDDING_FILE), **decoder_graphs(model)}
    earlier.copy_files(folder)
    own = folder / recipe.method
    shutil.rmtree(own, ignore_errors=True)
    own.mkdir()
    (own / VOCABULARY_FILE).write_text(json.dumps(run.facts.words) + "\n")
    write_recipe(own, recipe.without_folders())  # bundles travel
    describer = DescriberManifest(
        title=model.title,
        unsure=recipe.describer.unsure,
        tokens=run.facts.perception.tokens,
        masks=run.facts.perception.masks,
        max_words=recipe.model.max_words,
        vocabulary_sha256=sha256(own / VOCABULARY_FILE),
        graphs={name: save_graph(graph, own / f"{name}.onnx") for name, graph in graphs.items()},
    )
    others = {name: d for name, d in earlier.manifest.describers.items() if name != recipe.method}
    changes = {"version": BUNDLE_VERSION, "name": recipe.name}
    manifest = Manifest.model_validate(
        dict(earlier.manifest) | changes | {"describers": {recipe.method: describer, **others}}
    )
    (folder / MANIFEST_FILE).write_text(manifest.model_dump_json(indent=1) + "\n")
    (folder / CARD_FILE).write_text(_model_card(recipe, model.title, earlier), "utf-8")


def _model_card(recipe: Recipe, title: str, earlier: Bundle) -> str:
    """The earlier card, with a section on the describer. A fine-tuned one keeps its sources."""
    file = earlier.folder / CARD_FILE
    card = read_text(file) if file.exists() else f"# {recipe.name}\n"
    text = "Its sources, figures and blind spots have not been written down."
    text = read_text(recipe.card).strip() if recipe.card else text
    heading = f"\n## {title}{', fine-tuned' if recipe.init else ''}\n"
    if not recipe.init:
        card = re.sub(rf"\n## {re.escape(title)}\b.*?(?=\n## |\Z)", "", card, flags=re.DOTALL)
    section = f"{heading}\nIt learned from `{Path(recipe.phrases or recipe.pairs).name}`. {text}\n"
    opening, build, rest = card.partition("\n## Build\n")
    return f"{opening}{section}{build}{rest}"
