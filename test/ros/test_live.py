"""The queues between a camera and a slow model. These need no ROS."""

import threading
from dataclasses import replace
from itertools import pairwise

import pytest

from uav_change_caption.errors import InferenceError, InputError
from uav_change_caption.pipeline import PairCaptioner
from uav_change_caption.ros.live import MAX_WAITING_PAIRS, LivePipeline
from uav_change_caption.settings import Settings
from uav_change_caption.sources.synthetic import rendered_flight

PATIENCE_S = 90


@pytest.fixture(scope="module")
def frames():
    return list(rendered_flight(seconds=10, rate_hz=4, size=(480, 320)))


@pytest.fixture
def captions():
    return []


@pytest.fixture
def pipeline(captions, stub_bundle):
    describer = PairCaptioner(Settings(min_overlap=0.8, model=str(stub_bundle)))
    live = LivePipeline(describer, lambda c, _: captions.append(c), lambda news: None, 4)
    yield live
    live.close(PATIENCE_S)


def feed(pipeline, frames):
    """Submit frames no faster than the selector takes them."""
    for frame in frames:
        taken = threading.Event()
        pipeline.submit(lambda frame=frame, taken=taken: taken.set() or frame)
        assert taken.wait(PATIENCE_S)


def test_a_stalled_model_merges_keyframes_and_keeps_the_chain(pipeline, frames, captions):
    describe, resume = pipeline.describer.draft, threading.Event()
    pipeline.describer.draft = lambda *scene: resume.wait(PATIENCE_S) and describe(*scene)
    feed(pipeline, [*frames, frames[-1]])
    assert not captions
    resume.set()
    assert pipeline.drain(PATIENCE_S)

    counts = pipeline.counts
    assert counts.frames_dropped == 0 and counts.keyframes_merged > 0
    assert [caption.seq for caption in captions] == [1, 2, 3]
    assert len(captions) == 1 + MAX_WAITING_PAIRS
    assert all(last.after == next_.before for last, next_ in pairwise(captions))
    assert captions[-1].after.id - captions[-1].before.id == 1  # the newest is whole
    assert captions[-1].after.id - captions[0].before.id == 3 + counts.keyframes_merged


def test_a_stalled_selector_drops_the_oldest_frames_undecoded(pipeline, frames):
    stalled, resume, decoded = threading.Event(), threading.Event(), []
    pipeline.submit(lambda: stalled.set() or (resume.wait(PATIENCE_S) and frames[0]))
    assert stalled.wait(PATIENCE_S)
    for index in range(100):
        pipeline.submit(lambda index=index: decoded.append(index) or frames[0])
    resume.set()
    assert pipeline.drain(PATIENCE_S)
    assert decoded == [96, 97, 98, 99]
    assert (pipeline.counts.frames_used, pipeline.counts.frames_dropped) == (5, 96)


def test_a_frame_that_the_selector_passes_over_is_never_decoded(pipeline, frames):
    decoded = []
    for index in range(10):
        frame = replace(frames[0], stamp=index / 30)
        pipeline.submit(lambda frame=frame, at=index: decoded.append(at) or frame, frame.stamp)
        assert pipeline.drain(PATIENCE_S)
    assert decoded == [0, 1, 4, 7]
    assert (pipeline.counts.frames_used, pipeline.counts.frames_dropped) == (10, 0)


@pytest.mark.parametrize("error", [InputError("torn"), ZeroDivisionError("torn")])
def test_a_bad_frame_is_counted_and_the_next_is_used(pipeline, frames, error):
    def torn():
        raise error

    pipeline.submit(torn)
    feed(pipeline, frames[:1])
    assert pipeline.drain(PATIENCE_S)
    assert (pipeline.counts.frames_bad, pipeline.counts.frames_used) == (1, 1)
    assert pipeline.last_bad_frame == "skipped a frame: torn"


def test_a_failed_inference_loses_one_caption_and_no_ground(
    pipeline, frames, captions, monkeypatch
):
    def fail(*_, **__):
        raise InferenceError("the device is gone")

    def caption(frame):
        feed(pipeline, [frame])
        assert pipeline.drain(PATIENCE_S) and pipeline.request() and pipeline.drain(PATIENCE_S)

    caption(frames[0])
    with monkeypatch.context() as patch:
        patch.setattr("onnxruntime.InferenceSession.run_with_iobinding", fail)
        caption(frames[1])
    caption(frames[2])
    assert pipeline.counts.captions_failed == 1
    assert [(c.seq, c.before.source, c.after.source) for c in captions] == [
        (1, "#0", "#0"),
        (2, "#0", "#2"),
    ]


def test_a_caption_that_comes_after_close_goes_nowhere(pipeline, frames, captions):
    describe, inside, resume = pipeline.describer.draft, threading.Event(), threading.Event()
    pipeline.describer.draft = lambda *scene: inside.set() or (resume.wait() and describe(*scene))
    feed(pipeline, frames[:1])
    assert pipeline.drain(PATIENCE_S) and pipeline.request() and inside.wait(PATIENCE_S)
    pipeline.close(0)
    resume.set()
    assert pipeline.drain(PATIENCE_S)
    assert pipeline.describer.last_pair and not captions
