"""The launch and config files. `launch` has no wheels, so its actions are doubles here."""

import re
import runpy
import sys
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
import yaml
from support import ROOT, require

from uav_change_caption.ros.settings import CaptionerSettings, PlayerSettings, commented_defaults

CONFIG = ROOT / "config/captioner.yaml"
MODELS = {"captioner": CaptionerSettings, "player": PlayerSettings}


@pytest.fixture
def launch(monkeypatch):
    """Return a function from a launch file and its arguments to the processes that it starts."""

    def run(file, **arguments):
        given, started = dict(arguments), []

        def visit(path):
            runpy.run_path(path)["generate_launch_description"]()

        def declare(name, default_value, choices=None, description=""):
            assert given.setdefault(name, default_value) in (choices or [given[name]])
            declared.add(name)

        declared = set()
        doubles = Mock(
            DeclareLaunchArgument=declare,
            PythonLaunchDescriptionSource=str,
            IncludeLaunchDescription=visit,
            Node=SimpleNamespace,
            ExecuteProcess=SimpleNamespace,
            OpaqueFunction=lambda function: started.extend(
                function(SimpleNamespace(launch_configurations=given))
            ),
        )
        for module in ("", ".actions", ".launch_description_sources", "_ros", "_ros.actions"):
            monkeypatch.setitem(sys.modules, f"launch{module}", doubles)
        visit(str(ROOT / f"launch/{file}.launch.py"))
        assert set(arguments) <= declared
        return started

    return run


def test_config_is_the_defaults():
    assert CONFIG.read_text() == commented_defaults() + "\n", "see its second line"
    parameters = yaml.safe_load(CONFIG.read_text())["/**/captioner"]["ros__parameters"]
    assert CaptionerSettings(**parameters) == CaptionerSettings()


def test_the_node_reads_the_config_file_in_any_namespace(ros, tmp_path):
    changed = tmp_path / "changed.yaml"
    changed.write_text(CONFIG.read_text().replace('"uav1"', '"heron"'))
    captioner = ros.start("captioner", arguments=["--params-file", str(changed)], autostart=False)
    assert captioner.report()["hardware_id"] == "heron/down"


def test_launch_files_name_only_declared_parameters(launch):
    nodes = launch(
        "replay",
        **{"aircraft": "7", "camera": "front", "model": "bundle", "device": "cpu"},
        **{"recording": "bag", "topic": "/cam", "speed": "2", "loop": "true"},
        **{"image_transport": "compressed", "autopilot": "ardupilot", "use_sim_time": "true"},
    )
    given = {node.executable: node.parameters[-1] for node in nodes}
    assert given["captioner"].pop("use_sim_time") is True
    assert {name: len(parameters) for name, parameters in given.items()} == {
        "captioner": 6,
        "player": 5,
    }
    for name, parameters in given.items():
        MODELS[name](**parameters)  # refuses an unknown name
        assert f'"{name} = ' in (ROOT / "setup.py").read_text()


def test_arguments_that_are_not_given_leave_the_params_file_alone(launch):
    (captioner,) = launch("flight", params_file=str(CONFIG))
    assert captioner.parameters == [CONFIG, {}]
    assert captioner.respawn


def test_a_link_starts_the_relay_on_the_captioners_log(launch):
    require(find_spec("rclpy"), "needs ROS 2")
    from uav_change_caption.ros.relay import RelayNodeSettings

    links = {"mavlink": "/dev/ttyS0", "ground": "wss://base", "watch": "vehicle,water"}
    captioner, relay = launch("flight", namespace="down", log="/card/log", system_id="7", **links)
    settings = RelayNodeSettings(**relay.parameters[-1])
    assert (settings.watch, settings.system_id) == (["vehicle", "water"], 7)
    assert (relay.namespace, settings.log) == ("/down", captioner.parameters[-1]["log"])


def test_a_missing_params_file_stops_the_launch(launch):
    with pytest.raises(FileNotFoundError, match=r"typo\.yaml"):
        launch("flight", params_file="typo.yaml")


@pytest.mark.parametrize(
    ("arguments", "name", "topic"),
    [
        ({}, "fix", "/down/fix"),
        ({}, "image", "/down/image"),
        ({"image": "/cam/image_raw"}, "image", "/cam/image_raw"),
        ({"autopilot": "mavros"}, "fix", "/mavros/global_position/global"),
        ({"autopilot": "ardupilot"}, "pose", "/ap/pose/filtered"),
        ({"autopilot": "ardupilot", "autopilot_namespace": "ap/v7"}, "fix", "/ap/v7/navsat"),
        ({"autopilot": "mavros"}, "rel_alt", "/mavros/global_position/rel_alt"),
        (
            {"autopilot": "px4", "autopilot_namespace": "px4_1"},
            "vehicle_attitude",
            "/px4_1/fmu/out/vehicle_attitude",
        ),
    ],
)
def test_topics_in_a_namespace(launch, arguments, name, topic):
    (captioner,) = launch("flight", namespace="down", **arguments)
    assert captioner.namespace == "/down"
    assert dict(captioner.remappings)[name] == topic


def test_record_takes_the_camera_the_position_and_the_captions(launch):
    arguments = {"image": "/cam/raw", "image_transport": "compressed", "autopilot": "mavros"}
    _, recorder = launch("flight", record="true", record_to="/bags", **arguments)
    assert recorder.cmd[:3] == ["ros2", "bag", "record"]
    options = dict(zip(recorder.cmd[3::2], recorder.cmd[4::2], strict=True))
    assert Path(options["--output"]).parent == Path("/bags")
    wanted = ["/cam/raw/compressed", "/mavros/local_position/pose", "/captioner/caption/json"]
    wanted += ["/cam/camera_info", "/mavros/gimbal_control/device/attitude_status"]
    others = ["/cam/raw", "/other/captioner/caption/json", "/cam/raw/compressedDepth"]
    assert [topic for topic in wanted + others if re.search(options["--regex"], topic)] == wanted
