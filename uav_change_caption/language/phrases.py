"""A description as its noun phrases, in both directions.

A red-roofed barn beside a dirt track and green trees came into view. A pond went out of view.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from uav_change_caption.language.grammar import PAINTS, PLACES, VERBS, listed
from uav_change_caption.language.synonyms import find_subjects
from uav_change_caption.language.vocabulary import text_of, words_of
from uav_change_caption.language.word_classes import word_class

_EVENTS = {verb: event for event, verbs in VERBS.items() for verb in verbs}
_SENTENCE = re.compile(
    rf"(?P<phrases>.+?),? (?P<verb>{'|'.join(_EVENTS)})"
    rf"(?: (?:near|beside) (?P<near>.+?))??(?: (?:{'|'.join(PLACES)}))?"
)
_PAINT = re.compile(rf"(?:, one of them(?: in)?| in) (?:{'|'.join(PAINTS)})\b")  # a finding's
BUILDING = "building"
_ROOF = re.compile(
    r"(?<![\w-])(?<!and )(?:pale |light |dark (?!grey))?"
    r"(white|(?:dark )?grey|black|brown|beige|red|orange|yellow|green|blue)(?:-roofed)? (?!and )"
)
_NO_NOUNS = {"colour", "adjective", "determiner", "preposition", "conjunction", "past", "end"}


@dataclass(frozen=True)
class Phrase:
    """What a description says of one piece of ground."""

    words: str  # "a red-roofed barn"
    event: str
    subjects: tuple[str, ...]  # those that the words name; "bare earth" names none
    neighbour: "Phrase | None" = None

    @classmethod
    def of(cls, words: str, event: str, more_subjects: Collection[str] = ()) -> "Phrase":
        named = (subject for _, subject in find_subjects(words, more_subjects))
        return cls(words, event, tuple(dict.fromkeys(named)))

    @property
    def text(self) -> str:
        return f"{self.words} beside {self.neighbour.words}" if self.neighbour else self.words

    @property
    def parts(self) -> tuple["Phrase", ...]:
        return (self, self.neighbour) if self.neighbour else (self,)

    def repeats(self, other: "Phrase") -> bool:
        """Whether one says all that the other does: "green trees", "a tall green tree"."""
        ours, theirs = stems_of(self.words), stems_of(other.words)
        return self.event == other.event and (ours <= theirs or theirs <= ours)


def stems_of(words: str) -> frozenset[str]:
    """Return the telling words in the singular. "Red-roofed" is "red" and "roof"."""
    parts = (re.sub(r"(?<!s)s$|(?<=roof)ed$", "", part) for part in re.findall(r"\w+", words))
    return frozenset(parts) - {"a", "an", "the", "of", "with", "and"}


def mend_article(words: str) -> str:
    """After a word is cut from a phrase, "an" may have to be "a"."""
    article, *rest = words.split() or [""]
    if article in ("a", "an"):
        article = "" if not rest else "an" if rest[0][0] in "aeiou" else "a"
    return " ".join([article, *rest]).strip()


def roof_colour(words: str) -> str:
    """Return the colour that a phrase gives a building, if any. From above, that is its roof's."""
    found = _ROOF.search(words.partition(" with ")[0])
    return found[1] if found and Phrase.of(words, "").subjects == (BUILDING,) else ""


def without_roof_colour(words: str) -> str:
    return mend_article(_ROOF.sub("", words, count=1)) if roof_colour(words) else words


def plural(words: str) -> str:
    """Return "factories with vents" for "a factory with vents". With no article it stays."""
    found = re.fullmatch(r"an? (.+?)( (?:with|of|under) .+)?", words)
    if not found:
        return words
    head = re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|ch|sh)$", r"\1e", found[1]))
    return f"{head}s{found[2] or ''}"


def write_description(phrases: Sequence[Phrase]) -> str:
    events = dict.fromkeys(phrase.event for phrase in phrases)
    sentences = (
        f"{listed([p.text for p in phrases if p.event == event])} {VERBS[event][0]}."
        for event in events
    )
    return text_of(words_of(" ".join(sentences)))


def read_description(text: str, more_subjects: Collection[str] = ()) -> list[Phrase]:
    """Return the phrases of each whole sentence that ends in one of the grammar's verbs."""
    phrases = []
    for sentence in text_of(words_of(text)).lower().split(".")[:-1]:
        match = _SENTENCE.fullmatch(sentence.strip())
        if not match or match["phrases"] == "the view":
            continue
        event = _EVENTS[match["verb"]]
        for item in _split(", ".join(filter(None, match.group("phrases", "near")))):
            first, *others = (Phrase.of(w, event, more_subjects) for w in item.split(" beside "))
            phrases.append(replace(first, neighbour=next(iter(others), None)))
    return phrases


def _split(listing: str) -> Iterator[str]:
    """Yield a list's items. One ends in a noun, so "a red and white barn" stays whole."""
    item, parts = "", re.split(r"(,? and |, )", _PAINT.sub("", listing))
    for words, joint in zip(parts[::2], [*parts[1::2], ""], strict=True):
        item += words
        if words and word_class(item.split()[-1]) not in _NO_NOUNS:
            yield item
            item = ""
        else:
            item += joint
