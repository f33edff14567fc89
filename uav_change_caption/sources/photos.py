"""Photos, alone or as the folder of one flight."""

import logging
import os
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from uav_change_caption.errors import InputError
from uav_change_caption.sources.exif import read_metadata
from uav_change_caption.sources.recording import Recording, Span
from uav_change_caption.textfiles import FilePath
from uav_change_caption.vision.frame import Frame
from uav_change_caption.vision.image_io import decode_smaller, open_picture, upright_pixels
from uav_change_caption.vision.sizes import MinSize

logger = logging.getLogger(__name__)

_LENS_IN_NAME = re.compile(r"\d_((?:MS_)?[A-Z]{1,3})$")  # DJI_0001_T, IMG_0001_NIR


def read_photo(path: FilePath, least: MinSize | None = None) -> Frame:
    """Read a picture file with its time, pose and intrinsics. Raises InputError."""
    with open_picture(path) as picture:
        metadata = read_metadata(picture)
        decode_smaller(picture, least)
        image = upright_pixels(picture)
    name = os.fsencode(Path(path).name).decode(errors="backslashreplace")  # always printable
    return Frame(
        image,
        metadata.stamp,
        metadata.clock,
        name,
        metadata.position,
        pose=metadata.pose,
        intrinsics=metadata.intrinsics,
    )


class _Sensor(NamedTuple):
    """All that tells one sensor's photos from another's."""

    long_side: int
    short_side: int
    lens: str
    camera: str

    def __str__(self) -> str:
        words = (f"{self.long_side}x{self.short_side}", self.camera, self.lens)
        return "_".join(" ".join(words).split())


class _Photo(NamedTuple):
    path: Path
    stamp: float | None


class PhotoRecording(Recording):
    """One sensor's photos, in the order in which they were taken."""

    def __init__(self, path: Path, files: list[Path], sensor: str | None, span: Span) -> None:
        super().__init__(path, span)
        self._faults: list[str] = []
        sets = self._survey(sorted(files, key=_natural_order))
        if not sets:
            raise InputError(f"{path}: no photo can be read: {self._faults[0]}")
        photos = _in_time_order(sets[self._choose(sets, sensor)])
        self._files = [photo.path for photo in self._within_span(photos)]
        self.total = len(self._files)

    def _survey(self, files: list[Path]) -> dict[_Sensor, list[_Photo]]:
        """Sort the files by sensor, reading only their headers."""
        sets = defaultdict(list)
        for file in files:
            try:
                with open_picture(file) as picture:
                    metadata, size = read_metadata(picture), picture.size
            except InputError as error:
                self._faults.append(str(error))
                continue
            lens = _LENS_IN_NAME.search(file.stem)
            sensor = _Sensor(max(size), min(size), lens[1] if lens else "", metadata.camera)
            sets[sensor].append(_Photo(file, metadata.stamp))
        return sets

    def _choose(self, sets: dict[_Sensor, list[_Photo]], name: str | None) -> _Sensor:
        """Return the named sensor, or the finest of those that took a fair share of the photos."""
        listed = ", ".join(f"{sensor} ({len(photos)})" for sensor, photos in sets.items())
        if name is not None:
            for sensor in sets:
                if str(sensor).casefold() == name.casefold():
                    return sensor
            raise InputError(f"{self.path}: has no set of photos '{name}'; its sets are {listed}")
        most = max(map(len, sets.values()))
        chosen = max(
            (sensor for sensor, photos in sets.items() if len(photos) > most / 2),
            key=lambda sensor: (sensor.long_side * sensor.short_side, len(sets[sensor])),
        )
        if len(sets) > 1:
            logger.warning(
                "%s holds photos of several sensors: %s; using %s (--topic chooses another)",
                *(self.path, listed, chosen),
            )
        return chosen

    def _within_span(self, photos: list[_Photo]) -> list[_Photo]:
        if self.span.is_whole:
            return photos
        first = photos[0].stamp
        if first is None:
            raise InputError(f"{self.path}: its photos have no times, so no start or end applies")
        return [photo for photo in photos if (photo.stamp or first) - first in self.span]

    def _frames(self) -> Iterator[Frame]:
        for fault in self._faults:
            self._skip(fault, throttled=False)
        for file in self._files:
            try:
                yield read_photo(file, self.min_size)
            except InputError as error:
                self._skip(str(error), throttled=False)


def _natural_order(path: Path) -> list[str | int]:
    """A sort key that puts 2 before 10."""
    parts = re.split(r"([0-9]+)", str(path).casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def _in_time_order(by_name: list[_Photo]) -> list[_Photo]:
    """Sort by capture time. A photo without one stays with its neighbour by name."""
    stamp = next((photo.stamp for photo in by_name if photo.stamp is not None), None)
    if stamp is None:
        return by_name
    photos = []
    for photo in by_name:
        stamp = stamp if photo.stamp is None else photo.stamp
        photos.append(_Photo(photo.path, stamp))
    # Counting from the earliest keeps the order where the counter wraps within one second.
    first = photos.index(min(photos, key=lambda photo: photo.stamp or 0.0))
    return sorted(photos[first:] + photos[:first], key=lambda photo: photo.stamp or 0.0)
