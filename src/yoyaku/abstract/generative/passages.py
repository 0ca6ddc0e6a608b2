"""What a generator reads: a section, condensed or split to fit its window, with the important sentences marked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from rapidfuzz.distance import LCSseq

from yoyaku.abstract.draft import word
from yoyaku.abstract.overlap import Floats
from yoyaku.abstract.paper import Paper
from yoyaku.generators.protocol import Marking, Request

Long = Literal["condense", "split"]
Measure = Callable[[str], int]


@dataclass(frozen=True, slots=True)
class Line:
    """A sentence as a generator sees it. The ranker chose the key ones."""

    sentence: int
    text: str
    is_key: bool


Passage = list[Line]


def make_passages(
    paper: Paper, scores: Floats, members: Sequence[int], key: Sequence[int], measure: Measure, window: int, long: Long
) -> list[Passage]:
    """The member sentences that could stand in an abstract, in the order given, as passages that fit the window.

    Splitting keeps them all. Condensing keeps the key ones, however many passages that takes, and then the best.
    A sentence is never divided, as half of one can say the opposite: one that exceeds the window is a passage alone.
    """
    chosen = set(key)
    ordered = [sentence for sentence in members if sentence in chosen]
    texts = dict(zip(ordered, word(paper, ordered), strict=True))
    others = [s for s in members if s not in chosen and paper.usable[s] and not paper.is_beside_point[s]]
    room = window - sum(map(measure, texts.values()))
    for sentence in others if long == "split" else sorted(others, key=lambda sentence: -scores[sentence]):
        candidate, follows = paper.candidates[sentence], sentence - 1 in texts
        text = candidate.connective * follows + candidate.text
        if long == "split":
            texts[sentence] = text
        elif room > 0 and (follows or not candidate.needs_previous) and (size := measure(text)) <= room:
            texts[sentence] = text
            room -= size
    passages: list[Passage] = []
    for sentence in filter(texts.__contains__, members):
        size = measure(texts[sentence])
        if not passages or size > room:
            passages.append([])
            room = window
        passages[-1].append(Line(sentence, texts[sentence], sentence in chosen))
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
