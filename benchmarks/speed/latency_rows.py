"""How long the real node takes to tell of a person, in flight with a raw 1080p camera at 30 Hz."""

import sys
import tempfile
import time
from contextlib import redirect_stdout
from itertools import islice
from pathlib import Path

from footage import RATE_HZ, frames
from node_rows import CaptionerSettings, QoSProfile, Ros, header_at

from uav_change_caption import Location, Settings
from uav_change_caption.geo.locator import Locator
from uav_change_caption.ros.messages import raw_message
from uav_change_caption.sources.synthetic import DEMO_PEOPLE, landscape_place

FROM_S, TO_S = 7, 16  # of the rendered flight, in which both of its people come into view
FLIGHTS = 3


def rows(settings, args):
    flight = list(islice(frames(TO_S), FROM_S * RATE_HZ, None))
    views = list(map(Locator(Settings()).view, flight))
    people = [Location(*landscape_place(x, y), 0) for x, y, _ in DEMO_PEOPLE]
    entries = sorted(
        next(index for index, view in enumerate(views) if max(view.project(person)) < 1)
        for person in people
    )
    messages, delays = [raw_message(frame.image, header_at(0)) for frame in flight], []
    for number in range(FLIGHTS):
        skipped = number * RATE_HZ // FLIGHTS  # so that the looks fall at other times
        with redirect_stdout(sys.stderr), tempfile.TemporaryDirectory() as folder:
            told = _fly(Path(folder), settings, messages[skipped:])
        assert len(told) == len(entries), f"{len(told)} people were reported"
        delays += [
            at - (entry - skipped) / RATE_HZ for at, entry in zip(told, entries, strict=True)
        ]
    yield (
        "From a person's entering the view to the finding",
        ", ".join(f"{delay:.1f}" for delay in sorted(delays)) + " s",
    )


def _fly(folder, settings, messages):
    """Return when each person was told of, in seconds from the first frame."""
    with Ros(folder) as ros:
        depth = CaptionerSettings().queue_depth
        node = ros.start("captioner", queue_depth=depth, **settings.model_dump(exclude_none=True))
        camera, told = ros.publisher(type(messages[0]), "image", QoSProfile(depth=5)), {}
        started = time.time()
        for number, message in enumerate(messages):
            due = started + number / RATE_HZ
            time.sleep(max(0, due - time.time()))
            message.header = header_at(due)
            camera.publish(message)
            for caption in node.captions:
                for finding in caption.findings:
                    if finding.subject == "person":
                        told.setdefault(finding.id, time.time() - started)
    return sorted(told.values())
