"""colcon builds both packages, and the installed node publishes the typed message."""

import json
import os
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
from ros_harness import image_message, wait_for
from support import ROOT, require

SOURCES = "uav_change_caption interfaces launch config resource package.xml setup.py setup.cfg"

# Just the fields that we read: PX4's own package has hundreds of messages, and no wheel.
PX4_MESSAGES = {
    "VehicleGlobalPosition": "uint64 timestamp\nfloat64 lat\nfloat64 lon\nfloat32 alt\n",
    "VehicleAttitude": "uint64 timestamp\nfloat32[4] q\n",
}


def write_px4_msgs(folder):
    (folder / "msg").mkdir(parents=True)
    for name, definition in PX4_MESSAGES.items():
        (folder / f"msg/{name}.msg").write_text(definition)
    for file in ("package.xml", "CMakeLists.txt"):
        text = (ROOT / "interfaces" / file).read_text()
        text = text.replace("uav_change_caption_interfaces", "px4_msgs")
        text = re.sub(r"(\s+msg/\S+)+", "".join(f" msg/{name}.msg" for name in PX4_MESSAGES), text)
        (folder / file).write_text(text)


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    """Build as the docs say, and return the folder and the environment that its setup gives."""
    require(all([find_spec("colcon_ros"), *map(shutil.which, ["cmake", "g++"])]), "needs colcon")
    folder = tmp_path_factory.mktemp("workspace")
    clone = folder / "src/uav_change_caption"
    clone.mkdir(parents=True)
    subprocess.run(["cp", "-r", *SOURCES.split(), clone], cwd=ROOT, check=True)
    write_px4_msgs(folder / "src/px4_msgs")

    wheels = {"AMENT_PREFIX_PATH": sys.prefix, "CMAKE_PREFIX_PATH": sys.prefix}
    path = {"PATH": f"{sys.prefix}/bin:{os.environ['PATH']}"}
    script = (
        "python -m colcon build --base-paths src src/uav_change_caption/interfaces >&2"
        " && . install/setup.bash && env -0"
    )
    listed = subprocess.check_output(
        ["bash", "-c", script], cwd=folder, env=wheels | os.environ | path, text=True
    )
    return folder, dict(entry.split("=", 1) for entry in listed.split("\0") if entry)


def with_nulls(value):
    """Read NaN and empty strings as null, and boxes as lists, as the record has them."""
    if isinstance(value, dict):
        fields = {name: with_nulls(field) for name, field in value.items()}
        if all(field is None for field in fields.values()):
            return None
        return list(fields.values()) if "x0" in fields else fields
    if isinstance(value, list):
        return [with_nulls(item) for item in value]
    return None if value == "" or value != value else value


def test_a_subscriber_gets_the_typed_message_with_a_px4_position(workspace, ros):
    folder, env = workspace
    installed = folder / "install/uav_change_caption"
    for file in ("launch/flight.launch.py", "launch/replay.launch.py", "config/captioner.yaml"):
        assert (installed / "share/uav_change_caption" / file).is_file()
    env = env | {name: value for name, value in os.environ.items() if name.startswith("ROS_")}

    program = str(installed / "lib/uav_change_caption/captioner")
    captioner = ros.start("captioner", program=program, env=env, detect=False)
    script = Path(__file__).with_name("typed_peer.py")
    peer = ros.start("peer", prelude=script.read_text(), env=env)
    camera = ros.publisher()
    wait_for(lambda: int(captioner.report()["positions_received"]) > 20)
    for index in range(8):
        camera.publish(image_message(index, ros.node.get_clock().now().nanoseconds * 1e-9))

    message = json.loads(wait_for(lambda: re.search(r"^\{.*\n", peer.output, re.M)).group())
    header, record = message.pop("header"), json.loads(message.pop("json"))
    assert record == json.loads(captioner.wait_for_captions(1)[0].to_json())
    assert record["position"].pop("above_takeoff_m") is None  # only in the JSON
    assert record["before"].pop("run") is record["after"].pop("run") is None  # and so is this
    assert with_nulls(message) == {name: record[name] for name in message}
    stamp = header["stamp"]["sec"] + header["stamp"]["nanosec"] * 1e-9
    assert (header["frame_id"], stamp) == ("camera", record["after"]["stamp"])
    assert list(record["position"].values()) == [47.0, 8.5, 512.0, "sea", 90.0]
