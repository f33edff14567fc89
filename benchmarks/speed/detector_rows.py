"""Our detector, from pixels to boxes, beside DETR-R50. They take turns on one 1080p frame."""

import statistics
import time
from itertools import islice

from footage import RATE_HZ, frames
from peers import Detr

from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.detector import Detector

AT_S = 18  # of the flight: over the car park
TURNS = 7


def rows(settings, args):
    image, bundle = next(islice(frames(), AT_S * RATE_HZ, None)).image, Bundle.open(settings.model)
    ours = Detector.open(bundle, settings)
    exact = Detector.open(bundle, settings.model_copy(update={"precision": "fp32"}))
    runs = (
        lambda: ours.detect(image),
        lambda: exact.detect(image),
        Detr(image, settings.threads).detect,
    )
    turns = [[_time(run) for run in runs] for _ in range(1 + max(1, round(TURNS * args.scale)))]
    ours_ms, exact_ms, detr_ms = map(statistics.median, zip(*turns[1:], strict=True))
    yield "DETR-R50 on a 1080p frame, at 1333×750 in ONNX Runtime", f"{detr_ms:.0f} ms"
    yield (
        "The detector on it, and its speed over that",
        f"{ours_ms:.0f} ms: {detr_ms / ours_ms:.1f}×",
    )
    yield "The same in FP32, as DETR is", f"{exact_ms:.0f} ms: {detr_ms / exact_ms:.1f}×"


def _time(run):
    started = time.perf_counter()
    run()
    return 1000 * (time.perf_counter() - started)
