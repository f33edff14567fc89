"""What people call the default subjects, in a watch list, a description or a corrected caption."""

import re
from collections.abc import Collection, Iterator

SUBJECT_WORDS = {  # a parking lot comes first, as a car park is no car
    "parking_lot": r"parking(?:[ _](?:lot|area)s?)?|car parks?",
    "vehicle": r"vehicles?|cars?|trucks?|lorry|lorries|vans?|bus|buses|tractors?",
    "person": r"persons?|people|humans?|m[ae]n|wom[ae]n|child|children|pedestrians?|walkers?"
    r"|hikers?|swimmers?|survivors?|casualty|casualties|crowds?",
    "boat": r"boats?|ships?|vessels?|yachts?|kayaks?|canoes?|dinghy|dinghies|jet ?skis?",
    "animal": r"animals?|sheep|cows?|cattle|livestock|horses?|deer",
    "building": r"buildings?|(?:ware|green|farm)?houses?|roofs?|sheds?|barns?|cabins?|huts?|silos?",
    "water": r"water|lakes?|rivers?|ponds?|pools?|streams?|canals?|sea",
    "road": r"roads?|streets?|paths?|tracks?|lanes?|junctions?|roundabouts?|driveways?|motorways?",
    "trees": r"trees?|forests?|woods?|woodland|conifers?|orchards?",
    "field": r"fields?|grass(?:land)?|meadows?|lawns?|farmland|pastures?|pitch(?:es)?|crops",
}


def subject_called(name: str) -> str:
    """Return the default subject with this lower-case name, or else the name as a subject's."""
    known = (subject for subject, words in SUBJECT_WORDS.items() if re.fullmatch(words, name))
    return next(known, name.replace(" ", "_"))


def find_subjects(
    words: str, more_subjects: Collection[str] = ()
) -> Iterator[tuple[re.Match[str], str]]:
    """Yield each word that names a subject in lower-case text, with that subject."""
    more = sorted(set(more_subjects) - SUBJECT_WORDS.keys(), key=len, reverse=True)
    patterns = {s: rf"{re.escape(s.replace('_', ' '))}(?:e?s)?" for s in more} | SUBJECT_WORDS
    subject_words = re.compile(rf"\b(?:{'|'.join(f'({p})' for p in patterns.values())})\b")
    names = list(patterns)
    return ((m, names[(m.lastindex or 1) - 1]) for m in subject_words.finditer(words))
