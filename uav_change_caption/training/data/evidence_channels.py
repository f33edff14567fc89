"""The evidence as channels beside a frame's features, for a decoder that is trained on scenes."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from uav_change_caption.inference.alignment import Alignment, FrameFeatures
from uav_change_caption.inference.evidence import RegionEvidence, weigh_regions
from uav_change_caption.inference.manifest import Perception, Subject
from uav_change_caption.inference.tokens import common_tokens, mean_pool
from uav_change_caption.language.grammar import COLOURS, NUMBERS
from uav_change_caption.vision.homography import Homography


@dataclass(frozen=True, eq=False)
class FrameEvidence:
    """One frame, set against the other."""

    alignment: Alignment
    evidence: np.ndarray  # (tokens, channels); it joins the frame's pooled features
    common: np.ndarray  # (tokens,): DALT's mask
    findings: dict[tuple[str, str], RegionEvidence]  # by subject and region
    channels: dict[tuple[str, str], slice]  # each finding's part of `evidence`

    def stressing(self, chosen: Iterable[tuple[str, str]]) -> "FrameEvidence":
        """Return this side with the evidence of the `chosen` findings alone, given as certain."""
        evidence = np.zeros_like(self.evidence)
        for channels in map(self.channels.__getitem__, chosen):
            evidence[:, channels] = self.evidence[:, channels]
            evidence[:, channels.start] = evidence[:, channels.start] > 0
        return replace(self, evidence=evidence)


def compare_frames(
    before: FrameFeatures, after: FrameFeatures, warp: Homography | None, perception: Perception
) -> tuple[FrameEvidence, FrameEvidence]:
    masks = common_tokens(before, after, warp, perception)
    alignments = Alignment.both(before, after, warp)
    first, second = (_side(*both, perception) for both in zip(alignments, masks, strict=True))
    return first, second


def _side(alignment: Alignment, common: np.ndarray, perception: Perception) -> FrameEvidence:
    findings, channels = weigh_regions(alignment, perception.subjects), {}
    evidence = np.zeros((len(common), 0), np.float32)
    for (name, region), finding in findings.items():
        # Every token gets the summary, or the decoder overlooks small things in a crowded view.
        summary = np.tile(_summary(finding, perception.subjects[name]), (len(common), 1))
        where = mean_pool(finding.patches.shown[..., None], perception.tokens) > 0
        first = evidence.shape[1]
        evidence = np.hstack([evidence, summary, where]).astype(np.float32)
        channels[name, region] = slice(first, evidence.shape[1])
    return FrameEvidence(alignment, evidence, common, findings, channels)


def _summary(finding: RegionEvidence, subject: Subject) -> list[float]:
    """The numbers that the decoder is given of a finding, its confidence first."""
    # Its odds are scaled so that a half means the threshold, whatever the subject.
    pro = finding.confidence / subject.threshold
    contra = (1 - finding.confidence) / (1 - subject.threshold)
    numbers = [pro / (pro + contra), finding.confidence >= subject.threshold, finding.count == 1]
    if subject.counted:
        numbers += [finding.count == number for number in NUMBERS]
        numbers += [colour in finding.colours for colour in COLOURS]
    return [float(number) for number in numbers]
