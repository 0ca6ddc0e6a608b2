"""The section selector: which sections an abstract draws on.

As in the thesis, each section is judged among all the titles in their order. Unlike there, it also sees the text.
"""

import numpy as np
from numpy.typing import ArrayLike

from yoyaku.abstract.network import Features, Network
from yoyaku.abstract.overlap import Floats
from yoyaku.abstract.paper import Paper
from yoyaku.abstract.sections import KINDS, section_kind
from yoyaku.text.normalize import fold
from yoyaku.text.words import split_words

_SUMMED = ("tokens", "is_aim", "own_work", "ratios", "is_future")
_POOLED = (
    *("cue_salience", "cue_abstractness", "echo", "echo_across", "echo_aim", "title_terms", "title_bigrams"),
    *("centrality", "bigram_frequency", "trigram_in_introduction", "trigram_in_conclusion", "term_first", "tokens"),
)


def section_features(paper: Paper, sentences: Features) -> dict[str, Floats]:
    """A column a feature, with one entry a section."""
    count = len(paper.sections)
    index = np.arange(count)
    kinds = np.array([section_kind(section.title) for section in paper.sections])
    title_terms = {word.lemma for word in paper.title_words if word.is_content}
    heading_terms = [{w.lemma for w in split_words(fold(s.title)) if w.is_content} for s in paper.sections]
    sizes = np.bincount(paper.section, minlength=count)
    columns: dict[str, ArrayLike] = {
        "sections": np.full(count, count),
        "from_start": index,
        "from_end": index[::-1],
        "introduction": index == paper.introduction,
        "conclusion": index == paper.conclusion,
        "share": sizes / len(paper),
        "introduction_size": np.full(count, sizes[paper.introduction]),
        "conclusion_size": np.full(count, sizes[paper.conclusion]),
        "heading_in_title": [len(terms & title_terms) / max(len(terms), 1) for terms in heading_terms],
    }
    for kind in KINDS:
        match = kinds == kind
        columns[f"kind_{kind}"] = match
        columns[f"previous_{kind}"] = np.append(False, match[:-1])
        columns[f"next_{kind}"] = np.append(match[1:], False)
        columns[f"earlier_{kind}"] = np.cumsum(match) > match
        columns[f"later_{kind}"] = np.cumsum(match) < match.sum()
    for name in _SUMMED:
        columns[f"total_{name}"] = np.bincount(paper.section, sentences[name], count)
    for name in _POOLED:
        parts = np.split(sentences[name], np.cumsum(sizes)[:-1])
        best = np.array([np.sort(part)[-3:].mean() if len(part) else 0 for part in parts])
        columns[f"best_{name}"] = best
        columns[f"behind_{name}"] = best.max() - best
    return {name: np.asarray(column, np.float64) for name, column in columns.items()}


def section_probabilities(selector: Network, paper: Paper, sentences: Features) -> Floats:
    """For each section, the probability that some abstract sentence aligns with it."""
    has_text = np.array([bool(section.sentences) for section in paper.sections])
    probabilities: Floats = has_text / (1 + np.exp(-selector.predict(section_features(paper, sentences))))
    return probabilities


def choose_sections(probabilities: Floats) -> list[int]:
    """The likeliest sections, as many as give the best expected F1. The thesis's 7.3.1 asks for such a count."""
    likeliest = np.argsort(-probabilities, kind="stable")
    expected = np.cumsum(probabilities[likeliest]) / (np.arange(1, len(likeliest) + 1) + probabilities.sum())
    return sorted(likeliest[: expected.argmax() + 1].tolist())
