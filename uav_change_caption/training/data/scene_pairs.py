"""Pairs the views of each visit, and captions each pair both ways."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from uav_change_caption.inference.alignment import FrameFeatures
from uav_change_caption.inference.claims import sentences_of
from uav_change_caption.inference.evidence import CHANGED, EVENTS, RegionEvidence
from uav_change_caption.inference.manifest import Perception
from uav_change_caption.inference.tokens import pooled
from uav_change_caption.language.grammar import Grammar
from uav_change_caption.language.motion import motion_sentence
from uav_change_caption.training.data.augment import PRESENT
from uav_change_caption.training.data.evidence_channels import FrameEvidence, compare_frames
from uav_change_caption.training.data.examples import Example, ImageFeatures, Text
from uav_change_caption.training.data.labels import labels_of_change, region_truth
from uav_change_caption.training.data.manifest import SceneSubject
from uav_change_caption.training.data.view_groups import LabelledView, ViewGroup
from uav_change_caption.vision.homography import Homography
from uav_change_caption.vision.patches import Mask

MIN_OVERLAP = 0.1  # flight could not measure less

Targets = dict[tuple[str, str], RegionEvidence]
"""What a caption should tell of one frame, by subject and region."""


class ScenePairs:
    """Where the labels do not say whether a region has a subject, the evidence head does.

    A pair in which the labels deny what the head finds is left out. The head has seen these places,
    so such pairs would teach the decoder a stricter threshold than suits any other place.
    """

    def __init__(
        self,
        subjects: dict[str, SceneSubject],
        perception: Perception,
        scores: dict[LabelledView, np.ndarray],
        random: np.random.Generator,
    ) -> None:
        self.subjects, self.perception, self.scores = subjects, perception, scores
        self.random = random
        self.grammar = Grammar(perception.subjects)
        self._pooled: dict[LabelledView, np.ndarray] = {}

    def examples(self, visit: ViewGroup, elsewhere: LabelledView, group: str) -> Iterator[Example]:
        """Yield each pair of the visit's views, and one with a view from `elsewhere`."""
        shots = [*visit.shots, elsewhere]
        frames = {
            shot: FrameFeatures(shot.patches(), self.scores[shot], shot.coloured) for shot in shots
        }
        for before, after in [*combinations(visit.shots, 2), (elsewhere, visit.shots[0])]:
            warp = None if before is elsewhere else after.view.warp_from(before.view)
            if warp is None or warp.motion.overlap >= MIN_OVERLAP:
                yield from self._examples(visit, (before, after), frames, warp, group)

    def _examples(
        self,
        visit: ViewGroup,
        shots: tuple[LabelledView, LabelledView],
        frames: dict[LabelledView, FrameFeatures],
        warp: Homography | None,
        group: str,
    ) -> Iterator[Example]:
        """Yield the pair whole, then with a random part of its findings, to learn each alone."""
        sides = compare_frames(frames[shots[0]], frames[shots[1]], warp, self.perception)
        before, after = (
            self._targets(visit, *both) for both in zip((shots, shots[::-1]), sides, strict=True)
        )
        if before is None or after is None:
            return
        parts = self._part_of(before), self._part_of(after)
        stressed = tuple(map(FrameEvidence.stressing, sides, parts))
        for its_sides, told in ((sides, (before, after)), (stressed, parts)):
            first, second = map(self._half, shots, its_sides)
            forward = self._text(told[0], told[1], warp)
            reverse = self._text(told[1], told[0], warp and warp.inverse())
            yield Example(group, first, second, (forward,), (reverse,))

    def _half(self, shot: LabelledView, side: FrameEvidence) -> ImageFeatures:
        if shot not in self._pooled:
            self._pooled[shot] = pooled(side.alignment.frame, self.perception).astype(np.float16)
        evidence, picture = side.evidence.astype(np.float16), shot.file.with_suffix(".jpg")
        return ImageFeatures(self._pooled[shot], evidence, side.common, picture=picture)

    def _part_of(self, told: Targets) -> Targets:
        return {key: finding for key, finding in told.items() if self.random.random() < 0.5}

    def _targets(
        self, visit: ViewGroup, shots: tuple[LabelledView, LabelledView], side: FrameEvidence
    ) -> Targets | None:
        told = {}
        (shot, other), alignment = shots, side.alignment
        for (name, region), finding in side.findings.items():
            index, subject = list(self.subjects).index(name), self.subjects[name]
            labels, within = shot.labels[..., index], alignment.exclusive
            if region == CHANGED:
                labels = labels_of_change(visit, alignment, shot, other, index)
                within = alignment.overlap_interior
            truth = region_truth(labels, within, subject.least_patches)
            if finding.confidence >= self.perception.subjects[name].threshold:
                if truth is False:
                    return None
                told[name, region] = finding  # outlines are too rough to count from
            elif truth and finding.confidence:
                patches = Mask(within & (labels == PRESENT))
                told[name, region] = RegionEvidence(
                    1.0, patches, patches.count(subject.counted), []
                )
        return told

    def _text(self, before: Targets, after: Targets, warp: Homography | None) -> Text:
        sentences = []
        for event, (frame, region) in EVENTS.items():
            if (event == "present") == (warp is None):
                told = before if frame == "before" else after
                found = {
                    name: finding for (name, where), finding in told.items() if where == region
                }
                sentences += sentences_of(event, found, self.subjects)
        return Text(self.grammar.write(sentences), motion_sentence(warp.motion if warp else None))
