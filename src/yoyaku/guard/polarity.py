"""Check that each predicate keeps its negation, its direction and its hedge."""

from collections.abc import Iterator

from yoyaku.guard.alignment import Alignment
from yoyaku.guard.cues import find_cues
from yoyaku.guard.lexicon import DENYING, are_alike, are_opposed, is_direction
from yoyaku.guard.verdict import Fault
from yoyaku.text.spelling import standardize

_PREFIXES = ("不", "非", "未", "無")
_MARGIN = 0.2
# The least fit at which a word is taken to make the source's claim. A short sentence has no surroundings to go by.
_SAME_PREDICATE, _SAME_CLAIM, _SHORT = 0.3, 1.0, 4


def negation_faults(alignment: Alignment) -> Iterator[Fault]:
    """A negation may move within its clause, as from 「差はない」 to 「差は生じない」, but not come or go."""
    added: dict[int, list[int]] = {}
    dropped: dict[int, list[int]] = {}
    for at, item in enumerate(alignment.items):
        anchor = _polar_anchor(alignment, at)
        was_negated = anchor is not None and alignment.theirs[anchor].is_negated
        if item.is_negated and not was_negated:
            added.setdefault(item.clause, []).append(at)
        elif was_negated and not item.is_negated:
            dropped.setdefault(item.clause, []).append(at)
        if _loses_prefix(alignment, at) if anchor is None else _loses_denial(alignment, at, anchor):
            dropped.setdefault(item.clause, []).append(at)
    for clause in sorted({*added, *dropped}):
        come, gone = added.get(clause, []), dropped.get(clause, [])
        for at in come:
            if not any(_is_moved(alignment, origin, at) for origin in gone[:8]) and not _rewords(alignment, at):
                yield _predicate_fault(alignment, "negation", at)
        for at in gone:
            is_reworded = any(alignment.items[to].form in DENYING for to in _new_items_after(alignment, at))
            if not any(_is_moved(alignment, at, to) for to in come[:8]) and not is_reworded:
                yield _predicate_fault(alignment, "negation", at)


def _polar_anchor(alignment: Alignment, at: int) -> int | None:
    """The anchor, or a place that fits about as well and agrees in polarity. None if only the word is the same."""
    anchor, item = alignment.anchors[at], alignment.items[at]
    if anchor is None or alignment.theirs[anchor].is_negated == item.is_negated:
        return anchor
    places = [place for place in alignment.places(at) if alignment.theirs[place].is_negated == item.is_negated]
    agreeing, fit = alignment.best(at, places), alignment.fit(at, anchor)
    if agreeing is not None and (alignment.fit(at, agreeing) >= fit - _MARGIN or fit < _SAME_CLAIM):
        return agreeing
    is_chance = fit < (_SAME_PREDICATE if item.is_predicate else _SAME_CLAIM) and len(alignment.items) > _SHORT
    return None if is_chance else anchor


def _loses_prefix(alignment: Alignment, at: int) -> bool:
    """Whether a new word is what remains of one such as 未然 or 不可欠."""
    item = alignment.items[at]
    if item.is_negated:
        return False
    stems = [other.text[1:] for other in alignment.theirs if other.text[0] in _PREFIXES and len(other.text) > 1]
    return alignment.sentence.startswith(tuple(stems), item.start)


def _loses_denial(alignment: Alignment, at: int, anchor: int) -> bool:
    """Whether the item's predicate in the source is denied, and the sentence has another or none."""
    if not alignment.is_beside(anchor, anchor + 1) or alignment.is_used(anchor + 1):
        return False
    argument, predicate = alignment.theirs[anchor], alignment.theirs[anchor + 1]
    is_denied = predicate.is_negated and predicate.is_predicate and predicate.clause == argument.clause
    is_followed = alignment.items[at].is_predicate or bool(_new_items_after(alignment, at))
    return is_denied and not argument.is_predicate and is_followed


def _new_items_after(alignment: Alignment, at: int) -> range:
    end = at + 1
    while end < min(len(alignment.items), at + 4) and alignment.anchors[end] is None:
        end += 1
    return range(at + 1, end)


def _is_moved(alignment: Alignment, origin: int, to: int) -> bool:
    return to == origin or to in _new_items_after(alignment, origin)


def _rewords(alignment: Alignment, at: int) -> bool:
    """Whether the negation stands for a word of the source such as 困難, or for a denied word left out."""
    anchor = alignment.anchors[at]
    if anchor is not None:
        is_left_out = alignment.is_beside(anchor, anchor + 1) and not alignment.is_used(anchor + 1)
        return is_left_out and alignment.theirs[anchor + 1].form in DENYING

    def denies(place: int) -> bool:
        return alignment.theirs[place].is_negated or alignment.theirs[place].form in DENYING

    return alignment.rival(at, denies, _SAME_PREDICATE, None) is not None


def direction_faults(alignment: Alignment) -> Iterator[Fault]:
    for at, item in enumerate(alignment.items):
        if is_direction(item.key) and _is_reversed(alignment, at):
            yield alignment.fault("direction", at)


def _is_reversed(alignment: Alignment, at: int) -> bool:
    def opposes(place: int) -> bool:
        return are_opposed(key, alignment.theirs[place].key)

    key, own = alignment.items[at].key, alignment.anchors[at]
    if alignment.rival(at, opposes, _MARGIN, own) is not None:
        return True
    unused = [place for place in range(len(alignment.theirs)) if not alignment.is_used(place)]
    if own is not None or any(are_alike(key, alignment.theirs[place].key) for place in unused):
        return False
    # A rise may be read off two numbers. Without them, one that no source tells of is made up.
    is_claim = alignment.items[at].is_predicate and "level" in key and not any(i.quantity for i in alignment.items)
    return any(map(opposes, unused)) or (is_claim and not any(are_alike(key, i.key) for i in alignment.theirs))


def hedge_faults(alignment: Alignment) -> Iterator[Fault]:
    """Any hedge later in the sentence will do, since one at the end covers the clauses before it."""
    cues = find_cues(standardize(alignment.sentence))
    last_hedge = max((end for _, end, is_hedge in cues if is_hedge), default=-1)
    for at, (item, anchor) in enumerate(zip(alignment.items, alignment.anchors, strict=True)):
        if anchor is None or not item.is_predicate or last_hedge > item.start or not alignment.theirs[anchor].is_hedged:
            continue
        plain = alignment.best(at, [place for place in alignment.places(at) if not alignment.theirs[place].is_hedged])
        if plain is None or alignment.fit(at, plain) < alignment.fit(at, anchor):
            yield _predicate_fault(alignment, "hedge", at)


def _predicate_fault(alignment: Alignment, kind: str, at: int) -> Fault:
    item = alignment.items[at]
    start = next(other.start for other in alignment.items if other.phrase == item.phrase)
    start -= alignment.sentence.endswith(_PREFIXES, 0, start)
    return Fault(kind, alignment.sentence[start : item.tail if item.is_predicate else item.end].rstrip("、。，．,. "))
