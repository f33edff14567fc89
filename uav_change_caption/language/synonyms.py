"""What people call the default subjects, in a watch list or a corrected caption."""

import re

SUBJECT_WORDS = {  # a parking lot comes first, as a car park is no car
    "parking_lot": r"parking(?:[ _](?:lot|area)s?)?|car parks?",
    "vehicle": r"vehicles?|cars?|trucks?|lorry|lorries|vans?|bus|buses",
    "person": r"persons?|people|humans?|m[ae]n|wom[ae]n|child|children|pedestrians?|walkers?"
    r"|hikers?|swimmers?|survivors?|casualty|casualties|crowds?",
    "boat": r"boats?|ships?|vessels?|yachts?|kayaks?|canoes?|dinghy|dinghies|jet ?skis?",
    "animal": r"animals?|sheep|cows?|cattle|livestock|horses?|deer",
    "building": r"buildings?|houses?|roofs?|sheds?|barns?",
    "water": r"water|lakes?|rivers?|ponds?|pools?|sea",
    "road": r"roads?|streets?|paths?|tracks?",
    "trees": r"trees?|forests?|woods?|woodland",
    "field": r"fields?|grass|meadows?|lawns?|farmland",
}


def subject_called(name: str) -> str:
    """Return the default subject with this lower-case name, or else the name as a subject's."""
    known = (subject for subject, words in SUBJECT_WORDS.items() if re.fullmatch(words, name))
    return next(known, name.replace(" ", "_"))
