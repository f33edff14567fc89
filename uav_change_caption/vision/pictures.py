"""Reads JPEG, PNG, TIFF and other picture files."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

import numpy as np
import PIL.Image
import PIL.ImageFile
import PIL.ImageOps

from uav_change_caption.errors import InputError
from uav_change_caption.textfiles import FilePath, open_binary
from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.pixels import MAX_PIXELS, check_size, to_rgb

Picture = PIL.ImageFile.ImageFile

_FORMATS = ("JPEG", "PNG", "TIFF", "BMP", "WEBP", "PPM", "GIF")

# Pillow warns of large pictures and of odd metadata; we have our own limit and fallbacks.
warnings.filterwarnings("ignore", module=r"PIL\.")


@contextmanager
def open_picture(path: FilePath) -> Iterator[Picture]:
    """Open a file, reading only its header. Any fault in the block becomes an InputError."""
    with open_binary(path) as file:
        try:
            with parse_picture(file) as picture:
                yield picture
        except InputError as error:
            raise InputError(f"{path}: {error}") from error


@contextmanager
def parse_picture(file: BinaryIO) -> Iterator[Picture]:
    """Like open_picture, for bytes that have no path."""
    try:
        with PIL.Image.open(file, formats=_FORMATS) as picture:
            check_size(*picture.size)
            yield picture
    except InputError:
        raise
    except PIL.UnidentifiedImageError as error:
        empty = file.seekable() and file.seek(0, 2) == 0
        raise InputError(
            "is empty" if empty else f"not a picture in a known format ({', '.join(_FORMATS)})"
        ) from error
    except PIL.Image.DecompressionBombError as error:
        raise InputError(f"over the limit of {MAX_PIXELS // 10**6} megapixels a picture") from error
    except Exception as error:  # Pillow's parsers raise nearly every kind on damaged input
        raise InputError(f"the picture is damaged ({error})") from error


def upright_pixels(picture: Picture) -> Image:
    """Decode an open picture as a viewer shows it."""
    return to_rgb(*samples_of(picture, upright=True))


def samples_of(picture: Picture, *, upright: bool) -> tuple[np.ndarray, str]:
    """Decode an open picture at its full depth. Returns its samples and their order."""
    if upright:
        PIL.ImageOps.exif_transpose(picture, in_place=True)
    if picture.mode in ("I", "F") or picture.mode.startswith("I;16"):
        return np.asarray(picture), "mono"
    if picture.mode == "L":
        return np.asarray(picture), "mono"
    return np.asarray(picture if picture.mode == "RGB" else picture.convert("RGB")), "rgb"
