"""The real node, against an earlier flight."""

import pytest
from ros_harness import START, header_at, wait_for
from painted_things import picture
from two_visits import write_photos

from uav_change_caption.ros.messages import raw_message
from uav_change_caption.ros.settings import CaptionerSettings


def test_the_node_compares_its_keyframes_with_the_earlier_flight(ros, stub_model, tmp_path):
    earlier = write_photos(tmp_path / "earlier", (750, 1020))
    captioner = ros.start("captioner", since=str(earlier), camera_timeout_s=600)
    captioner.report(since="0% of the route was compared with 2 earlier views")
    camera = ros.publisher()
    for index, x in enumerate((1030, 760, 2400)):
        camera.publish(raw_message(picture(x, turn=180), header_at(START + 2 * index)))
    wait_for(lambda: sum(caption.trigger == "revisit" for caption in captioner.captions) == 3)

    *known, unknown = (caption for caption in captioner.captions if caption.trigger == "revisit")
    assert [caption.before.source for caption in known] == ["01.jpg", "00.jpg"]
    assert all(caption.before.run and caption.compared > 0.8 for caption in known)
    assert (unknown.brief, unknown.compared) == ("revisit: not compared", 0)
    assert not captioner.set("since", "").successful
    assert captioner.report()["last_error"] == ""
    assert captioner.stop() == 0


def test_the_node_never_writes_to_the_earlier_log(tmp_path):
    with pytest.raises(ValueError, match="this flight's own log"):
        CaptionerSettings(since=str(tmp_path / "log"), log=f"{tmp_path}/../{tmp_path.name}/log")
