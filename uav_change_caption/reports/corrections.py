"""The CSV that a user corrects in a spreadsheet, scores against, and trains on."""

import csv
import logging
import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from uav_change_caption.caption import Caption, KeyframeInfo, Position
from uav_change_caption.errors import InputError
from uav_change_caption.evaluation.claims import Fact, facts_in_list, facts_in_text
from uav_change_caption.files import replacing
from uav_change_caption.reports.flight import (
    Flight,
    PairName,
    capture_time,
    pair_name,
    printable,
)
from uav_change_caption.store.database import Run
from uav_change_caption.textfiles import FilePath, read_table

logger = logging.getLogger(__name__)

VERSION = 1
COLUMNS = (
    *("seq", "caption", "true_claims", "before", "after", "before_frame", "after_frame", "brief"),
    *("time", "latitude", "longitude", "altitude_m", "datum", "heading_deg", "trigger", "status"),
    *("aircraft", "camera", "run", "model", "latency_ms", "version"),
)
_FORMULA = re.compile(r"'*\s*[=+\-@]")  # a spreadsheet would run a cell that starts like this


@dataclass
class Truth:
    """What is right for one pair. Each of its rows is one more reference."""

    references: list[str] = field(default_factory=list)
    facts: set[Fact] = field(default_factory=set)


def write_csv(flight: Flight, path: Path) -> None:
    """Write a row a caption, and the keyframes into a folder beside the file."""
    # An earlier CSV, since renamed, may still point into a folder of this name.
    names = (f"pictures_{path.stem}" + (f"_{n}" if n > 1 else "") for n in count(1))
    folder = next(folder for folder in map(path.with_name, names) if not folder.exists())
    runs = {run: number for number, run in enumerate(flight.runs(), 1)}

    def save(caption: Caption, keyframe: KeyframeInfo) -> str:
        jpeg = flight.picture(caption, keyframe)
        if jpeg is None:
            return ""
        name = f"{runs[Run.of(caption)]}_{keyframe.id:05d}.jpg"  # never a name from the record
        folder.mkdir(exist_ok=True)
        (folder / name).write_bytes(jpeg)
        return f"{folder.name}/{name}"

    try:
        rows = [_row(c, save(c, c.before), save(c, c.after)) for c in flight.captions]
        write_table(path, COLUMNS, rows)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    if bare := sum(not (row["before"] and row["after"]) for row in rows):
        logger.warning(
            "%s: %d of %d rows have no pictures, so they can be scored but not trained on; "
            "`replay --log` keeps them all",
            *(path, bare, len(rows)),
        )


def write_table(path: Path, columns: Sequence[str], rows: Sequence[dict[str, object]]) -> None:
    # The byte order mark is what tells Excel that this is UTF-8.
    with replacing(path) as partial, partial.open("w", encoding="utf-8-sig", newline="") as file:
        table = csv.DictWriter(file, columns)
        table.writeheader()
        table.writerows({name: _cell(value) for name, value in row.items()} for row in rows)


def _row(caption: Caption, before: str, after: str) -> dict[str, object]:
    before_frame, after_frame = pair_name(caption)
    return {
        **{name: getattr(caption, name) for name in COLUMNS if hasattr(caption, name)},
        **vars(caption.position or Position()),
        "caption": caption.text,
        "before": before,
        "after": after,
        "before_frame": before_frame,
        "after_frame": after_frame,
        "time": capture_time(caption),
        "version": VERSION,
    }


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    return f"'{printable(value)}" if _FORMULA.match(value) else printable(value)


def _uncelled(cell: str) -> str:
    return cell[1:].strip() if cell.startswith("'") and _FORMULA.match(cell) else cell


def read_corrections(path: FilePath, flights: Sequence[Flight] = ()) -> dict[PairName, Truth]:
    """Return the truth for each pair. Raises InputError, naming the line.

    The subjects that `flights` claim are looked for too, beside the default ones.
    """
    subjects = {claim.subject for f in flights for c in f.captions for claim in c.claims}
    truths: dict[PairName, Truth] = {}
    rows = read_table(path, ("before_frame", "after_frame", "caption"), ("true_claims", "version"))
    for row in rows:
        place = f"{path}, line {row.line}"
        if row["version"].isdecimal() and int(row["version"]) > VERSION:
            raise InputError(f"{place}: is of version {row['version']}; upgrade uav_change_caption")
        name = (_uncelled(row["before_frame"]), _uncelled(row["after_frame"]))
        text, listed = _uncelled(row["caption"]), _uncelled(row["true_claims"])
        truth = truths.setdefault(name, Truth())
        truth.references.append(text)
        truth.facts |= (
            facts_in_list(listed, place) if listed else facts_in_text(text, place, subjects)
        )
    if not truths:
        raise InputError(f"{path}: has no rows")
    return truths
