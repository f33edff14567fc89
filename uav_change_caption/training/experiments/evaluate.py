"""Scores a trained run on pairs that it did not train on."""

import json
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from pydantic import BaseModel

from uav_change_caption.errors import InputError, SettingsError
from uav_change_caption.evaluation.metrics import Scores, subset_metrics
from uav_change_caption.evaluation.objects import ObjectCounts, object_table
from uav_change_caption.evaluation.scoring import Tally
from uav_change_caption.evaluation.tables import COLUMN_NAMES, markdown, objects_markdown, percent
from uav_change_caption.language.grammar import Grammar
from uav_change_caption.language.vocabulary import words_of
from uav_change_caption.settings import Settings
from uav_change_caption.training.captioner.generate import attention, captions
from uav_change_caption.training.data.examples import Example, shuffle_images
from uav_change_caption.training.data.features import FeatureCache
from uav_change_caption.training.data.pair_examples import PairEncoder
from uav_change_caption.training.data.pairs import UNCHANGED, in_split
from uav_change_caption.training.experiments.visualize import save_picture
from uav_change_caption.training.prepare import Source, prepare
from uav_change_caption.training.run import Run

ALL, CHANGED = "all", "changed"

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Split:
    """The pairs to score. A kind is a type of change, and blank if the data have none."""

    name: str
    examples: list[Example]
    ids: list[str]
    kinds: list[str]

    @property
    def references(self) -> list[list[str]]:
        """As they were written, less the opening that the decoder is given."""
        return [[text.rest for text in example.forward] for example in self.examples]


class Evaluation(BaseModel):
    """scores.json. No score is multiplied by 100, and one that cannot be measured is None."""

    version: int = 1
    split: str
    beam: int
    pairs: dict[str, int]  # in each subset: all, changed, unchanged, and each type of change
    scores: dict[str, Scores]  # likewise
    objects: dict[str, ObjectCounts]

    def to_markdown(self) -> str:
        keys = list(self.scores[ALL])
        rows = [
            [name, f"{self.pairs[name]:,}", *(percent(s[k]) if k in s else "" for k in keys)]
            for name, s in self.scores.items()
        ]
        search = f"a beam of {self.beam}" if self.beam > 1 else "greedy search"
        parts = [
            f"The {self.split} split, with {search}. Scores are times 100.",
            markdown(["Subset", "Pairs", *map(COLUMN_NAMES.__getitem__, keys)], rows),
        ]
        return "\n\n".join(parts + ([objects_markdown(self.objects)] if self.objects else []))


def open_split(run: Run, source: Source, name: str, cache: Path, settings: Settings) -> Split:
    """With no `name`, that is the test split if there is one, and else val."""
    recipe, perception = run.recipe, run.facts.perception
    if bool(source.manifest) != bool(perception.subjects):
        wanted = "--scenes" if perception.subjects else "--pairs"
        raise SettingsError(f"{run.folder} was trained on {wanted}, so it is evaluated on those")
    name = name or ("test" if in_split(source.pairs, "test") else "val")
    pairs = in_split(source.pairs, name)
    has_places = source.manifest and source.manifest.validation and name == "val"
    if not (pairs or has_places):
        cure = "; scenes are scored on their `validation` places" if source.manifest else ""
        raise InputError(f"{recipe.pairs or recipe.scenes}: the split '{name}' is empty{cure}")
    features = FeatureCache(recipe.encoder, cache, settings)
    if features.backbone_sha256 != run.facts.backbone_sha256:
        raise InputError(f"{recipe.encoder.backbone} has changed since {run.folder} was trained")

    if source.manifest:
        examples = prepare(recipe, source, features, run.folder).validation
        grammar = Grammar(perception.subjects)
        told = (grammar.parse(example.forward[0].rest) for example in examples)
        kinds = [sentences[0].event if sentences else UNCHANGED for sentences in told]
        ids = [str(number) for number in range(len(examples))]
    else:
        examples = PairEncoder(features, perception).examples(pairs)
        ids, kinds = [pair.id for pair in pairs], [pair.kind for pair in pairs]
    if recipe.shuffle_images:
        examples = shuffle_images(examples, recipe.seed)
    return Split(name, examples, ids, kinds)


