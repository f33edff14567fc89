"""How captions and findings are worded as MAVLink STATUSTEXTs, and read back.

    [12] right: +vehicle                            caption 12
    [13 1/2] left: +building ...                    the first of its two parts
    F7 2 red vehicle -46.84260,-91.99441 7m         finding 7
    [alive] ok, last 13, 2 skipped, uav1@9f2c41d7   the sign of life, with the aircraft and run

Long texts go as whole messages, not MAVLink 2 chunks, which MAVROS and Mission Planner lack.
"""

import math
import re
import textwrap
import unicodedata
from typing import NamedTuple
from urllib.parse import quote_plus, unquote_plus

from uav_change_caption.caption import Claim, Finding, Location
from uav_change_caption.downlink.link import RunName
from uav_change_caption.language.brief import BRIEF_BYTES, MARKS
from uav_change_caption.language.changes import REPEATED_BRIEF, UNCHANGED_BRIEF, UNCOMPARED_BRIEF

MAX_PARTS = 9
ALIVE = "alive"
MAX_NAME_BYTES = 80  # of a name in the sign of life, which must fit MAX_PARTS
MAX_ERROR_M = 99_999
MIN_SUBJECT_BYTES = 4
THINGS = frozenset({"person", "vehicle", "boat", "animal"})

# Some ground stations show a text as HTML.
_PLAIN = str.maketrans(
    {"°": " deg", "×": "x", "ß": "ss", "<": "(", ">": ")", "\u2019": "'", "\u2013": "-"}
)
_PART = re.compile(rf"\[(\d{{1,15}}|{ALIVE})(?: ([1-9])/([1-9]))?\] ?(.*)", re.ASCII)
_SIGN = re.compile(r"(.*, (?:none yet|last (\d+)), \d+ skipped), ([\w%+.~ -]*)@([\w%+.~ -]+)")

_EVENT_WORDS = {"appears": "new", "disappears": "gone", "leaves": "gone", "moves": "moved"}
_FINDING_EVENTS = {None: "enters", "new": "appears", "gone": "leaves", "moved": "moves"}
_FINDING = re.compile(
    r"F(?P<id>\d{1,15})(?: (?P<event>new|gone|moved))?(?: (?P<count>[1-9]\d{0,8}))?"
    r"(?: (?P<colour>[a-z]+))? (?P<subject>[a-z]\w*)"
    r"(?: (?P<lat>-?\d{1,2}\.\d{5}),(?P<lon>-?\d{1,3}\.\d{5}) (?P<error>\d{1,5})m)?",
    re.ASCII,
)

_CLAIM_EVENTS = {mark: event for event, mark in MARKS.items()} | {"": "present"}
_CLAIM = re.compile(rf" ({'|'.join(map(re.escape, _CLAIM_EVENTS))})([a-z]\w*)")
_BAD_STATUSES = ("lost", "unusable", "unfamiliar")
_QUIET_REVISITS = {UNCOMPARED_BRIEF: "lost", UNCHANGED_BRIEF: "ok", REPEATED_BRIEF: "ok"}


class Part(NamedTuple):
    label: str  # a sequence number, or ALIVE
    number: int
    total: int
    words: str


class SignOfLife(NamedTuple):
    health: str
    last_seq: int | None = None
    run: RunName | None = None


def split(label: int | str, words: str) -> list[str]:
    """Return labelled ASCII texts of at most BRIEF_BYTES, split between words."""
    words = _ascii(words)
    whole = f"[{label}] {words}".rstrip()
    if len(whole) <= BRIEF_BYTES:
        return [whole]
    width = BRIEF_BYTES - len(f"[{label} 1/2] ")
    lines = textwrap.wrap(
        words, width, break_on_hyphens=False, max_lines=MAX_PARTS, placeholder=" ..."
    )
    return [f"[{label} {n}/{len(lines)}] {line}" for n, line in enumerate(lines, 1)]


def parse_part(text: str) -> Part | None:
    """Return None for a text that is no brief or sign of life, such as the autopilot's."""
    found = _PART.fullmatch(text)
    return found and Part(found[1], int(found[2] or 1), int(found[3] or 1), found[4])


