"""Scores a trained run on pairs that it did not train on."""

import json
import logging
from collections.abc import Sequence
from pathlib import Path

import torch
from pydantic import BaseModel

from uav_change_caption.errors import SettingsError
from uav_change_caption.evaluation.metrics import Scores, subset_metrics
from uav_change_caption.evaluation.objects import ObjectCounts, object_table
from uav_change_caption.evaluation.scoring import Tally
from uav_change_caption.evaluation.tables import COLUMN_NAMES, markdown, objects_markdown, percent
from uav_change_caption.language.phrases import read_description
from uav_change_caption.language.vocabulary import words_of
from uav_change_caption.training.captioner.generate import attention, captions
from uav_change_caption.training.data.pairs import UNCHANGED
from uav_change_caption.training.experiments.splits import Split
from uav_change_caption.training.experiments.visualize import save_picture
from uav_change_caption.training.run import Run

ALL, CHANGED = "all", "changed"

log = logging.getLogger(__name__)


class Constant(BaseModel):
    """What one caption scores if it is said of every pair. A model must beat that."""

    caption: str
    scores: dict[str, Scores]  # in each subset

    def __str__(self) -> str:
        return f'The constant caption, said of every pair, is "{" ".join(self.caption.split())}"'


class Evaluation(BaseModel):
    """scores.json. No score is multiplied by 100, and one that cannot be measured is None."""

    version: int = 1
    split: str
    beam: int
    pairs: dict[str, int]  # in each subset: all, changed, unchanged, and each type of change
    scores: dict[str, Scores]  # likewise
    objects: dict[str, ObjectCounts]
    constant: Constant | None = None  # the first release's files lack it

    def to_markdown(self) -> str:
        keys = list(self.scores[ALL])
        speakers = {"": self.scores}
        speakers |= {", constant": self.constant.scores} if self.constant else {}
        rows = [
            [name + suffix, f"{count:,}"]
            + [percent(scores[name][key]) if key in scores[name] else "" for key in keys]
            for name, count in self.pairs.items()
            for suffix, scores in speakers.items()
        ]
        search = f"a beam of {self.beam}" if self.beam > 1 else "greedy search"
        parts = [
            f"The {self.split} split, with {search}. Scores are times 100.",
            markdown(["Subset", "Pairs", *map(COLUMN_NAMES.__getitem__, keys)], rows),
            str(self.constant or ""),
            objects_markdown(self.objects) if self.objects else "",
        ]
        return "\n\n".join(filter(None, parts))


def evaluate(
    run: Run, split: Split, folder: Path, device: str, beam: int = 1, pictures: int = 0
) -> Evaluation:
    """Write the scores, COCO files of the captions, and so many `pictures` into `folder`."""
    if evidence := split.evidence:
        said = [evidence.said[example.after] for example in split.examples]
    elif pictures and run.recipe.trains_describer:
        raise SettingsError("--pictures draws only runs on captioned pairs, not a describer's")
    else:
        on_gpu = device != "cpu" and torch.cuda.is_available()
        model = run.model().to("cuda" if on_gpu else "cpu")
        log.info("Captioning %d pairs", len(split.examples))
        said = captions(model, split.examples, run.vocabulary, beam)

    _write_coco(folder, split, said)
    count = min(pictures, len(said))
    for index in (number * len(said) // count for number in range(count)):
        example = split.examples[index]
        if evidence:
            maps = evidence.maps[example.before], evidence.maps[example.after]
        else:
            maps = attention(model, example)
        save_picture(folder / f"pair-{index:05d}.jpg", run, example, maps, said[index])

    subsets, constant = _subsets(split), split.commonest_caption()
    scores, floor = _score([said, [constant] * len(said)], split, subsets)
    evaluation = Evaluation(
        split=split.name,
        beam=beam,
        pairs={name: len(members) for name, members in subsets.items()},
        scores=scores,
        objects=object_table(said, split.references, split.subjects),
        constant=Constant(caption=constant, scores=floor),
    )
    (folder / "scores.json").write_text(evaluation.model_dump_json(indent=1) + "\n", "utf-8")
    return evaluation


def _score(
    speakers: Sequence[list[str]], split: Split, subsets: dict[str, list[int]]
) -> list[dict[str, Scores]]:
    """Score each speaker's captions by subset. They go in one list, so Java starts only once."""
    count = len(split.examples)
    members = {
        (number, name): [number * count + index for index in pairs]
        for number in range(len(speakers))
        for name, pairs in subsets.items()
    }
    everything = [text for said in speakers for text in said]
    metrics = subset_metrics(everything, split.references * len(speakers), members, spice=True)
    results = []
    for number, said in enumerate(speakers):
        scores = {name: metrics[number, name] for name in subsets}
        if UNCHANGED in split.kinds:
            scores[ALL]["change_accuracy"] = _change_accuracy(said, split)
        if split.subjects:
            tally = _claims(said, split)
            scores[ALL] |= {"claim_precision": tally.precision, "claim_recall": tally.recall}
        results.append(scores)
    return results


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


def _claims(said: Sequence[str], split: Split) -> Tally:
    """Compare the subjects and events that a run names, unchecked, with the references'."""

    def claims(texts: Sequence[str]) -> set[tuple[int, str, str]]:
        if split.evidence:
            known = split.evidence.claims
            return {(pair, *claim) for pair, t in enumerate(texts) for claim in known.get(t, ())}
        return {
            (pair, subject, phrase.event)
            for pair, text in enumerate(texts)
            for phrase in read_description(text, split.subjects)
            for subject in phrase.subjects + (phrase.neighbour.subjects if phrase.neighbour else ())
        }

    made, true = claims(said), claims([" ".join(texts) for texts in split.references])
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
