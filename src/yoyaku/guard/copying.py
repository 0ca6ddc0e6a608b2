"""Check a near copy for what a copying model does wrong: a cut through the grammar, or a subject or verb of its own."""

import re
from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Indel

from yoyaku.guard.alignment import Alignment
from yoyaku.guard.lexicon import is_direction
from yoyaku.guard.verdict import Fault
from yoyaku.text.spelling import standardize
from yoyaku.text.words import Word, split_words

_COPIED_WORDS, _COPIED_ITEMS = 3, 3
_COPIED_CHARS, _LONGEST_OPENING = 12, 15
_OWN_OPENING = re.compile("本(?:論文|稿|研究)で?は、?")
_OWN_WORK = re.compile("(?:本|この)(?:論文|稿|研究|報告|章|節)|我々|われわれ|[筆著]者")
# An abstract may tell of its work, or of its findings, with any verb of the group.
_TELLING = (
    frozenset(["述べる", "報告", "紹介", "提案", "示す", "論ずる", "論じる"]),
    frozenset(["分かる", "明らか", "確認", "示す", "見いだす"]),
)


def cut_faults(alignment: Alignment) -> Iterator[Fault]:
    theirs = split_words(standardize(alignment.source.sentences[alignment.linked[0]]))
    ours = split_words(standardize(alignment.sentence))
    edits = list(Indel.opcodes([word.surface for word in theirs], [word.surface for word in ours]))
    for before, cut, after in zip(edits, edits[1:], edits[2:], strict=False):
        is_in_copy = all(e.tag == "equal" and e.src_end - e.src_start >= _COPIED_WORDS for e in (before, after))
        lost = theirs[cut.src_start : cut.src_end]
        if cut.tag == "delete" and is_in_copy and _breaks(theirs[cut.src_start - 1], lost, theirs[cut.src_end]):
            yield Fault("cut", "".join(word.surface for word in lost))
        added = ours[cut.dest_start : cut.dest_end]
        if is_in_copy and len(alignment.linked) == 1 and any(word.pos[0] == "動詞" for word in added):
            yield Fault("unsupported", "".join(word.surface for word in added))


def _breaks(before: Word, lost: Sequence[Word], after: Word) -> bool:
    if lost[0].pos[1] == "括弧開" and lost[-1].pos[1] == "括弧閉":
        return False
    # 「高齢者[の一部]は」 speaks of something else, and 「満足の[いく]結果」 is no longer Japanese.
    loses_head = lost[0].surface == "の" and after.pos[0] == "助詞"
    if loses_head or (before.surface == "の" and lost[0].pos[0] == "動詞" and len(lost) == 1):
        return True
    # A subject or object may go only with its predicate, which would otherwise take another.
    is_open = False
    for word in lost:
        is_open |= word.surface in ("が", "を") and word.pos[1] == "格助詞"
        is_open &= word.pos[0] not in ("動詞", "形容詞") and word.surface != "に"
    return is_open


def subject_faults(alignment: Alignment) -> Iterator[Fault]:
    """「本論文では」 in place of 「旧モデルでは」 would claim another's work."""
    ours, theirs = standardize(alignment.sentence), standardize(alignment.source.sentences[alignment.linked[0]])
    if not (opening := _OWN_OPENING.match(ours)) or _OWN_WORK.search(theirs):
        return
    start = theirs.find(ours[opening.end() :][:_COPIED_CHARS])
    if 0 < start <= _LONGEST_OPENING and any(word.pos[0] == "名詞" for word in split_words(theirs[:start])):
        yield Fault("term", opening[0].rstrip("、"))


def verb_faults(alignment: Alignment) -> Iterator[Fault]:
    at = len(alignment.items) - 1
    if (
        at < _COPIED_ITEMS
        or (before := alignment.anchors[at - 1]) is None
        or not alignment.is_beside(before, before + 1)
    ):
        return
    ours, theirs = alignment.items[at], alignment.theirs[before + 1]
    is_other = not ours.quantity and ours.is_predicate and theirs.is_predicate and alignment.keys[at] != theirs.key
    is_alike = any({ours.key, theirs.key} <= group for group in _TELLING) or is_direction(ours.key)
    is_last = not alignment.is_beside(before, before + 2)
    if is_other and is_last and not is_alike and alignment.run(at, before + 1, -1) >= _COPIED_ITEMS:
        yield alignment.fault("term", at)
