"""Says in words what changed in a drone camera's view.

The names in `__all__` are the public Python API. Every module below is internal.
"""

from typing import TYPE_CHECKING, Any

from uav_change_caption.caption import (
    Caption,
    Claim,
    Detection,
    Finding,
    KeyframeInfo,
    Location,
    Motion,
    Position,
)
from uav_change_caption.errors import (
    BundleError,
    CaptionError,
    InferenceError,
    InputError,
    SettingsError,
)
from uav_change_caption.settings import Settings

if TYPE_CHECKING:
    from uav_change_caption.api import Captioner
    from uav_change_caption.vision.frame import Frame

__all__ = [
    "BundleError",
    "Caption",
    "CaptionError",
    "Captioner",
    "Claim",
    "Detection",
    "Finding",
    "Frame",
    "InferenceError",
    "InputError",
    "KeyframeInfo",
    "Location",
    "Motion",
    "Position",
    "Settings",
    "SettingsError",
]

_HEAVY = {"Captioner": "api", "Frame": "vision.frame"}


def __getattr__(name: str) -> Any:
    """Import NumPy and OpenCV only for those who caption, not for those who read captions."""
    if name not in _HEAVY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(f"{__name__}.{_HEAVY[name]}"), name)
