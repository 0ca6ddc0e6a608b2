"""Fast overlap between many sentences.

A sentence becomes a string with one character a word, so that RapidFuzz's bit-parallel LCS does the work.
"""

import sys
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import LCSseq
from rapidfuzz.process import cdist

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]


class Alphabet(dict[str, str]):
    """Gives each distinct word a character. Character 0 is no word's, and so matches nothing."""

    def __missing__(self, word: str) -> str:
        self[word] = chr(len(self) % sys.maxunicode + 1)
        return self[word]

    def encode(self, words: Iterable[str]) -> str:
        return "".join(map(self.__getitem__, words))


def to_codes(encoded: str) -> Ints:
    return np.frombuffer(encoded.encode("utf-32-le", "surrogatepass"), np.uint32).astype(np.int64)


def lengths(texts: Sequence[str]) -> Ints:
    return np.fromiter(map(len, texts), np.int64, len(texts))


def shared(rows: Sequence[str], columns: Sequence[str]) -> Floats:
    """The length of the longest common subsequence of every pair."""
    return np.asarray(cdist(rows, columns, scorer=LCSseq.similarity, dtype=np.float64))


def rouge_l_matrix(rows: Sequence[str], columns: Sequence[str]) -> Floats:
    """ROUGE-L F of every pair."""
    total: Ints = lengths(rows)[:, None] + lengths(columns)
    return 2 * shared(rows, columns) / np.maximum(total, 1)
