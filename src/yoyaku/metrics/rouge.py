"""ROUGE-1, -2 and -L (Lin, 2004) over Sudachi short units."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version

from rapidfuzz.distance import LCSseq

from yoyaku.text.words import tokens


@dataclass(frozen=True, slots=True)
class Score:
    """Precision, recall and their harmonic mean, each from 0 to 1."""

    precision: float
    recall: float
    f: float

    @classmethod
    def from_counts(cls, shared: int, output: int, reference: int) -> "Score":
        """The score for `shared` units out of those of an output and a reference. 0/0 is 0."""
        return cls(shared / (output or 1), shared / (reference or 1), 2 * shared / (output + reference or 1))


def rouge(output: str, reference: str) -> dict[str, Score]:
    """The scores `rouge1`, `rouge2` and `rougeL` of an output against one reference."""
    ours, theirs = tokens(output), tokens(reference)
    return {"rouge1": rouge_n(ours, theirs, 1), "rouge2": rouge_n(ours, theirs, 2), "rougeL": rouge_l(ours, theirs)}


def rouge_n(output: Sequence[str], reference: Sequence[str], n: int) -> Score:
    """Shared n-grams, each counted at most as often as either side has it."""
    ours, theirs = (Counter(zip(*(side[i:] for i in range(n)), strict=False)) for side in (output, reference))
    return Score.from_counts((ours & theirs).total(), ours.total(), theirs.total())


def rouge_l(output: Sequence[str], reference: Sequence[str]) -> Score:
    """One longest common subsequence over the whole text."""
    return Score.from_counts(LCSseq.similarity(output, reference), len(output), len(reference))


def rouge_signature() -> str:
    """What must be equal for two scores to be comparable."""
    return f"rouge|units:sudachi-A|norm:nfkc|punct:no|dict:core-{version('sudachidict-core')}|v:{version('yoyaku')}"
