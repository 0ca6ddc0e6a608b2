"""What a generator reads: a section, condensed or split to fit its window, with the important sentences marked."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from rapidfuzz.distance import LCSseq

from yoyaku.abstract.draft import word
from yoyaku.abstract.overlap import Floats
from yoyaku.abstract.paper import Paper
from yoyaku.generators.protocol import Marking, Request

Long = Literal["condense", "split"]
Measure = Callable[[str], int]

_PAUSE = re.compile(r"[、，,；;。．\s]")


@dataclass(frozen=True, slots=True)
class Line:
    """A sentence as a generator sees it, or part of one too long for the window. The ranker chose the key ones."""

    sentence: int
    text: str
    is_key: bool


Passage = list[Line]


def make_passages(
    paper: Paper, scores: Floats, members: Sequence[int], key: Sequence[int], measure: Measure, window: int, long: Long
) -> list[Passage]:
    """The member sentences, in the order given, as passages that each fit the window.

    Splitting keeps them all. Condensing keeps the key ones, however many passages that takes, and then the best.
    """
    chosen = set(key)
    ordered = [sentence for sentence in members if sentence in chosen]
    texts = dict(zip(ordered, word(paper, ordered), strict=True))
    if long == "split":
        texts = {s: paper.candidates[s].connective + paper.candidates[s].text for s in members} | texts
    else:
        room = window - sum(map(measure, texts.values()))
        for sentence in sorted(members, key=lambda sentence: -scores[sentence]):
            text = paper.candidates[sentence].text
            if sentence not in texts and paper.usable[sentence] and room > 0 and (size := measure(text)) <= room:
                texts[sentence] = text
                room -= size
    passages: list[Passage] = []
    room = 0
    for sentence in members:
        for text, size in _fitting(texts.get(sentence, ""), measure, window):
            if size > room or not passages:
                passages.append([])
                room = window
            passages[-1].append(Line(sentence, text, sentence in chosen))
            room -= size
    return passages


def make_request(task: str, paper: Paper, scores: Floats, passage: Passage, marking: Marking | None) -> Request:
    """Without a count, the key lines are the important ones."""
    key = [index for index, line in enumerate(passage) if line.is_key]
    if marking is None or marking.count is None:
        important = key or [max(range(len(passage)), key=lambda index: scores[passage[index].sentence])]
    else:
        merits = _rouge(paper, passage) if marking.by == "rouge" else [scores[line.sentence] for line in passage]
        important = sorted(range(len(passage)), key=lambda index: -merits[index])[: marking.count]
    chars = sum(len(passage[index].text) for index in key or important)
    return Request(task, tuple(line.text for line in passage), frozenset(important), chars or None)


def _rouge(paper: Paper, passage: Passage) -> list[float]:
    """Suzuki and Yamamoto's equation 1: each sentence's ROUGE-L with the rest. The denominator is the same for all."""
    texts = [paper.tokens[line.sentence] for line in passage]
    return [LCSseq.similarity(text, "".join(texts[:n] + texts[n + 1 :])) for n, text in enumerate(texts)]


def _fitting(text: str, measure: Measure, window: int) -> Iterator[tuple[str, int]]:
    """The text with its size; or if it is too long, its parts, broken at the pause nearest the middle."""
    if not text:
        return
    if (size := measure(text)) <= window or len(text) == 1:
        yield text, size
        return
    middle = len(text) // 2
    pauses = (pause.end() for pause in _PAUSE.finditer(text, middle // 2, middle + middle // 2))
    cut = min(pauses, key=lambda end: abs(end - middle), default=middle)
    yield from _fitting(text[:cut], measure, window)
    yield from _fitting(text[cut:], measure, window)
