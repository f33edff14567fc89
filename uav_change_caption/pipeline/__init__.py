"""The one path from frames to captions, for the node, `replay` and the Python API.

A KeyframeSelector sees every frame and is cheap. A PairCaptioner sees each pair of keyframes and
is slow. Neither is thread-safe, but each may have a thread of its own.
"""

from uav_change_caption.pipeline.captioner import PairCaptioner
from uav_change_caption.vision.keyframes import KeyframePair, KeyframeSelector

__all__ = ["KeyframePair", "KeyframeSelector", "PairCaptioner"]
