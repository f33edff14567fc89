"""How small a frame may be made before anything that reads it would lose detail."""

from dataclasses import dataclass

from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.preprocessing import Preprocessing, halved

KEPT_LONG_SIDE = 960  # half of 1080p; enough for thumbnails and for pictures in logs and reports


@dataclass(frozen=True)
class MinSize:
    long_side: int
    short_side: int

    @classmethod
    def of(cls, preprocessing: Preprocessing, long_side: int = 0) -> "MinSize | None":
        """What an encoder needs, whichever way up the frame is. None if it needs every pixel."""
        if preprocessing.interpolation != "area":  # only that begins by halving
            return None
        short, long = sorted((preprocessing.width, preprocessing.height))
        turns = preprocessing.portrait == "rotate" and preprocessing.width == long
        return cls(max(long, long_side, KEPT_LONG_SIDE), short if turns else long)

    def like(self, width: int, height: int) -> tuple[int, int]:
        """Return the least width and height of a frame that lies as this one does."""
        sides = self.long_side, self.short_side
        return sides if width >= height else sides[::-1]

    def halved(self, image: Image) -> Image:
        """Halve it as often as may be. Preprocessing begins so too, so the model sees the same."""
        return halved(image, *self.like(image.shape[1], image.shape[0]))
