"""Where frames come from: bags, videos, photo folders and the rendered flight."""

from uav_change_caption.sources.opening import open_recording
from uav_change_caption.sources.recording import Recording

__all__ = ["Recording", "open_recording"]
