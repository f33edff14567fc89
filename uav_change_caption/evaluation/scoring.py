"""Scores predictions against references, given as COCO files."""

import logging
from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict

from uav_change_caption.errors import InputError
from uav_change_caption.evaluation.metrics import METRIC_NAMES, Scores, caption_metrics
from uav_change_caption.textfiles import FilePath, read_json
from uav_change_caption.validation import validate

logger = logging.getLogger(__name__)

SCORE_NAMES = {
    "pairs": "Pairs",
    "claim_precision": "Claim precision",
    "claim_recall": "Claim recall",
    **METRIC_NAMES,
}


@dataclass(frozen=True)
class Tally:
    """Claims, where one is right if the truth has its subject and its event."""

    right: int
    false: int
    missed: int

    @property
    def precision(self) -> float | None:
        return self.right / (self.right + self.false) if self.right + self.false else None

    @property
    def recall(self) -> float | None:
        return self.right / (self.right + self.missed) if self.right + self.missed else None


class _Annotation(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    image_id: str
    caption: str


def score_coco(predictions: FilePath, references: FilePath) -> Scores:
    """Score one prediction a pair against all of that pair's references."""
    predicted, expected = _read_coco(predictions), _read_coco(references)
    for pair, captions in predicted.items():
        if len(captions) > 1:
            raise InputError(f"{predictions}: has {len(captions)} captions for '{pair}', not one")
        if pair not in expected:
            raise InputError(f"{references}: has no reference for '{pair}'")
    if len(predicted) < len(expected):
        logger.warning("scoring only %d of the %d pairs", len(predicted), len(expected))
    texts = [captions[0] for captions in predicted.values()]
    scores = caption_metrics(texts, [expected[pair] for pair in predicted], spice=True)
    return {"pairs": len(texts), **scores}


def _read_coco(path: FilePath) -> dict[str, list[str]]:
    data = read_json(path)
    items = data.get("annotations") if isinstance(data, dict) else data
    if not isinstance(items, list) or not items:
        raise InputError(
            f'{path}: expected a list of {{"image_id", "caption"}}, bare or under "annotations"; '
            "to score caption records, give a corrected CSV as the references"
        )
    captions: dict[str, list[str]] = {}
    for number, item in enumerate(items, 1):
        annotation = validate(_Annotation, item, f"{path}, item {number}", InputError)
        captions.setdefault(annotation.image_id, []).append(annotation.caption)
    return captions


def worded(score: float | None) -> str:
    if score is None:
        return "missing"
    return f"{score:,}" if isinstance(score, int) else f"{score:.3f}"
