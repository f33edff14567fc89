"""Measures the descriptions on the test flights. docs/descriptions.md gives the figures.

python benchmarks/descriptions.py SHARED [--details FOLDER]

SHARED holds data/ and tools/. `--details` draws 100 of the default describer's details, each over
its picture with the ground that it does not speak of dimmed, for judging by eye.
"""

import argparse
import json
import random
import statistics
import sys
import time
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path
from unittest.mock import patch

import cv2
import numpy as np

from uav_change_caption import Captioner
from uav_change_caption.cli.options import add_settings_arguments, settings_from
from uav_change_caption.inference.describer import Describer
from uav_change_caption.inference.onnx.session import CPU, SessionConfig
from uav_change_caption.inference.subjects import describable_subjects, nouns_of
from uav_change_caption.language.phrases import read_description, stems_of
from uav_change_caption.language.word_classes import word_class
from uav_change_caption.pipeline.narrator import Narrator
from uav_change_caption.sources.photos import read_photo
from uav_change_caption.vision.preprocessing import fitted

DETAILS, PANEL, SHEET = 100, (480, 640), (2, 3)


def perceive(captioner, folder, pairs):
    """Return what the narrator is given for each pair, so that every row words the same claims."""
    read = lru_cache(maxsize=2)(read_photo)
    with patch.object(Narrator, "narrate", autospec=True, side_effect=Narrator.narrate) as narrate:
        for pair in pairs:
            captioner.pair(read(folder / pair["before"]), read(folder / pair["after"]))
    return [call.args[1:] for call in narrate.call_args_list]


def describers(bundle):
    yield "the grammar alone", None
    for name, manifest in bundle.manifest.describers.items():
        describer = Describer(bundle, name, SessionConfig(CPU, 1, 0))
        yield manifest.title, describer
        with patch.object(describer, "tokens", lambda frame, t=describer.tokens: 0 * t(frame)):
            yield f"{manifest.title}, features zeroed", describer


def kept_phrases(narration, manifest):
    """Return the text's phrases and neighbours that are not in the grammar's own words."""
    nouns = nouns_of(manifest)
    plain = {words for noun in nouns.values() for words in (noun.one, noun.many)}
    return [
        part
        for phrase in read_description(narration.text)
        for part in phrase.parts
        if part.words not in plain and not any(nouns[name].counted for name in part.subjects)
    ]


def names(phrases, claim):
    parts = (part for phrase in phrases for part in phrase.parts)
    return any(claim.subject in part.subjects and claim.event == part.event for part in parts)


def measure(runtime, perceived, pairs, tools):
    sys.path.insert(0, str(tools))
    import judge
    import judge_words

    scenery = describable_subjects(runtime.manifest)
    flights = [pair["before"].split("/")[0] for pair in pairs]
    rows = {}
    for name, describer in describers(runtime.bundle):
        runtime.describer = describer
        started = time.process_time()
        rows[name] = told = [Narrator(runtime).narrate(*given) for given in perceived]
        spent_ms = 1000 * (time.process_time() - started) / len(told)
        texts = [narration.text.partition(". ")[2] for narration in told]
        scores = judge_words.score(texts, [pair["references"] for pair in pairs], flights)
        claims = [(c, each) for each in told for c in each.claims if c.subject in scenery]
        named = sum(names(read_description(each.description or ""), c) for c, each in claims)
        worded = sum(names(kept_phrases(each, runtime.manifest), c) for c, each in claims)
        lengths = [len(narration.text.split()) for narration in told]
        print(
            f"{name:34} match {scores['match']:.2f}, CIDEr {scores['cider']:.1f}, "
            f"named {named} and worded {worded} of {len(claims)} claims, "
            f"consistency {np.mean([judge.text_matches_claims(asdict(n)) for n in told]):.2f}, "
            f"words {statistics.median(lengths):.0f} to {max(lengths)}, {spent_ms:.0f} ms of CPU"
        )
        if told[0].description:
            texts = [narration.description or "" for narration in told]
            scores = judge_words.score(texts, [pair["references"] for pair in pairs], flights)
            print(f"{'  unchecked':34} match {scores['match']:.2f}, CIDEr {scores['cider']:.1f}")
    return list(rows.values())


def details_of(narration, manifest):
    """Yield each phrase's kind, its colour if it has one, and each neighbour."""
    for phrase in kept_phrases(narration, manifest):
        yield "kind", phrase
        if any(word_class(stem) == "colour" for stem in stems_of(phrase.words)):
            yield "colour", phrase
        if phrase.neighbour:
            yield "neighbour", phrase


def draw_details(perceived, narrations, manifest, folder):
    details = [
        (given[0], *detail)
        for given, narration in zip(perceived, narrations, strict=True)
        for detail in details_of(narration, manifest)
    ]
    chosen = random.Random(0).sample(details, min(DETAILS, len(details)))
    panels = [panel(number, *detail) for number, detail in enumerate(chosen)]
    rows, columns = SHEET
    panels += [0 * panels[0]] * (-len(panels) % (rows * columns))
    folder.mkdir(parents=True, exist_ok=True)
    for number, sheet in enumerate(np.reshape(panels, (-1, rows, columns, *PANEL, 3))):
        cv2.imwrite(str(folder / f"{number:02d}.png"), np.vstack(list(map(np.hstack, sheet))))


def panel(number, pair, kind, phrase):
    leaves = phrase.event == "leaves"
    image = fitted((pair.before if leaves else pair.after).frame.image, PANEL[1])
    if phrase.event != "present":
        image[(pair.warp.inverse() if leaves else pair.warp).covered(image.shape[:2])] //= 3
    image = np.rot90(image) if image.shape[0] > image.shape[1] else image
    canvas = np.zeros((*PANEL, 3), np.uint8)
    canvas[: len(image)] = image[: PANEL[0], :, ::-1]
    for colour, width in (((0, 0, 0), 6), ((0, 255, 255), 2)):
        label = f"{number} {kind}: {phrase.text}"
        cv2.putText(canvas, label, (4, 20), cv2.FONT_HERSHEY_SIMPLEX, 0.6, colour, width)
    return canvas


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("shared", type=Path)
    parser.add_argument("--details", metavar="FOLDER", type=Path)
    add_settings_arguments(parser)
    args = parser.parse_args()
    folder = args.shared / "data/flights/test"
    pairs = json.loads((folder / "pairs.json").read_text())
    captioner = Captioner(settings_from(args), describer="none")
    perceived = perceive(captioner, folder, pairs)
    rows = measure(captioner.describer.runtime, perceived, pairs, args.shared / "tools")
    if args.details:
        draw_details(perceived, rows[1], captioner.describer.runtime.manifest, args.details)


if __name__ == "__main__":
    main()
