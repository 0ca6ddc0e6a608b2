"""Find the marks of a generator that lost its place: repeated phrases and open brackets."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations

from yoyaku.guard.alignment import Alignment
from yoyaku.guard.verdict import Fault
from yoyaku.text.spelling import standardize

_BRACKETS = ("()", "[]", "「」", "『』", "【】", "〈〉", "《》", "“”")
# A term may well come twice. A run this long may not, nor any run straight after itself.
_LONG_RUN = 6


def repetition_faults(alignment: Alignment) -> Iterator[Fault]:
    keys = alignment.keys
    theirs = [item.key for item in alignment.theirs]
    allowed = Counter(_runs(theirs, _LONG_RUN))
    seen: Counter[tuple[str, ...]] = Counter()
    for at, run in enumerate(_runs(keys, _LONG_RUN)):
        seen[run] += 1
        if seen[run] > max(allowed[run], 1):
            yield alignment.fault("repetition", at, at + _LONG_RUN - 1)
            return
    for length in range(1, _LONG_RUN):
        for at, run in enumerate(_runs(keys, 2 * length)):
            if run[:length] == run[length:] and _is_echo(alignment, at, length):
                yield alignment.fault("repetition", at, at + 2 * length - 1)
                return


def _is_echo(alignment: Alignment, at: int, length: int) -> bool:
    """Whether the very characters come twice running, as they do not in the source."""
    start, again = alignment.items[at].start, alignment.items[at + length].start
    once = alignment.sentence[start : again if length == 1 else alignment.items[at + length - 1].end]
    is_doubled = alignment.sentence.startswith(once, again)
    return is_doubled and not alignment.source.has(alignment.sentence[start : alignment.items[at + 2 * length - 1].end])


def _runs(keys: Sequence[str], length: int) -> list[tuple[str, ...]]:
    return [tuple(keys[start : start + length]) for start in range(len(keys) - length + 1)]


def bracket_faults(alignment: Alignment) -> Iterator[Fault]:
    """Strays that the sources have too, such as the one in 「1)」, are the author's."""
    ours = standardize(alignment.sentence)
    theirs = [standardize(alignment.source.sentences[index]) for index in alignment.linked]
    for pair in _BRACKETS:
        for mark, other in permutations(pair, 2):
            if ours.count(mark) - ours.count(other) > sum(max(t.count(mark) - t.count(other), 0) for t in theirs):
                yield Fault("bracket", alignment.sentence[ours.rindex(mark)])
