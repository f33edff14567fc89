"""The pairs that a run is scored on: captioned ones, or those of the scenes' held-out places."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from uav_change_caption.errors import InputError, SettingsError
from uav_change_caption.settings import Settings
from uav_change_caption.training.config.recipe import Recipe
from uav_change_caption.training.config.tuning import open_bundle
from uav_change_caption.training.data.examples import Example, shuffle_images
from uav_change_caption.training.data.features import FeatureCache
from uav_change_caption.training.data.pair_examples import PairEncoder
from uav_change_caption.training.data.pairs import UNCHANGED, in_split, is_blank
from uav_change_caption.training.describer.tuning import scenery_pairs, tuning_data
from uav_change_caption.training.experiments.scene_pairs import ScenePairs
from uav_change_caption.training.prepare import Source, prepare
from uav_change_caption.training.run import Run


@dataclass(frozen=True)
class Split:
    """A kind is a type of change, and blank if the data have none."""

    name: str
    examples: list[Example]
    ids: list[str]
    kinds: list[str]
    subjects: tuple[str, ...] = ()  # that a describer's phrases may name
    evidence: ScenePairs | None = None  # what a run with no decoder says of the examples

    @property
    def references(self) -> list[list[str]]:
        return [[text.rest for text in example.forward] for example in self.examples]

    def commonest_caption(self) -> str:
        """Return that of the unchanged pairs, or else of all. A tie goes to the longest."""
        groups = zip(self.references, self.kinds, strict=True)
        chosen = [texts for texts, kind in groups if kind == UNCHANGED] or self.references
        counts = Counter(text for texts in chosen for text in texts if not is_blank(text))
        return max(counts, key=lambda text: (counts[text], len(text)), default="")


def check_scorable(recipe: Recipe, source: Source) -> None:
    """Raise what would otherwise show only once the run is trained."""
    if source.manifest and not source.manifest.validation:
        raise SettingsError(
            f"{recipe.scenes}: scenes are scored on places that the run has not seen, which needs "
            "`validation` in the manifest"
        )
    if recipe.phrases and not recipe.describer.hold_out:
        raise SettingsError(
            f"{recipe.scenes}: scenes are scored on places that the run has not seen, which needs "
            "`describer.hold_out: true` in the recipe"
        )


def open_split(run: Run, source: Source, name: str, cache: Path, settings: Settings) -> Split:
    """With no `name`, that is the test split if there is one, and else val."""
    recipe = run.recipe
    check_scorable(recipe, source)
    name = name or ("test" if in_split(source.pairs, "test") else "val")
    if source.manifest and not recipe.phrases:
        evidence = ScenePairs(run, source.manifest, _features(run, cache, settings))
        examples = list(evidence.examples(source.pictures)) if name == "val" else []
        told = (evidence.claims[example.forward[0].rest] for example in examples)
        kinds = [claims[0][1] if claims else UNCHANGED for claims in told]
        ids = [str(number) for number in range(len(examples))]
        split = Split(name, examples, ids, kinds, tuple(source.manifest.subjects), evidence)
    elif source.manifest:
        examples = []
        if name == "val":
            features = _features(run, cache, settings)
            examples = prepare(recipe, source, features, run.folder).validation
        ids = [str(number) for number in range(len(examples))]
        split = Split(name, examples, ids, [""] * len(ids), tuple(source.manifest.subjects))
    elif recipe.trains_describer:
        split = _corrected_pairs(recipe, source, name, settings)
    else:
        pairs = in_split(source.pairs, name)
        encoder = PairEncoder(_features(run, cache, settings), run.facts.perception)
        split = Split(name, encoder.examples(pairs), [p.id for p in pairs], [p.kind for p in pairs])

    if not split.examples:
        scenes = "phrased scenes" if recipe.phrases else "scenes"
        cure = f"; val is the {scenes} of the `validation` places" if source.manifest else ""
        raise InputError(f"{recipe.pairs or recipe.scenes}: the split '{name}' is empty{cure}")
    if recipe.shuffle_images:
        return replace(split, examples=shuffle_images(split.examples, recipe.seed))
    return split


def _features(run: Run, cache: Path, settings: Settings) -> FeatureCache:
    encoder = run.recipe.encoder
    features = FeatureCache(encoder, cache, settings)
    if features.backbone_sha256 != run.facts.backbone_sha256:
        raise InputError(f"{encoder.backbone} has changed since {run.folder} was trained")
    return features


def _corrected_pairs(recipe: Recipe, source: Source, name: str, settings: Settings) -> Split:
    """A fine-tuned describer is scored as it learns: on what the captions say of the scenery."""
    bundle = open_bundle(recipe.init)
    pairs = in_split(scenery_pairs(source.pairs, bundle, recipe.pairs), name)
    held_out = [replace(pair, split="val") for pair in pairs]
    examples = tuning_data(held_out, bundle, recipe.method, settings).validation
    ids = [pair.id for pair in pairs]
    return Split(name, examples, ids, [""] * len(ids), tuple(bundle.manifest.subjects))
