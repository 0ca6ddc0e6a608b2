"""Training examples from papers with abstracts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from rapidfuzz.distance import LCSseq

from yoyaku.abstract.alignment import align, aligned_sections
from yoyaku.abstract.generative.passages import Measure, make_passages, make_request
from yoyaku.abstract.generative.selecting import selection_request, selection_text
from yoyaku.abstract.model import load_model
from yoyaku.abstract.overlap import rouge_l_matrix
from yoyaku.abstract.paper import Paper
from yoyaku.abstract.repair.links import split_connective
from yoyaku.document import Document
from yoyaku.text.sentences import join_sentences
from yoyaku.text.words import tokens
from yoyaku.training.generator.objectives import Example
from yoyaku.training.generator.settings import Settings

_MOST_SOURCES = 3
_LEAST_GAIN = 0.05


def selection_example(document: Document) -> Example:
    return selection_request(document), selection_text(aligned_sections(document))


def abstract_examples(document: Document, settings: Settings, measure: Measure, window: int) -> Iterator[Example]:
    """A section and the abstract sentences that align with it (DANCER), or the whole paper and its abstract."""
    paper = Paper(document)
    scores = load_model().rank(paper).scores
    shares = defaultdict(list)
    for text, source in align(document):
        shares[source.section if settings.unit == "section" else None].append(text)
    is_aligned = settings.marks == "aligned"
    for section, texts in shares.items():
        members = [s for s in range(len(paper)) if section in (None, paper.section[s])]
        traced = [(_trace(paper, members, text), text) for text in texts]
        supported = [(sources, text) for (sources, support), text in traced if support >= settings.least_support]
        key = sorted({source for sources, _ in supported for source in sources}) if is_aligned else []
        passages = make_passages(paper, scores, members, key, measure, window, "condense")
        if not supported or len(passages) != 1:
            continue
        if is_aligned:
            # In the paper's order and with its connectives, the target asks for nothing that the source cannot tell.
            opening = {line.sentence: split_connective(line.text)[0] for line in passages[0]}
            texts = [opening[sources[0]] + split_connective(text)[2] for sources, text in sorted(supported) if sources]
        else:
            texts = [text for _, text in supported]
        if texts:
            yield make_request(settings.unit, paper, scores, passages[0], settings.marking), join_sentences(texts)


def _trace(paper: Paper, members: Sequence[int], text: str) -> tuple[list[int], float]:
    """The few sentences that together come closest to an abstract sentence, and the share of it that they hold."""
    target = paper.alphabet.encode(tokens(text))
    usable = [sentence for sentence in members if paper.usable[sentence]]
    sources: list[int] = []
    best, joined = -_LEAST_GAIN, ""
    while usable and len(sources) < _MOST_SOURCES:
        options = ["".join(paper.tokens[s] for s in sorted([*sources, new])) for new in usable]
        scores = rouge_l_matrix(options, [target])[:, 0]
        if scores[pick := int(np.argmax(scores))] < best + _LEAST_GAIN:
            break
        best, joined = scores[pick], options[pick]
        sources = sorted([*sources, usable.pop(pick)])
    return sources, LCSseq.similarity(joined, target) / len(target)
