"""Pairs of held-out views, worded by the grammar from the evidence and from the labels."""

from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

import numpy as np

from uav_change_caption.errors import SettingsError
from uav_change_caption.inference.alignment import Alignment, FrameFeatures
from uav_change_caption.inference.claims import Supported, word_claims
from uav_change_caption.inference.evidence import CHANGED, EVENTS, RegionEvidence
from uav_change_caption.inference.scenery import Scenery
from uav_change_caption.inference.tokens import common_tokens, mean_pool, pooled
from uav_change_caption.training.data.augment import PRESENT
from uav_change_caption.training.data.examples import Example, ImageFeatures, Text
from uav_change_caption.training.data.features import FeatureCache
from uav_change_caption.training.data.labels import labels_of_change, region_truth
from uav_change_caption.training.data.manifest import SceneManifest
from uav_change_caption.training.data.scenes import SceneReader
from uav_change_caption.training.data.view_groups import (
    LabelledView,
    ViewGroup,
    cuts,
    encoded_visit,
)
from uav_change_caption.training.evidence.head import score_patches
from uav_change_caption.training.models.evidence import VALIDATION_FOLD, EvidenceHead
from uav_change_caption.training.run import Run
from uav_change_caption.vision.homography import Homography
from uav_change_caption.vision.patches import Mask

MIN_OVERLAP = 0.1  # flight could not measure less


class ScenePairs:
    """A claim that the labels neither bear out nor deny is left out of both captions."""

    def __init__(self, run: Run, manifest: SceneManifest, features: FeatureCache) -> None:
        self._recipe, self._perception = run.recipe, run.facts.perception
        self._manifest, self._features = manifest, features
        if set(manifest.subjects) != set(self._perception.subjects):
            raise SettingsError(f"{run.folder} has not learned the subjects of {run.recipe.scenes}")
        head = EvidenceHead(features.channels, len(manifest.subjects), run.recipe.evidence)
        self._head = run.load("evidence", head)
        # By image, so that they follow it when images are shuffled.
        self.said: dict[ImageFeatures, str] = {}
        self.maps: dict[ImageFeatures, np.ndarray] = {}  # (tokens,): where the claims lie
        self.claims: dict[str, list[tuple[str, str]]] = {}  # each text's subjects and events

    def examples(self, data: Path | None) -> Iterator[Example]:
        """Yield each pair of a visit's views, and one with a view from elsewhere."""
        manifest, beside = self._manifest, Path(self._recipe.scenes).parent
        visits = [
            encoded_visit(cut, manifest, self._features)
            for cut in cuts(SceneReader(manifest, beside, data or beside), self._recipe.data_seed)
            if cut[0][0].place in manifest.validation and cut[0][0].source.labels != "unfamiliar"
        ]
        for number, visit in enumerate(visits):
            for before, after in combinations(visit.shots, 2):
                warp = after.view.warp_from(before.view)
                if warp.motion.overlap >= MIN_OVERLAP:
                    yield self._example(visit, (before, after), warp)
            elsewhere = visits[(number + len(visits) // 2) % len(visits)].shots[-1]
            yield self._example(visit, (elsewhere, visit.shots[0]), None)

    def _example(
        self, visit: ViewGroup, shots: tuple[LabelledView, LabelledView], warp: Homography | None
    ) -> Example:
        perception = self._perception
        before, after = frames = [
            FrameFeatures(s.patches(), score_patches(self._head, s)[VALIDATION_FOLD], s.coloured)
            for s in shots
        ]
        alignments = Alignment.both(before, after, warp)
        found: Supported = {}
        true: Supported = {}
        claimed = np.zeros((2, *after.grid, 1), bool)
        weighed = Scenery(perception.subjects).weigh(before, after, warp)
        for (name, event), evidence in weighed.items():
            side, subject = int(EVENTS[event][0] == "after"), self._manifest.subjects[name]
            shot, alignment = shots[side], alignments[side]
            index = list(self._manifest.subjects).index(name)
            labels, within = shot.labels[..., index], alignment.exclusive
            if EVENTS[event][1] == CHANGED:
                labels = labels_of_change(visit, alignment, shot, shots[1 - side], index)
                within = alignment.overlap_interior
            truth = region_truth(labels, within, subject.least_patches)
            if truth is not None and evidence.confidence >= perception.subjects[name].threshold:
                found[name, event] = evidence
                claimed[side, evidence.patches.shown] = True
            if truth:
                mask = Mask(within & (labels == PRESENT))
                colours = mask.colours(shot.coloured) if subject.counted else []
                true[name, event] = RegionEvidence(1.0, mask, mask.count(subject.counted), colours)

        halves, said = [], self._word(found)
        for side, common in enumerate(common_tokens(before, after, warp, perception)):
            picture = shots[side].file.with_suffix(".jpg")
            half = ImageFeatures(pooled(frames[side], perception), common, picture=picture)
            self.said[half] = said
            self.maps[half] = mean_pool(claimed[side], perception.tokens)[:, 0]
            halves.append(half)
        return Example(visit.place, halves[0], halves[1], (Text(self._word(true)),))

    def _word(self, supported: Supported) -> str:
        text, claims = word_claims(supported, self._perception.subjects)
        self.claims[text] = [(claim.subject, claim.event) for claim in claims]
        return text
