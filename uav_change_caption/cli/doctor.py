"""`uav-caption doctor`. It must run where libraries are missing, so each check imports its own."""

import argparse
import os
import platform
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from uav_change_caption.cli.options import add_settings_arguments, settings_from
from uav_change_caption.errors import CaptionError
from uav_change_caption.settings import Settings

INSTALL = "In the project's folder run `pip install '.[cpu]'`, or on a board `make onboard`"
BUILD = "colcon build --base-paths src src/uav_change_caption/interfaces"
OLDEST_ONNXRUNTIME = (1, 23)


class Absent(CaptionError):
    """Something optional is missing."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_settings_arguments(parser)


def run(args: argparse.Namespace) -> int:
    """Print a line for each check. Exit with 1 if one fails; what is optional does not count."""
    failed = False
    for name, check in _checks(settings_from(args)):
        try:
            verdict, finding = "ok", check()
        except Absent as absent:
            verdict, finding = "absent", str(absent)
        except Exception as error:  # a broken library may raise anything
            verdict, finding, failed = "FAILED", str(error), True
        print(f"{verdict:<7}{name:<15}{finding}", flush=True)
    return int(failed)


def _checks(settings: Settings) -> Iterator[tuple[str, Callable[[], str]]]:
    yield "Python", lambda: f"{platform.python_version()} on {platform.machine()}"
    for name, module in {"NumPy": "numpy", "OpenCV": "cv2", "PyAV": "av"}.items():
        yield name, partial(_version, module)
    yield "ONNX Runtime", _onnxruntime
    yield "Bundle", partial(_bundle, settings)
    yield "Model", partial(_model, settings)
    yield "ROS 2", _ros
    yield "Typed message", _typed_message


def _import(module: str, cure: str = INSTALL) -> ModuleType:
    try:
        return import_module(module)
    except Exception as error:
        first_line = str(error).strip().partition("\n")[0]
        raise CaptionError(f"{first_line}. {cure}") from error


def _version(module: str) -> str:
    return str(_import(module).__version__)


def _onnxruntime() -> str:
    if clash := _import("uav_change_caption.inference.onnx.session").clashing_builds():
        raise CaptionError(clash)
    runtime = _import("onnxruntime")
    if tuple(map(int, runtime.__version__.split(".")[:2])) < OLDEST_ONNXRUNTIME:
        oldest = ".".join(map(str, OLDEST_ONNXRUNTIME))
        raise CaptionError(f"{runtime.__version__} is too old. Install {oldest} or later")
    return f"{runtime.__version__}, offering {', '.join(runtime.get_available_providers())}"


def _bundle(settings: Settings) -> str:
    bundle = _import("uav_change_caption.inference.bundle").Bundle.open(settings.model)
    return f"{bundle.name} in {bundle.folder}"


def _model(settings: Settings) -> str:
    """Only a real caption proves a provider: one that lacks the board's kernels is still listed."""
    captioner = _import("uav_change_caption.api").Captioner(settings)
    flight = _import("uav_change_caption.sources.synthetic").rendered_flight(4, rate_hz=0.5)
    caption = captioner.pair(*flight)
    return f'runs on {captioner.describer.provider}: "{caption.text}"'


def _ros() -> str:
    source = "Run `source /opt/ros/<release>/setup.bash`, and use the Python that came with it"
    if find_spec("rclpy") is None:
        raise Absent(f"only the nodes need it. {source}")
    middleware = _import("rclpy", source).get_rmw_implementation_identifier()
    for package in ("diagnostic_msgs", "geometry_msgs", "sensor_msgs", "std_srvs"):
        _import(package, "In the workspace run `rosdep install --from-paths src --ignore-src`")
    return f"{os.environ.get('ROS_DISTRO', 'rclpy')} on {middleware}"


def _typed_message() -> str:
    cure = f"In the workspace run `{BUILD}`, then `source install/setup.bash`"
    if find_spec("uav_change_caption_interfaces") is None:
        raise Absent(f"the node publishes JSON and text without it. {cure}")
    _import("uav_change_caption_interfaces.msg", cure).Caption.__import_type_support__()
    return "uav_change_caption_interfaces/msg/Caption"
