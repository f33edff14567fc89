"""`uav-caption replay` on a 1080p H.264 video full of people, and on one ten times as long."""

import json
import math
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import av
import numpy as np
from footage import SIZE, WIDTH, Strip

RATE_HZ, SPEED = 10, 2  # a fast flight and a slow camera, so that the run is short
SHORT_S, TIMES = 7.5, 10
PEOPLE_EVERY_PX, ROWS = 190, 5  # too far apart to be told as a group
LANDSCAPE_PX = 11_500
# The command, and then its own peak of memory: the system's figure for a child counts the parent's.
PROGRAM = """
import sys
from uav_change_caption.cli.main import main
code = main(sys.argv[1:])
from uav_change_caption.evaluation.timing import peak_memory_mb
print(peak_memory_mb())
sys.exit(code)
"""


def rows(settings, args):
    flags = [
        f"--set={key}={value}" for key, value in settings.model_dump(exclude_none=True).items()
    ]
    short_s = SHORT_S * args.scale
    with tempfile.TemporaryDirectory() as folder:
        _record(TIMES * short_s, video := Path(folder, "flight.mp4"))
        _replay(video, 0.01, flags)  # so that the encoder is built
        start, short, long = (
            _replay(video, end, flags) for end in (0.01, short_s, TIMES * short_s)
        )
    yield "`replay` of one frame, from start to exit", f"{start['s']:.1f} s"
    for name, run in (("`replay` of a 1080p video", short), ("One ten times as long", long)):
        yield name, "{findings:,} findings in {captions} captions: {s:.1f} s, {mb} MB".format(**run)
    running = (long["s"] - start["s"]) / (short["s"] - start["s"])
    yield (
        "The longer over the shorter: time; time without starting; memory",
        f"{long['s'] / short['s']:.1f}×; {running:.1f}×; {long['mb'] / short['mb']:.2f}×",
    )


def _record(seconds, path):
    landscapes = math.ceil((Strip.corner(seconds, SPEED)[0] + WIDTH) / LANDSCAPE_PX)
    strip = Strip(range(1, 1 + landscapes), PEOPLE_EVERY_PX, ROWS)
    with av.open(path, "w") as video:
        stream = video.add_stream("libx264", RATE_HZ, {"preset": "ultrafast"})
        stream.width, stream.height = SIZE
        for number in range(round(seconds * RATE_HZ)):
            image = np.ascontiguousarray(strip.view(number / RATE_HZ, SPEED))
            video.mux(stream.encode(av.VideoFrame.from_ndarray(image, "rgb24")))
        video.mux(stream.encode())


def _replay(video, end_s, flags):
    command = [sys.executable, "-c", PROGRAM, "replay", video, "--json", f"--end={end_s}", *flags]
    started = time.monotonic()
    done = subprocess.run(command, capture_output=True, text=True)
    seconds = time.monotonic() - started
    assert done.returncode == 0, done.stderr
    *captions, peak_mb = map(json.loads, done.stdout.splitlines())
    findings = sum(len(caption["findings"]) for caption in captions)
    return {"s": seconds, "mb": peak_mb, "captions": len(captions), "findings": findings}
