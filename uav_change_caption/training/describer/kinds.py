"""The kinds of ground that a describer tells apart, and which of them a phrase is of."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from uav_change_caption.language.grammar import Noun
from uav_change_caption.language.phrases import Phrase, roof_colour, without_roof_colour
from uav_change_caption.training.config.kinds import Kind
from uav_change_caption.training.data.phrases import NO_REGION
from uav_change_caption.vision.roofs import ROOF_COLOURS

OTHER = ""  # the subject of a phrase that names none, and the kind of one that fits none
UNSAID = Kind(phrases=re.compile(""), said=False)


class Kinds:
    """`nouns` are the subjects', most notable first."""

    def __init__(self, kinds: Mapping[str, Kind], nouns: Mapping[str, Noun]) -> None:
        self.nouns = nouns
        # A subject's only kind would be taken for all of it, and every river for a swimming pool.
        counts = Counter(map(self._subject, kinds))
        rest = [f"other {name.replace('_', ' ')}" for name in nouns if counts[name] == 1]
        self.kinds = {**kinds, **dict.fromkeys([*rest, OTHER], UNSAID)}
        self.words = list(self.kinds)
        self.subject_of = np.array([self._subject(words) for words in self.words])
        self.subjects = [name for name in nouns if name in self.subject_of]
        self.channels = len(self.words) + len(self.subjects) + len(ROOF_COLOURS)

    @classmethod
    def of_phrases(cls, phrases: Iterable[str], nouns: Mapping[str, Noun]) -> "Kinds":
        """Make each phrase a kind of its own."""
        own = sorted(set(map(without_roof_colour, phrases)))
        return cls({words: Kind(phrases=re.compile(f"^{words}$")) for words in own}, nouns)

    def fitting(self, phrase: str) -> np.ndarray:
        """Return the first kind of its subject that matches, or else all that it may be of."""
        subject = self._subject(phrase)
        possible = self.subject_of == (subject if subject in self.subjects else OTHER)
        for index in np.flatnonzero(possible):
            if self.kinds[self.words[index]].phrases.search(without_roof_colour(phrase)):
                return np.arange(len(possible)) == index
        return possible

    def as_embedded(self, phrases: Sequence[str]) -> np.ndarray:
        """Return what a faultless embedding gives for each region: (NO_REGION + 1, channels)."""
        table = np.zeros((NO_REGION + 1, self.channels), np.float16)
        for row, phrase in zip(table, phrases, strict=False):
            kinds, subjects, roofs = self.split(row)
            fitting = self.fitting(phrase)
            kinds[:] = fitting & (fitting.sum() == 1)
            subjects[:] = [subject == self._subject(phrase) for subject in self.subjects]
            roofs[:] = [colour == roof_colour(phrase) for colour in ROOF_COLOURS]
        return table

    def split(self, embedded: np.ndarray) -> list[np.ndarray]:
        """Return an embedding's channels of the kinds, the subjects and the roofs' colours."""
        return np.split(embedded, np.cumsum([len(self.words), len(self.subjects)]), axis=-1)

    def _subject(self, words: str) -> str:
        named = Phrase.of(words, "", self.nouns).subjects
        return next((subject for subject in named if subject in self.nouns), OTHER)
