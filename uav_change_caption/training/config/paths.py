"""The paths in a recipe, of a captioner or of a detector."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from uav_change_caption.errors import InputError, SettingsError

SHIPPED = "shipped"  # as a bundle's folder: the one that we ship
_PATH_KEYS = ("scenes", "phrases", "scenery", "pairs", "card", "init", "word_vectors")


def resolve_paths(data: dict[str, Any], folder: Path) -> dict[str, Any]:
    """Return a recipe's values with absolute paths, so that a run can be taken up from anywhere."""
    result, encoder = _with_paths(data, partial(_absolute, folder)), data.get("encoder")
    # Any other backbone may be a name on the hub.
    if isinstance(encoder, dict) and str(encoder.get("backbone")).startswith((".", "~")):
        result["encoder"] = {**encoder, "backbone": _absolute(folder, encoder["backbone"])}
    return result


def strip_folders(data: dict[str, Any]) -> dict[str, Any]:
    """Return a recipe's values with its files' names, and not where those lie."""
    return _with_paths(data, lambda path: Path(path).name)


def check_data(data: Path | None) -> None:
    if data and not data.is_dir():
        raise InputError(f"{data}: no such folder; --data names that of the pictures")


def check_card(card: str) -> None:
    """It is read only once the training is done."""
    if card and not Path(card).is_file():
        raise SettingsError(f"{card}: the recipe's `card` does not exist")


def _absolute(folder: Path, path: str) -> str:
    """A link stays a link."""
    return os.path.abspath(folder / os.path.expanduser(path))  # noqa: PTH100, PTH111


def _with_paths(data: dict[str, Any], changed: Callable[[str], str]) -> dict[str, Any]:
    result = dict(data)
    for key in _PATH_KEYS:
        if isinstance(data.get(key), str) and data[key] not in ("", SHIPPED):
            result[key] = changed(data[key])
    if isinstance(data.get("model"), dict):
        result["model"] = _with_paths(data["model"], changed)
    return result
