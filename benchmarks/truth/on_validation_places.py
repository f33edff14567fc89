"""Figures that need outlines or boxes, on places that the bundle has never seen."""

from pathlib import Path
from unittest.mock import patch

import numpy as np
from tally import Tally, claimed, encode_each_picture_once
from tqdm import tqdm

from uav_change_caption import Caption, Captioner
from uav_change_caption.inference.alignment import Alignment
from uav_change_caption.inference.evidence import EVENTS, OWN
from uav_change_caption.language.grammar import Grammar
from uav_change_caption.training.data.augment import PRESENT, UNKNOWN
from uav_change_caption.training.data.labels import judge_spots, labels_of_change, region_truth
from uav_change_caption.training.data.manifest import SceneManifest
from uav_change_caption.training.data.scenes import UNSURE_CODE, SceneReader
from uav_change_caption.training.data.view_groups import Cut, LabelledView, ViewGroup, cuts
from uav_change_caption.vision.patches import Mask, dilate
from uav_change_caption.vision.ros_image import read_picture

SEED = 1  # not the training recipe's, so these views are new to its calibration too
VIEW_WIDTH = 840


def measure_validation_places(captioner: Captioner, scenes: Path, data: Path) -> None:
    manifest = SceneManifest.read(scenes)
    encode_each_picture_once(captioner)
    held_out = (
        s for s in SceneReader(manifest, scenes.parent, data) if s.place in manifest.validation
    )
    tally = Tally()
    for cut in tqdm(cuts(held_out, SEED), "Validation places", disable=None):
        if len(cut) > 1:
            _Pair(captioner, manifest, cut[:2], tally).measure()
        if len(cut) > 3 and cut[0][0].source.sequences:
            _Pair(captioner, manifest, cut[2:4], tally).measure()
    for path in sorted(data.glob("flights/train/thermal/*")):
        if manifest.place_of(path.as_posix()) in manifest.validation:
            frame = captioner.describer.runtime.encode(read_picture(path))
            tally.add("thermal frames called unfamiliar", frame.ood_score > 1)
    tally.show()


class _Pair:
    """Two views, captioned as in flight, and judged by their labels and their true geometry."""

    def __init__(
        self, captioner: Captioner, manifest: SceneManifest, cut: Cut, tally: Tally
    ) -> None:
        self.manifest, self.cut, self.tally = manifest, cut, tally
        runtime = captioner.describer.runtime
        pictures = [view.picture(s, VIEW_WIDTH, round(VIEW_WIDTH / view.aspect)) for s, view in cut]
        with patch.object(Grammar, "write", autospec=True, side_effect=Grammar.write) as write:
            self.caption: Caption = captioner.pair(*pictures)
        self.sentences = write.call_args.args[1]
        frames = [runtime.encode(picture) for picture in pictures]
        for frame in frames:
            tally.add("validation views called unfamiliar", frame.ood_score > 1)
        self.shots = [
            LabelledView(
                view, Path(), view.labels(scene, manifest.subjects, frame.grid), frame.coloured
            )
            for (scene, view), frame in zip(cut, frames, strict=True)
        ]
        warp = cut[1][1].warp_from(cut[0][1])
        self.alignments = Alignment(*frames, warp.inverse()), Alignment(*frames[::-1], warp)

    def measure(self) -> None:
        hovering = bool(self.cut[0][0].source.sequences)
        for event in ("appears", "disappears") if hovering else ("enters", "leaves"):
            side = int(EVENTS[event][0] == "after")
            if EVENTS[event][1] == OWN:
                self._passing(event, side)
            else:
                self._hovering(event, side)

    def _passing(self, event: str, side: int) -> None:
        region = self.alignments[side].exclusive
        for index, (name, subject) in enumerate(self.manifest.subjects.items()):
            labels = self.shots[side].labels[..., index]
            truth = region_truth(labels, region, subject.least_patches)
            claim = next(
                (c for c in self.caption.claims if (c.subject, c.event) == (name, event)), None
            )
            if truth is None or name == "sky":
                continue
            self.tally.add(f"{name} claimed when {'there' if truth else 'not there'}", claim)
            if claim:
                band = "0.9 and over" if claim.confidence >= 0.9 else "under 0.9"
                self.tally.add(f"claims right, at confidence {band}", truth)
            if claim and truth:
                self._details(
                    claim.subject, event, claim.count, side, Mask(region & (labels == PRESENT))
                )

    def _details(self, name: str, event: str, count: int | None, side: int, true: Mask) -> None:
        for sentence in self.sentences:
            if (sentence.event, sentence.mentions[0].subject) != (event, name):
                continue
            if sentence.place:
                self.tally.add("stated places right", true.share_in(sentence.place) >= 0.5)
            if sentence.near:
                index = list(self.manifest.subjects).index(sentence.near.subject)
                neighbour = self.shots[side].labels[..., index]
                close = neighbour[dilate(dilate(true.shown))]
                if (close != UNKNOWN).any():
                    self.tally.add("stated neighbours right", (close == PRESENT).any())
        if count is not None and (labelled := self._count(name, side)) is not None:
            self.tally.add("stated counts right", abs(count - labelled) <= 1)
            if count > 1:
                self.tally.add("stated counts right, of two or more", abs(count - labelled) <= 1)

    def _count(self, name: str, side: int) -> int | None:
        """Count the labelled shapes, unless the labels are unsure of something there."""
        (scene, view), region = self.cut[side], self.alignments[side].exclusive
        classes = view.cut(scene.classes, VIEW_WIDTH, round(VIEW_WIDTH / view.aspect), nearest=True)
        rows, columns = (np.argwhere(classes == UNSURE_CODE) * region.shape // classes.shape).T
        if region[rows, columns].any():
            return None
        shapes = Mask(classes == list(self.manifest.subjects).index(name)).blobs
        cells = (np.argwhere(shape).mean(0) * region.shape / classes.shape for shape in shapes)
        return sum(dilate(region)[int(row), int(column)] for row, column in cells)

    def _hovering(self, event: str, side: int) -> None:
        """Judge spot by spot: in traffic something changes somewhere in nearly every pair."""
        alignment, index = self.alignments[side], list(self.manifest.subjects).index("vehicle")
        visit = ViewGroup("", self.shots, sequence=True)
        labels = labels_of_change(visit, alignment, self.shots[side], self.shots[1 - side], index)
        truth = region_truth(labels, alignment.overlap_interior, least_patches=1)
        if truth is not None:
            said = ("vehicle", event) in claimed(self.caption)
            self.tally.add(f"hover, by caption: claimed when {'so' if truth else 'not so'}", said)

        ours = np.zeros(labels.shape, bool)
        for claim in self.caption.claims:
            for box in claim.boxes if (claim.subject, claim.event) == ("vehicle", event) else ():
                x0, y0, x1, y1 = (np.tile(labels.shape[::-1], 2) * box).round().astype(int)
                ours[y0:y1, x0:x1] = True
        here, there = (
            1 / (1 + np.exp(-f.evidence[..., index])) for f in (alignment.frame, alignment.other)
        )
        subtracted = alignment.overlap_interior & (here - alignment.across(there, 1) > 0.5)

        labels = np.where(alignment.overlap_interior, labels, UNKNOWN)
        for name, found in (("ours", ours), ("subtracted evidence", subtracted)):
            for right in judge_spots(found, labels):
                self.tally.add(f"hover, by spot, {name}: precision", right)
            for spot in Mask(labels == PRESENT).blobs:
                self.tally.add(f"hover, by spot, {name}: recall", (dilate(spot) & found).any())
