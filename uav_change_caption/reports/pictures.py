"""The pictures of an HTML report, each held once however often it is shown."""

import base64
import io
from dataclasses import dataclass

import PIL.Image

from uav_change_caption.caption import Caption, KeyframeInfo
from uav_change_caption.reports.flight import Flight
from uav_change_caption.store.pictures import small_jpeg
from uav_change_caption.store.records import Run


@dataclass(frozen=True)
class Picture:
    id: str
    width: int
    height: int
    url: str


def jpeg_url(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"


class Keyframes:
    def __init__(self, longer_side: int) -> None:
        self._side = longer_side
        self.pictures: dict[tuple[Run, int], Picture] = {}

    def load(self, flight: Flight, caption: Caption, keyframe: KeyframeInfo) -> Picture | None:
        """Return None for one that the log lacks, or that is damaged."""
        key = (Run.of_keyframe(caption, keyframe), keyframe.id)
        if key not in self.pictures and (jpeg := flight.picture(caption, keyframe)):
            try:
                small = small_jpeg(PIL.Image.open(io.BytesIO(jpeg), formats=["JPEG"]), self._side)
            except (OSError, PIL.Image.DecompressionBombError):
                return None
            size = PIL.Image.open(io.BytesIO(small)).size
            self.pictures[key] = Picture(f"k{len(self.pictures)}", *size, jpeg_url(small))
        return self.pictures.get(key)
