"""Check that what a source only asks, supposes, denies or quotes is not stated as a fact."""

import re
from collections.abc import Iterator

from yoyaku.guard.alignment import Alignment
from yoyaku.guard.items import Item
from yoyaku.guard.lexicon import DENYING
from yoyaku.guard.verdict import Fault
from yoyaku.text.sentences import bracket_pairs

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
_SAYING = frozenset(["報告", "述べる", "語る", "話す", "指摘", "発表", "伝える", "報ずる", "報道", "説明"])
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
        is_unquoted = at + 1 == len(alignment.items) and _leaves_quotation(alignment, item, anchor)
        is_asserted = not (item.is_hedged or _QUESTION.search(ending))
        if is_unquoted or (is_asserted and _is_unasserted(alignment, anchor, ending)):
            yield Fault("hedge", ending.rstrip("、。，．,. "))


def _leaves_quotation(alignment: Alignment, item: Item, place: int) -> bool:
    """Whether someone's words now end the sentence, as though they were the author's."""

    def is_quoted(text: str, at: int) -> bool:
        return any(text[start] == "「" and start < at < end for start, end in bracket_pairs(text))

    was_quoted = is_quoted(alignment.source.sentences[alignment.owners[place]], alignment.theirs[place].start)
    return was_quoted and not is_quoted(alignment.sentence, item.start) and "と" not in alignment.sentence[item.end :]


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
    is_quoted = ending.endswith("と")
    if is_quoted and frame and kept.endswith(("と、", "と，", "と,")):  # A quotation has become a condition.
        return True
    return any(
        other.is_negated or other.form in DENYING | _UNASSERTING or (is_quoted and other.form in _SAYING)
        for other in frame
    )