def parse_brief(brief: str) -> tuple[str, tuple[Claim, ...]]:
    """Return the status and the claims."""
    if brief[:1].isupper():  # an ungrounded bundle's brief is the start of its text
        return "ungrounded", ()
    if brief in _QUIET_REVISITS:
        return _QUIET_REVISITS[brief], ()
    heading, *_ = re.split("[: ]", brief)
    said = re.sub(r"^unusable: \w+|^[^: ]*:?", "", brief)  # "unusable: dark" claims no subject
    claims = tuple(Claim(subject, _CLAIM_EVENTS[mark]) for mark, subject in _CLAIM.findall(said))
    if ":" not in brief or brief.startswith("..."):  # a bare word may be the end of anything
        claims = tuple(claim for claim in claims if claim.event != "present")
    return heading if heading in _BAD_STATUSES else "ok", claims


def format_sign(sign: SignOfLife, skipped: int) -> list[str]:
    last = "none yet" if sign.last_seq is None else f"last {sign.last_seq}"
    words = f"{sign.health}, {last}, {skipped} skipped"
    if sign.run:  # escaped, so that any name arrives exactly and the ground can join it
        words += ", " + "@".join(
            quote_plus(name, errors="replace")[:MAX_NAME_BYTES] for name in sign.run
        )
    return split(ALIVE, words)


def parse_sign(words: str) -> SignOfLife:
    """The health is all the words but the names, which an older relay does not send."""
    if not (found := _SIGN.fullmatch(words)):
        return SignOfLife(words)
    aircraft, run = (unquote_plus(name.replace(" ", "")) for name in found.group(3, 4))
    return SignOfLife(found[1], int(found[2]) if found[2] else None, (aircraft, run))


def format_finding(finding: Finding) -> str:
    """Return one text. For room it drops the colour, then the count, then ends of the subject."""
    start = [f"F{finding.id}", _EVENT_WORDS.get(finding.event, "")]
    count = str(finding.count) if 1 < finding.count < 10**9 else ""
    colour = re.sub("[^a-z]", "", (finding.colour or "").lower())
    subject = re.sub(r"^[^a-z]+|\W", "", _ascii(finding.subject).lower().replace(" ", "_"))
    subject, place = subject or "object", _format_place(finding.location)
    for words in ([count, colour], [count], []):
        if len(line := _join(*start, *words, subject, place)) <= BRIEF_BYTES:
            return line
    room = BRIEF_BYTES - len(_join(*start, place)) - 1
    if room < MIN_SUBJECT_BYTES:
        return _join(*start, subject)[:BRIEF_BYTES]
    return _join(*start, subject[:room], place)


def parse_finding(text: str) -> Finding | None:
    """Return None for a text that is no finding. A place that is not on Earth is left out."""
    if not (found := _FINDING.fullmatch(text)):
        return None
    place = found["lat"] and Location(*map(float, found.group("lat", "lon", "error")))
    event = _FINDING_EVENTS[found["event"]]
    if event == "leaves" and found["subject"] not in THINGS:  # only those go out of view
        event = "disappears"
    return Finding(
        id=int(found["id"]),
        subject=found["subject"],
        event=event,
        count=int(found["count"] or 1),
        colour=found["colour"],
        moving=True if found["event"] == "moved" else None,
        location=place if place and _is_usable(place) else None,
    )


def packet_bytes(text: str) -> int:
    """MAVLink 2 adds a header, a checksum and the severity, and leaves out trailing zeros."""
    return 13 + len(text)


def _format_place(place: Location | None) -> str:
    if not (place and _is_usable(place)):
        return ""
    return f"{place.latitude:.5f},{place.longitude:.5f} {max(1, math.ceil(place.error_m))}m"


def _is_usable(place: Location) -> bool:
    is_on_earth = abs(place.latitude) <= 90 and abs(place.longitude) <= 180
    return is_on_earth and 0 <= place.error_m <= MAX_ERROR_M


def _join(*words: str) -> str:
    return " ".join(filter(None, words))


def _ascii(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).translate(_PLAIN)
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"[^ -~]", "?", " ".join(bare.split()))
