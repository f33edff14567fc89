"""Reads each kind of label into one form: a picture and a map of classes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from uav_change_caption.errors import InputError
from uav_change_caption.sources import synthetic
from uav_change_caption.textfiles import read_table
from uav_change_caption.training.data.boxes import (
    IGNORED,
    Marks,
    PixelBox,
    label_path,
    read_coco,
    read_voc,
    read_yolo,
)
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
    labelled: frozenset[str] = frozenset()  # the subjects that this scene's labels speak of
    complete: frozenset[str] = frozenset()  # those that are absent wherever they are not labelled
    boxes: tuple[tuple[str, PixelBox], ...] | None = None  # where the labels are boxes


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
            "voc": self._voc,
            "none": self._unlabelled,
            "flags": self._flags,
            "outlines": self._outlines,
            "rendered": self._rendered,
            "unfamiliar": self._unlabelled,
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
            height, width = image.shape[:2]
            if values.ndim != 2 or abs(values.shape[0] * width / values.shape[1] - height) > 1:
                raise InputError(f"{mask}: a mask has one channel and its picture's proportions")
            values = np.asarray(
                Pillow.fromarray(values).resize((width, height), Pillow.Resampling.NEAREST)
            )
            classes = unlabelled(image)
            for value, name in source.classes.items():
                classes[values == value] = self.codes[name]
            yield self._scene(path, source, image, classes)

    def _yolo(self, source: Source) -> Iterator[Scene]:
        for path, image in self._pictures(source):
            file = label_path(path, ".txt")
            # In YOLO's own layout, a picture of nothing needs no file.
            empty = file.parent != path.parent and file.parent.is_dir() and not file.exists()
            marks = [] if empty else read_yolo(file, image.shape[1::-1])
            yield self._boxed(path, source, image, marks)

    def _coco(self, source: Source) -> Iterator[Scene]:
        marks = read_coco(file := self._label_file(source))
        for path, image in self._pictures(source):
            if path.name not in marks:
                raise InputError(f"{file}: has no entry for {path.name}")
            yield self._boxed(path, source, image, marks[path.name])

    def _voc(self, source: Source) -> Iterator[Scene]:
        for path, image in self._pictures(source):
            yield self._boxed(path, source, image, read_voc(label_path(path, ".xml")))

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
            yield self._scene(path, source, image, unlabelled(image), absent)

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
            classes = entry.paint(image, self.codes, UNLABELLED_CODE)
            place = self.manifest.place_of(entry.picture)
            complete = labelled & entry.complete | set(source.complete)
            yield Scene(entry.scene, place, source, image, classes, labelled | complete, complete)

    def _rendered(self, source: Source) -> Iterator[Scene]:
        table = np.array([self.codes.get(name, OTHER_CODE) for name in synthetic.CLASSES], np.uint8)
        known = frozenset(synthetic.CLASSES) & frozenset(self.manifest.subjects)
        for index in range(source.limit or 1):
            land = synthetic.rendered_landscape(synthetic.DEMO_SEED + 1 + index)
            name = f"rendered-{index}"
            complete = known | frozenset(source.complete)
            yield Scene(name, name, source, land.image, table[land.classes], complete, complete)

    def _unlabelled(self, source: Source) -> Iterator[Scene]:
        for path, image in self._pictures(source):
            yield self._scene(path, source, image, unlabelled(image))

    def _pictures(self, source: Source) -> Iterator[tuple[Path, Image]]:
        paths = sorted(self.data.glob(source.pictures))
        if not paths:
            raise InputError(f"no picture matches {self.data / source.pictures}; see --data")
        return ((path, read_picture(path)) for path in _spread(paths, source.limit))

    def _label_file(self, source: Source) -> Path:
        beside = self.manifest_folder / source.file
        return beside if beside.exists() else self.data / source.file

    def _boxed(self, path: Path, source: Source, image: Image, marks: Marks) -> Scene:
        names = {IGNORED: UNSURE, **source.classes}
        boxes = tuple((names[kind], box) for kind, box in marks if kind in names)
        classes = unlabelled(image)
        for name, (x0, y0, x1, y1) in boxes:
            # An ellipse, because the corners of a box round a slanted thing are mostly ground.
            shape = (((x0 + x1) / 2, (y0 + y1) / 2), (abs(x1 - x0), abs(y1 - y0)), 0)
            cv2.ellipse(classes, shape, self.codes[name], -1)
        return replace(self._scene(path, source, image, classes), boxes=boxes)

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


def unlabelled(image: Image) -> np.ndarray:
    return np.full(image.shape[:2], UNLABELLED_CODE, np.uint8)


def _spread(items: list[Any], limit: int | None) -> list[Any]:
    count = min(limit or len(items), len(items))
    return [items[index * len(items) // count] for index in range(count)]
