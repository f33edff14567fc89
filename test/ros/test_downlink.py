"""The relay node, with the real captioner."""

import json
import os
import re
import signal
import subprocess
import sys
from xml.etree import ElementTree

from ros_harness import BEST_EFFORT, flight, image_message, wait_for
from captions import captions_in, make_caption
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from links import Receiver, finding, with_findings
from sensor_msgs.msg import JointState
from std_msgs.msg import String

from uav_change_caption.ground.app import Ground, GroundSettings
from uav_change_caption.ros.messages import CAPTION_QOS
from uav_change_caption.ros.player import large_frames
from uav_change_caption.store.records import Run


def test_a_camera_reaches_the_ground_by_both_links(ros, stub_bundle):
    ground = Ground(GroundSettings(port=0, log=""))
    ground.start()
    station, log = ground.station, str(ros.folder / "captions.db")
    with Receiver() as receiver:
        captioner = ros.start("captioner", log=log, model=str(stub_bundle))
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
        wait_for(lambda: any("] NO CAPTIONER" in text for text in receiver.texts()))
        wait_for(lambda: station.updates("", 0)["contacts"][0]["health"] == "NO CAPTIONER")
        assert relay.stop() == 0
    ground.stop()


def test_the_relay_names_the_run_warns_of_a_watch_term_and_keeps_unknown_fields(
    ros, ground, receiver
):
    base = ground()
    links = {"mavlink": receiver.address, "ground": base.url, "budget": 1000}
    relay = ros.start("relay", log="", watch=["car", "people"], **links)
    values = [KeyValue(key="run", value="9f2c41d7"), KeyValue(key="subjects", value="vehicle,road")]
    name = f"{ros.namespace}/captioner".lstrip("/")
    health = DiagnosticArray(
        status=[DiagnosticStatus(name=name, hardware_id="uav1/down", values=values)]
    )
    diagnostics = ros.publisher(DiagnosticArray, "/diagnostics")
    reports = ros.listen(DiagnosticArray, "/diagnostics")
    sign = "[alive] ok, none yet, 0 skipped, uav1@9f2c41d7"
    wait_for(lambda: sign in receiver.texts(), lambda: diagnostics.publish(health))
    warning = "'people' is nothing that the model reports; it knows vehicle, road"
    wait_for(lambda: warning in relay.output)
    wait_for(lambda: any(warning in report.status[0].message for report in list(reports)))
    wait_for(lambda: any(warning in shown for shown in base.station.updates("", 0)["warnings"]))

    captions = ros.publisher(String, "captioner/caption/json", CAPTION_QOS)
    record = json.dumps(json.loads(with_findings(1, finding(7)).to_json()) | {"wind_m_s": 4})
    line = "F7 vehicle -46.84260,-91.99441 7m"
    wait_for(lambda: line in receiver.texts(), lambda: captions.publish(String(data=record)))
    assert [entry.text for entry in wait_for(base.station.log.entries)] == [record]


COUNT_SOCKETS = """
import psutil, rclpy
rclpy.init()
node = rclpy.create_node("probe")
print(len(psutil.Process().net_connections("inet")))
"""


def test_the_profile_for_large_frames_opens_no_socket_of_its_own():
    def sockets(environment):
        program = [sys.executable, "-c", COUNT_SOCKETS]
        return int(subprocess.check_output(program, env=os.environ | environment))

    profile = large_frames()
    kinds = {kind.text for kind in ElementTree.parse(min(profile.values())).iterfind(".//{*}type")}
    assert kinds == {"SHM"}
    assert 0 < sockets(profile) <= sockets({})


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
