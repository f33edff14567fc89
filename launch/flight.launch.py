"""Caption a live camera. Launch it once for each camera, each in a namespace of its own."""

import re
import time
import uuid
from pathlib import Path
from posixpath import dirname, join

from launch.actions import DeclareLaunchArgument, ExecuteProcess, OpaqueFunction
from launch_ros.actions import Node

from launch import LaunchDescription

# Each goes to the captioner if it is given, and then wins over params_file.
PARAMETERS = ("aircraft", "camera", "image_transport", "model", "describer", "device", "log")
PARAMETERS += ("since", "terrain", "camera_pitch_deg", "camera_fov_deg")
# Likewise for the relay, which starts if it is given a link.
LINKS = ("mavlink", "mavros", "ground")
RELAY_PARAMETERS = (*LINKS, "watch", "system_id", "component_id", "token_file", "ca_file", "log")

AUTOPILOT_TOPICS = {
    "none": {name: name for name in ("fix", "pose", "rel_alt")},
    "mavros": {
        "fix": "mavros/global_position/global",
        "pose": "mavros/local_position/pose",
        "rel_alt": "mavros/global_position/rel_alt",
        "gimbal_attitude_status": "mavros/gimbal_control/device/attitude_status",
    },
    "ardupilot": {"fix": "ap/navsat", "pose": "ap/pose/filtered", "geopose": "ap/geopose/filtered"},
    "px4": {
        name: f"fmu/out/{name}"
        for name in (
            "vehicle_global_position",
            "vehicle_attitude",
            "vehicle_local_position",
            "home_position",
            "gimbal_device_attitude_status",
        )
    },
}
SWITCH = ["true", "false", "True", "False"]


def generate_launch_description():
    argument = DeclareLaunchArgument
    return LaunchDescription(
        [
            argument("image", default_value="image", description="The camera's topic."),
            argument("namespace", default_value="", description="The captioner's namespace."),
            argument(
                "autopilot",
                default_value="none",
                choices=list(AUTOPILOT_TOPICS),
                description="Whose topics give the position.",
            ),
            argument("autopilot_namespace", default_value="/", description="Where those are."),
            argument("params_file", default_value="", description="As config/captioner.yaml."),
            argument("use_sim_time", default_value="false", choices=SWITCH),
            argument("respawn", default_value="true", choices=SWITCH),
            argument("record", default_value="false", choices=SWITCH),
            argument("record_to", default_value="~/flights", description="The folder for bags."),
            *(
                argument(name, default_value="", description="A parameter.")
                for name in dict.fromkeys(PARAMETERS + RELAY_PARAMETERS)
            ),
            OpaqueFunction(function=processes),
        ]
    )


def processes(context):
    given = context.launch_configurations
    home = join("/", given["namespace"])
    autopilot = given["autopilot"]
    autopilot_home = home if autopilot == "none" else join("/", given["autopilot_namespace"])
    topics = {"image": join(home, given["image"])} | {
        # With DDS_USE_NS, ArduPilot's namespace is /ap/vN, in place of /ap.
        name: re.sub(r"(/ap/v\d+)/ap/", r"\1/", join(autopilot_home, topic))
        for name, topic in AUTOPILOT_TOPICS[autopilot].items()
    }

    parameters = {name: given[name] for name in PARAMETERS if given[name]}
    if is_on(given["use_sim_time"]):
        parameters["use_sim_time"] = True
    if autopilot == "ardupilot":
        parameters["fix_datum"] = "sea"  # against NavSatFix's own definition
    # launch_ros would only warn of a missing file, and fly with the defaults.
    files = [Path(given["params_file"]).expanduser()] if given["params_file"] else []
    if files and not files[0].is_file():
        raise FileNotFoundError(f"params_file: there is no file {files[0]}")

    captioner = Node(
        package="uav_change_caption",
        executable="captioner",
        namespace=home,
        parameters=[*files, parameters],
        remappings=list(topics.items()),
        respawn=is_on(given["respawn"]),
        respawn_delay=2.0,
        output="screen",
    )
    started = [captioner]
    if any(given[name] for name in LINKS):
        started.append(relay(given, home, files))
    if is_on(given["record"]):
        started.append(recorder(given, home, topics))
    return started


def relay(given, home, files):
    return Node(
        package="uav_change_caption",
        executable="relay",
        namespace=home,
        parameters=[*files, {name: given[name] for name in RELAY_PARAMETERS if given[name]}],
        respawn=is_on(given["respawn"]),
        respawn_delay=2.0,
        output="screen",
    )


def recorder(given, home, topics):
    """Record what the captioner reads and says, so that `uav-caption replay` can go over it."""
    topics = topics | {
        "camera_info": join(dirname(topics["image"].removesuffix("/compressed")), "camera_info"),
        "camera_orientation": join(home, "camera_orientation"),
    }
    if given["image_transport"] == "compressed":
        topics = topics | {"image": topics["image"].removesuffix("/compressed") + "/compressed"}
    wanted = [*topics.values(), join(home, "captioner/caption/json"), "/diagnostics"]
    # A board with no battery clock starts at the same time at every boot.
    name = f"{time.strftime('%Y%m%d-%H%M%S')}-{uuid.uuid4().hex[:4]}"
    options = {
        "--output": str(Path(given["record_to"]).expanduser() / name),
        "--max-bag-duration": "60",  # a power cut damages only the last file
        # The one way to list topics that every release has. Some firmwares add to their names.
        "--regex": f"^({'|'.join(wanted)})(_v[0-9]+|/navsat0)?$",
    }
    flags = [word for option in options.items() for word in option]
    return ExecuteProcess(cmd=["ros2", "bag", "record", *flags], output="screen")


def is_on(switch):
    return switch.lower() == "true"
