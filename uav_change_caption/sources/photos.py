"""Photos, alone or as the folder of one flight."""

from pathlib import Path

from uav_change_caption.sources.metadata import read_metadata
from uav_change_caption.textfiles import FilePath
from uav_change_caption.vision.frame import Frame
from uav_change_caption.vision.pictures import open_picture, upright_pixels


def read_photo(path: FilePath) -> Frame:
    """Read a picture file with its time and position. Raises InputError."""
    with open_picture(path) as picture:
        metadata = read_metadata(picture)
        image = upright_pixels(picture)
    return Frame(image, metadata.stamp, metadata.clock, Path(path).name, metadata.position)
