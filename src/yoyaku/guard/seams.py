"""Find where a verbatim copy of one sentence runs on, through a word that both have, as a copy of another.

This reads the whole source, since the second sentence may lend too little to be linked.
"""

import re
from bisect import bisect
from collections.abc import Iterator

from yoyaku.guard.alignment import Alignment
from yoyaku.guard.splices import has_open_argument
from yoyaku.guard.verdict import Fault
from yoyaku.text.script import HIRAGANA
from yoyaku.text.spelling import standardize

# In characters. Shorter copies come about by chance, in any paraphrase.
_COPY, _SEQUEL, _SHARED = 10, 9, 3
_LONGEST_COPY = 300
_LETTER = re.compile(rf"[^\W{HIRAGANA}]")
_NEW_CLAUSE = re.compile(f"[{HIRAGANA}]{{0,4}}、")


def seam_faults(alignment: Alignment) -> Iterator[Fault]:
    text, source = standardize(alignment.sentence).rstrip("。"), alignment.source.text
    start = 0
    while start < len(text):
        end = start + _longest_copy(text[start : start + _LONGEST_COPY], source)
        if _COPY <= end - start < _LONGEST_COPY and _is_seam(alignment, text, start, end):
            yield Fault("splice", alignment.sentence[max(end - _COPY, 0) : end + _SEQUEL])
        start = max(end, start + 1)


def _longest_copy(text: str, source: str) -> int:
    if text[:_COPY] not in source:
        return 0
    return bisect(range(1, len(text) + 1), False, key=lambda length: text[:length] not in source)


def _is_seam(alignment: Alignment, text: str, start: int, end: int) -> bool:
    source, sequel = alignment.source.text, text[end : end + _SEQUEL]
    if len(sequel) < _SEQUEL or _NEW_CLAUSE.match(sequel) or "、" in text[end - 2 : end] or not _LETTER.search(sequel):
        return False
    shared = _SHARED - 1
    while shared < end - start and text[end - shared - 1 : end] + sequel in source:
        shared += 1
    pivot = text[end - shared : end]
    if shared < _SHARED or not _LETTER.search(pivot) or end - start - shared < _SHARED:
        return False
    first = source.find(text[start:end])
    if sequel in source[first:].partition("\n")[0]:  # The sentence was only trimmed.
        return False
    opens_clause = "、" in pivot or any(mark + pivot + sequel in source for mark in "\n、")
    return not opens_clause or has_open_argument([item for item in alignment.items if item.start < end])
