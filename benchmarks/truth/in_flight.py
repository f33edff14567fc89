"""What carrying features over costs: the same keyframes with `carry_over` on and off."""

import contextlib
import io
import json
import runpy
from collections.abc import Sequence
from dataclasses import asdict
from itertools import pairwise
from pathlib import Path

import numpy as np
from tally import Tally, claimed, encode_each_picture_once

from uav_change_caption import Caption, Captioner, Frame
from uav_change_caption.vision.keyframes import Keyframe, KeyframePair
from uav_change_caption.vision.matching import Thumbnail, match
from uav_change_caption.vision.ros_image import read_picture

WINDOW, PAN_EVERY = 0.55, 4  # a pan's three views then overlap by 59%, as video's keyframes do


def measure_in_flight(captioner: Captioner, shared: Path) -> None:
    folder = shared / "data/flights/test"
    pairs = json.loads((folder / "pairs.json").read_text())
    encode_each_picture_once(captioner)
    tally, records = Tally(), {True: [], False: []}
    for number, pair in enumerate(pairs):
        before, after = folder / pair["before"], folder / pair["after"]
        earlier = sorted(path for path in before.parent.iterdir() if path < before)[-1:]
        flights = {"surveys": [read_picture(path) for path in (*earlier, before, after)]}
        if number % PAN_EVERY == 0:
            flights["pans"] = pan(flights["surveys"][-1], across=number % (2 * PAN_EVERY) == 0)
        for name, pictures in flights.items():
            legs = chain(pictures)
            captions = {carry: last_caption(captioner, legs, carry) for carry in records}
            carried, whole = (claimed(captions[carry]) for carry in records)
            for claim in carried:
                tally.add(f"{name}: claims that whole frames give too", claim in whole)
            for claim in whole:
                tally.add(f"{name}: claims of whole frames that are kept", claim in carried)
            if name == "surveys":
                for carry, caption in captions.items():
                    records[carry].append(asdict(caption))

    score = runpy.run_path(str(shared / "tools/judge.py"))["score"]
    for carry, its_records in records.items():
        with contextlib.redirect_stdout(io.StringIO()):
            scores = score(pairs, its_records)
        print(f"carry_over={carry}:", ", ".join(f"{k} {v:.3f}" for k, v in scores.items()))
    tally.show()


def pan(image: np.ndarray, across: bool) -> list[np.ndarray]:
    height, width = (round(WINDOW * side) for side in image.shape[:2])
    room = np.subtract(image.shape[:2], (height, width))
    corners = (room * ((0.5, share) if across else (share, 0.5)) for share in (0, 0.5, 1))
    return [image[int(y) :, int(x) :][:height, :width].copy() for y, x in corners]


def chain(pictures: Sequence[np.ndarray]) -> list[KeyframePair]:
    keyframes = [Keyframe(n, Frame(image), Thumbnail(image)) for n, image in enumerate(pictures)]
    return [
        KeyframePair(before, after, match(before.thumbnail, after.thumbnail), "viewpoint")
        for before, after in pairwise(keyframes)
    ]


def last_caption(captioner: Captioner, legs: Sequence[KeyframePair], carry: bool) -> Caption:
    describer = captioner.describer
    describer.settings = describer.settings.model_copy(update={"carry_over": carry})
    describer.restart()
    return [describer.describe(leg) for leg in legs][-1]
