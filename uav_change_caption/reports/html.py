"""The flight report: one HTML file, with nothing to fetch. It opens with the findings."""

import base64
import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Any

import jinja2

from uav_change_caption.caption import Caption
from uav_change_caption.evaluation.claims import facts_of
from uav_change_caption.evaluation.scoring import SCORE_NAMES, worded
from uav_change_caption.files import replacing
from uav_change_caption.ground import display
from uav_change_caption.reports.corrections import Truth
from uav_change_caption.reports.findings import fields_of
from uav_change_caption.reports.flight import (
    Flight,
    PairName,
    capture_time,
    footprint_of,
    pair_name,
    place_of,
    printable,
)
from uav_change_caption.reports.labels import format_location
from uav_change_caption.reports.pictures import Keyframes, Picture, jpeg_url
from uav_change_caption.reports.scoring import Verdict, judge, shared_truths
from uav_change_caption.reports.summary import count_bytes, summarise
from uav_change_caption.store.records import Run

PICTURE_PX = 480
MANY_PAIRS, MANY_PAIRS_PX = 500, 280  # so that a long flight's file still opens

_SCRIPT = Path(__file__).with_name("templates") / "report.js"
_MAP_DECIMALS = 5  # a metre, for all but the findings
_STATE_ORDER = {"confirmed": -1, "dismissed": 1}


@dataclass(frozen=True)
class _Pair:
    """Two keyframes, and what each flight said of them."""

    captions: list[Caption | None]
    verdicts: list[Verdict | None]
    before: Picture | None
    after: Picture | None
    truth: Truth | None

    @property
    def first(self) -> Caption:
        return next(filter(None, self.captions))

    @property
    def subjects(self) -> set[str]:
        captions = [caption for caption in self.captions if caption]
        found = {finding.subject for caption in captions for finding in caption.findings}
        return found | {claim.subject for caption in captions for claim in caption.claims}

    @property
    def differs(self) -> bool:
        return len({caption and frozenset(facts_of(caption)) for caption in self.captions}) > 1


def write_report(
    path: Path,
    flights: Sequence[Flight],
    truths: dict[PairName, Truth] | None = None,
    recording: Path | None = None,
) -> None:
    """Report on a flight, or compare runs over one `recording`. The findings are the first's."""
    if truths and len(flights) > 1:
        truths = shared_truths(list(flights), truths)
    pairs, pictures = _pairs(flights, truths or {})
    findings = _findings(flights[0], pairs)
    found = Counter(finding["subject"] for finding in findings)
    claimed = sorted({subject for pair in pairs for subject in pair.subjects})
    subjects = {subject: n for n, subject in enumerate(dict.fromkeys([*sorted(found), *claimed]))}
    script = display.MAP_JS.read_text("utf-8") + _SCRIPT.read_text("utf-8")
    template = _environment().get_template("report.html")
    page = template.render(
        title=recording.resolve().name if recording else Path(flights[0].name).name,
        findings=findings,
        found=found,
        subjects=subjects,
        scene=_scene(pairs, findings, subjects),
        flights=[summarise(flight, truths) for flight in flights],
        score_names=SCORE_NAMES,
        sizes=count_bytes(flights[0], recording),
        pairs=pairs,
        is_long=len(pairs) > MANY_PAIRS,
        pictures=pictures,
        lacking=sum(not (pair.before and pair.after) for pair in pairs),
        is_from_log=flights[0].log.path is not None,
        map_css=display.MAP_CSS.read_text("utf-8"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    with replacing(path) as partial:
        partial.write_text(printable(page), encoding="utf-8")


def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.filters |= {
        "score": worded,
        "time": capture_time,
        "place": place_of,
        "colour": display.subject_colour,
        "location": format_location,
    }
    return environment


def _pairs(
    flights: Sequence[Flight], truths: dict[PairName, Truth]
) -> tuple[list[_Pair], list[Picture]]:
    rows: list[list[Caption | None]] = [[caption] for caption in flights[0].captions]
    if len(flights) > 1:
        named = [flight.by_pair() for flight in flights]
        names = dict.fromkeys(name for captions in named for name in captions)
        rows = [
            list(row)
            for name in names
            for row in zip_longest(*(captions.get(name, ()) for captions in named))
        ]
    verdicts = [judge(flight, truths) if truths else {} for flight in flights]
    keyframes = Keyframes(MANY_PAIRS_PX if len(rows) > MANY_PAIRS else PICTURE_PX)
    pairs = []
    for row in rows:
        said = [(flight, c) for flight, c in zip(flights, row, strict=True) if c]
        before = next(filter(None, (keyframes.load(f, c, c.before) for f, c in said)), None)
        after = next(filter(None, (keyframes.load(f, c, c.after) for f, c in said)), None)
        name = pair_name(said[0][1])
        pairs.append(_Pair(row, [v.get(name) for v in verdicts], before, after, truths.get(name)))
    return pairs, list(keyframes.pictures.values())


def _findings(flight: Flight, pairs: list[_Pair]) -> list[dict[str, Any]]:
    """Return the confirmed ones first and the dismissed last, and otherwise as they were seen."""
    numbers = {(Run.of(pair.first), pair.first.seq): n for n, pair in enumerate(pairs, 1)}
    findings = []
    for thing in sorted(flight.things, key=lambda thing: _STATE_ORDER.get(thing.state, 0)):
        caption, crop = thing.first.entry.caption, flight.log.crop(thing.key)
        findings.append(
            fields_of(thing)
            | {
                "location": thing.location,
                "crop": crop and jpeg_url(crop),
                "pair": numbers.get((Run.of(caption), caption.seq)),
            }
        )
    return findings


def _scene(
    pairs: list[_Pair], findings: list[dict[str, Any]], subjects: dict[str, int]
) -> dict[str, Any]:
    """Return what report.js puts on the map, in few bytes."""
    runs: dict[Run, dict[str, Any]] = {}
    colours: dict[str, str] = {}
    for number, pair in enumerate(pairs, 1):
        caption = pair.first
        spare = display.TRACK_COLOURS[len(colours) % len(display.TRACK_COLOURS)]
        colour = colours.setdefault(caption.aircraft, spare)
        run = runs.setdefault(Run.of(caption), {"colour": colour, "dots": [], "footprints": []})
        if place := place_of(caption):
            run["dots"].append([number, *_rounded(place)])
        if corners := footprint_of(caption):
            run["footprints"].append([_rounded(corner) for corner in corners])
    return {
        "subjects": [display.subject_colour(subject) for subject in subjects],
        "runs": [run for run in runs.values() if run["dots"] or run["footprints"]],
        "findings": [
            [
                *(f"finding{number}", (f["latitude"], f["longitude"]), f["error_m"]),
                *(subjects[f["subject"]], f["name"], f["state"]),
            ]
            for number, f in enumerate(findings, 1)
            if f["location"]
        ],
    }


def _rounded(place: Sequence[float]) -> list[float]:
    return [round(degrees, _MAP_DECIMALS) for degrees in place]
