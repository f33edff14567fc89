"""Lists of picture pairs, as people type them."""

import os
from pathlib import Path

from uav_change_caption.errors import InputError
from uav_change_caption.textfiles import FilePath, read_table
from uav_change_caption.vision.image_io import check_picture

_COLUMNS = ("before", "after")
_MAX_NAMED = 10


def read_pair_list(path: FilePath) -> list[tuple[Path, Path]]:
    """Return each row's two files, having checked them all. Raises InputError with every fault."""
    rows = read_table(path, _COLUMNS)
    if not rows:
        raise InputError(f"{path}: has a header but no pairs")
    folder = Path(path).parent if Path(path).is_file() else Path()  # a pipe is in no folder
    files: dict[str, Path] = {}
    faults = []
    for row in rows:
        for name in row.cells.values():
            if name in files:
                continue
            files[name] = located(name, folder)
            try:
                check_picture(files[name])
            except InputError as error:
                faults.append(f"line {row.line}: {error}")
    if len(faults) == 1:
        raise InputError(f"{path}, {faults[0]}")
    if faults:
        named = "\n  ".join(faults[:_MAX_NAMED] + ["..."] * (len(faults) > _MAX_NAMED))
        raise InputError(f"{path}: {len(faults)} of its pictures cannot be read:\n  {named}")
    return [(files[row["before"]], files[row["after"]]) for row in rows]


def located(name: str, folder: Path) -> Path:
    """Find a file relative to the list's folder, also where the list was typed on Windows."""
    spellings = (name, os.path.expanduser(name), name.replace("\\", "/").replace("\xa0", " "))  # noqa: PTH111
    paths = (folder / spelling for spelling in spellings)
    # Unlike Path's methods, those of os.path never raise on a name that is odd or too long.
    return next(filter(os.path.exists, paths), folder / name)
