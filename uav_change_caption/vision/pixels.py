"""Turns a camera's samples, of any depth and channel order, into 8-bit RGB."""

import cv2
import numpy as np

from uav_change_caption.errors import InputError
from uav_change_caption.vision.frame import Image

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
