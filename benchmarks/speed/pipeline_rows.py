"""A caption against a bare pass of the encoder, and against a frame that is no keyframe."""

import time
from itertools import islice

from footage import frames

from uav_change_caption.evaluation.timing import Figures, Profiler
from uav_change_caption.pipeline import PairCaptioner

CAPTIONS = 20


def rows(settings, args):
    describer = PairCaptioner(settings)
    runtime, bare_pass = describer.runtime, describer.runtime.encoder.run
    profiler, bare = Profiler(describer), []
    for pair in islice(profiler.run(frames()), max(1, round(CAPTIONS * args.scale))):
        tensor = runtime.manifest.preprocessing.tensor(pair.after.frame.image)
        started = time.perf_counter()
        bare_pass(image=tensor)
        bare.append(time.perf_counter() - started)

    figures = profiler.figures()
    caption, frame, bare_ms = figures["caption"], figures["frame"], Figures.of(bare).median_ms
    yield "Model", f"{describer.model_name} on {describer.provider} in {runtime.precision}"
    yield (
        f"A caption in flight, of {caption.runs}",
        f"{caption.median_ms:.0f} ms; 95th percentile {caption.p95_ms:.0f} ms",
    )
    yield (
        "The same, over one bare pass of the encoder",
        f"{caption.median_ms / bare_ms:.2f}× ({bare_ms:.0f} ms)",
    )
    if look := figures.get("look"):
        yield (
            f"A look by the detector, of {look.runs}",
            f"{look.median_ms:.0f} ms; 95th percentile {look.p95_ms:.0f} ms",
        )
    yield (
        "A 1080p frame that is no keyframe, over a caption",
        f"1/{caption.median_ms / frame.mean_ms:.0f} "
        f"(mean {frame.mean_ms:.1f} ms; 95th percentile {frame.p95_ms:.1f} ms)",
    )
