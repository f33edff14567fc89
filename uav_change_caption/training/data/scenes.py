"""Reads each kind of label into one form: a picture and a map of classes."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from uav_change_caption.errors import InputError
from uav_change_caption.sources import synthetic
from uav_change_caption.textfiles import read_table, read_text
from uav_change_caption.training.data.manifest import OTHER, UNSURE, SceneManifest, Source
from uav_change_caption.training.data.outlines import read_outlines
from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.ros_image import read_picture

# Values of a class map that are no subject's index.
OTHER_CODE, UNLABELLED_CODE, UNSURE_CODE = 253, 254, 255


@dataclass(frozen=True)
class Scene:
    name: str
    place: str
    source: Source
    image: Image
    classes: np.ndarray  # uint8: a subject's index, or one of the codes above
    labelled: frozenset[str]  # the subjects that this scene's labels speak of
    complete: frozenset[str]  # those that are absent wherever they are not labelled


class SceneReader:
    """Pictures lie under `data`. Label files lie there too, or beside the manifest."""

    def __init__(self, manifest: SceneManifest, manifest_folder: Path, data: Path) -> None:
        self.manifest, self.manifest_folder, self.data = manifest, manifest_folder, data
        self.codes = {name: index for index, name in enumerate(manifest.subjects)}
        self.codes |= {OTHER: OTHER_CODE, UNSURE: UNSURE_CODE}

    def __iter__(self) -> Iterator[Scene]:
        readers: dict[str, Callable[[Source], Iterator[Scene]]] = {
            "masks": self._masks,
            "yolo": self._yolo,
            "coco": self._coco,
            "flags": self._flags,
            "outlines": self._outlines,
            "rendered": self._rendered,
            "unfamiliar": self._unfamiliar,
        }
        for source in self.manifest.sources.values():
            yield from readers[source.labels](source)

    def _masks(self, source: Source) -> Iterator[Scene]:
        from PIL import Image as Pillow

        for path, image in self._pictures(source):
            mask = path.with_suffix(".png")
            try:
                values = np.asarray(Pillow.open(mask))
            except OSError as error:
                raise InputError(f"{mask}: cannot read this mask: {error}") from error
            if values.shape != image.shape[:2]:
                raise InputError(f"{mask}: a mask has one channel and its picture's size")
            classes = _unlabelled(image)
            for value, name in source.classes.items():
                classes[values == value] = self.codes[name]
            yield self._scene(path, source, image, classes)

    def _yolo(self, source: Source) -> Iterator[Scene]:
        for path, image in self._pictures(source):
            classes, size = _unlabelled(image), np.array(image.shape[1::-1])
            listing = path.with_suffix(".txt")
            for number, line in enumerate(read_text(listing).splitlines(), 1):
                if not line.strip():
                    continue
                try:
                    kind, x, y, width, height = map(float, line.split())
                    if not all(0 <= value <= 1.01 for value in (x, y, width, height)):
                        raise ValueError
                except ValueError:
                    raise InputError(
                        f"{listing}, line {number}: expected `class x y width height`, "
                        "with fractions of the picture"
                    ) from None
                corner = size * (x - width / 2, y - height / 2)
                self._paint_box(classes, source, int(kind), (*corner, *size * (width, height)))
            yield self._scene(path, source, image, classes)

    def _coco(self, source: Source) -> Iterator[Scene]:
        file = self._label_file(source)
        boxes = defaultdict(list)
        try:
            coco = json.loads(read_text(file))
            names = {entry["id"]: Path(entry["file_name"]).name for entry in coco["images"]}
            kinds = {entry["id"]: entry["name"] for entry in coco["categories"]}
            for entry in coco["annotations"]:
                x, y, width, height = map(float, entry["bbox"])
                kind = kinds[entry["category_id"]]
                boxes[names[entry["image_id"]]].append((kind, (x, y, width, height)))
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(f"{file}: not a COCO file of boxes: {error!r}") from error
        for path, image in self._pictures(source):
            if path.name not in names.values():
                raise InputError(f"{file}: has no entry for {path.name}")
            classes = _unlabelled(image)
            for kind, box in boxes[path.name]:
                self._paint_box(classes, source, kind, box)
            yield self._scene(path, source, image, classes)

    def _flags(self, source: Source) -> Iterator[Scene]:
        """A flag does not say where, so only its absence teaches anything."""
        file = self._label_file(source)
        columns = [str(column) for column in source.classes]
        rows = read_table(file, [source.name_column, *columns])
        by_name = {Path(row[source.name_column]).stem: row for row in rows}
        for path, image in self._pictures(source):
            if (row := by_name.get(path.stem)) is None:
                raise InputError(f"{file}: has no row for {path.name}")
            if any(row[column] not in ("0", "1") for column in columns):
                raise InputError(f"{file}, line {row.line}: a flag is 0 or 1")
            flagged = {name for column, name in source.classes.items() if row[str(column)] == "1"}
            absent = frozenset(source.classes.values()) - flagged
            yield self._scene(path, source, image, _unlabelled(image), absent)

    def _outlines(self, source: Source) -> Iterator[Scene]:
        file = self._label_file(source)
        outlines = read_outlines(file)
        labelled = frozenset(outlines.subjects) & frozenset(self.manifest.subjects)
        outlined = [e for e in outlines.pictures if fnmatch(e.picture, source.pictures or "*")]
        path, whole = None, np.empty(0)
        for entry in _spread(outlined, source.limit):
            if path != self.data / entry.picture:  # a mosaic is slow to read, and has many windows
                path = self.data / entry.picture
                whole = read_picture(path)
            image = entry.cut(whole)
            classes = entry.painted(image, self.codes, UNLABELLED_CODE)
            name = f"{entry.picture} {entry.window or ''}".strip()
            place = self.manifest.place_of(entry.picture)
            yield Scene(name, place, source, image, classes, labelled, labelled & entry.complete)

    def _rendered(self, source: Source) -> Iterator[Scene]:
        table = np.array([self.codes.get(name, OTHER_CODE) for name in synthetic.CLASSES], np.uint8)
        known = frozenset(synthetic.CLASSES) & frozenset(self.manifest.subjects)
        for index in range(source.limit or 1):
            land = synthetic.rendered_landscape(synthetic.DEMO_SEED + 1 + index)
            name = f"rendered-{index}"
            yield Scene(name, name, source, land.image, table[land.classes], known, known)

    def _unfamiliar(self, source: Source) -> Iterator[Scene]:
        for path, image in self._pictures(source):
            yield self._scene(path, source, image, _unlabelled(image))

    def _pictures(self, source: Source) -> Iterator[tuple[Path, Image]]:
        paths = sorted(self.data.glob(source.pictures))
        if not paths:
            raise InputError(f"no picture matches {self.data / source.pictures}; see --data")
        return ((path, read_picture(path)) for path in _spread(paths, source.limit))

    def _label_file(self, source: Source) -> Path:
        beside = self.manifest_folder / source.file
        return beside if beside.exists() else self.data / source.file

    def _paint_box(self, classes: np.ndarray, source: Source, kind: int | str, box: Any) -> None:
        if kind in source.classes:
            # An ellipse, because the corners of a box round a slanted thing are mostly ground.
            x, y, width, height = box
            shape = ((x + width / 2, y + height / 2), (width, height), 0)
            cv2.ellipse(classes, shape, self.codes[source.classes[kind]], -1)

    def _scene(
        self,
        path: Path,
        source: Source,
        image: Image,
        classes: np.ndarray,
        complete: frozenset[str] | None = None,
    ) -> Scene:
        name = path.relative_to(self.data).as_posix()
        complete = frozenset(source.complete) if complete is None else complete
        labelled = frozenset(source.classes.values()) - {OTHER, UNSURE} | complete
        place = self.manifest.place_of(name)
        return Scene(name, place, source, image, classes, labelled, complete)


def _unlabelled(image: Image) -> np.ndarray:
    return np.full(image.shape[:2], UNLABELLED_CODE, np.uint8)


def _spread(items: list[Any], limit: int | None) -> list[Any]:
    count = min(limit or len(items), len(items))
    return [items[index * len(items) // count] for index in range(count)]
