"""Lists what programs can depend on. `v1/surface.json` is the first release's list."""

import argparse
import dataclasses
import inspect
import runpy
import sys
from importlib import import_module
from unittest.mock import Mock, patch

from support import ROOT

import uav_change_caption
from uav_change_caption.cli.main import COMMANDS

V1 = ROOT / "test/released/v1"


def signature_of(function):
    """Return each parameter's name, kind and default, without its annotation."""
    return [
        [p.name, p.kind.name, "required" if p.default is p.empty else repr(p.default)]
        for p in inspect.signature(function).parameters.values()
    ]


def signatures():
    found = {}
    for name in uav_change_caption.__all__:
        public = getattr(uav_change_caption, name)
        if dataclasses.is_dataclass(public) or name == "Captioner":
            found[name] = signature_of(public)
            methods = inspect.getmembers(public, inspect.isroutine)
            found |= {f"{name}.{n}": signature_of(m) for n, m in methods if not n.startswith("_")}
    return found


def python_names():
    """Return each public name, with its public base classes."""
    names = uav_change_caption.__all__
    classes = {name: inspect.getmro(getattr(uav_change_caption, name)) for name in names}
    return {
        name: [base.__name__ for base in bases[1:] if base.__name__ in names]
        for name, bases in classes.items()
    }


def settings():
    return uav_change_caption.Settings().model_dump(mode="json")


def flags():
    found = {}
    for command in COMMANDS:
        parser = argparse.ArgumentParser()
        import_module(f"uav_change_caption.cli.{command}").add_arguments(parser)
        found[command] = {}
        for number, action in enumerate(a for a in parser._actions if not a.option_strings):
            found[command][f"argument {number + 1}"] = _facts(action)
        for action in parser._actions:
            found[command] |= dict.fromkeys(action.option_strings, _facts(action))
    return found


def _facts(action):
    choices = sorted(map(str, action.choices or ()))
    return {"takes_value": action.nargs != 0, "required": action.required, "choices": choices}


def launch_arguments():
    """`launch` has no wheels, so a double collects what each file declares."""
    found = {}
    for path in sorted((ROOT / "launch").glob("*.launch.py")):
        double = Mock()
        modules = ("", ".actions", ".launch_description_sources", "_ros", "_ros.actions")
        with patch.dict(sys.modules, {f"launch{module}": double for module in modules}):
            runpy.run_path(str(path))["generate_launch_description"]()
        found[path.name] = {
            call.args[0]: {
                "default": call.kwargs["default_value"],
                "choices": call.kwargs.get("choices") or [],
            }
            for call in double.DeclareLaunchArgument.call_args_list
        }
    return found


def messages():
    """Return the fields of each typed ROS message."""
    found = {}
    for path in sorted((ROOT / "interfaces/msg").glob("*.msg")):
        lines = (line.partition("#")[0].split() for line in path.read_text().splitlines())
        found[path.stem] = [" ".join(words) for words in lines if words]
    return found


def node_interface(ros, name):
    """Return a running node's topics and services, with their types."""
    queries = {
        "publishes": ros.node.get_publisher_names_and_types_by_node,
        "subscribes": ros.node.get_subscriber_names_and_types_by_node,
        "serves": ros.node.get_service_names_and_types_by_node,
    }
    return {
        kind: {
            topic.removeprefix(f"{ros.namespace}/"): types[0]
            for topic, types in query(name, ros.namespace)
        }
        for kind, query in queries.items()
    }
