"""Captions each pair of keyframes."""

import logging
import secrets
import time

from uav_change_caption.caption import Caption, KeyframeInfo
from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.claims import UNFAMILIAR, CaptionBuilder, EncodedKeyframe
from uav_change_caption.inference.runtime import Runtime
from uav_change_caption.settings import Settings
from uav_change_caption.vision import quality
from uav_change_caption.vision.keyframes import Keyframe, KeyframePair
from uav_change_caption.vision.masks import voted_warp
from uav_change_caption.vision.sizes import MinSize

log = logging.getLogger(__name__)


class PairCaptioner:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.runtime = Runtime(Bundle.open(settings.model), settings)
        self.provider = self.runtime.provider
        self.model_name = self.runtime.name
        self.min_size = MinSize.of(self.runtime.manifest.preprocessing)
        self._narrator = CaptionBuilder(self.runtime)
        self.restart()
        log.info("Running %s on %s in %s", self.model_name, self.provider, self.runtime.precision)

    def restart(self) -> None:
        """Begin a new run: a new name, and captions numbered from 1."""
        self.run = secrets.token_hex(4)
        self.last_pair: KeyframePair | None = None
        self._seq = 0
        self._unsaid: KeyframePair | None = None
        self._sights: dict[Keyframe, EncodedKeyframe] = {}

    def describe(self, pair: KeyframePair) -> Caption | None:
        """Caption a pair, or return None if it was a check for change and nothing changed.

        After None or an error, the next caption starts where the last one ended.
        """
        unsaid, self._unsaid = self._unsaid, None
        if unsaid and unsaid.after is pair.before:
            pair = unsaid.merged(pair)
        if not (self.last_pair and self.last_pair.after is pair.before):
            self._narrator.forget()
        self._sights = {k: sight for k, sight in self._sights.items() if k is pair.before}
        before = self._sight(pair.before)  # if this fails, the frame is not tried again
        self._unsaid = pair
        after = self._sight(pair.after)

        warp = pair.warp
        if warp is None and not (before.quality_issue or after.quality_issue):
            aspect = pair.after.thumbnail.aspect
            warp = voted_warp(before.encoded.patches, after.encoded.patches, aspect)
        narration = self._narrator.narrate(before, after, warp, pair.trigger, self.settings)
        if pair.trigger == "change" and not any(
            claim.event in ("appears", "disappears") for claim in narration.claims
        ):
            return None

        self._unsaid, self.last_pair = None, pair
        self._seq += 1
        return Caption(
            aircraft=self.settings.aircraft,
            camera=self.settings.camera,
            run=self.run,
            seq=self._seq,
            trigger=pair.trigger,
            status=narration.status,
            clock=pair.after.frame.clock,
            before=_info(pair.before),
            after=_info(pair.after),
            text=narration.text,
            brief=narration.brief,
            motion=warp.motion if warp else None,
            claims=narration.claims,
            position=pair.after.frame.position,
            model=self.model_name,
            latency_ms=round((time.monotonic() - pair.chosen_at) * 1000, 1),
        )

    def _sight(self, keyframe: Keyframe) -> EncodedKeyframe:
        """Encode a keyframe, once: it is the after frame of one pair and the before of the next."""
        if keyframe not in self._sights:
            encoded = self.runtime.encode(keyframe.frame.image)
            quality_issue = quality.quality_issue(keyframe.thumbnail.grey)
            if not quality_issue and encoded.ood_score > 1:
                quality_issue = UNFAMILIAR
            self._sights[keyframe] = EncodedKeyframe(encoded, quality_issue)
        return self._sights[keyframe]


def _info(keyframe: Keyframe) -> KeyframeInfo:
    return KeyframeInfo(keyframe.id, keyframe.frame.stamp, keyframe.frame.source)
