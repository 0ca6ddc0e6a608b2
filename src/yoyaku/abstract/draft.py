"""A summary in the making: which sentences may join it, in what order they stand, and how each is worded."""

import re
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from rapidfuzz.distance import LCSseq

from yoyaku.abstract.moves import stance
from yoyaku.abstract.overlap import Floats
from yoyaku.abstract.paper import Paper
from yoyaku.abstract.repair import Link
from yoyaku.text.sentences import join_sentences

_LONGEST_CHAIN = 2
_NEAR = 3  # 「また」 survives a gap of fewer sentences than this.
_EARLIEST_FINDING = 0.75
_REPEAT_IN_ORDER = 0.75
_REPEAT_IN_ANY_ORDER = 0.65
_REPEAT_ACROSS_SECTIONS = 0.52
_REPEAT_OF_AIM = 0.3
_OPENING = re.compile(r"本(?:論文|稿|研究|報告)では[、，,]?\s*")


def with_context(paper: Paper, sentence: int, chosen: Sequence[int]) -> list[int]:
    """The sentence with any that must come before or after it; empty if it cannot be added to those chosen."""
    unit = [sentence]
    while paper.candidates[unit[0]].needs_previous and unit[0] - 1 not in chosen:
        if paper.candidates[unit[0]].source.index == 0 or len(unit) == _LONGEST_CHAIN:
            return []
        unit.insert(0, unit[0] - 1)
    if is_qualified(paper, sentence) and sentence + 1 not in chosen:
        unit.append(sentence + 1)
    is_new = sentence not in chosen and not any(repeats(paper, new, old) for new in unit for old in chosen)
    return unit if is_new and paper.usable[unit].all() else []


def is_qualified(paper: Paper, sentence: int) -> bool:
    """Whether a finding is followed by an opposing one, without which it would mislead."""
    after = sentence + 1
    if after == len(paper) or not paper.is_finding[[sentence, after]].all() or not paper.usable[after]:
        return False
    following = paper.candidates[after]
    return following.source.index > 0 and qualifies(following.link, following.text)


def qualifies(link: Link, text: str) -> bool:
    """Whether a sentence opens by opposing or limiting the one before."""
    return link is Link.CONTRAST or text.startswith("ただし")


def repeats(paper: Paper, first: int, second: int) -> bool:
    """Whether two sentences say much the same, as an introduction's aim and a conclusion's do."""
    ours, theirs = paper.terms[first], paper.terms[second]
    if not ours or not theirs:
        return paper.tokens[first] == paper.tokens[second]
    is_local = paper.section[first] == paper.section[second]
    findings = int(paper.is_finding[first]) + int(paper.is_finding[second])
    # A paper restates its aim and its findings in other words, so across sections less overlap is enough.
    enough = _REPEAT_IN_ANY_ORDER if is_local or findings == 1 else _REPEAT_ACROSS_SECTIONS
    if not is_local and not findings and paper.announces[first] and paper.announces[second]:
        enough = _REPEAT_OF_AIM
    dice = 2 * len(set(ours) & set(theirs)) / (len(set(ours)) + len(set(theirs)))
    if dice <= enough and LCSseq.similarity(ours, theirs) <= _REPEAT_IN_ORDER * min(len(ours), len(theirs)):
        return False
    # Results for men and for women read alike and are not the same result.
    if is_local and findings == 2 and ours != theirs:
        return False
    (denies, direction), (also_denies, other_direction) = (stance(paper.candidates[s].text) for s in (first, second))
    return denies == also_denies and direction * other_direction >= 0


def arrange(paper: Paper, chosen: Sequence[int], places: Floats) -> list[int]:
    """Order sentences as an abstract runs: background, aim, then the rest by their learned places, findings late.

    Linked neighbours stay together, and the introduction, the body and the conclusion each keep their own order.
    """
    runs: list[list[int]] = []
    for sentence in sorted(chosen):
        candidate = paper.candidates[sentence]
        is_linked = candidate.needs_previous or candidate.link is not Link.NONE
        if runs and runs[-1][-1] == sentence - 1 and candidate.source.index and is_linked:
            runs[-1].append(sentence)
        else:
            runs.append([sentence])

    def place(run: list[int]) -> float:
        looks_ahead = paper.candidates[run[0]].text.startswith("今後")
        return max(fmean(places[run]), _EARLIEST_FINDING * bool(paper.is_finding[run[-1]]), looks_ahead)

    slots = sorted(runs, key=place)
    aim = next(([run] for run in slots if any(paper.announces[sentence] for sentence in run)), [])
    background = [run for run in runs if paper.is_background[run[0]] and run not in aim]
    opening = background + aim

    def part(run: list[int]) -> tuple[bool, bool]:
        return paper.section[run[0]] == paper.introduction, paper.section[run[0]] == paper.conclusion

    queues = defaultdict(list)
    for run in reversed(runs):
        if run not in opening:
            queues[part(run)].append(run)
    rest = [queues[part(slot)].pop() for slot in slots if slot not in opening]
    return [sentence for run in opening + rest for sentence in run]


def word(paper: Paper, ordered: Sequence[int]) -> list[str]:
    """The text of each sentence in this order. A connective stays only where it is still true."""
    texts: list[str] = []
    for previous, sentence in zip([None, *ordered], ordered, strict=False):
        candidate = paper.candidates[sentence]
        text = candidate.text
        if previous is not None:
            if _OPENING.match(paper.candidates[previous].text) and (opening := _OPENING.match(text)):
                text = text[opening.end() :]
            follows = previous == sentence - 1 and candidate.source.index > 0
            adds = candidate.link is Link.ADDITION and 0 < sentence - previous <= min(_NEAR, candidate.source.index)
            if follows or adds:
                text = candidate.connective + text
        texts.append(text)
    return texts


def count_chars(paper: Paper, ordered: Sequence[int]) -> int:
    return len(join_sentences(word(paper, ordered)))
