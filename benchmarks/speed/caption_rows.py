"""Our captions in flight and the peers', in turns, on the same pairs and threads."""

import statistics
import time
from collections import defaultdict
from itertools import islice, tee

from footage import frames
from peers import PAPER_WORDS, Paper, SmolVlm

from uav_change_caption.evaluation.timing import Profiler
from uav_change_caption.pipeline import PairCaptioner

CAPTIONS, PEERS_EVERY = 20, 4
SETTLE_S = 0.3  # PyTorch's threads spin for a while after their work
PYTORCH, EXPORTED, VLM = "in PyTorch", "exported to ONNX Runtime", "SmolVLM-256M"


def rows(settings, args):
    describers = [
        PairCaptioner(settings.model_copy(update=changes))
        for changes in ({"detect": False}, {"detect": False, "fast": True}, {"detect": True})
    ]
    plain, fast, detecting = profilers = [Profiler(describer) for describer in describers]
    flights = map(Profiler.run, profilers, [*tee(frames()), frames((1280, 720))])
    paper = Paper(settings.threads)
    peers = {PYTORCH: paper.in_pytorch, EXPORTED: paper.in_onnx_runtime}
    peers |= {VLM: SmolVlm().caption} if args.vlm else {}
    pairs = (pair for pair, *_ in zip(*flights, strict=True))
    theirs = _time_peers(peers, islice(pairs, max(1, round(CAPTIONS * args.scale))))

    def beside_the_paper(profiler, stage="caption"):
        ours = profiler.figures()[stage].median_ms
        ratios = (f"{theirs[peer] / ours:.1f}×" for peer in (PYTORCH, EXPORTED))
        return f"{ours:.0f} ms: {'; '.join(ratios)}{_undescribed(profiler)}"

    describer, figures = describers[0], plain.figures()
    yield "Model", f"{describer.model_name} on {describer.provider}, {describer.runtime.precision}"
    yield (
        f"The paper's recipe at {PAPER_WORDS} words: {PYTORCH}; {EXPORTED}",
        f"{theirs[PYTORCH]:.0f} ms; {theirs[EXPORTED]:.0f} ms",
    )
    yield "A caption with `detect` off, and its speed over those two", beside_the_paper(plain)
    yield "The same with `fast`", beside_the_paper(fast)
    yield "The same of a 720p camera with `detect` on", beside_the_paper(detecting, "whole")
    spreads = figures["caption"], fast.figures()["caption"], detecting.figures()["whole"]
    yield (
        "Those three captions' 95th percentiles, over their medians",
        "; ".join(f"{each.p95_ms / each.median_ms:.2f}×" for each in spreads),
    )
    words_ms = figures["compare"].median_ms + figures["decode"].median_ms
    yield (
        "Of the first: the encoder; the description; matching",
        f"{figures['encoder'].median_ms:.0f} ms; {words_ms:.0f} ms; "
        f"{figures['select'].median_ms:.0f} ms",
    )
    yield "A 1080p frame that is no keyframe", f"{figures['frame'].mean_ms:.1f} ms"
    if args.vlm:
        ratio = theirs[VLM] / figures["caption"].median_ms
        yield f"The first caption's speed over {VLM}", f"{ratio:.0f}× ({theirs[VLM]:.0f} ms)"


def _time_peers(peers, pairs):
    """Return each one's median, in milliseconds."""
    seconds = defaultdict(list)
    for number, pair in enumerate(pairs):
        if number % PEERS_EVERY:
            continue
        pictures = pair.before.frame.image, pair.after.frame.image
        for name, caption in peers.items():
            if number == 0:  # warm, as ours is
                caption(*pictures)
            started = time.perf_counter()
            caption(*pictures)
            seconds[name].append(time.perf_counter() - started)
            time.sleep(SETTLE_S)
    return {name: 1000 * statistics.median(times) for name, times in seconds.items()}


def _undescribed(profiler):
    """A caption with no description would flatter the figure."""
    decoding = profiler.seconds["decode"]
    return f" ({decoding.count(0)} of {len(decoding)} had no description)" if 0 in decoding else ""
