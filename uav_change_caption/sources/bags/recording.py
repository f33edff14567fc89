"""A bag's frames, each with the position at its own stamp."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from uav_change_caption.errors import InputError
from uav_change_caption.sources.bags.files import (
    open_storage,
    part_numbers,
    read_contents,
    without_twins,
)
from uav_change_caption.sources.bags.sensors import Sensors, choose_sensors
from uav_change_caption.sources.bags.storage import Contents, Storage, Topic
from uav_change_caption.sources.bags.topics import choose_camera, deserialise
from uav_change_caption.sources.recording import Recording, Span
from uav_change_caption.sources.telemetry import clock_of
from uav_change_caption.vision.frame import Frame, Image
from uav_change_caption.vision.ros_image import DepthError, decode_message
from uav_change_caption.vision.ros_video import is_video
from uav_change_caption.vision.video_decoder import VideoDecoder

logger = logging.getLogger(__name__)


class _Receipt(NamedTuple):
    number: int
    stamp: float | None
    logged: float


class BagRecording(Recording):
    """One camera of a bag, from all its files. metadata.yaml is never needed, so never read."""

    def __init__(self, path: Path, files: list[Path], topic: str | None, span: Span) -> None:
        super().__init__(path, span)
        self._parts = self._survey(without_twins(files))
        counts: Counter[Topic] = Counter()
        for contents in self._parts.values():
            counts.update(contents.counts)
        self._camera = choose_camera(counts, topic, path)
        self._sensors = choose_sensors(counts, self._camera)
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
        sensors = Sensors(self._sensors, self._camera)
        video = VideoDecoder(self._skip_video)
        parts = [
            (file, contents)
            for file, contents in self._parts.items()
            if self._elapsed(contents.start or 0.0) < self.span.end
        ]
        first = 0
        for file, contents in parts:
            with open_storage(file) as storage:
                sensors.follow(storage.records(self._sensors) if self._sensors else ())
                images = self._images_in(storage, video, first)
                if file == parts[-1][0]:
                    images = chain(images, self._wanted(video, video.finish()))
                for image, receipt in images:
                    yield self._frame(image, receipt, sensors)
            if storage.damage:
                self._note_damage(file, storage.damage)
            first += contents.counts[self._camera]

    def _images_in(
        self, storage: Storage, video: VideoDecoder[_Receipt], first: int
    ) -> Iterator[tuple[Image, _Receipt]]:
        has_pictures = False  # which, unlike video, need nothing from before the span's start
        for number, record in enumerate(storage.records({self._camera}), first):
            if self._elapsed(record.logged) >= self.span.end:
                return
            is_early = self._is_early(record.logged)
            if is_early and has_pictures:
                continue
            try:
                message = deserialise(record)
                receipt = _Receipt(number, _stamp_of(message), record.logged)
                has_pictures = not is_video(message)
                if not has_pictures:
                    yield from self._wanted(video, video.decode(message, receipt))
                elif not is_early:
                    yield decode_message(message, self.min_size), receipt
            except InputError as error:
                if isinstance(error, DepthError) and not self.read:
                    raise InputError(f"{self.path}: {self._camera.name}: {error}") from error
                if not is_early:
                    self._skip(f"frame #{number} of {self._camera.name}: {error}")

    def _wanted(
        self, video: VideoDecoder[_Receipt], pictures: Iterable[tuple[Any, _Receipt]]
    ) -> Iterator[tuple[Image, _Receipt]]:
        for picture, receipt in pictures:
            if not self._is_early(receipt.logged):
                yield video.to_image(picture), receipt

    def _skip_video(self, receipt: _Receipt) -> None:
        if not self._is_early(receipt.logged):
            self._skip(f"frame #{receipt.number} of {self._camera.name}: it needs a key frame")

    def _elapsed(self, logged: float) -> float:
        return round(logged - self._start, 6)

    def _is_early(self, logged: float) -> bool:
        return bool(self.span.start) and self._elapsed(logged) < self.span.start

    def _frame(self, image: Image, receipt: _Receipt, sensors: Sensors) -> Frame:
        number, stamp, logged = receipt
        if stamp is None:
            stamp = logged
            # A simulation's first frame is rightly stamped zero, and logged then too.
            if stamp and not self._warned_of_zero_stamps:
                logger.warning("%s has stamps of zero; using the bag's times", self._camera.name)
                self._warned_of_zero_stamps = True
        return sensors.posed(Frame(image, stamp, clock_of(stamp), f"#{number}"), logged)


def _stamp_of(message: Any) -> float | None:
    stamp = message.header.stamp if hasattr(message, "header") else message.timestamp  # Foxglove
    return (stamp.sec + stamp.nanosec * 1e-9) or None
