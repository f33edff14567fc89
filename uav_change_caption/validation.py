"""Checks data against a typed model, and describes the faults for people."""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from uav_change_caption.errors import CaptionError
from uav_change_caption.textfiles import yaml_line

T = TypeVar("T")
MAX_FAULTS = 3


class StrictModel(BaseModel):
    """Immutable, and refuses unknown keys so that a misspelt one is never ignored."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


def validate(kind: type[T], data: object, origin: object, error: type[CaptionError]) -> T:
    """Return `data` as a `kind`, or raise `error` naming `origin` and the faulty keys."""
    try:
        return _adapter(kind).validate_python(data)  # type: ignore[arg-type]
    except ValidationError as invalid:
        faults = "; ".join(_describe(fault, origin) for fault in invalid.errors()[:MAX_FAULTS])
        raise error(f"{origin}: {faults}") from invalid


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _describe(fault: Mapping[str, Any], origin: object) -> str:
    key = ".".join(str(part) for part in fault["loc"])
    if fault["type"] == "extra_forbidden":
        line = yaml_line(str(origin), fault["loc"])
        return f"unknown setting '{key}'" + (f" on line {line}" if line else "")
    if fault["type"] == "missing":
        return f"'{key}' is missing"
    reason = fault["msg"].removeprefix("Value error, ")
    if not key:
        return reason
    if isinstance(fault["input"], dict):
        return f"'{key}': {reason}"
    return f"'{key}': {reason}, not {repr(fault['input'])[:60]}"