def evaluate(
    run: Run, split: Split, folder: Path, device: str, beam: int = 1, pictures: int = 0
) -> Evaluation:
    """Write the scores, COCO files of the captions, and so many `pictures` into `folder`."""
    on_gpu = device != "cpu" and torch.cuda.is_available()
    model = run.model().to("cuda" if on_gpu else "cpu")
    log.info("Captioning %d pairs", len(split.examples))
    said = captions(model, split.examples, run.vocabulary, beam)

    _write_coco(folder, split, said)
    count = min(pictures, len(said))
    for index in (number * len(said) // count for number in range(count)):
        example = split.examples[index]
        maps = attention(model, example)
        save_picture(folder / f"pair-{index:05d}.jpg", run, example, maps, said[index])

    subsets = _subsets(split)
    scores = subset_metrics(said, split.references, subsets, spice=True)
    if UNCHANGED in split.kinds:
        scores[ALL]["change_accuracy"] = _change_accuracy(said, split)
    if subjects := run.facts.perception.subjects:
        tally = _claims(Grammar(subjects), said, split)
        scores[ALL] |= {"claim_precision": tally.precision, "claim_recall": tally.recall}
    evaluation = Evaluation(
        split=split.name,
        beam=beam,
        pairs={name: len(members) for name, members in subsets.items()},
        scores=scores,
        objects=object_table(said, split.references, subjects),
    )
    (folder / "scores.json").write_text(evaluation.model_dump_json(indent=1) + "\n", "utf-8")
    return evaluation


def _subsets(split: Split) -> dict[str, list[int]]:
    members: dict[str, list[int]] = {}
    for index, kind in enumerate(split.kinds):
        members.setdefault(kind, []).append(index)
    subsets = {ALL: list(range(len(split.kinds)))}
    if UNCHANGED in members:
        subsets[CHANGED] = [index for index, kind in enumerate(split.kinds) if kind != UNCHANGED]
        subsets[UNCHANGED] = members[UNCHANGED]
    subsets |= {kind: members[kind] for kind in sorted(members) if kind and kind not in subsets}
    # Where the right caption is silence, there are no words to score.
    references = split.references
    return {
        name: pairs
        for name, pairs in subsets.items()
        if name == ALL or any(any(references[index]) for index in pairs)
    }


def _change_accuracy(said: Sequence[str], split: Split) -> float:
    """A caption says "unchanged" if it is, word for word, a reference of some unchanged pair."""

    def bare(text: str) -> tuple[str, ...]:
        return tuple(word for word in words_of(text) if word not in ".,")

    unchanged = [kind == UNCHANGED for kind in split.kinds]
    pairs = zip(split.references, unchanged, strict=True)
    stock = {bare(text) for texts, is_unchanged in pairs if is_unchanged for text in texts}
    right = [(bare(text) in stock) == truth for text, truth in zip(said, unchanged, strict=True)]
    return sum(right) / len(right)


def _claims(grammar: Grammar, said: Sequence[str], split: Split) -> Tally:
    """Compare the decoder's own claims, with no veto, with those of the derived captions."""

    def claims(texts: Sequence[str]) -> set[tuple[int, str, str]]:
        return {
            (pair, mention.subject, sentence.event)
            for pair, text in enumerate(texts)
            for sentence in grammar.parse(text)
            for mention in sentence.claimed
        }

    made, true = claims(said), claims([texts[0] for texts in split.references])
    return Tally(len(made & true), len(made - true), len(true - made))


def _write_coco(folder: Path, split: Split, said: Sequence[str]) -> None:
    """As `uav-caption score` and other people's scripts read them."""
    told = [(id_, t) for id_, texts in zip(split.ids, split.references, strict=True) for t in texts]
    files = {
        "predictions": [
            {"image_id": i, "caption": t} for i, t in zip(split.ids, said, strict=True)
        ],
        "references": {
            "images": [{"id": id_} for id_ in split.ids],
            "annotations": [
                {"id": n, "image_id": i, "caption": t} for n, (i, t) in enumerate(told)
            ],
        },
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, value in files.items():
        (folder / f"{name}.json").write_text(json.dumps(value, indent=1) + "\n")
