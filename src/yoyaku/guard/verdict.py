"""What the guard says of a sentence."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Fault:
    """One thing that the sources do not say. `text` is the offending words."""

    kind: str
    text: str


@dataclass(frozen=True)
class Verdict:
    """`sources` are indices of source sentences, the closest first. A sentence without `faults` passes."""

    sources: tuple[int, ...]
    faults: tuple[Fault, ...]
