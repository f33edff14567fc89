"""Turns the changes between two visits into findings, claims and words."""

import time
from collections.abc import Iterator, Mapping, Sequence

from uav_change_caption.caption import REVISIT, Claim, Finding
from uav_change_caption.inference.claims import PLACE_SHARE, PLAIN_GRID
from uav_change_caption.inference.revisit.changes import (
    APPEARS,
    DISAPPEARS,
    Change,
    Comparison,
    count_of,
    group_changes,
    shared,
)
from uav_change_caption.inference.revisit.comparer import Comparer
from uav_change_caption.language.brief import brief_of_claims
from uav_change_caption.language.changes import (
    NOT_COMPARED,
    REPEATED_BRIEF,
    UNCHANGED_BRIEF,
    UNCOMPARED_BRIEF,
    ChangeSentence,
    visit_name,
    write_changes,
)
from uav_change_caption.language.grammar import Mention, Noun
from uav_change_caption.pipeline.narrator import QUALITY_MESSAGES, Narration
from uav_change_caption.pipeline.places import Places, foot_of
from uav_change_caption.vision.frame import Frame
from uav_change_caption.vision.homography import Homography
from uav_change_caption.vision.keyframes import Keyframe, KeyframePair
from uav_change_caption.vision.matching import Thumbnail
from uav_change_caption.vision.patches import MAX_BOXES, Mask

NO_SCENERY = "Its scenery was not compared."


def revisit_pair(comparer: Comparer, before: Frame, after: Frame) -> KeyframePair:
    """Pair two pictures that are said to show one ground."""
    started = time.monotonic()
    first = Keyframe(1, before, Thumbnail(before.image))
    second = Keyframe(2, after, Thumbnail(after.image))
    warp = comparer.align(first, second)
    if warp is None and _are_tiles(before, after):  # cut to fit, though all in them may be new
        warp = Homography.identity(1.0)
    return KeyframePair(first, second, warp, REVISIT, started)


def findings_of(
    changes: Sequence[Change], pair: KeyframePair, places: Places, ids: Iterator[int]
) -> list[Finding]:
    """Return a finding for each change. What has gone is boxed in the frame that shows it.

    `places` must know the after keyframe, which locates them all.
    """
    findings = []
    for change in changes:
        keyframe, box = pair.after, change.box
        if change.event == DISAPPEARS and pair.warp:
            keyframe, box = pair.before, pair.warp.apply_box(box)
        finding = Finding(
            id=next(ids),
            subject=change.subject,
            event=change.event,
            confidence=change.confidence,
            count=change.count or 1,
            keyframe=keyframe.id,
            box=box,
            colour=change.colour,
            location=places.locate(pair.after, foot_of(change.subject, change.box)),
        )
        findings.append(finding)
    return findings


def narrate_revisit(
    pair: KeyframePair,
    comparison: Comparison | None,
    nouns: Mapping[str, Noun],
    places: Places,
    ids: Iterator[int],
    repeated: bool = False,
) -> Narration:
    """Group and word a comparison's changes. With no comparison, say that there was none.

    It is `repeated` if changes were left out of it for having been told before.
    """
    if comparison is None or not (comparison.share or comparison.issue):
        return Narration("lost", NOT_COMPARED, UNCOMPARED_BRIEF)
    if comparison.issue and not comparison.share:
        text = f"{QUALITY_MESSAGES[comparison.issue]} This ground was not compared."
        return Narration("unusable", text, UNCOMPARED_BRIEF)

    order = [(name, event) for name in nouns for event in (APPEARS, DISAPPEARS)]
    changes = group_changes(comparison.changes, pair.after.thumbnail.aspect)
    changes.sort(key=lambda c: (order.index((c.subject, c.event)), -(c.count or 1), -c.confidence))
    findings = findings_of(changes, pair, places, ids)
    sentences, claims = [], []
    for kind in dict.fromkeys((change.subject, change.event) for change in changes):
        alike = [change for change in changes if (change.subject, change.event) == kind]
        sentences.append(sentence := _sentence(alike, nouns[kind[0]]))
        boxes = tuple(f.box for f in findings if f.box and (f.subject, f.event) == kind)
        confidence = max(change.confidence for change in alike)
        claims.append(Claim(*kind, confidence, sentence.mention.count, boxes[:MAX_BOXES]))

    before, after = pair.before.frame, pair.after.frame
    now = after.stamp if after.clock in ("utc", "local") else None
    visit = visit_name(before.stamp, before.clock, now)
    text = write_changes(sentences, nouns, visit, comparison.share, repeated)
    if comparison.issue:
        text = f"{text} {QUALITY_MESSAGES[comparison.issue]} {NO_SCENERY}"
    quiet = REPEATED_BRIEF if repeated else UNCHANGED_BRIEF
    brief = brief_of_claims(REVISIT, claims) if claims else quiet
    return Narration(comparison.issue or "ok", text, brief, tuple(claims), tuple(findings))


def _sentence(alike: Sequence[Change], noun: Noun) -> ChangeSentence:
    count = count_of(alike) if noun.one and noun.many else None
    colour = shared([change.colour for change in alike])
    return ChangeSentence(
        Mention(alike[0].subject, count, colour, alike=True),
        alike[0].event,
        shared([change.beside for change in alike]),
        Mask.of_boxes([change.box for change in alike], PLAIN_GRID).place(PLACE_SHARE),
    )


def _are_tiles(before: Frame, after: Frame) -> bool:
    """Whether both are map tiles: squares of one size, with no sign of a camera."""
    height, width = after.image.shape[:2]
    taken = any(frame.position or frame.intrinsics for frame in (before, after))
    return height == width and before.image.shape == after.image.shape and not taken
