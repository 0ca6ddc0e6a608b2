"""Choose the few source sentences that a generated sentence was made from."""

from collections.abc import Sequence
from itertools import pairwise

from yoyaku.guard.items import Item
from yoyaku.guard.source import Source

_MOST_SOURCES = 4
_CANDIDATES = 5
_NEARBY = 3


def link(sentence: str, items: Sequence[Item], source: Source) -> tuple[int, ...]:
    """A greedy cover of the sentence's words and pairs of words.

    A distant sentence must bring two phrases. Were one enough, any wrong name or number would fetch its own alibi.
    """
    candidates = source.resembling(sentence, _CANDIDATES)
    words = dict(enumerate(item.key for item in items))
    pairs = dict(enumerate((a.key, b.key) for a, b in pairwise(items)))
    linked: list[int] = []
    while len(linked) < _MOST_SOURCES:
        best: tuple[float, int, list[int], list[int]] | None = None
        for index in dict.fromkeys(candidates):
            keys = [item.key for item in source.items(index)]
            its_words, its_pairs = set(keys), set(pairwise(keys))
            new_words = [at for at, key in words.items() if key in its_words]
            new_pairs = [at for at, pair in pairs.items() if pair in its_pairs]
            is_near = any(abs(index - other) <= _NEARBY for other in linked)
            if linked and not _is_enough(items, new_words, new_pairs, is_near):
                continue
            gain = len(new_words) + len(new_pairs) + 0.5 * is_near + (not linked and index == candidates[0])
            if (new_words or new_pairs) and (best is None or gain > best[0]):
                best = gain, index, new_words, new_pairs
        if best is None:
            break
        _, index, new_words, new_pairs = best
        linked.append(index)
        for at in new_words:
            del words[at]
        for at in new_pairs:
            del pairs[at]
        left = sorted({*words, *pairs, *(at + 1 for at in pairs)})
        if not left:
            break
        rest = "".join(sentence[items[at].start : items[at].tail] for at in left)
        candidates += source.resembling(rest, _CANDIDATES)
        around = range(max(index - _NEARBY, 0), min(index + _NEARBY + 1, len(source.sentences)))
        candidates += [other for other in around if any(source.has(items[at].text, other) for at in words)]
    return tuple(linked)


def _is_enough(items: Sequence[Item], words: Sequence[int], pairs: Sequence[int], is_near: bool) -> bool:
    telling = [items[at] for at in words if not items[at].is_generic]
    phrases = {items[at].phrase for at in words}
    bridges = sum(items[at].phrase != items[at + 1].phrase for at in pairs)
    if is_near and any(item.sort == "name" for item in telling):
        return True
    if is_near:
        return sum(item.sort != "number" for item in telling) >= 2 or bridges >= 2 - bool(telling)
    return bridges >= 3 or (len(phrases) >= 2 and bridges >= 1) or len({item.phrase for item in telling}) >= 3
