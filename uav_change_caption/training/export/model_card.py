"""A bundle's model card."""

from pathlib import Path

from uav_change_caption.inference.manifest import SKY, Manifest
from uav_change_caption.textfiles import read_text
from uav_change_caption.training.config.recipe import Recipe


def model_card(recipe: Recipe, manifest: Manifest) -> str:
    """The recipe's own text, then what the run can state for itself."""
    opening = f"# {recipe.name}\n\nIts sources, figures and blind spots have not been written down."
    size = manifest.preprocessing
    subjects = [name for name in manifest.subjects if name != SKY]
    facts = {
        "Method": manifest.method,
        "Backbone": f"`{manifest.backbone.name}`, frozen; its weights are not in this bundle",
        "Input": f"{size.width}×{size.height} pixels",
        "Trained on": f"`{Path(recipe.scenes or recipe.pairs).name}`, as `recipe.yaml` says",
        "Subjects": ", ".join(subjects) or "none: no evidence checks what this bundle says",
    }
    rows = "".join(f"| {name} | {value} |\n" for name, value in facts.items())
    opening = read_text(recipe.card).strip() if recipe.card else opening
    return f"{opening}\n\n## Build\n\n| | |\n|---|---|\n{rows}"
