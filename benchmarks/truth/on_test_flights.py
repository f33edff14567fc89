"""The judge's figures with the detector and without, and checks that need no labels."""

import contextlib
import io
import json
import runpy
from collections import defaultdict
from dataclasses import asdict
from pathlib import Path

import numpy as np
from tally import Tally, claimed, encode_each_picture_once
from tqdm import tqdm

from uav_change_caption import Captioner
from uav_change_caption.training.data.augment import relight
from uav_change_caption.vision.ros_image import read_picture

MIRROR = {"enters": "leaves", "leaves": "enters", "appears": "disappears", "disappears": "appears"}


def measure_test_flights(captioner: Captioner, shared: Path) -> None:
    folder = shared / "data/flights/test"
    pairs = json.loads((folder / "pairs.json").read_text())
    encode_each_picture_once(captioner)
    describer, settings = captioner.describer, captioner.describer.settings
    records, tally, random = defaultdict(list), Tally(), np.random.default_rng(0)

    for number, pair in enumerate(tqdm(pairs, "Test flights", disable=None)):
        before, after = (read_picture(folder / pair[side]) for side in ("before", "after"))
        caption = captioner.pair(before, after)
        records["as shipped"].append(asdict(caption))
        describer.settings = settings.model_copy(update={"detect": False})
        records["with no detector"].append(asdict(captioner.pair(before, after)))
        describer.settings = settings

        for frame in map(describer.runtime.encode, (before, after)):
            tally.add("test frames called unfamiliar", frame.ood_score > 1)
        mirrored = {(subject, MIRROR.get(event)) for subject, event in claimed(caption)}
        swapped = claimed(captioner.pair(after, before))
        tally.add("swapped pairs whose claims all mirror", swapped == mirrored)
        for claim in swapped | mirrored:
            tally.add("claims that a swap mirrors", claim in swapped & mirrored)
        tally.add(
            "a frame and its relit copy get a claim",
            captioner.pair(after, relight(after, random)).claims,
        )
        elsewhere = pairs[(number + len(pairs) // 2) % len(pairs)]["after"]
        if Path(elsewhere).parent != Path(pair["after"]).parent:
            other = captioner.pair(read_picture(folder / elsewhere), after)
            tally.add("frames of different places get a motion", other.motion)

    score = runpy.run_path(str(shared / "tools/judge.py"))["score"]
    for name, its_records in records.items():
        with contextlib.redirect_stdout(io.StringIO()) as table:
            scores = score(pairs, its_records)
        print(table.getvalue() if name == "as shipped" else "", end="")
        print(f"{name:36}", ", ".join(f"{key} {value:.3f}" for key, value in scores.items()))
    tally.show()
