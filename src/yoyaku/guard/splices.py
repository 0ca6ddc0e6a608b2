"""Find claims made of true words: the start of one statement with the end of another."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from yoyaku.guard.alignment import Alignment
from yoyaku.guard.items import Item
from yoyaku.guard.verdict import Fault

_TOPICS = ("は", "では", "には", "とは")
_ARGUMENTS = ("は", "が", "を", "に", "で", "では", "には", "より", "から", "も")
_LOOK_BACK = 30


def splice_faults(alignment: Alignment) -> Iterator[Fault]:
    """Joining whole clauses is honest, and so is hanging one statement on a noun that opens another."""
    anchored = [(at, anchor) for at, anchor in enumerate(alignment.anchors) if anchor is not None]
    for (before, left), (at, entered) in pairwise(anchored):
        stays = alignment.is_beside(left, entered)
        if stays and (entered <= left + 1 or alignment.theirs[left].clause == alignment.theirs[entered].clause):
            continue
        if _changes_topic(alignment, at, entered) or _jumps_mid_clause(alignment, before, left, at, entered):
            yield alignment.fault("splice", max(before - 1, 0), min(at + 1, len(alignment.items) - 1))


def _jumps_mid_clause(alignment: Alignment, before: int, left: int, at: int, entered: int) -> bool:
    """Whether a copy breaks off before its predicate, and goes on inside another clause, whose start is lost."""
    items, theirs = alignment.items, alignment.theirs
    if at != before + 1 or items[before].clause != items[at].clause:
        return False
    shared = alignment.run(at, entered, -1) + alignment.run(before, left, 1)
    first, second = alignment.run(before, left, -1) + 1, alignment.run(at, entered, 1) + 1
    if not shared or min(first, second) < 2 - (at == len(items) - 1) or first + second < 4:
        return False
    lost = entered - alignment.run(at, entered, -1) - 1
    unsaid = left + alignment.run(before, left, 1) + 1
    if not alignment.is_beside(left, unsaid) or alignment.is_used(unsaid):
        return False
    is_cut = alignment.is_beside(entered, lost) and not alignment.is_used(lost)
    head = items[: before + unsaid - left]
    return (is_cut and theirs[lost].clause == theirs[entered].clause) or has_open_argument(head)


def has_open_argument(items: Sequence[Item]) -> bool:
    """Whether a phrase before the last one still waits for its predicate."""
    for item in reversed(items[-_LOOK_BACK:-1]):
        if item.is_predicate:
            return False
        if item.role in _ARGUMENTS and item.phrase != items[-1].phrase:
            return True
    return False


def _changes_topic(alignment: Alignment, at: int, entered: int) -> bool:
    """Whether what the source says of one topic is now said of another."""
    if not alignment.run(at, entered, 1) and not alignment.run(at, entered, -1):
        return False
    # The topic of a predicate may itself come after the seam.
    while at + 1 < len(alignment.items) and not alignment.items[at].is_predicate and alignment.run(at, entered, 1):
        at, entered = at + 1, entered + 1
    places = [place for place in range(max(entered - _LOOK_BACK, 0), entered) if alignment.is_beside(entered, place)]
    ours = _last_topic(list(alignment.items[max(at - _LOOK_BACK, 0) : at]))
    theirs = _last_topic([alignment.theirs[place] for place in places])
    if not alignment.items[at].is_predicate or not ours or not theirs or theirs[0].is_pointed_at:
        return False
    said = set(alignment.keys[max(at - _LOOK_BACK, 0) : at])
    lost = [item for item in theirs if item.key not in said]
    is_frame = len(theirs) == 1 and theirs[0].is_generic
    return bool(lost) and not is_frame and not {item.key for item in ours} <= {item.key for item in theirs}


def _last_topic(items: list[Item]) -> list[Item]:
    phrase = next((item.phrase for item in reversed(items) if item.role in _TOPICS and not item.is_predicate), None)
    return [item for item in items if item.phrase == phrase]
