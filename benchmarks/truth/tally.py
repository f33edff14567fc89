"""What both halves of the benchmark share."""

import hashlib
from collections import defaultdict
from functools import lru_cache

import numpy as np

from uav_change_caption import Caption, Captioner
from uav_change_caption.inference.alignment import FrameFeatures
from uav_change_caption.inference.tiles import Carried


class Tally:
    """Shares of yes among yes-or-no outcomes, by name."""

    def __init__(self) -> None:
        self._outcomes: dict[str, list[bool]] = defaultdict(list)

    def add(self, name: str, outcome: object) -> None:
        self._outcomes[name].append(bool(outcome))

    def show(self) -> None:
        for name, outcomes in sorted(self._outcomes.items()):
            print(f"{name:68} {np.mean(outcomes):6.1%}  {sum(outcomes)}/{len(outcomes)}")


def claimed(caption: Caption) -> set[tuple[str, str]]:
    return {(claim.subject, claim.event) for claim in caption.claims}


def encode_each_picture_once(captioner: Captioner) -> None:
    """The benchmark captions the same pictures in many pairings."""
    runtime = captioner.describer.runtime
    encode = runtime.encode
    latest: list[np.ndarray] = []

    @lru_cache(maxsize=160)
    def by_digest(digest: bytes) -> FrameFeatures:
        return encode(latest[0])

    def cached(image: np.ndarray, carried: Carried | None = None) -> FrameFeatures:
        if carried:
            return encode(image, carried)
        latest[:] = [image]
        return by_digest(hashlib.sha256(image.tobytes()).digest())

    runtime.encode = cached
