"""Tells the ROS messages that carry H.264 or H.265 from those that carry pictures."""

import re
from typing import Any

VIDEO_TYPES = {
    "foxglove_msgs/msg/CompressedVideo": (
        "builtin_interfaces/Time timestamp\nstring frame_id\nuint8[] data\nstring format"
    ),
    "ffmpeg_image_transport_msgs/msg/FFMPEGPacket": (
        "std_msgs/Header header\nint32 width\nint32 height\nstring encoding\n"
        "uint64 pts\nuint8 flags\nbool is_bigendian\nuint8[] data"
    ),
    "h264_msgs/msg/Packet": "std_msgs/Header header\nint64 seq\nuint8[] data",
}
"""The types made for video, with their fields. Drivers also put it in Image and CompressedImage."""

_CODECS = {"h264": re.compile(r"264|\bavc"), "hevc": re.compile(r"265|hevc")}


def is_video(message: Any) -> bool:
    is_picture_type = type(message).__name__.endswith("Image")
    return not is_picture_type or codec_of(message) is not None


def label_of(message: Any) -> str:
    return getattr(message, "format", getattr(message, "encoding", ""))


def codec_of(message: Any) -> str | None:
    """A label names a codec or an encoder, as in "hevc;yuv420p;bgr8;bgr8" or "libx264"."""
    label = label_of(message).lower()
    width = getattr(message, "width", 0)
    if not (label or width or hasattr(message, "format")):
        return "h264" if len(message.data) else None  # DJI's Onboard SDK, and h264_msgs
    return next((codec for codec, names in _CODECS.items() if names.search(label)), None)
