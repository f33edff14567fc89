"""The one path from frames to captions, for the node, `replay` and the Python API.

A Scheduler sees every frame and is cheap. It gives tasks: frames for the detector to look at, and
pairs of keyframes for the encoder. A PairCaptioner performs them, and is slow.
"""

from uav_change_caption.pipeline.captioner import PairCaptioner
from uav_change_caption.vision.keyframes import KeyframePair, KeyframeSelector

__all__ = ["KeyframePair", "KeyframeSelector", "PairCaptioner"]
