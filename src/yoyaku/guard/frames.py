"""Check that what a source only asks, supposes, denies or quotes is not stated as a fact."""

import re
from collections.abc import Iterator

from yoyaku.guard.alignment import Alignment
from yoyaku.guard.items import Item
from yoyaku.guard.lexicon import DENYING
from yoyaku.guard.verdict import Fault

_UNASSERTING = frozenset(
    [
        "仮説",
        "仮定",
        "想定",
        "予測",
        "予想",
        "見解",
        "主張",
        "棄却",
        "誤り",
        "疑問",
        "目指す",
        "目的",
        "目標",
        "狙う",
        "試みる",
        "計画",
        "課題",
        "必要",
        "望む",
        "場合",
    ]
)
_SAYING = frozenset(["報告", "述べる", "語る", "話す", "指摘", "発表"])
_QUESTION = re.compile("(?<=[るたいうくすつむれ])の?か(?:どうか|[はをがにも、，,]|$)")


def frame_faults(alignment: Alignment) -> Iterator[Fault]:
    """「下がるという証拠はない」 must not become 「下がる」, as 「下がることがわかった」 may."""
    for at, item in enumerate(alignment.items):
        ends_clause = at + 1 == len(alignment.items) or alignment.items[at + 1].clause != item.clause
        anchor = alignment.anchors[at]
        if anchor is None or not (item.is_predicate and ends_clause and alignment.theirs[anchor].is_predicate):
            continue
        if item.is_negated and not alignment.theirs[anchor].is_negated:  # It may word the frame's denial.
            continue
        ending = alignment.sentence[item.start : item.tail]
        if not (item.is_hedged or _QUESTION.search(ending)) and _is_unasserted(alignment, anchor, ending):
            yield Fault("hedge", ending.rstrip("、。，．,. "))


def _is_unasserted(alignment: Alignment, place: int, kept: str) -> bool:
    theirs = alignment.theirs[place]
    ending = alignment.source.sentences[alignment.owners[place]][theirs.start : theirs.tail]
    if _QUESTION.search(ending):
        return True
    frame: list[Item] = []
    for later in range(place + 1, len(alignment.theirs)):
        other = alignment.theirs[later]
        if not alignment.is_beside(place, later) or other.clause != theirs.clause or other.start < theirs.start:
            break
        frame += [other] * (not alignment.is_used(later))
    if ending.endswith(("て", "で", "が", "ので", "から")):  # These join two statements, and frame neither.
        return False
    is_quoted = ending.rstrip("、，,").endswith("と") and not kept.rstrip("、，,。．.").endswith("と")
    return any(
        other.is_negated or other.form in DENYING | _UNASSERTING or (is_quoted and other.form in _SAYING)
        for other in frame
    )
