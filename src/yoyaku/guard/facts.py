"""Check that numbers, names and terms are in the sources, and stand where the sources have them."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby, pairwise

from yoyaku.guard.alignment import Alignment
from yoyaku.guard.items import Item
from yoyaku.guard.lexicon import is_direction
from yoyaku.guard.verdict import Fault

# How much better another word's place must fit. Common nouns move about most in an honest paraphrase.
_NUMBER_MARGIN, _NAME_MARGIN, _NOUN_MARGIN = 0.2, 0.5, 1.5
_REPLACED_NOUN = 2.4


def number_faults(alignment: Alignment) -> Iterator[Fault]:
    values = {item.key for item in alignment.items if item.quantity}
    for at, item in enumerate(alignment.items):
        if item.quantity is None:
            continue
        is_same = partial(_is_same_number, item, values)
        own = alignment.best(at, [place for place in alignment.places(at) if is_same(alignment.theirs[place])])
        is_other = partial(_is_other_number, item, values)
        if own is None or alignment.rival(at, is_other, _NUMBER_MARGIN, own) is not None:
            yield alignment.fault("number", at)


def _is_same_number(item: Item, values: set[str], other: Item) -> bool:
    if item.quantity is None or other.quantity is None:
        return False
    return item.quantity.agrees_with(other.quantity) and other.quantity.partner in {"", *values}


def _is_other_number(item: Item, values: set[str], other: Item) -> bool:
    return other.sort == "number" and not _is_same_number(item, values, other)


def name_faults(alignment: Alignment) -> Iterator[Fault]:
    for at, item in enumerate(alignment.items):
        if item.sort != "name":
            continue
        own = alignment.anchors[at]
        if own is None:
            is_wrong = not _is_split_otherwise(alignment, at)
        else:
            is_wrong = _is_misplaced(alignment, at, "name", _NAME_MARGIN) or _is_misplaced(
                alignment, at, "noun", _NOUN_MARGIN
            )
        if is_wrong:
            yield alignment.fault("name", at)


def term_faults(alignment: Alignment) -> Iterator[Fault]:
    for _, group in groupby(range(len(alignment.items)), lambda at: alignment.items[at].phrase):
        phrase = list(group)
        is_replaced = any(_is_replaced(alignment, at) for at in phrase)
        if is_replaced or any(_is_coined(alignment, *pair) for pair in pairwise(phrase)):
            yield alignment.fault("term", phrase[0], phrase[-1])


def _is_misplaced(alignment: Alignment, at: int, sort: str, margin: float) -> bool:
    key = alignment.keys[at]
    own = alignment.anchors[at]
    return alignment.rival(at, lambda other: other.sort == sort and other.key != key, margin, own) is not None


def _is_replaced(alignment: Alignment, at: int) -> bool:
    item = alignment.items[at]
    if item.sort != "noun" or item.is_predicate or is_direction(item.key):
        return False
    if alignment.anchors[at] is not None:
        return _is_misplaced(alignment, at, "noun", _NOUN_MARGIN) or _is_misplaced(alignment, at, "name", _NOUN_MARGIN)
    if _is_split_otherwise(alignment, at):
        return False
    rival = alignment.rival(
        at, lambda other: other.sort != "verb" and not (item.is_generic and other.is_generic), _REPLACED_NOUN, None
    )
    return rival is not None and not (item.is_generic and alignment.theirs[rival].is_pointed_at)


def _is_coined(alignment: Alignment, first: int, second: int) -> bool:
    """Whether two neighbours in a compound make a term that the source lacks."""
    items = alignment.items[first], alignment.items[second]
    if any(item.sort == "number" for item in items):
        return False
    if alignment.source.has(alignment.sentence[items[0].start : items[1].end]):
        return False
    before, after = alignment.anchors[first], alignment.anchors[second]
    if before is not None and after is not None:
        return after - before > 1 and _in_one_compound(alignment, before, after)
    new = [item for item, anchor in zip(items, (before, after), strict=True) if anchor is None]
    is_telling = [len(item.text) > 1 and not (item.is_generic or item.is_predicate) for item in new]
    return any(tells and not is_direction(item.key) for item, tells in zip(new, is_telling, strict=True))


def _in_one_compound(alignment: Alignment, place: int, other: int) -> bool:
    return alignment.is_beside(place, other) and alignment.theirs[place].phrase == alignment.theirs[other].phrase


def _is_split_otherwise(alignment: Alignment, at: int) -> bool:
    """Whether a source has the word and the characters around it, and Sudachi merely cut them elsewhere."""
    item = alignment.items[at]
    if item.start == 0 or item.text.isascii():
        return False
    words = alignment.sentence[item.start - 1 : item.end + 1]
    return any(alignment.source.has(words, index) for index in alignment.linked)
