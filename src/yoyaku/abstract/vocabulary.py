"""How common words are in research prose at large, so that no single field's terms shape the model."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

_RARE = 3  # The count assumed for a word that was too rare to be listed.


@dataclass(frozen=True)
class Vocabulary:
    """`frequencies` counts documents out of `documents`. `general` words are those that every field uses."""

    documents: int
    frequencies: Mapping[str, int]
    general: frozenset[str]

    def idf(self, lemma: str) -> float:
        return math.log(self.documents / self.frequencies.get(lemma, _RARE))
