"""The flags that several commands share."""

import argparse
import signal
import threading
from pathlib import Path
from typing import Any, TypeVar, get_args

from uav_change_caption.errors import SettingsError
from uav_change_caption.settings import Device, Settings
from uav_change_caption.textfiles import read_yaml
from uav_change_caption.validation import StrictModel, validate

Model = TypeVar("Model", bound=StrictModel)

CAPTIONS_HELP = "a caption log, JSON lines or a bag; - for standard input"


def add_settings_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("settings")
    group.add_argument("--model", metavar="BUNDLE", help=_help("model"))
    add_device_argument(group)
    group.add_argument("--settings", metavar="FILE", type=Path, help="settings as YAML")
    add_set_argument(group, f"change one setting: {', '.join(Settings.model_fields)}")


def add_device_argument(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument("--device", choices=get_args(Device), help=_help("device"))


def add_set_argument(parser: "argparse._ActionsContainer", summary: str) -> None:
    parser.add_argument("--set", metavar="KEY=VALUE", action="append", default=[], help=summary)


def assignments(args: argparse.Namespace) -> dict[str, str]:
    for assignment in args.set:
        if "=" not in assignment:
            raise SettingsError(f"--set takes KEY=VALUE, not '{assignment}'")
    pairs = (assignment.split("=", 1) for assignment in args.set)
    return {key.strip(): value.strip() for key, value in pairs}


def settings_from(args: argparse.Namespace) -> Settings:
    """Flags override --set, which overrides the file."""
    given = _file_settings(args.settings) if args.settings else {}
    flags = {key: flag for key in ("model", "device", "since") if (flag := vars(args).get(key))}
    return validate(Settings, given | assignments(args) | flags, "--set", SettingsError)


def _file_settings(path: Path) -> dict[str, Any]:
    data = read_yaml(path)
    if not any(isinstance(value, dict) for value in data.values()):
        data = {_key(key): value for key, value in data.items()}
        return validate(Settings, data, path, SettingsError).model_dump()
    # The node's own file, so that a replay runs as the flight did. Imported late for `doctor`.
    from uav_change_caption.ros.params_file import captioner_settings

    return captioner_settings(data, path).model_dump(include=set(Settings.model_fields))


def _key(key: object) -> str:
    return str(key).strip().lower().replace("-", "_").replace(" ", "_")


def _help(setting: str) -> str:
    return str(Settings.model_fields[setting].description)


def add_flags(parser: argparse.ArgumentParser, model: type[StrictModel]) -> None:
    """Add a flag for each field, so that flags and ROS parameters cannot drift apart."""
    for name, field in model.model_fields.items():
        flag = f"--{name.replace('_', '-')}"
        default = field.get_default(call_default_factory=True)
        text = (field.description or "").rstrip(".") + (f" (default {default})" if default else "")
        text = text.replace("%", "%%")
        if isinstance(default, bool):
            parser.add_argument(flag, action="store_true", default=None, help=text)
        elif isinstance(default, list):
            parser.add_argument(flag, action="extend", nargs="+", metavar="WORD", help=text)
        else:
            parser.add_argument(flag, help=text)


def flags_as(model: type[Model], args: argparse.Namespace) -> Model:
    given = {name: getattr(args, name) for name in model.model_fields}
    values = {name: value for name, value in given.items() if value is not None}
    return validate(model, values, "options", SettingsError)


def stopped_by_sigterm() -> threading.Event:
    """Return an event that SIGTERM sets. Poll it: waiting on it could block the handler."""
    stopped = threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: stopped.set())
    return stopped
