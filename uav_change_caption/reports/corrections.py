"""The CSV that a user corrects in a spreadsheet, scores against, and trains on."""

import logging
import shutil
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import shapely

from uav_change_caption.caption import Caption, KeyframeInfo, Position
from uav_change_caption.errors import InputError
from uav_change_caption.evaluation.claims import (
    Fact,
    facts_in_list,
    facts_in_text,
    facts_of,
    format_facts,
)
from uav_change_caption.reports.flight import FINDING, Flight, PairName, capture_time, pair_name
from uav_change_caption.reports.labels import format_finding
from uav_change_caption.reports.shapes import ground_covered
from uav_change_caption.reports.table import unescape, write_table
from uav_change_caption.store.records import Run, is_quiet_revisit
from uav_change_caption.textfiles import FilePath, read_table

logger = logging.getLogger(__name__)

VERSION = 1
COLUMNS = (
    *("seq", "caption", "true_claims", "before", "after", "before_frame", "after_frame", "brief"),
    *("time", "latitude", "longitude", "altitude_m", "datum", "heading_deg", "trigger", "status"),
    *("aircraft", "camera", "run", "model", "latency_ms", "version"),
    *("findings", "footprint", "model_caption", "model_claims", "compared"),
)
_REQUIRED = ("before_frame", "after_frame", "caption")
_OPTIONAL = ("true_claims", "model_caption", "model_claims", "trigger", "run", "version")


@dataclass
class Truth:
    """What is right for one pair. Each of its rows is one more reference."""

    run: str  # the one that was corrected
    is_finding: bool
    references: list[str] = field(default_factory=list)
    facts: set[Fact] | None = None  # None if no row says them plainly


def write_csv(flight: Flight, path: Path) -> None:
    """Write a row a caption, and the keyframes into a new folder beside the file."""
    # An earlier CSV, since renamed, may still point into a folder of this name.
    names = (f"pictures_{path.stem}" + (f"_{n}" if n > 1 else "") for n in count(1))
    folder = next(folder for folder in map(path.with_name, names) if not folder.exists())
    runs = {run: number for number, run in enumerate(flight.runs(), 1)}

    def save(caption: Caption, keyframe: KeyframeInfo) -> str:
        jpeg = flight.picture(caption, keyframe)
        if jpeg is None:
            return ""
        number = runs.setdefault(Run.of_keyframe(caption, keyframe), len(runs) + 1)
        name = f"{number}_{keyframe.id:05d}.jpg"  # never a name from the record
        folder.mkdir(exist_ok=True)
        (folder / name).write_bytes(jpeg)
        return f"{folder.name}/{name}"

    try:
        rows = [_row(c, save(c, c.before), save(c, c.after)) for c in flight.captions]
        write_table(path, COLUMNS, rows)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    pictured = (
        row for row, c in zip(rows, flight.captions, strict=True) if not is_quiet_revisit(c)
    )
    if bare := sum(not (row["before"] and row["after"]) for row in pictured):
        logger.warning(
            "%s: %d of %d rows have no pictures, so they can be scored but not trained on; "
            "`replay --log` keeps them all",
            *(path, bare, len(rows)),
        )


def _row(caption: Caption, before: str, after: str) -> dict[str, object]:
    area = ground_covered([caption]) if caption.footprint else None
    return {
        **vars(caption),
        **vars(caption.position or Position()),
        **dict.fromkeys(("caption", "model_caption"), caption.text),
        **dict.fromkeys(("true_claims", "model_claims"), format_facts(facts_of(caption))),
        **dict(zip(("before_frame", "after_frame"), pair_name(caption), strict=True)),
        "before": before,
        "after": after,
        "time": capture_time(caption),
        "version": VERSION,
        "findings": "; ".join(map(format_finding, caption.findings)),
        "footprint": shapely.to_wkt(area, rounding_precision=7) if area else None,
    }


def read_corrections(path: FilePath, flights: Sequence[Flight] = ()) -> dict[PairName, Truth]:
    """Return the truth for each pair. Raises InputError, naming the line.

    The subjects that `flights` claim are looked for too, beside the default ones.
    """
    captions = [caption for flight in flights for caption in flight.captions]
    subjects = {claim.subject for caption in captions for claim in caption.claims}
    said = {(pair_name(caption), caption.text) for caption in captions}
    truths: dict[PairName, Truth] = {}
    is_corrected = False
    for line in read_table(path, _REQUIRED, _OPTIONAL):
        place = f"{path}, line {line.line}"
        row = {column: unescape(line[column]) for column in (*_REQUIRED, *_OPTIONAL)}
        if row["version"].isdecimal() and int(row["version"]) > VERSION:
            raise InputError(f"{place}: is of version {row['version']}; upgrade uav_change_caption")
        name = (row["before_frame"], row["after_frame"])
        truth = truths.setdefault(name, Truth(row["run"], row["trigger"] == FINDING))
        truth.references.append(row["caption"])
        if (facts := _read_facts(row, place, subjects)) is not None:
            truth.facts = facts | (truth.facts or set())
        is_as_said = row["caption"] == row["model_caption"] or (name, row["caption"]) in said
        is_corrected |= not is_as_said or row["true_claims"] != row["model_claims"]
    if not truths:
        raise InputError(f"{path}: has no rows")
    if not is_corrected:
        logger.warning(
            "%s: no row was corrected, so the scores show agreement with the model, not truth", path
        )
    return truths


def _read_facts(row: dict[str, str], place: str, subjects: Collection[str]) -> set[Fact] | None:
    """Take `true_claims`, unless it is empty or was left behind by a corrected caption."""
    listed = row["true_claims"]
    is_stale = listed == row["model_claims"] and row["caption"] != row["model_caption"]
    if listed and not is_stale:
        return facts_in_list(listed, place, subjects)
    facts, unclear = facts_in_text(row["caption"], subjects)
    if not unclear:
        if listed and facts != facts_in_list(listed, place, subjects):
            logger.warning("%s: true_claims was not corrected; using the caption's", place)
        return facts
    if listed:
        logger.warning("%s: the caption was corrected but true_claims was not; check it", place)
        return facts_in_list(listed, place, subjects)
    logger.warning(
        "%s: its claims are not scored, as %r is not plain; list them under true_claims, "
        "as in 'vehicle enters; road leaves'",
        *(place, unclear[0]),
    )
    return None
