"""Made-up caption records and logs, for tests of what carries and reports them."""

import io
import math

import PIL.Image

from uav_change_caption.caption import Caption, Claim, KeyframeInfo, Position
from uav_change_caption.store.database import CaptionLog, Run

START = 1_800_000_000.0
HOSTILE = "=1+1 <img src=x onerror=\"document.title='hit'\"> '); DROP TABLE captions;-- é图"


def make_caption(seq=1, subject="road", **fields):
    """A caption in which `subject` enters; its frames are too far apart to count as repeats."""
    claims = (Claim(subject, "enters", 0.9, None, ((0.5, 0.1, 0.9, 0.6),)),) if subject else ()
    sentence = f" A {subject.replace('_', ' ')} came into view." if subject else ""
    defaults = {
        "aircraft": "uav1",
        "camera": "down",
        "run": "9f2c41d7",
        "trigger": "viewpoint",
        "status": "ok",
        "clock": "utc",
        "before": KeyframeInfo(seq, START + 15 * (seq - 1), f"IMG_{seq}.JPG"),
        "after": KeyframeInfo(seq + 1, START + 15 * seq, f"IMG_{seq + 1}.JPG"),
        "text": f"The view moved right.{sentence}",
        "brief": f"right: +{subject}" if subject else "right",
        "claims": claims,
        "position": Position(46.8 + 1e-3 * math.sin(seq / 5), -92 + 1e-4 * seq, 120, "sea", 90),
        "model": "test@00000000",
        "latency_ms": 100.0 + seq,
    }
    return Caption(seq=seq, **defaults | fields)


def jpeg(colour="green", size=(64, 40)):
    data = io.BytesIO()
    PIL.Image.new("RGB", size, colour).save(data, "JPEG")
    return data.getvalue()


def write_lines(path, captions):
    with path.open("a") as file:
        file.writelines(f"{caption.to_json()}\n" for caption in captions)
    return path


def write_log(path, captions, pictures=True):
    log = CaptionLog(path)
    log.add(captions)
    for caption in captions if pictures else ():
        for keyframe in (caption.before, caption.after):
            log.add_picture(Run.of(caption), keyframe.id, jpeg())
    log.close()
    return path


def captions_in(log):
    """Return a log's captions in the order of their arrival. It may be open, or a path."""
    if isinstance(log, CaptionLog):
        return [entry.caption for entry in log.all_entries()]
    opened = CaptionLog(log, create=False)
    try:
        return captions_in(opened)
    finally:
        opened.close()
