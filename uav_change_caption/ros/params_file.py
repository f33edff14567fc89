"""Reads the captioner's part of a ROS parameter file, without ROS."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from uav_change_caption.errors import SettingsError
from uav_change_caption.ros.settings import CaptionerSettings
from uav_change_caption.validation import validate

SECTION = "ros__parameters"
OTHER_NODES = ("relay", "ground", "player")
RCLPY_PARAMETERS = ("use_sim_time", "start_type_description_service", "qos_overrides")


def captioner_settings(data: dict[str, Any], path: Path) -> CaptionerSettings:
    """As in ROS, sections for every node apply too, and a later section overrides an earlier."""
    sections = list(_sections(data, (), path))
    named = {node for node, _ in sections if node[-1] not in ("*", "**", *OTHER_NODES)}
    # A captioner may have been given another name.
    captioners = {node for node in named if node[-1] == "captioner"} or named
    specific = sorted("/".join(node) for node in captioners if not {"*", "**"} & set(node))
    if len(specific) > 1:
        raise SettingsError(
            f"{path}: has parameters for {' and '.join(specific)}; give a file for one captioner"
        )
    ours = [values for node, values in sections if node in captioners or node[-1] in ("*", "**")]
    if not ours:
        raise SettingsError(f"{path}: has no parameters for the captioner")
    given = {
        key: value
        for values in ours
        for key, value in values.items()
        if str(key).partition(".")[0] not in RCLPY_PARAMETERS
    }
    return validate(CaptionerSettings, given, path, SettingsError)


def _sections(
    data: dict[Any, Any], node: tuple[str, ...], path: Path
) -> Iterator[tuple[tuple[str, ...], dict[str, Any]]]:
    """Yield each node's name, in parts, with its parameters. Namespaces may be nested."""
    for key, value in data.items():
        if key == SECTION and isinstance(value, dict | None):
            yield node or ("**",), value or {}
        elif isinstance(value, dict):
            yield from _sections(value, (*node, *filter(None, str(key).split("/"))), path)
        else:
            raise SettingsError(f"{path}: '{key}' is not under `{SECTION}`; check its indentation")
