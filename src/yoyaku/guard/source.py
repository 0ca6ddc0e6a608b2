"""The source sentences, with an index that finds those resembling a text."""

import heapq
import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from yoyaku.guard.items import Item
from yoyaku.guard.reading import read_items
from yoyaku.text.normalize import fold
from yoyaku.text.spelling import standardize

# Walking the sentences of commoner bigrams would make a check as slow as the paper is long.
_COMMONEST = 150
_RESCORED = 40


class Source:
    """Sentences are split into words only when a check needs them."""

    def __init__(self, sentences: Sequence[str]) -> None:
        self.sentences = tuple(sentences)
        self._items: dict[int, list[Item]] = {}

    def find(self, sentence: str) -> int | None:
        """The first sentence that differs from this one in widths and style of punctuation at most."""
        return self._numbers.get(_bare(sentence))

    def items(self, index: int) -> list[Item]:
        if index not in self._items:
            self._items[index] = read_items(self.sentences[index])
        return self._items[index]

    def has(self, words: str, index: int | None = None) -> bool:
        """Whether the words occur in the given sentence, or in any."""
        return _compared(words) in (self._whole if index is None else self._texts[index])

    @cached_property
    def text(self) -> str:
        """The standardized sentences, each after a line break."""
        return "".join("\n" + standardize(sentence) for sentence in self.sentences)

    def resembling(self, text: str, count: int) -> list[int]:
        """The sentences that share most with the text, by character bigrams weighted for rarity."""
        shared = sorted((len(self._index[gram]), gram) for gram in _bigrams(_compared(text)) if gram in self._index)
        weights = {gram: math.log(1 + len(self.sentences) / spread) for spread, gram in shared}
        rough: defaultdict[int, float] = defaultdict(float)
        for rank, (spread, gram) in enumerate(shared):
            if spread <= _COMMONEST or rank < 3:
                for index in self._index[gram]:
                    rough[index] += weights[gram]

        def closeness(index: int) -> tuple[float, int, int]:
            candidate = self._texts[index]
            return sum(weight for gram, weight in weights.items() if gram in candidate), -len(candidate), -index

        return heapq.nlargest(count, heapq.nlargest(_RESCORED, rough, key=rough.__getitem__), key=closeness)

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {bare: index for index, text in reversed(list(enumerate(self.sentences))) if (bare := _bare(text))}

    @cached_property
    def _texts(self) -> list[str]:
        return [_compared(sentence) for sentence in self.sentences]

    @cached_property
    def _whole(self) -> str:
        return "\n".join(self._texts)

    @cached_property
    def _index(self) -> dict[str, list[int]]:
        postings = defaultdict(list)
        for index, text in enumerate(self._texts):
            for gram in _bigrams(text):
                postings[gram].append(index)
        return dict(postings)


def _bare(sentence: str) -> str:
    return standardize(sentence.strip()).rstrip("。")


def _compared(text: str) -> str:
    return fold(_bare(text)).lower().replace(" ", "")


def _bigrams(text: str) -> set[str]:
    return {text[start : start + 2] for start in range(len(text) - 1)}
