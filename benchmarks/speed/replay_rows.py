"""`uav-caption replay` on a 1080p H.264 video, and on the same video ten times over."""

import subprocess
import sys
import tempfile
import time
from fractions import Fraction
from pathlib import Path

import av
from footage import RATE_HZ, SIZE, frames, there_and_back

LAP_S, MIN_LAP_S = 4.5, 2.5  # a shorter one would give no caption
TIMES = 10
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
    flags = [f"--set={key}={value}" for key, value in settings.model_dump().items()]
    with tempfile.TemporaryDirectory() as folder:
        short, long = Path(folder, "short.mp4"), Path(folder, "long.mp4")
        lap_s = max(MIN_LAP_S, LAP_S * args.scale)
        _record(there_and_back([frame.image for frame in frames(lap_s)]), short)
        _repeat(short, long)
        _replay(short, *flags, "--end=0.01")  # so that the encoder is built
        start_s, _, _ = _replay(short, *flags, "--end=0.01")
        (short_s, short_mb, few), (long_s, long_mb, many) = (
            _replay(video, *flags) for video in (short, long)
        )
    yield "Peak memory of `replay`, on a 1080p video", f"{long_mb} MB"
    yield (
        "A recording ten times as long: time",
        f"{long_s / short_s:.1f}× ({short_s:.1f} s for {few} captions, {long_s:.1f} s for {many}); "
        f"{(long_s - start_s) / (short_s - start_s):.1f}× without the {start_s:.1f} s of starting",
    )
    yield "The same: memory", f"{long_mb / short_mb:.2f}×"


def _record(images, path):
    with av.open(path, "w") as video:
        stream = video.add_stream("libx264", RATE_HZ, {"preset": "ultrafast"})
        stream.width, stream.height = SIZE
        for image in images:
            video.mux(stream.encode(av.VideoFrame.from_ndarray(image, "rgb24")))
        video.mux(stream.encode())


def _repeat(source, target):
    """Copy the packets over and over, without encoding them again."""
    with av.open(target, "w") as video:
        stream, number = None, 0
        for _ in range(TIMES):
            with av.open(source) as original:
                stream = stream or video.add_stream_from_template(original.streams.video[0])
                for packet in filter(lambda packet: packet.size, original.demux()):
                    packet.time_base, packet.duration = Fraction(1, RATE_HZ), 1
                    packet.pts = packet.dts = number
                    packet.stream = stream
                    video.mux(packet)
                    number += 1


def _replay(video, *flags):
    """Return its seconds, its peak of memory and its number of captions."""
    started = time.monotonic()
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM, "replay", video, *flags], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    *captions, peak_mb = done.stdout.splitlines()
    return time.monotonic() - started, int(peak_mb), len(captions)
