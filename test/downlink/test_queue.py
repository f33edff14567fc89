import random

import pytest
from captions import START, make_caption
from links import finding, with_findings

from uav_change_caption.caption import Claim, KeyframeInfo
from uav_change_caption.downlink.mavlink import statustext
from uav_change_caption.downlink.mavlink.queue import RateLimiter, SendQueue
from uav_change_caption.downlink.priority import WatchList


def sent(queue, now=0):
    return [message.texts[0] for message in iter(lambda: queue.take(now), None)]


def sent_labels(queue, now=0):
    return [int(statustext.parse_part(text).label) for text in sent(queue, now)]


@pytest.mark.parametrize("rate", [5, 30, 62, 100, 1000])
def test_the_budget_holds_at_any_rate_and_saves_nothing_up(rate):
    chance = random.Random(rate)
    budget, now, sent = RateLimiter(rate, 0), 0, []
    for _ in range(300):
        size = chance.randint(14, 62)
        now = max(now + chance.choice([0, 0, 0, 100]), budget.free_at(size))
        budget.spend(size, now)
        sent.append((now, size))
    for first, (start, _) in enumerate(sent):
        second = [size for at, size in sent[first:] if at <= start + 1]
        assert sum(second) <= rate or len(second) == 1
        later = sent[first + 1 : first + 20]
        assert not later or sum(size for _, size in later) <= rate * (later[-1][0] - start) + 1e-6


def test_watched_then_urgent_then_notable_go_first():
    queue = SendQueue(WatchList(["Water"]), is_live=True)
    appears = make_caption(3, claims=(Claim("vehicle", "appears"),))
    for caption in (make_caption(1, "trees"), make_caption(2), appears, make_caption(4, "water")):
        queue.put(caption, 0)
    assert sent_labels(queue) == [4, 3, 2, 1]


def test_the_queue_is_bounded_and_drops_routine_captions_first():
    queue = SendQueue(WatchList(), is_live=True)
    for seq in range(1, 101):
        queue.put(make_caption(seq, "vehicle" if seq % 10 == 0 else "trees"), 0)
    assert (len(queue), queue.dropped) == (32, 68)
    assert sent_labels(queue, now=60) == list(range(10, 101, 10))  # the rest has gone stale
    assert queue.dropped == 90


def test_a_finished_file_loses_nothing():
    queue = SendQueue(WatchList(), is_live=False)
    for seq in range(1, 101):
        queue.put(make_caption(seq, "trees"), 0)
    assert sent_labels(queue, now=600) == list(range(1, 101))


@pytest.mark.parametrize(("watch", "kept"), [([], [1, 11]), (["road"], list(range(1, 16)))])
def test_repeats_are_left_out_unless_watched(watch, kept):
    queue = SendQueue(WatchList(watch), is_live=True)
    for seq in range(1, 16):
        queue.put(make_caption(seq, after=KeyframeInfo(seq, START + seq, None)), 0)
    assert (sent_labels(queue), queue.repeats) == (kept, 15 - len(kept))


@pytest.mark.parametrize("has_detector", [True, False])
def test_two_cars_with_one_brief_are_no_repeat(has_detector):
    queue, moment = SendQueue(WatchList(), is_live=True), KeyframeInfo(1, START, None)
    for seq in (1, 2, 2):
        findings = (finding(seq),) if has_detector else ()
        queue.put(make_caption(seq, "vehicle", after=moment, findings=findings), 0)
    starts = [text.split()[0] for text in sent(queue)]
    assert (starts, queue.repeats) == (["F1", "F2"] * has_detector + ["[1]", "[2]"], 1)


def test_new_findings_go_before_all_else_the_watched_and_people_first():
    queue = SendQueue(WatchList(["water", "red car"]), is_live=True)
    queue.put(make_caption(1, "water"), 0)
    queue.put(with_findings(2, finding(9, event="leaves", colour="red")), 0)
    queue.put(with_findings(3, finding(1), finding(2, "person"), finding(3, colour="red")), 0)
    starts = [text.split()[0] for text in sent(queue)]
    assert starts == ["F3", "F2", "F1", "[1]", "[3]", "F9", "[2]"]


def test_a_line_is_resent_after_a_pause_and_before_later_news_of_its_thing():
    queue = SendQueue(WatchList(), is_live=True)
    queue.put(with_findings(1, finding(1, location=None)), 0)
    queue.put(with_findings(2, finding(1, event="leaves", location=None)), 0)
    lines = [[text for text in sent(queue, now) if text[0] == "F"] for now in (0, 1, 4, 8, 99)]
    assert lines == [["F1 vehicle"], [], ["F1 vehicle", "F1 gone vehicle"], ["F1 gone vehicle"], []]


def test_a_flood_of_traffic_never_pushes_out_a_person():
    queue = SendQueue(WatchList(), is_live=True)
    queue.put(with_findings(1, finding(1, "person")), 0)
    for seq in range(2, 400):
        queue.put(with_findings(seq, finding(seq)), 0)
    assert len(queue) == 256 + 32
    assert queue.take(0).texts[0].startswith("F1 person")
