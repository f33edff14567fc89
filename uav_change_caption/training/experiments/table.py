"""Reads an ablation table, whose rows each change a recipe, and lists its runs."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import ConfigDict, Field, PositiveInt

from uav_change_caption.errors import SettingsError
from uav_change_caption.textfiles import read_yaml, yaml_line
from uav_change_caption.training.config.paths import resolve_paths
from uav_change_caption.training.config.recipe import PRESETS, Recipe, deep_merge, load_recipe
from uav_change_caption.validation import StrictModel, validate


class _Row(StrictModel):
    model_config = ConfigDict(extra="allow")  # any other key is the recipe's

    recipe: str = ""  # in place of the table's, for the same data
    seeds: PositiveInt | None = None


class _File(StrictModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    version: Literal[1] = 1
    title: str = ""
    recipes: tuple[str, ...] = Field(min_length=1)  # the rows are run on each
    set: dict[str, Any] = Field({})  # changes for every row
    seeds: PositiveInt = 3
    objects: bool = False  # also write the object-level table
    rows: dict[str, _Row | None] = Field(min_length=1)


@dataclass(frozen=True)
class Table:
    name: str
    title: str
    objects: bool
    parts: dict[str, dict[str, list[Recipe]]]  # by recipe and row: one for each seed


def read_ablation(
    path: Path, changes: dict[str, Any], recipe: str | None = None, seeds: int | None = None
) -> Table:
    """`changes` go over every row's own. `recipe` and `seeds` replace the table's."""
    file = validate(_File, read_yaml(path), path, SettingsError)
    bases = [_found(recipe, Path())] if recipe else [_found(r, path.parent) for r in file.recipes]
    if len(bases) > 1 and changes.keys() & {"pairs", "scenes"}:
        raise SettingsError(f"{path} runs on several data sets; choose one with --recipe")
    parts: dict[str, dict[str, list[Recipe]]] = {}
    for base in bases:
        if (stem := Path(base).stem) in parts:
            raise SettingsError(f"{path}: two of its recipes are named {stem}; rename one")
        rows = parts[stem] = {}
        for name, row in file.rows.items():
            row = row or _Row()
            its_own = resolve_paths(
                deep_merge(nest_keys(file.set), nest_keys(row.model_extra or {})), path.parent
            )
            try:
                if row.recipe and (recipe or len(bases) > 1):
                    raise SettingsError("it names its own recipe, so it cannot run on another")
                own_base = _found(row.recipe, path.parent) if row.recipe else base
                first = load_recipe(own_base, deep_merge(its_own, changes))
            except SettingsError as error:
                line = yaml_line(path, ("rows", name))
                raise SettingsError(f"{path}, line {line}, row '{name}': {error}") from error
            # A run is known by what it learns, so that tables share it whatever they call it.
            rows[name] = [
                first.model_copy(update={"seed": first.seed + i, "name": first.method, "card": ""})
                for i in range(seeds or row.seeds or file.seeds)
            ]
    return Table(path.stem, file.title or path.stem, file.objects, parts)


def nest_keys(changes: Mapping[str, Any]) -> dict[str, Any]:
    """Turn keys such as `schedule.steps` into mappings within mappings."""
    result: dict[str, Any] = {}
    for key, value in changes.items():
        for part in reversed(key.split(".")):
            value = {part: value}
        result = deep_merge(result, value)
    return result


def _found(recipe: str, folder: Path) -> str:
    return recipe if recipe in PRESETS else str((folder / recipe).resolve())
