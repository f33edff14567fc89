"""Captions from Python."""

import os
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from uav_change_caption.caption import Caption, Detection
from uav_change_caption.errors import BundleError, InputError, SettingsError
from uav_change_caption.pipeline import KeyframePair, PairCaptioner
from uav_change_caption.pipeline.places import detect_and_locate
from uav_change_caption.settings import Settings
from uav_change_caption.sources import open_recording
from uav_change_caption.sources.photos import read_photo
from uav_change_caption.validation import validate
from uav_change_caption.vision.frame import Frame
from uav_change_caption.vision.sizes import MinSize

Picture = str | os.PathLike[str] | np.ndarray | Frame
"""A file, or height × width × 3 RGB bytes, or those with their stamp and position."""


class Captioner:
    """Loads a bundle once, and captions pairs of pictures and whole flights.

    Keyword arguments are settings, such as `device="cpu"`, and override those of `settings`.
    """

    def __init__(self, settings: Settings | None = None, **overrides: Any) -> None:
        given = {**(settings.model_dump() if settings else {}), **overrides}
        given = {k: os.fspath(v) if isinstance(v, os.PathLike) else v for k, v in given.items()}
        self.describer = PairCaptioner(validate(Settings, given, "Captioner", SettingsError))

    def pair(self, before: Picture, after: Picture, *, revisit: bool = False) -> Caption:
        """Say what changed from one picture to the other.

        With `revisit` they are from different visits, and only the ground in both is compared.
        """
        if revisit:
            return self.describer.describe_revisit(_frame(before), _frame(after))
        caption = self.describer.describe(KeyframePair.of(_frame(before), _frame(after)))
        assert caption is not None  # only a check for change may have nothing to say
        return caption

    def frames(self, frames: Iterable[Picture]) -> Iterator[Caption]:
        """Choose keyframes from a flight's frames and caption them, as a run of its own.

        With the setting `since`, `revisit` records compare them with that earlier flight.
        """
        if earlier := self.describer.open_earlier():
            earlier.wait()
        scheduler = self.describer.restart()
        for frame in frames:
            if task := scheduler.push(_frame(frame, self.describer.min_size)):
                yield from self.describer.perform(task)
        if revisitor := self.describer.revisitor:
            revisitor.warn_if_elsewhere()

    def detect(self, picture: Picture, *, candidates: bool = False) -> list[Detection]:
        """Find the people, vehicles and boats in one picture, the surest first.

        With `candidates`, those under their threshold are listed too, as not `reported`.
        """
        describer = self.describer
        if describer.detector is None:
            raise BundleError(f"{describer.runtime.bundle.folder} has no detector")
        found = detect_and_locate(describer.detector, describer.places.locator, _frame(picture))
        return [detection for detection in found if detection.reported or candidates]

    def replay(
        self,
        path: str | os.PathLike[str],
        *,
        topic: str | None = None,
        start: float | None = None,
        end: float | None = None,
    ) -> Iterator[Caption]:
        """Caption a bag, a video or a folder of photos, from `start` to `end` seconds into it."""
        recording = open_recording(path, topic=topic, start=start, end=end)
        recording.min_size = self.describer.min_size
        return self.frames(recording)


def _frame(picture: Picture, least: MinSize | None = None) -> Frame:
    if isinstance(picture, str | os.PathLike):
        return read_photo(picture, least)
    image = np.asarray(picture.image if isinstance(picture, Frame) else picture)
    if image.ndim != 3 or image.shape[2] != 3 or image.dtype != np.uint8 or not image.size:
        raise InputError(
            f"a picture is height x width x 3 RGB of uint8, not {image.shape} of {image.dtype}"
        )
    # A copy, because cameras' drivers often fill the same array again.
    return picture if isinstance(picture, Frame) else Frame(image.copy())
