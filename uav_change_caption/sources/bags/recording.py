"""A bag's frames, each with the position at its own stamp."""

import logging
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from uav_change_caption.errors import InputError
from uav_change_caption.sources.bags.files import (
    open_storage,
    part_numbers,
    read_contents,
    without_twins,
)
from uav_change_caption.sources.bags.sensors import Sensors
from uav_change_caption.sources.bags.storage import Contents, Record, Storage, Topic
from uav_change_caption.sources.bags.topics import (
    choose_camera,
    choose_sensor,
    deserialise,
)
from uav_change_caption.sources.recording import Recording, Span
from uav_change_caption.sources.telemetry import (
    FIX_TYPES,
    POSE_TYPES,
    clock_of,
    header_stamp,
)
from uav_change_caption.vision.frame import Frame
from uav_change_caption.vision.ros_image import DepthError, decode_message

logger = logging.getLogger(__name__)


class BagRecording(Recording):
    """One camera of a bag, from all its files. metadata.yaml is never needed, so never read."""

    def __init__(self, path: Path, files: list[Path], topic: str | None, span: Span) -> None:
        super().__init__(path, span)
        self._parts = self._survey(without_twins(files))
        counts: Counter[Topic] = Counter()
        for contents in self._parts.values():
            counts.update(contents.counts)
        self._camera = choose_camera(counts, topic, path)
        sensors = (choose_sensor(counts, kinds, self._camera) for kinds in (FIX_TYPES, POSE_TYPES))
        self._sensors = {sensor for sensor in sensors if sensor}
        self._start = next(part.start for part in self._parts.values() if part.start is not None)
        self._warned_of_zero_stamps = False
        self.total = counts[self._camera] if span.is_whole else None

    def _survey(self, files: list[Path]) -> dict[Path, Contents]:
        """Return the contents of the files that have any, in the order of their recording."""
        found = {file: read_contents(file) for file in files}
        parts = {file: contents for file, (contents, _) in found.items() if contents.counts}
        for file, (contents, damage) in found.items():
            if damage and not parts:
                raise InputError(f"{file}: cannot be read as a bag: {damage}")
            if damage and not contents.counts:
                self._note_damage(file, damage)
        numbers = part_numbers(files)
        if numbers is None:
            order = [found[file][0].start or 0.0 for file in files]
        else:
            order = list(numbers)
            if missing := max(numbers) - min(numbers) + 1 - len(numbers):
                self._note_damage(self.path, f"numbered files missing: {missing}")
        ordered = (file for _, file in sorted(zip(order, files, strict=True)))
        return {file: parts[file] for file in ordered if file in parts}

    def _frames(self) -> Iterator[Frame]:
        sensors = Sensors()
        number = 0
        for file, contents in self._parts.items():
            if (contents.start or 0.0) - self._start >= self.span.end:
                return
            with open_storage(file) as storage:
                yield from self._frames_in(storage, sensors, number)
            if storage.damage:
                self._note_damage(file, storage.damage)
            number += contents.counts[self._camera]

    def _frames_in(self, storage: Storage, sensors: Sensors, first: int) -> Iterator[Frame]:
        sensors.follow(storage.records(self._sensors) if self._sensors else ())
        for number, record in enumerate(storage.records({self._camera}), first):
            elapsed = round(record.logged - self._start, 6)
            if elapsed >= self.span.end:
                return
            if self.span.start and elapsed < self.span.start:
                continue
            try:
                yield self._frame(record, number, sensors)
            except InputError as error:
                if isinstance(error, DepthError) and not self.read:
                    raise InputError(f"{self.path}: {self._camera.name}: {error}") from error
                self._skip(f"frame #{number} of {self._camera.name}: {error}")

    def _frame(self, record: Record, number: int, sensors: Sensors) -> Frame:
        message = deserialise(record)
        image = decode_message(message, self.min_size)
        stamp = header_stamp(message)
        if stamp is None:
            stamp = record.logged
            # A simulation's first frame is rightly stamped zero, and logged then too.
            if stamp and not self._warned_of_zero_stamps:
                logger.warning("%s has stamps of zero; using the bag's times", self._camera.name)
                self._warned_of_zero_stamps = True
        return Frame(image, stamp, clock_of(stamp), f"#{number}", sensors.at(stamp, record.logged))
