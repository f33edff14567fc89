"""The judge's figures for what we ship and for its parts, and checks that need no labels."""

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

from uav_change_caption import Caption, Captioner
from uav_change_caption.inference.claims import PairEvidence
from uav_change_caption.inference.evidence import EVENTS, compare_frames
from uav_change_caption.language.grammar import Grammar, Sentence
from uav_change_caption.language.motion import motion_sentence
from uav_change_caption.training.data.augment import relit
from uav_change_caption.training.data.captions import sentences_of
from uav_change_caption.vision.ros_image import read_picture

MIRROR = {"enters": "leaves", "leaves": "enters", "appears": "disappears", "disappears": "appears"}


def measure_test_flights(captioner: Captioner, shared: Path) -> None:
    folder = shared / "data/flights/test"
    pairs = json.loads((folder / "pairs.json").read_text())
    encode_each_picture_once(captioner)
    runtime = captioner.describer.runtime
    grammar = Grammar(runtime.manifest.subjects)
    records, tally, random = defaultdict(list), Tally(), np.random.default_rng(0)

    def decoded(memory: np.ndarray, caption: Caption) -> list[Sentence]:
        prefix = runtime.bundle.vocabulary.ids(motion_sentence(caption.motion))
        return grammar.parse(runtime.bundle.vocabulary.text(runtime.decode(memory, prefix)))

    def record(
        name: str, caption: Caption, grounds: PairEvidence, sentences: list[Sentence]
    ) -> None:
        text = f"{motion_sentence(caption.motion)} {grammar.write(sentences)}"
        claims = [asdict(claim) for claim in grounds.claims(sentences)]
        records[name].append(asdict(caption) | {"text": text, "claims": claims})

    seen = []
    for number, pair in enumerate(tqdm(pairs, "Test flights", disable=None)):
        before, after = (read_picture(folder / pair[side]) for side in ("before", "after"))
        caption = captioner.pair(before, after)
        records["as shipped"].append(asdict(caption))

        frames, warp = (
            (runtime.encode(before), runtime.encode(after)),
            captioner.describer.last_pair.warp,
        )
        sides = compare_frames(*frames, warp, runtime.manifest)
        grounds = PairEvidence(runtime.manifest.subjects, *sides, related=warp is not None)
        memory = runtime.compare(frames, sides)
        record("one pass of the decoder, no veto", caption, grounds, decoded(memory, caption))
        record("a template over the evidence", caption, grounds, _template(grounds))
        seen.append((caption, grounds, memory))

        for frame in frames:
            tally.add("test frames called unfamiliar", frame.ood_score > 1)
        mirrored = {(subject, MIRROR.get(event)) for subject, event in claimed(caption)}
        swapped = claimed(captioner.pair(after, before))
        tally.add("swapped pairs whose claims all mirror", swapped == mirrored)
        for claim in swapped | mirrored:
            tally.add("claims that a swap mirrors", claim in swapped & mirrored)
        tally.add(
            "a frame and its relit copy get a claim",
            captioner.pair(after, relit(after, random)).claims,
        )
        elsewhere = pairs[(number + len(pairs) // 2) % len(pairs)]["after"]
        if Path(elsewhere).parent != Path(pair["after"]).parent:
            other = captioner.pair(read_picture(folder / elsewhere), after)
            tally.add("frames of different places get a motion", other.motion)

    for (caption, grounds, _), other in zip(seen, random.permutation(len(seen)), strict=True):
        sentences = decoded(seen[other][2], caption)
        record("no veto, and another pair's memory", caption, grounds, sentences)

    score = runpy.run_path(str(shared / "tools/judge.py"))["score"]
    for name, its_records in records.items():
        with contextlib.redirect_stdout(io.StringIO()) as table:
            scores = score(pairs, its_records)
        print(table.getvalue() if name == "as shipped" else "", end="")
        print(f"{name:36}", ", ".join(f"{key} {value:.3f}" for key, value in scores.items()))
    tally.show()


def _template(grounds: PairEvidence) -> list[Sentence]:
    sentences = []
    for event in EVENTS:
        findings = {name: grounds.finding(name, event) for name in grounds.subjects}
        found = {
            n: f for n, f in findings.items() if f and f.confidence >= grounds.subjects[n].threshold
        }
        sentences += sentences_of(event, found, grounds.subjects)
    return sentences
