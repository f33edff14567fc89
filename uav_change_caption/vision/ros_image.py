"""Decodes picture files and ROS image messages, from rclpy or from a bag, to 8-bit RGB."""

import io
import struct
import zlib
from types import SimpleNamespace
from typing import Any

import cv2
import numpy as np

from uav_change_caption.errors import InputError
from uav_change_caption.textfiles import FilePath
from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.image_io import (
    TO_RGB,
    check_size,
    decode_smaller,
    open_picture,
    parse_picture,
    samples_of,
    to_rgb,
    upright_pixels,
)
from uav_change_caption.vision.sizes import MinSize

_CHANNELS = {"rgb": 3, "bgr": 3, "rgba": 4, "bgra": 4}
_INTERLEAVED = {  # encoding: (order, bytes a sample)
    **{f"{order}{8 * size}": (order, size) for order in ("rgb", *TO_RGB) for size in (1, 2)},
    # The bare OpenCV types name no order, so they get OpenCV's.
    "8uc1": ("mono", 1),
    "8uc3": ("bgr", 1),
    "8uc4": ("bgra", 1),
    "16uc3": ("bgr", 2),
    "16uc4": ("bgra", 2),
}
_PACKED_YUV = {
    "yuv422": cv2.COLOR_YUV2RGB_UYVY,
    "uyvy": cv2.COLOR_YUV2RGB_UYVY,
    "yuv422_yuy2": cv2.COLOR_YUV2RGB_YUY2,
    "yuyv": cv2.COLOR_YUV2RGB_YUY2,
}
_PLANAR_YUV = {"nv12": cv2.COLOR_YUV2RGB_NV12, "nv21": cv2.COLOR_YUV2RGB_NV21}
_DEPTH = ("16uc1", "32fc1", "64fc1")  # REP 118
_ZSTD_HEADER = struct.Struct("<IIBII")
_MAX_BYTES_A_PIXEL = 8

# BT.601 with video levels, as OpenCV uses for the other YUV layouts. Columns: Y, U, V, 1.
_YUV_TO_RGB = np.array(
    [[1.164, 0.0, 1.596, -222.912], [1.164, -0.391, -0.813, 135.488], [1.164, 2.018, 0.0, -276.928]]
)


class DepthError(InputError):
    """The message holds distances, not a picture."""


def read_picture(path: FilePath) -> Image:
    """Read a picture file, turned upright. Raises InputError."""
    with open_picture(path) as picture:
        return upright_pixels(picture)


def decode_message(message: Any, least: MinSize | None = None) -> Image:
    """Decode an Image or a CompressedImage. With `least`, a large JPEG comes smaller."""
    return decode_compressed(message, least) if hasattr(message, "format") else decode_raw(message)


def outline(message: Any) -> tuple[object, ...]:
    """What a camera's sound messages share, and one that is cut short or of another kind lacks."""
    if hasattr(message, "format"):
        return message.format, bytes(message.data[:2]), bytes(message.data[-2:])
    return message.encoding, message.width, message.height, message.step, len(message.data)


def jpeg_size(message: Any) -> tuple[int, int] | None:
    """Return the full width and height of a JPEG, the one kind that may be decoded smaller."""
    if not (hasattr(message, "format") and bytes(message.data[:2]) == b"\xff\xd8"):
        return None
    with parse_picture(io.BytesIO(_bytes_of(message).data)) as picture:
        return picture.size


