"""Text to words and back, and the words' numbers."""

import re
from collections.abc import Iterable, Sequence

PAD, UNKNOWN, START, END = range(4)
SPECIAL_WORDS = ("<pad>", "<unknown>", "<start>", "<end>")


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+(?:['-]\w+)*|[.,]", text.lower())


def text_of(words: Iterable[str]) -> str:
    text = re.sub(r" ([.,])", r"\1", " ".join(words))
    return re.sub(r"(^|\. )\w", lambda start: start[0].upper(), text)


class Vocabulary:
    def __init__(self, words: Sequence[str]) -> None:
        self.words = list(words)
        self._ids = {word: index for index, word in enumerate(words)}

    @classmethod
    def of(cls, texts: Iterable[str]) -> "Vocabulary":
        return cls([*SPECIAL_WORDS, *sorted({word for text in texts for word in words_of(text)})])

    def __len__(self) -> int:
        return len(self.words)

    def ids(self, text: str) -> list[int]:
        return [self._ids.get(word, UNKNOWN) for word in words_of(text)]

    def text(self, ids: Iterable[int]) -> str:
        return text_of(self.words[index] for index in ids if index >= len(SPECIAL_WORDS))
