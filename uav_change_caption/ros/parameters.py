"""Declares a model's fields as a node's parameters, so that each is defined once."""

import logging
from array import array
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from rcl_interfaces.msg import ParameterDescriptor, SetParametersResult
from rclpy.node import Node
from rclpy.parameter import Parameter

from uav_change_caption.errors import SettingsError
from uav_change_caption.validation import StrictModel, validate

Model = TypeVar("Model", bound=StrictModel)

log = logging.getLogger(__name__)


def fixed(old: StrictModel, new: StrictModel) -> None:
    """The `on_change` of a node that reads its parameters only as it starts."""
    refuse_changes(old, new, list(type(old).model_fields), "is read only at the start")


def refuse_changes(old: StrictModel, new: StrictModel, names: Sequence[str], why: str) -> None:
    for name in names:
        if getattr(old, name) != getattr(new, name):
            raise SettingsError(f"'{name}' {why}")


class Parameters(Generic[Model]):
    """`values` holds the node's checked parameters. Raises SettingsError for a bad or unknown one.

    `on_change(old, new)` applies a change, or refuses it by raising SettingsError.
    """

    def __init__(
        self, node: Node, model: type[Model], on_change: Callable[[Model, Model], None] = fixed
    ) -> None:
        self._model = model
        self._on_change = on_change
        self.values = self._validate(_overrides(node))
        for name, value in self.values.model_dump(mode="json").items():
            # The model checks the types: rclpy would refuse 1 for 1.0, and take [] for bytes.
            descriptor = ParameterDescriptor(
                description=model.model_fields[name].description or "", dynamic_typing=True
            )
            node.declare_parameter(name, value, descriptor, ignore_override=True)
        node.add_on_set_parameters_callback(self._set)

    def _validate(self, values: dict[str, Any]) -> Model:
        checked = validate(self._model, values, "parameters", SettingsError)
        for name, value in values.items():
            # ROS has already made 1.1 of 1.10, and 31 of 0x1F.
            if isinstance(value, int | float) and isinstance(text := getattr(checked, name), str):
                log.warning("'%s' came as the number %s; quote it to keep its spelling", name, text)
        return checked

    def _set(self, parameters: list[Parameter]) -> SetParametersResult:
        changes = {p.name: _value(p) for p in parameters if p.name in self._model.model_fields}
        try:
            new = self._validate(self.values.model_dump() | changes)
            self._on_change(self.values, new)
        except SettingsError as error:
            return SetParametersResult(successful=False, reason=str(error))
        self.values = new
        return SetParametersResult(successful=True)


def _overrides(node: Node) -> dict[str, Any]:
    """Return the parameters from the command line and files, but for those of rclpy itself."""
    # rclpy ignores a name that nobody declares, and has no public list of them.
    return {
        name: _value(parameter)
        for name, parameter in node._parameter_overrides.items()
        if not node.has_parameter(name) and not name.startswith("qos_overrides.")
    }


def _value(parameter: Parameter) -> Any:
    value = parameter.value
    return list(value) if isinstance(value, array) else value
