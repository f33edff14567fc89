"""The public benchmarks, each read as its authors ship it."""

import logging
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Literal, TypeVar
from urllib.parse import unquote, urlsplit

from pydantic import BaseModel, ConfigDict

from uav_change_caption.errors import InputError
from uav_change_caption.textfiles import read_json, read_text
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

CLEVR_TYPES = ("color", "material", "add", "drop", "move")
CLEVR_SCENES_PER_TYPE = 8000
BIRDS_COLUMNS = 11

Split = Literal["train", "val", "test"]
T = TypeVar("T")

log = logging.getLogger(__name__)


def read_benchmark(name: str, folder: Path, pictures: Path | None = None) -> list[CaptionedPair]:
    """`pictures` names their folder, if it is not where the authors put it."""
    pairs = list(READERS[name](folder, pictures))
    refuse(faults_of(pairs))
    # Published scores count them, and nobody should have to edit a benchmark.
    if blank := [pair for pair in pairs if any(is_blank(text.rest) for text in pair.forward)]:
        log.warning(
            "%s: a caption is blank. Such captions, in %d pairs, are scored but not trained on",
            *(blank[0].origin, len(blank)),
        )
    ensure_validation(pairs, folder)
    return pairs


def _clevr_change(folder: Path, pictures: Path | None) -> Iterator[CaptionedPair]:
    """Each scene gives a changed pair and a distractor, in which only the camera moved."""
    file = _find(folder, "splits.json", "data")
    beside, pictures = file.parent, pictures or file.parent
    changes, distractors = (
        _read(beside / f"{name}_captions.json", dict[str, list[str]])
        for name in ("change", "no_change")
    )
    types = _read(beside / "type_mapping.json", dict[str, list[str]])
    kinds = {name: kind for kind, names in types.items() for name in names}
    for split, numbers in _read(file, dict[Split, list[int]]).items():
        if not numbers:
            raise InputError(f"{file}: the split '{split}' is empty")
        for item, number in enumerate(numbers, 1):
            origin, name = f"{file}, item {item} of '{split}'", f"{number:06d}.png"
            default = pictures / "images" / f"CLEVR_default_{name}"
            changed = pictures / "sc_images" / f"CLEVR_semantic_{name}"
            moved = pictures / "nsc_images" / f"CLEVR_nonsemantic_{name}"
            block = CLEVR_TYPES[number // CLEVR_SCENES_PER_TYPE % len(CLEVR_TYPES)]
            # In training either unchanged view may be "before", as in DUDA.
            for id_, after, stand_in, kind, captions, stem in (
                (name, changed, (moved, changed), kinds.get(name, block), changes, "change"),
                (f"{name}_n", moved, (moved, default), UNCHANGED, distractors, "no_change"),
            ):
                if not captions.get(default.name):
                    raise InputError(f"{origin}: {stem}_captions.json has none for {default.name}")
                texts = [Text(caption) for caption in captions[default.name]]
                yield CaptionedPair(
                    *(id_, origin, default, after, split, texts),
                    kind=kind,
                    scene=name,
                    stand_in=stand_in,
                )


class _Entry(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class _Spot(_Entry):
    img_id: str
    sentences: list[str]


def _spot_the_diff(folder: Path, pictures: Path | None, joined: bool) -> Iterator[CaptionedPair]:
    """Each sentence is a reference, or a pair's sentences are `joined` into one."""
    annotations = _find(folder, "train.json", "annotations", "data/annotations").parent
    above = annotations.parent if annotations.name == "annotations" else annotations
    pictures = pictures or above / "resized_images"
    for split in ("train", "val", "test"):
        pairs: dict[str, CaptionedPair] = {}
        for origin, entry in _entries(annotations / f"{split}.json", _Spot):
            name = entry.img_id  # it repeats where several people described the pair
            before, after = pictures / f"{name}.png", pictures / f"{name}_2.png"
            pair = pairs.setdefault(name, CaptionedPair(name, origin, before, after, split))
            pair.forward += map(Text, entry.sentences or [""])
        for pair in pairs.values():
            if joined:
                sentences = [text.rest.strip() for text in pair.forward if not is_blank(text.rest)]
                pair.forward = [Text(" ".join(f"{sentence}." for sentence in sentences))]
            yield pair


def _birds_to_words(folder: Path, pictures: Path | None) -> Iterator[CaptionedPair]:
    """Users fetch the photos themselves, and some have gone, so their pairs are left out."""
    file = _find(folder, "birds-to-words-v1.0.tsv")
    pictures = pictures or file.parent / "images"
    pairs: dict[str, CaptionedPair] = {}
    for origin, cells in _birds_rows(file):
        _, first, first_species, _, _, second, second_species, _, split, _, description = cells
        if split not in SPLITS:
            raise InputError(f"{origin}: the split is train, val or test, not '{split}'")
        if (name := f"{first} -> {second}") not in pairs:
            before, after = _photo(first, pictures), _photo(second, pictures)
            species = first_species, second_species
            pairs[name] = CaptionedPair(name, origin, before, after, SPLITS[split], species=species)
        pair = pairs[name]
        if pair.split != SPLITS[split]:
            raise InputError(f"{origin}: this pair is already in the split {pair.split}")
        pair.forward.append(Text(description))
    missing = {key: faults[0] for key, pair in pairs.items() if (faults := faults_of([pair]))}
    if len(missing) == len(pairs):
        raise InputError(next(iter(missing.values()), f"{file}: has no rows"))
    if missing:
        log.warning(
            "%s. %d of the %d pairs lack a photo, and are left out",
            *(next(iter(missing.values())), len(missing), len(pairs)),
        )
    yield from (pair for key, pair in pairs.items() if key not in missing)


def _birds_rows(file: Path) -> list[tuple[str, list[str]]]:
    """Not by the csv module: a description may open with a quote that it never closes."""
    rows: list[tuple[str, list[str]]] = []
    for line, text in enumerate(read_text(file).split("\n"), 1):
        cells = [cell.strip() for cell in text.split("\t", BIRDS_COLUMNS - 1)]
        if not any(cells) or cells[0].lower() == "img1observationurl":
            continue
        if len(cells) == BIRDS_COLUMNS:
            rows.append((f"{file}, line {line}", cells))
        elif len(cells) == 1 and rows:  # a description of several lines
            rows[-1][1][-1] += f" {cells[0]}"
        else:
            raise InputError(f"{file}, line {line}: expected {BIRDS_COLUMNS} cells between tabs")
    return rows


def _photo(url: str, pictures: Path) -> Path:
    """Where `wget --force-directories` puts it. The URL's last part alone is never unique."""
    parts = urlsplit(url)
    path = pictures / unquote(parts.netloc + parts.path).lstrip("/")
    with_query = Path(f"{path}?{parts.query}")
    return with_query if parts.query and with_query.is_file() else path


class _Edit(_Entry):
    img0: str
    img1: str
    sents: list[str]
    uid: str


def _image_editing_request(folder: Path, pictures: Path | None) -> Iterator[CaptionedPair]:
    annotations = _find(folder, "valid.json", "dataset/adobe", "adobe", "data").parent
    pictures = pictures or annotations / "images"
    for name in ("train", "valid", "test"):
        for origin, entry in _entries(annotations / f"{name}.json", _Edit):
            before, after = pictures / entry.img0, pictures / entry.img1
            texts = [Text(sentence) for sentence in entry.sents or [""]]
            yield CaptionedPair(entry.uid, origin, before, after, SPLITS[name], texts)


class _Sentence(_Entry):
    raw: str


class _Levir(_Entry):
    filepath: str
    filename: str
    split: Split
    changeflag: bool
    sentences: list[_Sentence]


def _levir_cc(folder: Path, pictures: Path | None) -> Iterator[CaptionedPair]:
    file = _find(folder, "LevirCCcaptions.json")
    pictures = pictures or file.parent / "images"
    for origin, entry in _entries(file, _Levir, under="images"):
        before, after = (pictures / entry.filepath / side / entry.filename for side in "AB")
        texts = [Text(sentence.raw.strip()) for sentence in entry.sentences] or [Text("")]
        kind = "changed" if entry.changeflag else UNCHANGED
        yield CaptionedPair(entry.filename, origin, before, after, entry.split, texts, kind=kind)


READERS: dict[str, Callable[[Path, Path | None], Iterator[CaptionedPair]]] = {
    "clevr-change": _clevr_change,
    "spot-the-diff": partial(_spot_the_diff, joined=False),
    "spot-the-diff-multi": partial(_spot_the_diff, joined=True),
    "birds-to-words": _birds_to_words,
    "image-editing-request": _image_editing_request,
    "levir-cc": _levir_cc,
}


def _find(folder: Path, name: str, *subfolders: str) -> Path:
    """Users may name the file, its folder, or the top of what they unpacked."""
    if folder.is_file():
        return folder
    for subfolder in ("", *subfolders):
        if (folder / subfolder / name).is_file():
            return folder / subfolder / name
    raise InputError(f"{folder}: has no {name}; give the benchmark's folder with --pairs")


def _read(file: Path, kind: type[T]) -> T:
    return validate(kind, read_json(file), file, InputError)


def _entries(file: Path, kind: type[T], under: str = "") -> Iterator[tuple[str, T]]:
    """Yield the origin and the value of each item of a JSON list."""
    items = read_json(file)
    if under and isinstance(items, dict):
        items = items.get(under)
    if not isinstance(items, list):
        raise InputError(f"{file}: expected a list of pairs" + (under and f" under '{under}'"))
    if not items:
        raise InputError(f"{file}: this split is empty")
    for number, item in enumerate(items, 1):
        origin = f"{file}, item {number}"
        yield origin, validate(kind, item, origin, InputError)
