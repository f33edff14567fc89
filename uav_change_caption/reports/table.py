"""CSV files in which text stays text, whatever a spreadsheet would make of it."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from uav_change_caption.files import replacing
from uav_change_caption.reports.flight import printable

_FORMULA = re.compile(r"'*\s*[=+\-@]")  # a spreadsheet would run a cell that starts like this


def write_table(path: Path, columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> None:
    # The byte order mark is what tells Excel that this is UTF-8.
    with replacing(path) as partial, partial.open("w", encoding="utf-8-sig", newline="") as file:
        table = csv.writer(file)
        table.writerow(columns)
        table.writerows([_escape(row.get(name)) for name in columns] for row in rows)


def _escape(value: object) -> object:
    if not isinstance(value, str):
        return value
    return f"'{printable(value)}" if _FORMULA.match(value) else printable(value)


def unescape(cell: str) -> str:
    return cell[1:].strip() if cell.startswith("'") and _FORMULA.match(cell) else cell
