"""A caption short enough for one MAVLink text."""

import unicodedata
from collections.abc import Iterable, Sequence

from uav_change_caption.caption import Claim

BRIEF_BYTES = 49  # MAVROS keeps no more
MARKS = {"appears": "new ", "disappears": "gone ", "enters": "+", "leaves": "-", "present": ""}


def brief_of_claims(heading: str, claims: Sequence[Claim]) -> str:
    """Return, say, "right: +vehicle +road -water". The claims come most notable first."""
    marked = dict.fromkeys(MARKS.get(claim.event, "") + claim.subject for claim in claims)
    return _leading([f"{heading}:" if marked and ":" not in heading else heading, *marked])


def brief_of_text(text: str) -> str:
    return _leading(unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().split())


def _leading(parts: Iterable[str]) -> str:
    brief = ""
    for part in parts:
        longer = f"{brief} {part}".strip()
        if len(longer) > BRIEF_BYTES:
            break
        brief = longer
    return brief
