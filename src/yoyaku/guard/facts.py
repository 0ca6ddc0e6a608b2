"""Check that numbers, names and terms are in the sources, and stand where the sources have them."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from yoyaku.guard.alignment import Alignment
from yoyaku.guard.lexicon import AMOUNTS, OWN_WORK, is_direction
from yoyaku.guard.quantities import Quantity
from yoyaku.guard.verdict import Fault

# How much better another word's place must fit. Common nouns move about most in an honest paraphrase.
_NUMBER_MARGIN, _NAME_MARGIN, _NOUN_MARGIN, _LOOSE_MARGIN = 0.2, 0.5, 1.0, 3.0
# So many of the same words around a change show a copy gone wrong, rather than a paraphrase.
_COPIED_RUN = 3


def number_faults(alignment: Alignment) -> Iterator[Fault]:
    values = {item.key for item in alignment.items if item.quantity}
    for at, item in enumerate(alignment.items):
        is_new_amount = item.text in AMOUNTS and alignment.anchors[at] is None
        if is_new_amount or (item.quantity and _is_wrong_number(alignment, at, item.quantity, values)):
            yield alignment.fault("number", at)


def _is_wrong_number(alignment: Alignment, at: int, quantity: Quantity, values: set[str]) -> bool:
    def is_same(place: int) -> bool:
        other = alignment.theirs[place].quantity
        return other is not None and quantity.agrees_with(other) and (not other.partner or other.partner in values)

    def is_other(place: int) -> bool:
        other = alignment.theirs[place]
        if other.role == "から" and alignment.items[at].role in ("に", "へ", "まで", "へと"):
            return False  # Of 「80%から90%に」, 「90%に」 may stay.
        is_comparable = other.quantity is not None and other.quantity.has_unit_of(quantity)
        return other.sort == "number" and not is_same(place) and (is_comparable or alignment.is_framed(at, place))

    own = alignment.best(at, list(filter(is_same, alignment.places(at))))
    return own is None or alignment.rival(at, is_other, _NUMBER_MARGIN, own) is not None


def name_faults(alignment: Alignment) -> Iterator[Fault]:
    for at, item in enumerate(alignment.items):
        if item.sort != "name":
            continue
        is_new = alignment.anchors[at] is None and not _is_split_otherwise(alignment, at)
        if is_new or _takes_place_of_name(alignment, at) or _is_replaced(alignment, at):
            yield alignment.fault("name", at)


def term_faults(alignment: Alignment) -> Iterator[Fault]:
    for _, group in groupby(range(len(alignment.items)), lambda at: alignment.items[at].phrase):
        phrase = list(group)
        is_replaced = any(alignment.items[at].sort == "noun" and _is_replaced(alignment, at) for at in phrase)
        if is_replaced or _is_borrowed(alignment, phrase) or any(_is_coined(alignment, *p) for p in pairwise(phrase)):
            yield alignment.fault("term", phrase[0], phrase[-1])


def _takes_place_of_name(alignment: Alignment, at: int) -> bool:
    def is_other_name(place: int) -> bool:
        other = alignment.theirs[place]
        return other.sort == "name" and other.key != alignment.keys[at] and other.is_proper == is_proper

    is_proper, own = alignment.items[at].is_proper, alignment.anchors[at]
    margin = _NAME_MARGIN if is_proper else _NOUN_MARGIN
    return own is not None and alignment.rival(at, is_other_name, margin, own) is not None


def _is_replaced(alignment: Alignment, at: int) -> bool:
    """Whether a noun stands just where a source has another."""
    item, own = alignment.items[at], alignment.anchors[at]
    if (item.is_action and item.is_predicate and item.sort == "noun") or is_direction(item.key):
        return False
    if own is None and _is_split_otherwise(alignment, at):
        return False

    def is_other_noun(place: int) -> bool:
        other = alignment.theirs[place]
        if other.sort not in ("name", "noun") or other.key == alignment.keys[at]:
            return False
        if item.key in OWN_WORK and (other.is_pointed_at or item.is_pointed_at):
            return False
        return not item.is_generic or alignment.run(at, place, -1) + alignment.run(at, place, 1) >= _COPIED_RUN

    def is_framed(place: int) -> bool:
        return is_other_noun(place) and alignment.is_framed(at, place)

    rivals = ((is_framed, _NOUN_MARGIN), (is_other_noun, _LOOSE_MARGIN + (own is None)))
    return any(alignment.rival(at, could_be, margin, own) is not None for could_be, margin in rivals)


def _is_borrowed(alignment: Alignment, phrase: Sequence[int]) -> bool:
    """Whether a whole compound is missing from the linked sentences, which have another noun about there."""
    items = [alignment.items[at] for at in phrase]
    if len(phrase) < 2 or (items[-1].is_action and items[-1].is_predicate) or any(item.quantity for item in items):
        return False
    if all(item.is_generic for item in items) or any(_is_in_place(alignment, at) for at in phrase):
        return False
    if any(alignment.source.has(alignment.sentence[items[0].start : items[-1].end], n) for n in alignment.linked):
        return False

    def is_noun(place: int) -> bool:
        return alignment.theirs[place].sort in ("name", "noun") and not alignment.is_used(place)

    return any(alignment.rival(at, is_noun, _NOUN_MARGIN, None) is not None for at in (phrase[0], phrase[-1]))


def _is_in_place(alignment: Alignment, at: int) -> bool:
    anchor = alignment.anchors[at]
    return anchor is not None and alignment.fit(at, anchor) >= _NAME_MARGIN


def _is_coined(alignment: Alignment, first: int, second: int) -> bool:
    """Whether two neighbours in a compound make a term that the source lacks, or cut the middle out of one."""
    items = alignment.items[first], alignment.items[second]
    if any(item.quantity for item in items):
        return False
    is_known = alignment.source.has(alignment.sentence[items[0].start : items[1].end])
    before, after = alignment.anchors[first], alignment.anchors[second]
    if before is not None and after is not None:
        is_copy = alignment.run(first, before, -1) + alignment.run(second, after, 1) >= _COPIED_RUN
        return after - before > 1 and _in_one_compound(alignment, before, after) and (is_copy or not is_known)
    if is_known:
        return False
    new = [item for item, anchor in zip(items, (before, after), strict=True) if anchor is None]
    telling = [item for item in new if not (item.is_generic or is_direction(item.key)) and len(item.text) > 1]
    return any(not (item.is_action and item.is_predicate) and not alignment.source.has(item.text) for item in telling)


def _in_one_compound(alignment: Alignment, place: int, other: int) -> bool:
    return alignment.is_beside(place, other) and alignment.theirs[place].phrase == alignment.theirs[other].phrase


def _is_split_otherwise(alignment: Alignment, at: int) -> bool:
    """Whether a source has the word and the characters around it, and Sudachi merely cut them elsewhere."""
    item = alignment.items[at]
    if item.start == 0 or item.text.isascii():
        return False
    words = alignment.sentence[item.start - 1 : item.end + 1]
    return any(alignment.source.has(words, index) for index in alignment.linked)
