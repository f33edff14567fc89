"""The relay and ground nodes, with the real captioner."""

import json
import re
import signal
from urllib.request import urlopen

from ros_harness import BEST_EFFORT, flight, image_message, wait_for
from captions import captions_in, make_caption
from links import Receiver
from sensor_msgs.msg import JointState
from std_msgs.msg import String

from uav_change_caption.ground.app import Ground, GroundSettings
from uav_change_caption.ros.messages import CAPTION_QOS
from uav_change_caption.store.database import Run


def test_a_camera_reaches_the_ground_by_both_links(ros):
    ground = Ground(GroundSettings(port=0, log=""))
    ground.start()
    station, log = ground.station, str(ros.folder / "captions.db")
    with Receiver() as receiver:
        captioner = ros.start("captioner", log=log)
        links = {"mavlink": receiver.address, "ground": ground.url, "budget": 1000}
        relay = ros.start(
            "relay",
            prelude="from uav_change_caption.downlink.mavlink import sender\n"
            "sender.SIGN_OF_LIFE_S = 0.5\n"
            "from uav_change_caption.store import reader; reader.SILENT_AFTER_S = 3",
            log=log,
            **links,
        )
        wait_for(lambda: ros.node.count_subscribers(f"{captioner.name}/caption/json") == 3)
        camera = ros.publisher()
        for index in range(len(flight())):
            camera.publish(image_message(index))
        first = captioner.wait_for_captions(2)[0]

        wait_for(lambda: any(re.match(r"\[\d", text) for text in receiver.texts()))
        wait_for(lambda: set(captions_in(station.log)) == set(captioner.captions))
        key = (Run.of(first), first.after.id)
        wait_for(lambda: station.log.picture(*key), lambda: station.ask_for_picture(*key))

        captioner.stop(signal.SIGKILL)
        wait_for(lambda: receiver.texts()[-1].startswith("[alive] NO CAPTIONER"))
        wait_for(lambda: station.updates("", 0)["contacts"][0]["health"] == "NO CAPTIONER")
        assert relay.stop() == 0
    ground.stop()


def test_the_ground_node_finds_captioners_and_passes_over_junk(ros):
    node = ros.start("ground", port=0, log="", watch=["road"])
    url = wait_for(lambda: re.search(r"http://\S+/", node.output))[0]
    publisher = ros.node.create_publisher(String, "kite/captioner/caption/json", CAPTION_QOS)
    for data in ("junk", make_caption(aircraft="kite").to_json()):
        publisher.publish(String(data=data))

    def kites():
        with urlopen(f"{url}api/news") as response:
            entries = json.load(response)["entries"]
        return [entry for entry in entries if entry["caption"]["aircraft"] == "kite"]

    assert [entry["watched"] for entry in wait_for(kites)] == [["road"]]
    assert "refused a message" in node.output
    assert node.stop() == 0


# mavros_msgs has no wheel, so a standard message with a header and a list carries the fields.
AS_MAVROS = """
import sys, types
from sensor_msgs.msg import JointState

class StatusText:
    def __new__(cls, severity, text):
        return JointState(name=[str(severity), text])

import rclpy.node
create = rclpy.node.Node.create_publisher
rclpy.node.Node.create_publisher = lambda node, kind, *rest, **named: create(
    node, JointState if kind is StatusText else kind, *rest, **named)
sys.modules["mavros_msgs.msg"] = types.SimpleNamespace(StatusText=StatusText)
"""


def test_texts_wait_for_mavros_and_fit_its_49_bytes(ros):
    relay = ros.start("relay", prelude=AS_MAVROS, mavros="mavros")
    brief = " ".join(["+building"] * 12) + "s"
    captions = ros.publisher(String, "captioner/caption/json", CAPTION_QOS)
    record = String(data=make_caption(brief=brief).to_json())
    # Until the relay has found this publisher it gets none of these; then they are repeats.
    wait_for(lambda: "MAVROS is not listening" in relay.output, lambda: captions.publish(record))
    sent = ros.listen(JointState, "mavros/statustext/send", BEST_EFFORT)
    wait_for(lambda: any(message.name[1].startswith("[1 3/3]") for message in sent))
    texts = [message.name[1] for message in sent if message.name[1].startswith("[1 ")]
    assert len(brief) == 120
    assert " ".join(text.partition("] ")[2] for text in texts) == brief
    assert max(map(len, texts)) <= 49
    assert {message.name[0] for message in sent} == {"6"}
