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
from uav_change_caption.reports.route import compared_share, split_by_comparison
from uav_change_caption.reports.scoring import Verdict, judge, shared_truths
from uav_change_caption.reports.summary import count_bytes, summarise
from uav_change_caption.store.records import Run, is_quiet_revisit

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
    script = "".join(file.read_text("utf-8") for file in (display.MAP_JS, display.WIPE_JS, _SCRIPT))
    shares = {run: compared_share(captions) for run, captions in flights[0].runs().items()}
    template = _environment().get_template("report.html")
    page = template.render(
        title=recording.resolve().name if recording else Path(flights[0].name).name,
        findings=findings,
        found=found,
        shares={run: share for run, share in shares.items() if share is not None},
        subjects=subjects,
        scene=_scene(pairs, findings, subjects),
        flights=[summarise(flight, truths) for flight in flights],
        score_names=SCORE_NAMES,
        sizes=count_bytes(flights[0], recording),
        pairs=pairs,
        is_long=len(pairs) > MANY_PAIRS,
        pictures=pictures,
        lacking=sum(not ((p.before and p.after) or is_quiet_revisit(p.first)) for p in pairs),
        is_from_log=flights[0].log.path is not None,
        shared_css="".join(file.read_text("utf-8") for file in (display.MAP_CSS, display.WIPE_CSS)),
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
        shown = [(flight, c) for flight, c in said if not is_quiet_revisit(c)]
        before = next(filter(None, (keyframes.load(f, c, c.before) for f, c in shown)), None)
        after = next(filter(None, (keyframes.load(f, c, c.after) for f, c in shown)), None)
        name = pair_name(said[0][1])
        pairs.append(_Pair(row, [v.get(name) for v in verdicts], before, after, truths.get(name)))
    return pairs, list(keyframes.pictures.values())


def _findings(flight: Flight, pairs: list[_Pair]) -> list[dict[str, Any]]:
    """Return the confirmed first and the dismissed last. Within those, changes lead."""
    numbers = {(Run.of(pair.first), pair.first.seq): n for n, pair in enumerate(pairs, 1)}
    findings = []
    things = sorted(
        flight.things, key=lambda t: (_STATE_ORDER.get(t.state, 0), not t.first.is_change)
    )
    for thing in things:
        caption, crop = thing.first.entry.caption, flight.log.crop(thing.key)
        findings.append(
            fields_of(thing)
            | {
                "location": thing.location,
                "is_change": thing.first.is_change,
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
    captions: dict[Run, list[Caption]] = {}
    colours: dict[str, str] = {}
    for number, pair in enumerate(pairs, 1):
        caption = pair.first
        spare = display.TRACK_COLOURS[len(colours) % len(display.TRACK_COLOURS)]
        colour = colours.setdefault(caption.aircraft, spare)
        run = runs.setdefault(Run.of(caption), {"colour": colour, "dots": []})
        captions.setdefault(Run.of(caption), []).append(caption)
        if place := place_of(caption):
            run["dots"].append([number, *_rounded(place)])
    for name, run in runs.items():
        run["footprints"], run["uncompared"] = map(_footprints, split_by_comparison(captions[name]))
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


def _footprints(captions: list[Caption]) -> list[list[list[float]]]:
    return [list(map(_rounded, corners)) for corners in map(footprint_of, captions) if corners]


def _rounded(place: Sequence[float]) -> list[float]:
    return [round(degrees, _MAP_DECIMALS) for degrees in place]