def decode_raw(message: Any) -> Image:
    """Decode a sensor_msgs/Image. Raises InputError. The result may share the message's memory."""
    encoding = message.encoding.strip().lower()
    width, height = message.width, message.height
    check_size(width, height)
    if encoding in _INTERLEAVED:
        order, size = _INTERLEAVED[encoding]
        channels = _CHANNELS.get(order, 1)
        samples = _rows(message, width * channels * size, height)
        if size == 2:
            samples = np.ascontiguousarray(samples).view(">u2" if message.is_bigendian else "<u2")
        if order.startswith("bayer") and min(width, height) < 3:
            raise InputError(f"{width}x{height} is too small for a Bayer mosaic")
        return to_rgb(samples.reshape(height, width, channels), order)
    if encoding in _PACKED_YUV:
        _require_even(message, width)
        samples = _rows(message, width * 2, height).reshape(height, width, 2)
        return cv2.cvtColor(samples, _PACKED_YUV[encoding])
    if encoding in _PLANAR_YUV:
        _require_even(message, width, height)
        return cv2.cvtColor(_rows(message, width, height * 3 // 2), _PLANAR_YUV[encoding])
    if encoding == "nv24":
        return _decode_nv24(message)
    if encoding in _DEPTH:
        _step(message, width, height)  # a frame without its data is broken, whatever it claims
        raise DepthError(
            f"'{message.encoding}' is a depth image, not a picture; "
            "use the colour topic, or publish a grey or thermal camera as mono16"
        )
    raise InputError(f"encoding '{message.encoding}' is not a colour, grey, Bayer or YUV picture")


def decode_compressed(message: Any, least: MinSize | None = None) -> Image:
    """Decode a sensor_msgs/CompressedImage. Raises InputError."""
    label = message.format.lower()
    if "compresseddepth" in label or label.startswith(_DEPTH):
        raise DepthError(
            f"'{message.format}' is a depth image, not a picture; use the colour topic"
        )
    try:
        if label.strip() == "zstd":
            return decode_raw(_unpacked(_bytes_of(message).data))
        with parse_picture(io.BytesIO(_bytes_of(message).data)) as picture:
            decode_smaller(picture, least)
            samples, order = samples_of(picture)
            return to_rgb(samples, _stored_order(label, order))
    except InputError as error:
        raise type(error)(f"compressed image of format '{message.format}': {error}") from error


def _stored_order(label: str, order: str) -> str:
    """Correct a file's own order by image_transport's "ORIGINAL; CODEC compressed [STORED]"."""
    original, _, rest = label.partition(";")
    stored = rest.partition("compressed")[2].strip()
    if not stored and (order == "mono" or "tiff" in rest):
        stored = original.strip()  # it was compressed as it came from the camera
    stored = stored.rstrip("0123456789")
    if order == "mono":
        return stored if stored.startswith("bayer") and stored in TO_RGB else order
    if stored in ("rgb", "rgba"):  # OpenCV wrote it as if it were BGR
        return "bgr" if order == "rgb" else "rgb"
    return order


def _unpacked(data: memoryview) -> SimpleNamespace:
    """Return the Image inside a message of the zstd transport, which despite its name is gzip."""
    try:
        height, width, is_bigendian, step, name_size = _ZSTD_HEADER.unpack_from(data)
        check_size(width, height)
        name_end = _ZSTD_HEADER.size + name_size
        encoding = bytes(data[_ZSTD_HEADER.size : name_end][:40]).decode()
        most_bytes = 1 + 3 * height * min(step, _MAX_BYTES_A_PIXEL * width)
        pixels = zlib.decompressobj(zlib.MAX_WBITS + 32).decompress(data[name_end:], most_bytes)
    except (struct.error, zlib.error, UnicodeError) as error:
        raise InputError(f"the picture is damaged ({error})") from error
    return SimpleNamespace(
        height=height,
        width=width,
        is_bigendian=is_bigendian,
        step=step,
        encoding=encoding,
        data=pixels,
    )


def _bytes_of(message: Any) -> np.ndarray:
    return np.frombuffer(message.data, np.uint8)


def _rows(message: Any, row_bytes: int, rows: int) -> np.ndarray:
    """Return a view of the message's rows without their padding."""
    data = _bytes_of(message)
    step = _step(message, row_bytes, rows)
    return np.ndarray((rows, row_bytes), np.uint8, data, strides=(step, 1))


def _step(message: Any, row_bytes: int, rows: int) -> int:
    """Return the bytes from one row to the next, having checked that all rows are there."""
    size, step = len(message.data), message.step
    if size == row_bytes * rows and (step == 0 or size == step * message.height):
        return row_bytes  # drivers leave `step` unset, or count the chroma plane into it
    name = f"{message.width}x{message.height} {message.encoding} image"
    if step < row_bytes:
        raise InputError(f"{name} has step {step}, but a row takes {row_bytes} bytes")
    if size < step * (rows - 1) + row_bytes:
        raise InputError(f"{name} has {size} bytes of data, but needs {step * rows}")
    return step


def _require_even(message: Any, *sides: int) -> None:
    if any(side % 2 for side in sides):
        raise InputError(
            f"{message.encoding} needs an even size, not {message.width}x{message.height}"
        )


def _decode_nv24(message: Any) -> Image:
    """A plane of Y, then one of U and V in turn, whose rows are twice as long."""
    width, height = message.width, message.height
    step = _step(message, width, 3 * height)
    data = _bytes_of(message)
    if len(data) < 3 * height * step:
        raise InputError(f"{width}x{height} nv24 image has too few bytes of data: {len(data)}")
    luma = data[: height * step].reshape(height, step, 1)
    chroma = data[height * step : 3 * height * step].reshape(height, step, 2)
    return cv2.transform(np.dstack((luma[:, :width], chroma[:, :width])), _YUV_TO_RGB)
