"""Tells what kind of recording a path holds. Each kind's libraries load only when needed."""

import logging
import math
import os
import re
from pathlib import Path

from uav_change_caption.errors import InputError
from uav_change_caption.sources.recording import Recording, Span
from uav_change_caption.textfiles import FilePath, open_binary

logger = logging.getLogger(__name__)

_BAG = re.compile(r"\.(mcap|db3|bag)(\.zstd|\.active)?$", re.IGNORECASE)
_BAG_STARTS = (b"\x89MCAP", b"SQLite format", b"#ROSBAG")
_PHOTO = re.compile(r"\.(jpe?g|png|tiff?|bmp|webp|p[gp]m|heic|heif|avif)$", re.IGNORECASE)
_RAW_PHOTO = re.compile(r"\.(dng|arw|cr[23]|nef|orf|raf|rw2|iiq)$", re.IGNORECASE)
_VIDEO = re.compile(r"\.(mp4|mov|m4v|mkv|avi|m?ts|webm|h26[45])$", re.IGNORECASE)
# As on a memory card: 100MEDIA, DJI_001, or DJI_202405010900_001_MyMission.
_CAMERA_FOLDER = re.compile(r"(?i:DCIM)|\d{3}[A-Z_][A-Z0-9_]{4}|DJI_(\d{12,14}_)?\d{3}(_.*)?")
_MAX_NAMED = 5


def open_recording(
    path: FilePath,
    *,
    topic: str | None = None,
    start: float | None = None,
    end: float | None = None,
) -> Recording:
    """Open a bag, a video or a folder of photos. Raises InputError.

    `topic` chooses among a bag's cameras or a folder's sensors. `start` and `end` are seconds
    from the recording's beginning.
    """
    if not str(path):
        raise InputError("no recording is named; give a bag, a video or a folder of photos")
    path = Path(path)
    span = Span(start or 0.0, math.inf if end is None else end)
    topic = topic or None
    if path.name == "metadata.yaml" and path.is_file():
        path = path.parent
    if path.is_dir():
        return _open_folder(path, topic, span)
    if not path.is_file():
        raise InputError(f"{path}: {'not a plain' if path.exists() else 'no such'} file or folder")
    with open_binary(path) as file:
        beginning = file.read(16)
    if not beginning:
        raise InputError(f"{path}: is empty")
    if _BAG.search(path.name) or beginning.startswith(_BAG_STARTS):
        return _open_bag(path, [path], topic, span)
    if _PHOTO.search(path.name) or _RAW_PHOTO.search(path.name):
        raise InputError(f"{path}: is one photo; give its folder, or caption two with `pair`")

    from uav_change_caption.sources.video import VideoRecording

    recording = VideoRecording(path, span)
    if topic is not None:
        raise InputError(f"{path}: is a video, which has no topic '{topic}'")
    return recording


def _open_bag(path: Path, files: list[Path], topic: str | None, span: Span) -> Recording:
    from uav_change_caption.sources.bags.recording import BagRecording

    return BagRecording(path, files, topic, span)


def _open_folder(folder: Path, topic: str | None, span: Span) -> Recording:
    entries = _entries(folder)
    if files := _matching(entries, _BAG):
        return _open_bag(folder, files, topic, span)
    if files := _matching(entries, _PHOTO):
        from uav_change_caption.sources.photos import PhotoRecording

        if left_out := [entry for entry in entries if _has_photos(entry)]:
            logger.warning(
                "%s: leaving out the photos in %s; give such a folder by itself",
                *(folder, _named(left_out, folder)),
            )
        return PhotoRecording(folder, files, topic, span)
    if not entries:
        raise InputError(f"{folder}: the folder is empty")
    if _matching(entries, _RAW_PHOTO):
        raise InputError(f"{folder}: has only raw photos; export them as JPEG or TIFF")
    choices = _matching(entries, _VIDEO) or [entry for entry in entries if entry.is_dir()]
    hint = f"; name one of these in it: {_named(choices, folder)}" if choices else ""
    raise InputError(f"{folder}: has no photos and no bag files{hint}")


def _named(entries: list[Path], folder: Path) -> str:
    names = [str(entry.relative_to(folder)) for entry in entries[:_MAX_NAMED]]
    return ", ".join(names) + (", ..." if len(entries) > _MAX_NAMED else "")


def _has_photos(folder: Path) -> bool:
    names = (name for _, _, names in os.walk(folder) for name in names)
    return any(_PHOTO.search(name) and not name.startswith(".") for name in names)


def _entries(folder: Path) -> list[Path]:
    """List a folder with its camera folders, leaving out hidden files such as macOS's ._ twins."""
    try:
        visible = sorted(entry for entry in folder.iterdir() if not entry.name.startswith("."))
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}") from error
    entries = []
    for entry in visible:
        is_camera_folder = _CAMERA_FOLDER.fullmatch(entry.name) and entry.is_dir()
        entries += _entries(entry) if is_camera_folder else [entry]
    return entries


def _matching(entries: list[Path], pattern: re.Pattern[str]) -> list[Path]:
    return [entry for entry in entries if pattern.search(entry.name) and not entry.is_dir()]
