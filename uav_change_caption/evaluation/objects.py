"""The HDC-CL paper's object-level table: does a caption name what its references name?"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from uav_change_caption.language.synonyms import find_subjects

APPEARS, DISAPPEARS, DESCRIBED = WAYS = ("appears", "disappears", "described")
# The table's counts, with the paper's headings.
COLUMNS = {
    "said_appears": "Pred-A",
    "said_disappears": "Pred-D",
    "said_described": "Pred-Desc",
    "right_appears": "Corr-A",
    "right_disappears": "Corr-D",
    "right_described": "Co-Mentioned",
}
_CHANGES = re.compile(
    rf"\b(?:(?P<{DISAPPEARS}>disappear\w*|vanish\w*|removed|demolished|missing|gone|no longer"
    r"|out of (?:the )?(?:view|frame)|left the|leaves|leaving)"
    rf"|(?P<{APPEARS}>appear\w*|emerg\w*|added|built|constructed|arriv\w*|enter\w*|new(?:ly)?"
    r"|shows? up|into (?:the )?(?:view|frame)))\b"
)
_DENIAL = re.compile(r"\b(?:no(?! longer)|not|nothing|never)\b|n't\b")

ObjectCounts = dict[str, int]
"""By the keys of COLUMNS."""


def object_table(
    predictions: Sequence[str], references: Sequence[Sequence[str]], more: Collection[str] = ()
) -> dict[str, ObjectCounts]:
    """Count the default subjects, and `more`, once a pair for each way that they are named.

    A change is right if a reference tells the same change; a description, if one names the object.
    """
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for prediction, texts in zip(predictions, references, strict=True):
        told = {mention for text in texts for mention in _mentions(text, more)}
        told |= {(subject, DESCRIBED) for subject, _ in told}
        for subject, way in _mentions(prediction, more):
            counts[subject][f"said_{way}"] += 1
            counts[subject][f"right_{way}"] += (subject, way) in told
    return {subject: {key: counts[subject][key] for key in COLUMNS} for subject in sorted(counts)}


def accuracy(counts: ObjectCounts) -> float:
    said, right = (sum(counts[f"{part}_{way}"] for way in WAYS) for part in ("said", "right"))
    return right / said


def _mentions(text: str, more: Collection[str]) -> set[tuple[str, str]]:
    """Each object takes the next change of its clause, or failing that the last."""
    mentions = set()
    for clause in re.split(r"[.;!?]|\b(?:but|while|whereas)\b", " ".join(text.casefold().split())):
        changes = [] if _DENIAL.search(clause) else list(_CHANGES.finditer(clause))
        for word, subject in find_subjects(clause, more):
            its_own = [change for change in changes if change.start() > word.start()] + changes[-1:]
            mentions.add((subject, str(its_own[0].lastgroup) if its_own else DESCRIBED))
    return mentions
