"""Loads a bundle's models, and makes the caption records."""

import logging
import secrets
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import count
from weakref import WeakKeyDictionary

from uav_change_caption.caption import Caption, Finding, KeyframeInfo
from uav_change_caption.inference.alignment import Alignment
from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.detector import MAX_SIDE, Detector
from uav_change_caption.inference.revisit.changes import group_changes
from uav_change_caption.inference.revisit.comparer import Comparer
from uav_change_caption.inference.runtime import Runtime
from uav_change_caption.inference.subjects import sayable_subjects
from uav_change_caption.inference.tiles import Carried
from uav_change_caption.pipeline.changes import findings_of, narrate_revisit, revisit_pair
from uav_change_caption.pipeline.looks import Look, Scheduler, Task
from uav_change_caption.pipeline.narrator import UNFAMILIAR, EncodedKeyframe, Narration, Narrator
from uav_change_caption.pipeline.places import Places
from uav_change_caption.pipeline.revisits.earlier import EarlierFlight
from uav_change_caption.pipeline.revisits.revisitor import Revisitor
from uav_change_caption.pipeline.spotter import News, Spotter
from uav_change_caption.settings import Settings
from uav_change_caption.vision import quality
from uav_change_caption.vision.frame import Frame
from uav_change_caption.vision.keyframes import Keyframe, KeyframePair
from uav_change_caption.vision.masks import voted_warp
from uav_change_caption.vision.sizes import MinSize

log = logging.getLogger(__name__)

Draft = tuple[Caption, KeyframePair]
"""A caption that has no `seq` yet, and its frames."""


