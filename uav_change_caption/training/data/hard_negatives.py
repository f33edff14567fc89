"""Captions that are nearly right, for Find & Perceive's FDA task to tell from the true one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from uav_change_caption.language.vocabulary import END, Vocabulary
from uav_change_caption.language.word_classes import word_class
from uav_change_caption.training.data.examples import Example, sample_evenly

Words = tuple[int, ...]

OF_EACH_KIND = 2
MAX_COMPARED = 2000  # captions among which similar ones are sought
CONTENT = {"noun", "unlisted", "adjective", "colour", "number", "verb", "past", "participle"}
_OPPOSITES = (
    "left:right top:bottom upper:lower up:down above:below front:back north:south east:west "
    "before:after first:second animal1:animal2 more:less larger:smaller longer:shorter "
    "darker:lighter appeared:disappeared added:removed add:remove clockwise:anticlockwise"
)


class HardNegatives:
    def __init__(self, examples: Sequence[Example], vocabulary: Vocabulary, max_words: int) -> None:
        self._vocabulary, self._max_words = vocabulary, max_words
        self._others = [
            self._words(e.forward[0].rest) for e in sample_evenly(examples, MAX_COMPARED)
        ]
        self._vectorizer = TfidfVectorizer(analyzer=list)  # the captions are already tokens
        self._tf_idf = self._vectorizer.fit_transform(self._others)

        classes = defaultdict(list)
        for number, word in enumerate(vocabulary.words):
            if number > END and word_class(word) in CONTENT:
                classes[word_class(word)].append(number)
        self._alike = {word: its_class for its_class in classes.values() for word in its_class}
        pairs = (vocabulary.ids(pair) for pair in _OPPOSITES.split())
        self._opposite = {a: b for p in pairs if min(p) > END for a, b in (p, p[::-1])}

    def of(self, example: Example, words: Words, random: np.random.Generator) -> list[Words]:
        """Return six captions like `words`, which is the example's. None is one of its own."""
        true = {self._words(text.rest) for text in example.forward}
        wrong: list[Words] = []
        for kind in (
            self._similar(words),
            self._replace_words(words, random),
            self._swap_words(words, random),
        ):
            # A short caption may have too few of a kind.
            candidates = chain(kind, self._garble(words, random))
            wrong += islice((each for each in candidates if each not in true), OF_EACH_KIND)
        return wrong

    def _similar(self, words: Words) -> Iterator[Words]:
        likeness = self._tf_idf @ self._vectorizer.transform([words]).toarray()[0]
        return iter(dict.fromkeys(self._others[i] for i in np.argsort(-likeness, kind="stable")))

    def _replace_words(self, words: Words, random: np.random.Generator) -> Iterator[Words]:
        for place in random.permutation(len(words)):
            if alike := self._alike.get(words[place]):
                yield _with(words, {place: alike[random.integers(len(alike))]})

    def _swap_words(self, words: Words, random: np.random.Generator) -> Iterator[Words]:
        """First with a direction turned round, then with two content words exchanged."""
        places = random.permutation(len(words))
        for place in places:
            if words[place] in self._opposite:
                yield _with(words, {place: self._opposite[words[place]]})
        for first, second in pairwise(place for place in places if words[place] in self._alike):
            yield _with(words, {first: words[second], second: words[first]})

    def _garble(self, words: Words, random: np.random.Generator) -> Iterator[Words]:
        """With any word put in anywhere; at last nothing at all, which is no caption's text."""
        for place in random.integers(len(words) + 1, size=10):
            word = int(random.integers(END + 1, len(self._vocabulary)))
            yield (*words[:place], word, *words[place:])[: self._max_words - 1]
        yield from [()] * OF_EACH_KIND

    def _words(self, text: str) -> Words:
        return tuple(self._vocabulary.ids(text)[: self._max_words - 1])


def _with(words: Words, changes: dict[int, int]) -> Words:
    return tuple(changes.get(place, word) for place, word in enumerate(words))
