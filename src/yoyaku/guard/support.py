"""Check that the sources supply most of a sentence, and some of each clause."""

from collections.abc import Iterator
from itertools import groupby

from yoyaku.guard.alignment import Alignment
from yoyaku.guard.verdict import Fault

_LEAST_IN_SENTENCE = 0.6
_LEAST_IN_CLAUSE = 0.34
_SHORTEST_CLAUSE = 2


def support_faults(alignment: Alignment) -> Iterator[Fault]:
    items, anchors = alignment.items, alignment.anchors
    counted = [at for at, item in enumerate(items) if anchors[at] is not None or not item.is_generic]
    if sum(anchors[at] is not None for at in counted) < max(_LEAST_IN_SENTENCE * len(counted), min(2, len(items))):
        yield Fault("unsupported", alignment.sentence)
        return
    for _, group in groupby(counted, lambda at: items[at].clause):
        clause = list(group)
        found = sum(anchors[at] is not None for at in clause)
        if len(clause) >= _SHORTEST_CLAUSE and found < _LEAST_IN_CLAUSE * len(clause):
            yield alignment.fault("unsupported", clause[0], clause[-1])
