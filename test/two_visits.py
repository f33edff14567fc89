"""Two flights over the painted meadow, and made-up records of a revisit."""

from dataclasses import replace

import numpy as np
from captions import START, jpeg, make_caption
from painted_things import picture
from PIL import Image

from uav_change_caption.caption import Claim, Finding, KeyframeInfo, Location
from uav_change_caption.language.changes import NOT_COMPARED, UNCHANGED_BRIEF, UNCOMPARED_BRIEF
from uav_change_caption.store.database import CaptionLog
from uav_change_caption.store.pictures import cut_change
from uav_change_caption.store.records import FindingKey, Run

EARLIER_RUN = "0a1b2c3d"
RAZED = Location(46.8004, -91.9998, 6.5)


def write_photos(folder, xs, things=(), **view):
    folder.mkdir()
    for number, x in enumerate(xs):
        Image.fromarray(picture(x, things, **view)).save(folder / f"{number:02d}.jpg", quality=92)
    return folder


def footprint(keyframe):
    west = -92 + 4e-4 * keyframe
    return (46.8006, west), (46.8006, west + 5e-4), (46.8002, west + 5e-4), (46.8002, west)


def revisit(seq, keyframe=2, compared=1.0, at=None, **fields):
    """One with no news. Both flights' keyframes have one id, as on a route that is flown again."""
    after = KeyframeInfo(keyframe, START + (seq if at is None else at), f"NEW_{keyframe}.JPG")
    defaults = {
        "trigger": "revisit",
        "before": KeyframeInfo(keyframe, START - 7 * 86400, f"OLD_{keyframe}.JPG", EARLIER_RUN),
        "after": after,
        "text": "Since 8 January, no change was found.",
        "brief": UNCHANGED_BRIEF,
        "compared": compared,
        "footprint": footprint(keyframe),
    }
    if not compared:
        lost = {"status": "lost", "text": NOT_COMPARED, "brief": UNCOMPARED_BRIEF}
        defaults |= lost | {"before": after}
    return make_caption(seq, None, **defaults | fields)


def razed(seq, keyframe=2):
    box = (0.4, 0.4, 0.6, 0.6)
    gone = Finding(id=1, subject="building", event="disappears", keyframe=keyframe, box=box)
    return revisit(
        seq,
        keyframe,
        text="Since 8 January, a building has disappeared.",
        brief="revisit: gone building",
        claims=(Claim("building", "disappears", 0.9, 1, (box,)),),
        findings=(replace(gone, location=RAZED),),
    )


def write_revisit_log(path):
    """Of four keyframes, one has a change, one has none, and two were not compared."""
    plain = make_caption(1, before=KeyframeInfo(1, START, None), footprint=footprint(2))
    shed = make_caption(5, after=KeyframeInfo(5, START + 5, None), footprint=footprint(5))
    change = razed(2)
    log = CaptionLog(path)
    log.add([plain, change, revisit(3, 3), revisit(4, 4, compared=0.0), shed])
    red, green = (np.asarray(Image.new("RGB", (200, 200), name)) for name in ("red", "lime"))
    crop = cut_change(red, green, np.eye(3), change.findings[0].box)
    log.add_crops({FindingKey.of(change, change.findings[0]): crop})
    log.add_picture(Run.of_keyframe(change, change.before), 2, jpeg("red", (60, 40)))
    log.add_picture(Run.of(change), 2, jpeg("lime"))
    log.close()
    return path
