"""Puts a pair's motion, scenery and findings into words."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from uav_change_caption.caption import Claim, Finding
from uav_change_caption.inference.alignment import FrameFeatures
from uav_change_caption.inference.claims import MAX_WORDS, Supported, support_of, word_claims
from uav_change_caption.inference.description import check_phrases, check_roofs, drop_running_on
from uav_change_caption.inference.evidence import EVENTS, OWN
from uav_change_caption.inference.runtime import Runtime
from uav_change_caption.inference.scenery import Scenery
from uav_change_caption.inference.subjects import describable_subjects, nouns_of
from uav_change_caption.language.brief import brief_of_claims, brief_of_text
from uav_change_caption.language.motion import motion_sentence, motion_word
from uav_change_caption.language.phrases import Phrase, read_description
from uav_change_caption.pipeline.spotter import News
from uav_change_caption.pipeline.tracks import log_odds
from uav_change_caption.settings import Settings
from uav_change_caption.vision.homography import FOREGROUND, Grid, Homography
from uav_change_caption.vision.keyframes import KeyframePair

UNFAMILIAR = "unfamiliar"
UNKNOWN_MOTION = "The motion is unknown."
QUALITY_MESSAGES = {
    "dark": "The picture is too dark to describe.",
    "blank": "The picture is blank.",
    "blurred": "The picture is too blurred to describe.",
    UNFAMILIAR: "The picture is unlike any that the model knows.",
}
MAX_DESCRIBED_OVERLAP = 0.95  # with more, too little new ground shows to describe
SILENT_CONFIDENCE = 0.05  # what the silence of the detector, or of the scene's evidence, counts as
PAIR_ODDS = 2.0  # the most that finds as many validation vehicles as the evidence does alone

Travel = tuple[float, float] | None


@dataclass(frozen=True, eq=False)
class EncodedKeyframe:
    features: FrameFeatures
    quality_issue: str | None  # a key of QUALITY_MESSAGES, if its scenery may get no claims


@dataclass(frozen=True)
class Narration:
    status: str
    text: str
    brief: str
    claims: tuple[Claim, ...] = ()
    findings: tuple[Finding, ...] = ()
    description: str | None = None


class Narrator:
    """Within a flight it remembers what scenery it has announced, so as to say it once.

    `narrate_findings` changes nothing, so another thread may call it. Any thread may turn
    `describes` off, to spare the describer's time; the grammar then words every claim.
    """

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._scenery = Scenery(runtime.manifest.subjects)
        self._nouns = nouns_of(runtime.manifest)
        self.describes = True
        self._announced: set[str] = set()
        self._described: list[Phrase] = []  # the latest description, unchecked
        self._unfamiliar = self._horizon = False  # of the latest keyframe

    def forget(self) -> None:
        self._announced, self._described = set(), []
        self._unfamiliar = self._horizon = False

    def narrate_findings(self, news: News, travel: Travel) -> Narration:
        """Word a look's findings alone. The encoder has not seen its frame."""
        issue = UNFAMILIAR if self._unfamiliar else None
        return self._compose(news.pair, travel, {}, news, issue, excuse=False)

    def narrate(
        self,
        pair: KeyframePair,
        frames: tuple[EncodedKeyframe, EncodedKeyframe],
        travel: Travel,
        news: News | None,
        tracked: Collection[str],
        settings: Settings,
    ) -> Narration | None:
        """Return None if it was a check for change, and nothing changed.

        The scene's evidence is silent on `tracked` subjects, as their findings say each thing once.
        """
        before, after = frames
        if not self._scenery.subjects:
            return self._ungrounded(pair, frames, travel, news)
        self._unfamiliar = after.quality_issue == UNFAMILIAR
        self._horizon = self._scenery.sees_horizon(after.features)
        has_findings = bool(news and news.findings)
        if after.quality_issue:
            if pair.trigger == "change" and not has_findings:
                return None
            self._announced, self._described = set(), []
            return self._compose(pair, travel, {}, news, after.quality_issue)

        warp = None if before.quality_issue or pair.trigger == "start" else pair.warp
        weighed = self._scenery.weigh(before.features, after.features, warp)
        supported = self._sure(weighed, tracked, settings, news)
        if pair.trigger == "pair":
            news = news and _corroborate(news, weighed)
        elif warp and not settings.repeats:
            known = set() if pair.trigger == "request" else self._announced
            supported = self._scenery.keep_news(supported, after.features, warp, known)
        changed = any(event in ("appears", "disappears") for _, event in supported)
        if pair.trigger == "change" and not (changed or has_findings):
            return None
        grids = {pair.before.id: before.features.grid, pair.after.id: after.features.grid}
        if pair.trigger == "request" and not (supported or has_findings):  # then say what is there
            warp = None
            weighed = self._scenery.weigh(before.features, after.features, warp)
            supported = self._sure(weighed, tracked, settings, news)
            supported |= support_of(news.in_view, news.doubt, grids) if news else {}
        description = None if pair.trigger == "change" else self._describe(frames, warp)
        only_news = pair.trigger == "viewpoint" and not settings.repeats
        phrases = read_description(description or "", self._nouns)
        phrases = check_roofs(phrases, supported, before.features, after.features)
        phrases = self._check(phrases, supported, warp, only_news)

        said = self._announced | {name for name, event in supported if event != "leaves"}
        said &= self._scenery.subjects.keys()
        self._announced = {name for name in said if self._scenery.shown(after.features, name).any()}
        narration = self._compose(pair, travel, supported, news, grids=grids, phrases=phrases)
        return replace(narration, description=description)

    def _describe(
        self, frames: tuple[EncodedKeyframe, EncodedKeyframe], warp: Homography | None
    ) -> str | None:
        describer = self._runtime.describer
        overlap = min(warp.motion.overlap, warp.inverse().motion.overlap) if warp else 0
        if describer is None or not self.describes or overlap > MAX_DESCRIBED_OVERLAP:
            return None
        return describer.describe(frames[0].features, frames[1].features, warp)

    def _check(
        self, phrases: list[Phrase], supported: Supported, warp: Homography | None, only_news: bool
    ) -> list[Phrase]:
        earlier, self._described = self._described, phrases or self._described
        describer, scenery = (
            self._runtime.describer,
            set(describable_subjects(self._runtime.manifest)),
        )
        scenery -= set(describer.manifest.unsure if describer else ())
        claimed = [(name, event) for name, event in supported if name in scenery]
        kept = check_phrases(phrases, claimed, ("enters", "leaves") if warp else ("present",))
        return drop_running_on(kept, earlier) if only_news else kept

    def _sure(
        self, weighed: Supported, tracked: Collection[str], settings: Settings, news: News | None
    ) -> Supported:
        detector = self._runtime.manifest.detector if settings.detect else None
        detected, best = detector.subjects if detector else {}, news.best if news else {}
        least = PAIR_ODDS if news and news.pair.trigger == "pair" else 0
        return {
            (name, event): evidence
            for (name, event), evidence in weighed.items()
            if name not in tracked
            and evidence.confidence >= settings.min_confidence
            and evidence.confidence >= self._scenery.subjects[name].threshold
            and (
                name not in detected
                or _joint_odds(evidence.confidence, best.get((name, event), 0)) >= least
            )
        }

    def _compose(
        self,
        pair: KeyframePair,
        travel: Travel,
        supported: Supported,
        news: News | None,
        issue: str | None = None,
        *,
        excuse: bool = True,
        grids: dict[int, Grid] | None = None,
        phrases: Sequence[Phrase] = (),
    ) -> Narration:
        findings = tuple(news.findings) if news else ()
        if issue == UNFAMILIAR:  # a thermal palette's colours are not the things' own
            findings = tuple(replace(finding, colour=None) for finding in findings)
        if news:
            supported = supported | support_of(findings, news.doubt, grids or {})

        motion = pair.warp.motion if pair.warp else None
        approach = pair.warp.zoom_at(FOREGROUND) if pair.warp and self._horizon else None
        opening = motion_sentence(motion, approach, travel)
        room = MAX_WORDS - len(opening.split())
        words, claims = word_claims(supported, self._nouns, phrases, room)
        sentences = [opening, words]
        status, heading = "ok" if motion else "lost", motion_word(motion, approach)
        if motion is None and (issue or pair.trigger == "finding"):
            sentences[0] = UNKNOWN_MOTION  # the frames may well share ground
        if issue:
            status = UNFAMILIAR if issue == UNFAMILIAR else "unusable"
            heading = status if issue == UNFAMILIAR else f"{status}: {issue}"
            sentences += [QUALITY_MESSAGES[issue]] if excuse else []
        text = " ".join(filter(None, sentences))
        return Narration(status, text, brief_of_claims(heading, claims), claims, findings)

    def _ungrounded(
        self,
        pair: KeyframePair,
        frames: tuple[EncodedKeyframe, EncodedKeyframe],
        travel: Travel,
        news: News | None,
    ) -> Narration | None:
        before, after = frames
        may_be_silent = pair.trigger == "change" and not (news and news.findings)
        # A chosen pair may be of any kind that the bundle learned: a flat render, a photo by night.
        telling = ("blank",) if pair.trigger == "pair" else QUALITY_MESSAGES
        issue = next((f.quality_issue for f in (after, before) if f.quality_issue in telling), None)
        if issue or pair.trigger == "start":
            return None if may_be_silent else self._compose(pair, travel, {}, news, issue)
        text = self._runtime.describe(before.features, after.features, pair.warp)
        # Its words for no change are whatever it says of one frame shown twice.
        if may_be_silent and text == self._runtime.describe(
            after.features, after.features, Homography.identity(pair.after.thumbnail.aspect)
        ):
            return None
        findings = tuple(news.findings) if news else ()
        words, claims = word_claims(
            support_of(findings, news.doubt if news else {}, {}), self._nouns
        )
        whole = f"{text} {words}".strip()
        return Narration("ungrounded", whole, brief_of_text(whole), claims, findings, text)


def _joint_odds(scene: float, detector: float) -> float:
    """Two calibrated opinions on one subject add their log-odds."""
    return sum(log_odds(max(each, SILENT_CONFIDENCE)) for each in (scene, detector))


def _corroborate(news: News, weighed: Supported) -> News:
    """A chosen pair gets no second look, so the scene's evidence stands in for one."""
    denied = {
        (name, event)
        for (name, event), evidence in weighed.items()
        if EVENTS[event][1] == OWN
        and _joint_odds(evidence.confidence, news.best.get((name, event), 0)) < PAIR_ODDS
    }
    return replace(news, findings=[f for f in news.findings if (f.subject, f.event) not in denied])
