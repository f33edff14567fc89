"""What the `relay` and `ground` commands share."""

import argparse
import signal
import threading
from typing import TypeVar

from uav_change_caption.errors import SettingsError
from uav_change_caption.validation import StrictModel, validated

Model = TypeVar("Model", bound=StrictModel)

CAPTIONS_HELP = "a caption log, JSON lines or a bag; - for standard input"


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
    return validated(model, values, "options", SettingsError)


def stopped_by_sigterm() -> threading.Event:
    """Return an event that SIGTERM sets. Poll it: waiting on it could block the handler."""
    stopped = threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: stopped.set())
    return stopped
