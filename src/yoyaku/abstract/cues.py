"""Cue phrases: what a sentence's wording says of its role, with its subject matter masked.

「本稿では，係り受け解析の手法を提案する」 and 「本稿では，触媒合成の手法を提案する」 have much the same cues.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from yoyaku.abstract.overlap import Floats
from yoyaku.text.words import Word

# How much of the sentence an abstract would take; how like an abstract's it sounds; where it would stand in one.
CUE_SCORES = ("salience", "abstractness", "place")


def cue_phrases(connective: str, words: Sequence[Word], general: frozenset[str]) -> set[str]:
    """Unigrams, bigrams, and the opening and ending, where "*" is a run of a field's terms and "#" a number."""
    units: list[str] = []
    for surface, lemma, pos, is_token, _ in words:
        if not is_token:
            if surface in ("、", ","):
                units.append(",")
        elif pos[1] == "数詞":
            units.append("#")
        elif lemma in general or pos[0] in ("助詞", "助動詞"):
            units.append(lemma)
        elif not units or units[-1] != "*":
            units.append("*")
    return {
        *units,
        *map(" ".join, pairwise(units)),
        *("^" + " ".join(units[:n]) for n in (1, 2, 3)),
        *("$" + " ".join(units[-n:]) for n in (1, 2, 3, 4)),
        ">" + connective.strip("、，, "),
    }


@dataclass(frozen=True)
class CueModel:
    """Linear models over cue phrases. `weights` has a row a phrase and a column for each of CUE_SCORES."""

    phrases: Sequence[str]
    weights: Floats
    bias: Floats

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {phrase: row for row, phrase in enumerate(self.phrases)}

    def score(self, cues: set[str]) -> Floats:
        """The scores of a sentence, whose known cues make a vector of length 1."""
        rows = sorted(row for row in map(self._rows.get, cues) if row is not None)
        total: Floats = self.weights[rows].sum(axis=0)
        return total / math.sqrt(max(len(rows), 1)) + self.bias
