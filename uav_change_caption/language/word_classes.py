"""A fixed table from English words to 16 parts of speech, for methods that learn to foretell them.

It knows the closed classes and the usual words of change captions, and guesses others by ending.
"""

import re
from functools import cache

from uav_change_caption.language.vocabulary import END, SPECIAL_WORDS

_LISTED = {
    "end": f"{SPECIAL_WORDS[END]} . ,",
    "determiner": "a an the this that these those each every some any no another both all",
    "pronoun": "it its they them their he she his her we you someone something nothing there which",
    "preposition": "in on at of to from into onto with without by near beside behind between above "
    "below under over along around across through towards next for out off up down than as like",
    "conjunction": "and or but while whereas although because where when",
    "auxiliary": "is are was were be been being has have had do does did can could will would",
    "number": "one two three four five six seven eight nine ten many several few more less fewer",
    "colour": "red orange yellow green blue cyan purple pink brown grey gray black white tan beige",
    "direction": "left right top bottom front back centre center middle upper lower ahead north "
    "south east west clockwise anticlockwise",
    "adjective": "big large small tiny long short tall wide narrow thin thick dark light bright "
    "new old same different other shiny matte metal metallic rubber bare smaller larger bigger "
    "longer shorter darker lighter brighter closer",
    "verb": "add remove change make move turn put crop replace appear appears disappear disappears "
    "become becomes remain remains seem seems look looks show shows",
    "past": "came went became made gone seen shown built grown taken",
    "participle": "",
    "adverb": "not now still also very too again away here",
    "noun": "thing building parking ceiling clearing wing bed shed",
    "unlisted": "",  # mostly nouns
}
_ENDINGS = {
    "number": r"\d+",
    "past": r"\w{2,}ed",
    "participle": r"\w{2,}ing",
    "adverb": r"\w{3,}ly",
    "adjective": r"\w{3,}(ish|ous|ful|ive|able|ible|est)",
    "noun": r"\w{2,}(s|tion|ment|er)",
}
WORD_CLASSES = tuple(_LISTED)
_TABLE = {word: name for name, words in _LISTED.items() for word in words.split()}


@cache
def word_class(word: str) -> str:
    guesses = (name for name, ending in _ENDINGS.items() if re.fullmatch(ending, word))
    return _TABLE.get(word) or next(guesses, "unlisted")
