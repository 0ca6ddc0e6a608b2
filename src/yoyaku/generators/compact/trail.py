"""Where in the source the output has got to.

A Transformer needs far more training than a CPU can give to learn this for itself. So it is worked out from the tokens,
and attention gets a learned bias for each kind of source position: whether the tokens before it match those just
written, how far it lies from the last one copied, and whether it has been copied already.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]

_FARTHEST = 32
_DISTANCE_KIND = np.digitize(np.arange(-_FARTHEST, _FARTHEST + 1), [-6, 0, 1, 2, 4, 10, _FARTHEST])
_DISTANCES, _RUNS = 8, 3
_NEAR = 4  # One matching token counts as copied only this close ahead.
KINDS = _DISTANCES * _RUNS * 2


@dataclass(frozen=True, slots=True)
class Trail:
    """A row an output. `runs` counts the matching tokens before each position, and `cursor` is the next to copy."""

    runs: Ints
    cursor: Ints
    copied: NDArray[np.bool_]

    @classmethod
    def start(cls, rows: int, length: int) -> Self:
        """Position 0 of a source names the task, so copying starts at 1."""
        return cls(np.zeros((rows, length), np.int64), np.ones(rows, np.int64), np.zeros((rows, length), np.bool_))

    def after(self, source: Ints, tokens: Ints, parents: Ints | slice = slice(None)) -> Self:
        """The trail once each of the `parents` rows has written one more token."""
        before, cursor, copied = self.runs[parents], self.cursor[parents], self.copied[parents].copy()
        rows, length = np.arange(len(tokens)), before.shape[1]
        runs = np.zeros_like(before)
        runs[:, 1:] = (before[:, :-1] + 1) * (source[:, :-1] == tokens[:, None])
        ahead = (np.arange(length) - cursor[:, None] - 1) % length
        best = (runs * length - ahead).argmax(axis=1)  # The longest run, and of those the nearest ahead.
        moves = runs[rows, best] > (ahead[rows, best] >= _NEAR)
        copied[rows[moves], best[moves] - 1] = True
        return type(self)(runs, np.where(moves, best, cursor), copied)

    def kinds(self) -> Ints:
        distance = np.arange(self.runs.shape[1]) - self.cursor[:, None]
        kinds: Ints = _DISTANCE_KIND.take(distance + _FARTHEST, mode="clip")
        kinds += _DISTANCES * (np.minimum(self.runs, _RUNS - 1) + _RUNS * self.copied)
        return kinds


def kinds_along(source: Ints, target: Ints) -> Ints:
    """The kind of each source position before each target token, as (row, target, source)."""
    trail, steps = Trail.start(*source.shape), []
    for tokens in target.T:
        steps.append(trail.kinds())
        trail = trail.after(source, tokens)
    return np.stack(steps, axis=1)
