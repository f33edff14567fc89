"""How captions are worded as MAVLink STATUSTEXTs, and read back.

    [12] right: +vehicle            caption 12
    [13 1/2] left: +building ...    the first of its two parts
    [alive] ok, last 13, 2 skipped  the sign of life

Long texts go as whole messages, not MAVLink 2 chunks, which MAVROS and Mission Planner lack.
"""

import re
import textwrap
import unicodedata
from typing import NamedTuple

from uav_change_caption.language.brief import BRIEF_BYTES

MAX_PARTS = 9
ALIVE = "alive"

# Some ground stations show a text as HTML.
_PLAIN = str.maketrans(
    {"°": " deg", "×": "x", "ß": "ss", "<": "(", ">": ")", "\u2019": "'", "\u2013": "-"}
)
_TEXT = re.compile(rf"\[(\d{{1,15}}|{ALIVE})(?: ([1-9])/([1-9]))?\] ?(.*)", re.ASCII)


class Part(NamedTuple):
    label: str  # a sequence number, or ALIVE
    number: int
    total: int
    words: str


def worded(label: int | str, words: str) -> list[str]:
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


def packet_bytes(text: str) -> int:
    """MAVLink 2 adds a header, a checksum and the severity, and leaves out trailing zeros."""
    return 13 + len(text)


def parsed(text: str) -> Part | None:
    """Return None for a text that is not ours, such as the autopilot's."""
    found = _TEXT.fullmatch(text)
    return found and Part(found[1], int(found[2] or 1), int(found[3] or 1), found[4])


def _ascii(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).translate(_PLAIN)
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"[^ -~]", "?", " ".join(bare.split()))
