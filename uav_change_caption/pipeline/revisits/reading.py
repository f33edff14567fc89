"""Reads an earlier flight's keyframes from its log or its recording, and changes neither."""

import logging
import secrets
import shutil
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import takewhile
from pathlib import Path

import cv2

from uav_change_caption.caption import REVISIT, Caption, KeyframeInfo
from uav_change_caption.errors import InputError
from uav_change_caption.geo.extent import Extent
from uav_change_caption.inference.detector import MAX_SIDE
from uav_change_caption.pipeline.places import Places
from uav_change_caption.settings import Settings
from uav_change_caption.sources import open_recording
from uav_change_caption.store.connection import is_caption_log
from uav_change_caption.store.database import CaptionLog
from uav_change_caption.store.records import Run
from uav_change_caption.vision.frame import Frame, Image
from uav_change_caption.vision.homography import Homography
from uav_change_caption.vision.image_io import parse_picture, upright_pixels
from uav_change_caption.vision.keyframes import Keyframe, KeyframePair, KeyframeSelector
from uav_change_caption.vision.matching import Thumbnail
from uav_change_caption.vision.preprocessing import fitted
from uav_change_caption.vision.sizes import MinSize

log = logging.getLogger(__name__)

MIN_OVERLAP = 0.7  # between a recording's keyframes, so that one covers most of any later view
JPEG_QUALITY = 90
KEPT_SIZE = MinSize(MAX_SIDE, 1)
NO_PICTURES = "holds no pictures; give the recording, or the aircraft's own log"


@dataclass(frozen=True, eq=False)
class EarlierKeyframe:
    info: KeyframeInfo
    clock: str | None
    jpeg: bytes
    thumbnail: Thumbnail
    extent: Extent | None
    warp: Homography | None = None  # to the keyframe before, if that was measured already


def read_keyframes(settings: Settings, stopped: threading.Event) -> Iterator[EarlierKeyframe]:
    """Yield those of `settings.since`, run by run and the newest run first."""
    path = Path(settings.since).expanduser()
    if path.suffix.lower() in (".json", ".jsonl", ".csv"):
        raise InputError(f"{path}: {NO_PICTURES}")
    if path.suffix.lower() == ".sqlite" or is_caption_log(path):
        return _read_log(path)
    recording = open_recording(path)
    recording.min_size = KEPT_SIZE
    return choose_keyframes(takewhile(lambda _: not stopped.is_set(), recording), settings)


def decode_jpeg(jpeg: bytes) -> Image:
    with parse_picture(BytesIO(jpeg)) as picture:
        return upright_pixels(picture)


def _read_log(path: Path) -> Iterator[EarlierKeyframe]:
    with ExitStack() as stack:
        opened = path.resolve(strict=True)
        journal = opened.with_name(f"{opened.name}-journal")
        if journal.exists():  # left by a power cut; reading would roll it back into the log
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            shutil.copyfile(journal, Path(folder, journal.name))
            opened = shutil.copyfile(opened, Path(folder, opened.name))
        source = stack.enter_context(closing(CaptionLog(opened, create=False)))
        read = lacking = 0
        for caption, info in _logged_keyframes(source):
            jpeg = source.picture(Run.of(caption), info.id) or b""
            try:
                thumbnail = Thumbnail(decode_jpeg(jpeg))
            except InputError:
                lacking += 1
                continue
            read += 1
            extent = Extent.of(caption.footprint, caption.position)
            if info.id != caption.after.id:  # a record places only its after frame
                extent = Extent.of(None, caption.position)
            info = replace(info, run=caption.run)
            yield EarlierKeyframe(info, caption.clock, jpeg, thumbnail, extent)
        if not read:
            raise InputError(f"{path}: {'is damaged' if source.damaged else NO_PICTURES}")
        if lacking:
            log.warning(
                "%s: %d of its %d pictures are gone or damaged", path, lacking, read + lacking
            )


def _logged_keyframes(source: CaptionLog) -> Iterator[tuple[Caption, KeyframeInfo]]:
    spans: dict[Run, tuple[int, int]] = {}  # the first and the last entry's id
    for entry in source.all_entries():
        run = Run.of(entry.caption)
        spans[run] = spans.get(run, (entry.id,))[0], entry.id
    for run, (first, last) in reversed(spans.items()):
        previous = None
        for entry in source.all_entries(first - 1, last):
            caption = entry.caption
            if Run.of(caption) == run and caption.trigger not in ("finding", REVISIT):
                for info in (caption.before, caption.after):
                    if info.id != previous:
                        yield caption, info
                    previous = info.id


def choose_keyframes(frames: Iterable[Frame], settings: Settings) -> Iterator[EarlierKeyframe]:
    """Yield a recording's keyframes, as a run with a new name."""
    selector = KeyframeSelector(Settings(min_overlap=MIN_OVERLAP, change_interval_s=0), KEPT_SIZE)
    places = Places(settings, quiet=True)  # its warnings would pass for the present flight's
    run, previous = secrets.token_hex(4), None
    for pair in _pairs(selector, frames):
        places.add(pair)
        if pair.before is not previous:
            yield _recorded_keyframe(pair.before, run, places)
        if pair.after.frame is not pair.before.frame:
            yield replace(_recorded_keyframe(pair.after, run, places), warp=pair.warp)
        previous = pair.after


def _pairs(selector: KeyframeSelector, frames: Iterable[Frame]) -> Iterator[KeyframePair]:
    for frame in frames:
        yield from selector.push(frame)
    if last := selector.request():
        yield last


def _recorded_keyframe(keyframe: Keyframe, run: str, places: Places) -> EarlierKeyframe:
    frame = keyframe.frame
    image = fitted(frame.image, MAX_SIDE) if max(frame.image.shape) > MAX_SIDE else frame.image
    options = [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY]
    _, jpeg = cv2.imencode(".jpg", cv2.cvtColor(image, cv2.COLOR_RGB2BGR), options)
    info = KeyframeInfo(keyframe.id, frame.stamp, frame.source, run)
    extent = Extent.of(places.footprint(keyframe), frame.position)
    return EarlierKeyframe(info, frame.clock, jpeg.tobytes(), keyframe.thumbnail, extent)
