"""From two encoded frames and their measured motion to words."""

from dataclasses import dataclass

import numpy as np

from uav_change_caption.caption import Claim
from uav_change_caption.inference.alignment import Encoded
from uav_change_caption.inference.comparison import OWN, compared
from uav_change_caption.inference.grounding import Grounds
from uav_change_caption.inference.manifest import SKY
from uav_change_caption.inference.runtime import Runtime
from uav_change_caption.language.brief import brief_of_claims, brief_of_text
from uav_change_caption.language.motion import motion_sentence, motion_word
from uav_change_caption.language.sentences import Grammar, Sentence
from uav_change_caption.settings import Settings
from uav_change_caption.vision.geometry import FOREGROUND, Warp
from uav_change_caption.vision.patches import Patches, grown

MOST_PASSES = 3
LEAST_SKY_SHARE = 0.2  # of the frame's top row
UNFAMILIAR = "unfamiliar"
UNKNOWN_MOTION = "The motion is unknown."
EXCUSES = {
    "dark": "The picture is too dark to describe.",
    "blank": "The picture is blank.",
    "blurred": "The picture is too blurred to describe.",
    UNFAMILIAR: "The picture is unlike any that the model knows.",
}


@dataclass(frozen=True, eq=False)
class Sight:
    """A keyframe as the model sees it."""

    encoded: Encoded
    flaw: str | None  # a key of EXCUSES, if nothing may be claimed of it


@dataclass(frozen=True)
class Narration:
    status: str
    text: str
    brief: str
    claims: tuple[Claim, ...] = ()


class Narrator:
    """Within a flight it remembers what it has announced, so as not to say it at every keyframe."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._subjects = runtime.manifest.subjects
        self._grammar = Grammar({n: noun for n, noun in self._subjects.items() if n != SKY})
        self._announced: set[str] = set()

    def forget(self) -> None:
        self._announced = set()

    def narrate(
        self, before: Sight, after: Sight, warp: Warp | None, trigger: str, settings: Settings
    ) -> Narration:
        if not self._subjects:
            return self._ungrounded(before, after, warp, trigger)

        motion = warp.motion if warp else None
        approach = warp.zoom_at(FOREGROUND) if warp and self._sees_horizon(after) else None
        opening, heading = motion_sentence(motion, approach), motion_word(motion, approach)
        if after.flaw:
            self.forget()
            return _excused(after.flaw, opening if warp else None)

        fresh = trigger in ("pair", "request") or settings.repeats
        comparable = None if before.flaw else warp
        text, claims = self._grounded(before, after, comparable, settings.min_confidence, fresh)
        if trigger == "request" and comparable and not claims:  # then say what is there
            text, claims = self._grounded(before, after, None, settings.min_confidence, fresh)
        self._remember(after, claims)
        text = f"{opening} {text}".strip()
        return Narration("ok" if warp else "lost", text, brief_of_claims(heading, claims), claims)

    def _ungrounded(
        self, before: Sight, after: Sight, warp: Warp | None, trigger: str
    ) -> Narration:
        # A chosen pair may be of any kind that the bundle learned: a flat render, a photo by night.
        telling = ("blank",) if trigger == "pair" else EXCUSES
        for flaw in (after.flaw, before.flaw):
            if flaw and flaw in telling:
                return _excused(flaw, motion_sentence(warp.motion) if warp else None)
        frames = before.encoded, after.encoded
        memory = self._runtime.compare(frames, compared(*frames, warp, self._runtime.manifest))
        text = self._runtime.bundle.vocabulary.text(self._runtime.decode(memory))
        return Narration("ungrounded", text, brief_of_text(text))

    def _grounded(
        self, before: Sight, after: Sight, warp: Warp | None, min_confidence: float, fresh: bool
    ) -> tuple[str, tuple[Claim, ...]]:
        frames, vocabulary = (before.encoded, after.encoded), self._runtime.bundle.vocabulary
        sides = compared(*frames, warp, self._runtime.manifest)
        prefix = vocabulary.ids(motion_sentence(warp.motion if warp else None))
        grounds = Grounds(self._subjects, *sides, related=warp is not None)
        stale = set() if fresh or warp is None else self._stale(grounds, before, after)

        # In a crowded view the decoder passes over things, so it is asked again about just those.
        sentences: list[Sentence] = []
        for _ in range(MOST_PASSES):
            proposed = vocabulary.text(
                self._runtime.decode(self._runtime.compare(frames, sides), prefix)
            )
            sentences = grounds.vetoed(
                sentences + self._grammar.parse(proposed), min_confidence, stale
            )
            said = {(mention.subject, s.event) for s in sentences for mention in s.claimed}
            if not (unsaid := grounds.supported(min_confidence) - stale - said):
                break
            sides = grounds.stressing(unsaid)
        text = self._grammar.write(grounds.by_notability(sentences))
        return text, grounds.claims(self._grammar.parse(text))

    def _stale(self, grounds: Grounds, before: Sight, after: Sight) -> set[tuple[str, str]]:
        """Return the claims that are no news: more of a known road, or less of one still seen."""
        stale = set()
        events = ("enters", after, grounds.after), ("leaves", before, grounds.before)
        for event, sight, side in events:
            shared = side.alignment.covered
            for name in self._grammar.nouns:
                if self._subjects[name].counted or (
                    event == "enters" and name not in self._announced
                ):
                    continue
                blobs = Patches(grown(self._shown(sight, name))).blobs
                found = side.findings[name, OWN].patches.shown
                if all((blob & shared).any() for blob in blobs if (blob & found).any()):
                    stale.add((name, event))
        return stale

    def _remember(self, after: Sight, claims: tuple[Claim, ...]) -> None:
        self._announced |= {claim.subject for claim in claims if claim.event != "leaves"}
        self._announced = {name for name in self._announced if self._shown(after, name).any()}

    def _sees_horizon(self, sight: Sight) -> bool:
        return SKY in self._subjects and self._shown(sight, SKY)[0].mean() >= LEAST_SKY_SHARE

    def _shown(self, sight: Sight, subject: str) -> np.ndarray:
        assert sight.encoded.evidence is not None
        return sight.encoded.evidence[..., list(self._subjects).index(subject)] > 0


def _excused(flaw: str, opening: str | None) -> Narration:
    """With no measured motion the frames may still share ground, so the view is not called lost."""
    status = UNFAMILIAR if flaw == UNFAMILIAR else "unusable"
    brief = status if flaw == UNFAMILIAR else f"{status}: {flaw}"
    return Narration(status, f"{opening or UNKNOWN_MOTION} {EXCUSES[flaw]}", brief)
