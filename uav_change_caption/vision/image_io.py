"""Reads JPEG, PNG, TIFF and other picture files."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

import cv2
import numpy as np
import PIL.Image
import PIL.ImageFile
from PIL.ExifTags import Base

from uav_change_caption.errors import InputError
from uav_change_caption.textfiles import FilePath, open_binary
from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.sizes import MinSize

Picture = PIL.ImageFile.ImageFile

_FORMATS = ("JPEG", "PNG", "TIFF", "BMP", "WEBP", "PPM", "GIF")
_UPRIGHT = {  # EXIF orientation: whether to transpose, then the code for cv2.flip
    2: (False, 1),
    3: (False, -1),
    4: (False, 0),
    5: (True, None),
    6: (True, 1),
    7: (True, -1),
    8: (True, 0),
}

MAX_PIXELS = 120_000_000
"""Above the 102 megapixels of the largest common survey cameras."""

OVER_THE_LIMIT = f"over the limit of {MAX_PIXELS // 10**6} megapixels a picture"

TO_RGB = {
    "mono": cv2.COLOR_GRAY2RGB,
    "bgr": cv2.COLOR_BGR2RGB,
    "rgba": cv2.COLOR_RGBA2RGB,
    "bgra": cv2.COLOR_BGRA2RGB,
    # OpenCV names a mosaic by the second and third samples of its second row.
    "bayer_rggb": cv2.COLOR_BayerBG2RGB,
    "bayer_bggr": cv2.COLOR_BayerRG2RGB,
    "bayer_gbrg": cv2.COLOR_BayerGR2RGB,
    "bayer_grbg": cv2.COLOR_BayerGB2RGB,
}

_SENSOR_BITS = (8, 10, 12, 14, 16)
_CLIPPED_PERCENT = 0.5  # at each end, so that dead and hot pixels do not set the contrast
_NARROWEST_BAND = 64  # counts; stretching less than this would only show noise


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
        raise InputError(OVER_THE_LIMIT) from error
    except Exception as error:  # Pillow's parsers raise nearly every kind on damaged input
        raise InputError(f"the picture is damaged ({error})") from error


def check_picture(path: FilePath) -> None:
    """Raise InputError if a file cannot be decoded. A JPEG is tried at an eighth of its size."""
    with open_picture(path) as picture:
        picture.draft(None, (1, 1))
        picture.load()


def exif_of(picture: Picture) -> PIL.Image.Exif:
    """Return the EXIF that is known so far. PNG's own getexif would decode the picture first."""
    return PIL.Image.Image.getexif(picture)


def decode_smaller(picture: Picture, least: MinSize | None) -> None:
    """Let a colour JPEG decode at a half, a quarter or an eighth. A grey one may be a mosaic."""
    if least and picture.mode == "RGB":
        picture.draft(None, least.like(*picture.size))


def upright_pixels(picture: Picture) -> Image:
    """Decode an open picture as a viewer shows it."""
    image = to_rgb(*samples_of(picture))
    if picture.format == "TIFF":  # its decoders have turned it already
        return image
    transposed, flip = False, None
    with suppress(Exception):  # damaged EXIF leaves the picture as it is stored
        transposed, flip = _UPRIGHT[exif_of(picture)[Base.Orientation]]
    if transposed:
        image = cv2.transpose(image)
    return image if flip is None else cv2.flip(image, flip)


def samples_of(picture: Picture) -> tuple[np.ndarray, str]:
    """Decode an open picture at its full depth. Returns its samples and their order."""
    if picture.mode in ("RGB", "RGBA") and ";16" in str(picture.tile) and picture.format != "BMP":
        return _deep_colour(picture), "bgr"
    picture.load()
    if picture.mode in ("L", "I", "F") or picture.mode.startswith("I;16"):
        return np.asarray(picture), "mono"
    return np.asarray(picture if picture.mode == "RGB" else picture.convert("RGB")), "rgb"


def _deep_colour(picture: Picture) -> np.ndarray:
    """Pillow keeps only the top 8 of 16 bits, which leaves a 12-bit sensor's picture black."""
    assert picture.fp is not None
    picture.fp.seek(0)
    data = np.frombuffer(picture.fp.read(), np.uint8)
    picture.load()  # raises at damage, which OpenCV would only print
    samples = cv2.imdecode(data, cv2.IMREAD_UNCHANGED)
    if samples is None or samples.ndim != 3:
        raise InputError("the picture's 16-bit colour cannot be decoded")
    return samples[..., :3]


def check_size(width: int, height: int) -> None:
    """Raise InputError for a picture with no pixels or too many, before it takes any memory."""
    if width <= 0 or height <= 0:
        raise InputError(f"the picture is empty ({width}x{height})")
    if width * height > MAX_PIXELS:
        raise InputError(f"{width}x{height} is {OVER_THE_LIMIT}")


def to_rgb(samples: np.ndarray, order: str) -> Image:
    """Convert samples whose order is "rgb" or a key of TO_RGB. Packed 8-bit RGB is not copied."""
    if samples.dtype != np.uint8:
        samples = _stretched(samples) if order == "mono" else _scaled(samples)
    if order == "rgb":
        return np.ascontiguousarray(samples)
    return cv2.cvtColor(samples, TO_RGB[order])


def _stretched(grey: np.ndarray) -> np.ndarray:
    """Spread the band of values in use over 8 bits, as a thermal camera needs."""
    stride = max(1, int(grey.size**0.5) // 128)
    sample = grey[::stride, ::stride]
    sample = sample[np.isfinite(sample)]
    if not sample.size:
        return np.zeros(grey.shape, np.uint8)
    low, high = map(float, np.percentile(sample, (_CLIPPED_PERCENT, 100 - _CLIPPED_PERCENT)))
    if grey.dtype.kind == "u" and high - low < _NARROWEST_BAND:
        low = max(0.0, (low + high - _NARROWEST_BAND) / 2)
        high = low + _NARROWEST_BAND
    gain = 255 / (high - low) if high > low else 0.0
    return _to_8_bits(grey, gain, -low * gain)


def _scaled(colour: np.ndarray) -> np.ndarray:
    """Scale by the bits in use: a 16-bit encoding often carries a sensor's 10, 12 or 14."""
    has_alpha = colour.ndim == 3 and colour.shape[2] == 4
    brightest = int((colour[..., :3] if has_alpha else colour).max())
    full_scale = next(2**bits - 1 for bits in _SENSOR_BITS if brightest < 2**bits)
    return _to_8_bits(colour, 255 / full_scale, 0.0)


def _to_8_bits(samples: np.ndarray, gain: float, offset: float) -> np.ndarray:
    # One pass that saturates; convertScaleAbs would fold values under the band back up.
    native = np.require(samples, samples.dtype.newbyteorder("="), "A")
    return cv2.addWeighted(native, gain, native, 0.0, offset, dtype=cv2.CV_8U)
