"""The words for what changed between two visits.

Since 3 May, two buildings have appeared beside the road. A blue object has disappeared.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timezone

from uav_change_caption.caption import REVISIT
from uav_change_caption.language.grammar import Grammar, Mention, Noun

OBJECT = "object"  # the subject of a change that nothing names
OBJECT_NOUN = Noun(one="an object", many="objects", counted=True)
PARTICIPLES = {"appears": "appeared", "disappears": "disappeared"}
MONTHS = (  # strftime's follow the locale
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
UNDATED = "the earlier visit"
NOT_COMPARED = "No earlier view of this ground was found, so it was not compared."
UNCOMPARED_BRIEF = f"{REVISIT}: not compared"
UNCHANGED_BRIEF = f"{REVISIT}: no change found"
REPEATED_BRIEF = f"{REVISIT}: no further change found"
WHOLE_SHARE = 0.95  # of a view; with less compared, the text says how much


@dataclass(frozen=True)
class ChangeSentence:
    mention: Mention
    event: str
    beside: str | None = None  # a subject
    place: str | None = None  # one of grammar.PLACES, said if nothing is beside it


def visit_name(stamp: float | None, clock: str | None, now: float | None) -> str:
    """Name the earlier visit by as much of its date as tells it from `now`: "3 May", "09:40"."""
    if stamp is None or clock not in ("utc", "local"):
        return UNDATED
    try:
        then, today = (datetime.fromtimestamp(s, timezone.utc) for s in (stamp, now or stamp))
    except (OverflowError, OSError, ValueError):
        return UNDATED
    if now and then.date() == today.date():
        return f"{then:%H:%M}{' UTC' * (clock == 'utc')}"
    day = f"{then.day} {MONTHS[then.month - 1]}"
    return day if now and then.year == today.year else f"{day} {then.year}"


def write_changes(
    sentences: Sequence[ChangeSentence],
    nouns: Mapping[str, Noun],
    visit: str,
    share: float,
    repeated: bool = False,
) -> str:
    """`share` is how much of the view was compared. A `repeated` view has changes told before."""
    nothing = "no further change was found" if repeated else "no change was found"
    clauses = [_clause(sentence, nouns) for sentence in sentences] or [nothing]
    parts = [f"Since {visit}, {clauses[0]}.", *(f"{c[0].upper()}{c[1:]}." for c in clauses[1:])]
    if share < WHOLE_SHARE:
        parts.append(f"{min(99, round(100 * (1 - share)))}% of the view was not compared.")
    return " ".join(parts)


def _clause(sentence: ChangeSentence, nouns: Mapping[str, Noun]) -> str:
    noun, mention = nouns[sentence.mention.subject], sentence.mention
    single = not (noun.one and noun.many) or mention.count == 1
    verb = f"{'has' if single else 'have'} {PARTICIPLES[sentence.event]}"
    where = sentence.place
    if sentence.beside:
        landmark = nouns[sentence.beside]
        where = f"beside the {landmark.one.partition(' ')[2] or landmark.many}"
    return " ".join(filter(None, [Grammar(nouns).phrase(mention), verb, where]))