class PairCaptioner:
    """`perform` does a task's work in order. Live, the two halves have a thread each.

    Then `spot` and `draft_findings` belong to one thread, `draft` to the other, and `number` to
    whichever holds the publisher's lock.
    """

    def __init__(self, settings: Settings) -> None:
        self.runtime = Runtime(Bundle.open(settings.model), settings)
        self.provider = self.runtime.provider
        self.model_name = self.runtime.name
        self.places = Places(settings)
        self.settings = settings
        self.picture_px = 0  # the longer side that whoever keeps the pictures needs
        self.earlier: EarlierFlight | None = None
        self._narrator = Narrator(self.runtime)
        self.restart()
        log.info("Running %s on %s in %s", self.model_name, self.provider, self.runtime.precision)

    @cached_property
    def detector(self) -> Detector | None:
        return Detector.open(self.runtime.bundle, self.settings)

    @cached_property
    def _comparer(self) -> Comparer:
        return Comparer.open(self.runtime, self.detector if self.detects else None, self.settings)

    @cached_property
    def _hover_comparer(self) -> Comparer:
        """It reads the keyframes' own features, so a plain flight loads no second encoder."""
        return Comparer(self.runtime, None)

    @property
    def comparer(self) -> Comparer:
        """It belongs to the thread that calls `draft`."""
        self._comparer.detector = self.detector if self.detects else None
        return self._comparer

    @property
    def settings(self) -> Settings:
        return self.places.locator.settings

    @settings.setter
    def settings(self, settings: Settings) -> None:
        self.places.locator.settings = settings

    @property
    def detects(self) -> bool:
        return self.settings.detect and self.detector is not None

    @property
    def describes(self) -> bool:
        """Any thread may turn this off under load. The claims stay, in the grammar's words."""
        return self._narrator.describes

    @describes.setter
    def describes(self, describes: bool) -> None:
        self._narrator.describes = describes

    @property
    def subjects(self) -> list[str]:
        return sayable_subjects(self.runtime.manifest, self.settings.detect)

    @property
    def min_size(self) -> MinSize | None:
        """How small a frame may be decoded or kept."""
        long_side = max(self.picture_px, MAX_SIDE if self.detects else 0)
        return MinSize.of(self.runtime.manifest.preprocessing, long_side)

    def open_earlier(self) -> EarlierFlight | None:
        """Start indexing the flight named by `since`, once. Runs from the next on revisit it."""
        if self.settings.since and self.earlier is None and self.comparer:  # which may raise
            self.earlier = EarlierFlight(self.settings)
        return self.earlier

    def restart(self) -> Scheduler:
        """Begin a new run, with captions and findings numbered from 1. Return its scheduler."""
        self.run = secrets.token_hex(4)
        self.last_pair: KeyframePair | None = None
        self.finding_ids = count(1)
        earlier = self.earlier
        self.revisitor = Revisitor(earlier, self.places, self.finding_ids) if earlier else None
        self._seq = 0
        self._unsaid: KeyframePair | None = None
        self._chain_end: Keyframe | None = None
        self._encoded: WeakKeyDictionary[Frame, EncodedKeyframe] = WeakKeyDictionary()
        self._spotter: Spotter | None = None
        self._narrator.forget()
        return Scheduler(self.settings, self.min_size, self.detects)

    def perform(self, task: Task) -> Iterator[Caption]:
        news = self.spot(task.look) if task.look else None
        if news and news.findings and not task.carrier:
            yield self.number(self.draft_findings(news))
        for pair in task.pairs:
            if caption := self.describe(pair, news if pair is task.carrier else None):
                yield caption
            yield from map(self.number, self.draft_revisits(pair, news))

    def describe(self, pair: KeyframePair, news: News | None = None) -> Caption | None:
        draft = self.draft(pair, news)
        return self.number(draft) if draft else None

    def describe_revisit(self, before: Frame, after: Frame) -> Caption:
        """Say what changed between two pictures of one ground, from different visits."""
        pair, comparer = revisit_pair(self.comparer, before, after), self.comparer
        comparison = None
        if pair.warp:
            least = self.settings.min_confidence
            comparison = comparer.compare(pair.before, pair.after, pair.warp, least)
        self.places.add(replace(pair, warp=None))  # no flight led from one to the other
        narration = narrate_revisit(pair, comparison, comparer.nouns, self.places, self.finding_ids)
        caption, share = self._record(pair, narration)[0], comparison.share if comparison else 0.0
        return self.number((replace(caption, compared=round(share, 3)), pair))

    def draft_revisits(self, pair: KeyframePair, news: News | None = None) -> Iterator[Draft]:
        """Compare a pair's keyframes with the earlier flight, if any. Call it after `draft`."""
        if self.revisitor is None:
            return
        comparer = self.comparer
        if comparer.runtime is self.runtime:
            encoded = {frame: each.features for frame, each in self._encoded.items()}
            comparer.features.update({f: each for f, each in encoded.items() if not each.carried})
        if news and news.detections:
            comparer.detections[news.pair.after.frame] = news.detections
        for revisit in self.revisitor.revisit(pair, comparer):
            caption = self._record(revisit.pair, revisit.narration)[0]
            before = replace(caption.before, run=revisit.earlier_run)
            yield replace(caption, before=before, compared=revisit.compared), revisit.pair

    def spot(self, look: Look) -> News:
        return self._open_spotter().spot(look, self.settings.min_confidence)

    def draft_findings(self, news: News) -> Draft:
        narration = self._narrator.narrate_findings(news, self.places.travel(news.pair))
        return self._record(news.pair, narration)

    def draft(self, pair: KeyframePair, news: News | None = None) -> Draft | None:
        """Caption a pair, or return None if it was a check for change and nothing changed.

        After None or an error, the next caption starts where the last one ended.
        """
        unsaid, self._unsaid = self._unsaid, None
        if unsaid and unsaid.after is pair.before:
            pair = unsaid.merged(pair)
        if self._chain_end is not pair.before:
            self._narrator.forget()
        for frame in set(self._encoded) - {pair.before.frame}:
            del self._encoded[frame]
        before = self._encode(pair.before)  # if this fails, the frame is not tried again
        self._unsaid = pair
        tracked = self._tracked(pair)
        if pair.trigger == "change" and not (news and news.findings) and self._is_idle(tracked):
            return None
        before, after = self._encode_both(pair, before)

        if pair.warp is None and not (before.quality_issue or after.quality_issue):
            patches = before.features.patches, after.features.patches
            pair = replace(pair, warp=voted_warp(*patches, pair.after.thumbnail.aspect))
        self.places.add(pair)
        if pair.trigger == "pair" and self.detects:
            news = self._open_spotter().compare(pair, self.settings.min_confidence)
        elif news:
            news = _within(news, pair)
        if pair.trigger == "change" and (objects := self._find_objects(pair, before, after)):
            news = news or News(pair, [])
            news = replace(news, findings=[*news.findings, *objects])
        travel, frames = self.places.travel(pair), (before, after)
        narration = self._narrator.narrate(pair, frames, travel, news, tracked, self.settings)
        if narration is None:
            return None
        self._unsaid, self._chain_end = None, pair.after
        return self._record(pair, narration)

    def number(self, draft: Draft) -> Caption:
        caption, self.last_pair = draft
        self._seq += 1
        return replace(caption, seq=self._seq)

    def _open_spotter(self) -> Spotter:
        assert self.detector is not None
        self._spotter = self._spotter or Spotter(self.detector, self.places, self.finding_ids)
        return self._spotter

    def _tracked(self, pair: KeyframePair) -> set[str]:
        """Return the subjects of which the tracker has held a thing since the before frame."""
        if not (self._spotter and self.detects) or pair.trigger == "pair":
            return set()
        held = self._spotter.last_held.copy()
        return {subject for subject, keyframe in held.items() if keyframe >= pair.before.id}

    def _is_idle(self, tracked: set[str]) -> bool:
        """Whether the tracker watches all that the encoder could see change."""
        subjects = self.runtime.manifest.subjects
        if self.runtime.manifest.revisit or not subjects:
            return False
        return {name for name, subject in subjects.items() if subject.change} <= tracked

    def _find_objects(
        self, pair: KeyframePair, before: EncodedKeyframe, after: EncodedKeyframe
    ) -> list[Finding]:
        """Return what came or went under a hovering camera, and has no name."""
        if not (self.runtime.manifest.revisit and pair.warp):
            return []
        comparer, least = self._hover_comparer, self.settings.min_confidence
        comparer.detector = self.detector if self.detects else None
        comparer.features[pair.before.frame] = before.features
        comparer.features[pair.after.frame] = after.features
        objects = comparer.unnamed_changes(pair.before, pair.after, pair.warp, least)
        changes = group_changes(objects, pair.after.thumbnail.aspect)
        return findings_of(changes, pair, self.places, self.finding_ids)

    def _encode_both(
        self, pair: KeyframePair, before: EncodedKeyframe
    ) -> tuple[EncodedKeyframe, EncodedKeyframe]:
        """As the view moves on, old ground is carried over. A change shows only where it is not."""
        carried, warp = None, pair.warp
        carries = self.settings.carry_over and self.runtime.tiles and not before.quality_issue
        if warp and before.features.carried and Alignment.shows_change(warp):
            del self._encoded[pair.before.frame]
            before = self._encode(pair.before)
        elif warp and carries and pair.trigger == "viewpoint":
            carried = Carried.over(before.features, warp)
        return before, self._encode(pair.after, carried)

    def _encode(self, keyframe: Keyframe, carried: Carried | None = None) -> EncodedKeyframe:
        """Encode a frame, once: it is the after frame of one pair and the before of the next."""
        if keyframe.frame not in self._encoded:
            features = self.runtime.encode(keyframe.frame.image, carried)
            issue = quality.quality_issue(keyframe.thumbnail.grey)
            if not issue and features.ood_score > 1:
                issue = UNFAMILIAR
            self._encoded[keyframe.frame] = EncodedKeyframe(features, issue)
        return self._encoded[keyframe.frame]

    def _record(self, pair: KeyframePair, narration: Narration) -> Draft:
        caption = Caption(
            aircraft=self.settings.aircraft,
            camera=self.settings.camera,
            run=self.run,
            seq=0,
            trigger=pair.trigger,
            status=narration.status,
            clock=pair.after.frame.clock,
            before=_info(pair.before),
            after=_info(pair.after),
            text=narration.text,
            brief=narration.brief,
            motion=pair.warp.motion if pair.warp else None,
            claims=narration.claims,
            position=self.places.position(pair.after),
            model=self.model_name,
            findings=narration.findings,
            description=narration.description,
            footprint=self.places.footprint(pair.after),
            latency_ms=round((time.monotonic() - pair.chosen_at) * 1000, 1),
        )
        return caption, pair


def _within(news: News, pair: KeyframePair) -> News:
    """Box in the pair's before frame what was last seen at a look, so that the log shows it."""
    findings = []
    for finding in news.findings:
        if finding.keyframe not in (pair.before.id, pair.after.id):
            box = None
            if finding.box and pair.warp and news.pair.warp:
                box = pair.warp.then(news.pair.warp.inverse()).apply_box(finding.box)
            finding = replace(finding, keyframe=pair.before.id, box=box)
        findings.append(finding)
    return replace(news, findings=findings)


def _info(keyframe: Keyframe) -> KeyframeInfo:
    return KeyframeInfo(keyframe.id, keyframe.frame.stamp, keyframe.frame.source)
