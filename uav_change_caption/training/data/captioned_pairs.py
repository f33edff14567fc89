"""A user's own captioned pairs: a table or JSON lines of before, after and caption."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from uav_change_caption.errors import InputError
from uav_change_caption.sources.pair_lists import located
from uav_change_caption.textfiles import read_table, read_text
from uav_change_caption.training.data.examples import Text
from uav_change_caption.training.data.pairs import (
    SPLITS,
    UNCHANGED,
    CaptionedPair,
    ensure_validation,
    faults_of,
    is_blank,
    refuse,
)
from uav_change_caption.validation import validate

_REQUIRED = ("before", "after", "caption")
_OPTIONAL = ("reverse_caption", "split", "id", "type")
_NO_CHANGE = ("none", "no change", "no_change")

_Captions = Annotated[list[str], BeforeValidator(lambda v: [v] if isinstance(v, str) else v)]


class _Row(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    before: str
    after: str
    caption: _Captions
    reverse_caption: _Captions = Field([])
    split: str = ""
    id: str = ""
    type: str = ""


def read_captioned_pairs(path: Path, pictures: Path | None = None) -> list[CaptionedPair]:
    """Rows of the same two pictures are one pair. Those lie under `pictures`, or by the file."""
    pairs: dict[tuple[Path, Path], CaptionedPair] = {}
    faults = []
    for line, row in _rows(path):
        origin = f"{path}, line {line}"
        before, after = (located(name, pictures or path.parent) for name in (row.before, row.after))
        split = SPLITS.get(row.split.lower() or "train")
        if split is None:
            faults.append(f"{origin}: the split is train, val or test, not '{row.split}'")
            continue
        if not row.caption or any(map(is_blank, row.caption)):
            faults.append(f"{origin}: the caption is blank")
        name = row.id or f"{row.before} -> {row.after}"
        pair = pairs.setdefault((before, after), CaptionedPair(name, origin, before, after, split))
        if pair.split != split:
            faults.append(f"{origin}: this pair is already in the split {pair.split}")
        kind = UNCHANGED if row.type.lower() in _NO_CHANGE else row.type.lower()
        pair.kind = pair.kind or kind
        if kind not in ("", pair.kind):
            faults.append(f"{origin}: this pair is already of the type {pair.kind}")
        pair.forward += map(Text, row.caption)
        pair.reverse += [Text(text) for text in row.reverse_caption if not is_blank(text)]
    refuse(faults + faults_of(pairs.values()))
    if not pairs:
        raise InputError(f"{path}: has no pairs")
    found = list(pairs.values())
    ensure_validation(found, path)
    return found


def _rows(path: Path) -> Iterator[tuple[int, _Row]]:
    text = read_text(path)
    if path.suffix.lower() != ".jsonl" and not text.lstrip().startswith("{"):
        for row in read_table(path, _REQUIRED, _OPTIONAL):
            yield row.line, _Row.model_validate(row.cells)
        return
    for line, record in enumerate(text.split("\n"), 1):
        origin = f"{path}, line {line}"
        if not record.strip():
            continue
        try:
            data = json.loads(record)
        except (ValueError, RecursionError) as error:
            reason = getattr(error, "msg", error)
            raise InputError(f"{origin}: not one JSON object: {reason}") from error
        if not isinstance(data, dict):
            raise InputError(f"{origin}: expected an object with {', '.join(_REQUIRED)}")
        cells = {key.strip().lower(): value for key, value in data.items() if value is not None}
        yield line, validate(_Row, cells, origin, InputError)
