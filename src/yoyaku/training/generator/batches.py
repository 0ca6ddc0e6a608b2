"""Batches of examples of about one length, so that little is spent on padding."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, slots=True)
class Encoded:
    """An example as token ids. `marks` says which source tokens belong to important sentences."""

    source: NDArray[np.int32]
    marks: NDArray[np.bool_]
    target: NDArray[np.int32]

    @classmethod
    def of(cls, source: Sequence[int], marks: Sequence[bool], target: Sequence[int]) -> "Encoded":
        return cls(np.array(source, np.int32), np.array(marks, np.bool_), np.array(target, np.int32))


def make_batches(examples: Iterable[Encoded], tokens: int) -> list[list[Encoded]]:
    """Each has at most this many source and target tokens, padding included, or else a single example."""
    batches: list[list[Encoded]] = []
    source = target = 0
    for example in sorted(examples, key=lambda example: (len(example.source) // 8, len(example.target))):
        source, target = max(source, len(example.source)), max(target, len(example.target))
        if not batches or (len(batches[-1]) + 1) * (source + target) > tokens:
            batches.append([])
            source, target = len(example.source), len(example.target)
        batches[-1].append(example)
    return batches


def pad(rows: Sequence[NDArray[np.generic]], value: int) -> NDArray[np.int64]:
    padded = np.full((len(rows), max(map(len, rows))), value, np.int64)
    for index, row in enumerate(rows):
        padded[index, : len(row)] = row
    return padded
