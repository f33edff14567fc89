from captions import make_caption
from two_visits import razed, revisit

from uav_change_caption.downlink.mavlink import statustext
from uav_change_caption.downlink.mavlink.queue import SendQueue
from uav_change_caption.downlink.priority import WatchList


def sent(captions, watch=()):
    queue = SendQueue(WatchList(watch), is_live=True)
    for caption in captions:
        queue.put(caption, 0)
    return [message.texts[0] for message in iter(lambda: queue.take(0), None)]


def test_a_minute_of_quiet_keyframes_takes_a_few_texts_and_says_what_was_not_compared():
    shares = [1.0] * 10 + [0.0] * 25 + [1.0, 0.0] * 12
    texts = sent(revisit(seq, compared=share) for seq, share in enumerate(shares, 1))
    assert sorted(texts) == [
        "[11] revisit: not compared",
        "[1] revisit: no change found",
        "[36] revisit: no change found",
        "[37] revisit: not compared",
    ]
    heard = {statustext.parse_brief(statustext.parse_part(text).words) for text in texts}
    assert heard == {("ok", ()), ("lost", ())}


def test_what_has_gone_since_the_earlier_flight_goes_first():
    line, brief, *_ = sent([revisit(1), make_caption(2, "vehicle"), razed(3)], ["building"])
    assert (line, brief) == ("F1 gone building 46.80040,-91.99980 7m", "[3] revisit: gone building")
    assert statustext.parse_finding(line).event == "disappears"
    assert WatchList(["building"]).alerts(razed(3)) == ["building"]
