"""From two encoded frames and their motion to words, without the claims that lack evidence."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

import numpy as np

from uav_change_caption.caption import Claim
from uav_change_caption.inference.alignment import FrameFeatures
from uav_change_caption.inference.evidence import (
    EVENTS,
    OWN,
    FrameEvidence,
    RegionEvidence,
    compare_frames,
)
from uav_change_caption.inference.manifest import SKY, Subject
from uav_change_caption.inference.runtime import Runtime
from uav_change_caption.language.brief import brief_of_claims, brief_of_text
from uav_change_caption.language.grammar import Grammar, Mention, Sentence
from uav_change_caption.language.motion import motion_sentence, motion_word
from uav_change_caption.settings import Settings
from uav_change_caption.vision.homography import FOREGROUND, Homography
from uav_change_caption.vision.patches import Mask, dilate

MAX_PASSES = 3
MIN_SKY_SHARE = 0.2  # of the frame's top row
UNFAMILIAR = "unfamiliar"
UNKNOWN_MOTION = "The motion is unknown."
QUALITY_MESSAGES = {
    "dark": "The picture is too dark to describe.",
    "blank": "The picture is blank.",
    "blurred": "The picture is too blurred to describe.",
    UNFAMILIAR: "The picture is unlike any that the model knows.",
}

MIN_PLACE_SHARE = 0.7  # of a subject's patches must lie where the sentence puts it
MIN_NEAR_SHARE = 0.5


@dataclass(frozen=True)
class PairEvidence:
    """The evidence on one pair of frames."""

    subjects: Mapping[str, Subject]
    before: FrameEvidence
    after: FrameEvidence
    related: bool  # whether the frames share ground

    def finding(self, subject: str, event: str) -> RegionEvidence | None:
        if self.related == (event == "present"):
            return None
        frame, region = EVENTS[event]
        return (self.before if frame == "before" else self.after).findings.get((subject, region))

    def supported(self, min_confidence: float = 0.0) -> set[tuple[str, str]]:
        """Return each subject and event that may be claimed."""
        return {
            (name, event)
            for name, subject in self.subjects.items()
            for event in EVENTS
            if (finding := self.finding(name, event))
            and finding.confidence >= max(min_confidence, subject.threshold)
        }

    def stressing(self, claims: Collection[tuple[str, str]]) -> tuple[FrameEvidence, FrameEvidence]:
        """Return both sides with the evidence for these claims alone."""
        located = [(name, *EVENTS[event]) for name, event in claims]
        before, after = (
            side.stressing((name, region) for name, frame, region in located if frame == which)
            for which, side in (("before", self.before), ("after", self.after))
        )
        return before, after

    def by_notability(self, sentences: list[Sentence]) -> list[Sentence]:
        events, subjects = list(EVENTS), list(self.subjects)
        return sorted(
            sentences, key=lambda s: (events.index(s.event), subjects.index(s.mentions[0].subject))
        )

    def filter_claims(
        self,
        sentences: list[Sentence],
        min_confidence: float = 0.0,
        stale: Collection[tuple[str, str]] = (),
    ) -> list[Sentence]:
        """Return the sentences less each claim that is unsupported, repeated or `stale`."""
        allowed, kept = self.supported(min_confidence) - set(stale), []
        for sentence in sentences:
            borne_out: dict[Mention, RegionEvidence] = {}
            for mention in sentence.claimed:
                claim = (mention.subject, sentence.event)
                if claim in allowed and (finding := self.finding(*claim)):
                    allowed.remove(claim)
                    borne_out[mention] = finding
            if borne_out:
                kept.append(_trimmed(sentence, borne_out))
        return kept

    def claims(self, sentences: list[Sentence]) -> tuple[Claim, ...]:
        claims = []
        for sentence in sentences:
            for mention in sentence.claimed:
                count = mention.count if self.subjects[mention.subject].counted else None
                claim = Claim(mention.subject, sentence.event, count=count)
                if finding := self.finding(mention.subject, sentence.event):
                    confidence = round(finding.confidence, 3)
                    claim = replace(claim, confidence=confidence, boxes=finding.boxes)
                claims.append(claim)
        return tuple(claims)


def _trimmed(sentence: Sentence, borne_out: dict[Mention, RegionEvidence]) -> Sentence:
    """Keep the mentions that are borne out, and of their details those that are too."""
    mentions = [_plainer(mention, finding) for mention, finding in borne_out.items()]
    patches = [finding.patches for finding in borne_out.values()]
    near = None
    shares = [each.share_near(patches[-1]) for each in patches[:-1]]
    if sentence.near in borne_out and min(shares, default=0) >= MIN_NEAR_SHARE:
        near, _ = mentions.pop(), patches.pop()
    place = sentence.place
    if place and any(each.share_in(place) < MIN_PLACE_SHARE for each in patches):
        place = None
    return replace(sentence, mentions=tuple(mentions), near=near, place=place)


def _plainer(mention: Mention, finding: RegionEvidence) -> Mention:
    # A wrong number goes, but the noun still has to be singular or plural.
    count = mention.count if mention.count == finding.count else 1 if finding.count == 1 else None
    return Mention(
        mention.subject, count, mention.colour if mention.colour in finding.colours else None
    )


@dataclass(frozen=True, eq=False)
class EncodedKeyframe:
    """A keyframe as the model sees it."""

    encoded: FrameFeatures
    quality_issue: str | None  # a key of QUALITY_MESSAGES, if nothing may be claimed of it


@dataclass(frozen=True)
class Narration:
    status: str
    text: str
    brief: str
    claims: tuple[Claim, ...] = ()


class CaptionBuilder:
    """Within a flight it remembers what it has announced, so as not to say it at every keyframe."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._subjects = runtime.manifest.subjects
        self._grammar = Grammar({n: noun for n, noun in self._subjects.items() if n != SKY})
        self._announced: set[str] = set()

    def forget(self) -> None:
        self._announced = set()

    def narrate(
        self,
        before: EncodedKeyframe,
        after: EncodedKeyframe,
        warp: Homography | None,
        trigger: str,
        settings: Settings,
    ) -> Narration:
        if not self._subjects:
            return self._ungrounded(before, after, warp, trigger)

        motion = warp.motion if warp else None
        approach = warp.zoom_at(FOREGROUND) if warp and self._sees_horizon(after) else None
        opening, heading = motion_sentence(motion, approach), motion_word(motion, approach)
        if after.quality_issue:
            self.forget()
            return _rejected(after.quality_issue, opening if warp else None)

        fresh = trigger in ("pair", "request") or settings.repeats
        comparable = None if before.quality_issue else warp
        text, claims = self._grounded(before, after, comparable, settings.min_confidence, fresh)
        if trigger == "request" and comparable and not claims:  # then say what is there
            text, claims = self._grounded(before, after, None, settings.min_confidence, fresh)
        self._remember(after, claims)
        text = f"{opening} {text}".strip()
        return Narration("ok" if warp else "lost", text, brief_of_claims(heading, claims), claims)

    def _ungrounded(
        self, before: EncodedKeyframe, after: EncodedKeyframe, warp: Homography | None, trigger: str
    ) -> Narration:
        # A chosen pair may be of any kind that the bundle learned: a flat render, a photo by night.
        telling = ("blank",) if trigger == "pair" else QUALITY_MESSAGES
        for quality_issue in (after.quality_issue, before.quality_issue):
            if quality_issue and quality_issue in telling:
                return _rejected(quality_issue, motion_sentence(warp.motion) if warp else None)
        frames = before.encoded, after.encoded
        memory = self._runtime.compare(
            frames, compare_frames(*frames, warp, self._runtime.manifest)
        )
        text = self._runtime.bundle.vocabulary.text(self._runtime.decode(memory))
        return Narration("ungrounded", text, brief_of_text(text))

    def _grounded(
        self,
        before: EncodedKeyframe,
        after: EncodedKeyframe,
        warp: Homography | None,
        min_confidence: float,
        fresh: bool,
    ) -> tuple[str, tuple[Claim, ...]]:
        frames, vocabulary = (before.encoded, after.encoded), self._runtime.bundle.vocabulary
        sides = compare_frames(*frames, warp, self._runtime.manifest)
        prefix = vocabulary.ids(motion_sentence(warp.motion if warp else None))
        grounds = PairEvidence(self._subjects, *sides, related=warp is not None)
        stale = set() if fresh or warp is None else self._stale(grounds, before, after)

        # In a crowded view the decoder passes over things, so it is asked again about just those.
        sentences: list[Sentence] = []
        for _ in range(MAX_PASSES):
            proposed = vocabulary.text(
                self._runtime.decode(self._runtime.compare(frames, sides), prefix)
            )
            sentences = grounds.filter_claims(
                sentences + self._grammar.parse(proposed), min_confidence, stale
            )
            said = {(mention.subject, s.event) for s in sentences for mention in s.claimed}
            if not (unsaid := grounds.supported(min_confidence) - stale - said):
                break
            sides = grounds.stressing(unsaid)
        text = self._grammar.write(grounds.by_notability(sentences))
        return text, grounds.claims(self._grammar.parse(text))

    def _stale(
        self, grounds: PairEvidence, before: EncodedKeyframe, after: EncodedKeyframe
    ) -> set[tuple[str, str]]:
        """Return the claims that are no news: more of a known road, or less of one still seen."""
        stale = set()
        events = ("enters", after, grounds.after), ("leaves", before, grounds.before)
        for event, sight, side in events:
            shared = side.alignment.overlap
            for name in self._grammar.nouns:
                if self._subjects[name].counted or (
                    event == "enters" and name not in self._announced
                ):
                    continue
                blobs = Mask(dilate(self._shown(sight, name))).blobs
                found = side.findings[name, OWN].patches.shown
                if all((blob & shared).any() for blob in blobs if (blob & found).any()):
                    stale.add((name, event))
        return stale

    def _remember(self, after: EncodedKeyframe, claims: tuple[Claim, ...]) -> None:
        self._announced |= {claim.subject for claim in claims if claim.event != "leaves"}
        self._announced = {name for name in self._announced if self._shown(after, name).any()}

    def _sees_horizon(self, sight: EncodedKeyframe) -> bool:
        return SKY in self._subjects and self._shown(sight, SKY)[0].mean() >= MIN_SKY_SHARE

    def _shown(self, sight: EncodedKeyframe, subject: str) -> np.ndarray:
        assert sight.encoded.evidence is not None
        return sight.encoded.evidence[..., list(self._subjects).index(subject)] > 0


def _rejected(quality_issue: str, opening: str | None) -> Narration:
    """With no measured motion the frames may still share ground, so the view is not called lost."""
    status = UNFAMILIAR if quality_issue == UNFAMILIAR else "unusable"
    brief = status if quality_issue == UNFAMILIAR else f"{status}: {quality_issue}"
    return Narration(
        status, f"{opening or UNKNOWN_MOTION} {QUALITY_MESSAGES[quality_issue]}", brief
    )
