"""Play a recording into the captioner. With no recording, play the rendered flight."""

from pathlib import Path

from launch.actions import DeclareLaunchArgument, IncludeLaunchDescription, OpaqueFunction
from launch.launch_description_sources import PythonLaunchDescriptionSource
from launch_ros.actions import Node

from launch import LaunchDescription

# Each goes to the player if it is given. Every argument of flight.launch.py works here too.
PARAMETERS = {
    "recording": "A bag, a video or a folder of photos.",
    "topic": "The camera's topic, for a bag that has several.",
    "speed": "How many times faster than it was flown.",
    "loop": "Start again at the end.",
}


def generate_launch_description():
    flight = PythonLaunchDescriptionSource(str(Path(__file__).with_name("flight.launch.py")))
    return LaunchDescription(
        [
            *(
                DeclareLaunchArgument(name, default_value="", description=description)
                for name, description in PARAMETERS.items()
            ),
            # On a desk, a captioner that cannot start should say so once.
            DeclareLaunchArgument("respawn", default_value="false"),
            IncludeLaunchDescription(flight),
            OpaqueFunction(function=processes),
        ]
    )


def processes(context):
    given = context.launch_configurations
    names = [*PARAMETERS, "image_transport"]
    player = Node(
        package="uav_change_caption",
        executable="player",
        namespace="/" + given["namespace"].lstrip("/"),
        parameters=[{name: given[name] for name in names if given[name]}],
        remappings=[("image", given["image"])],
        output="screen",
    )
    return [player]
